kit-menu = Le kit de capteurs
kit-menu-calibrate = Calibrer
kit-menu-doctor = Vérifier la voix et le kit
kit-menu-flash = Installer le micrologiciel sur la carte
kit-menu-record = Enregistrer les capteurs dans un fichier
kit-menu-trace = Enregistrer la trace de la dernière partie avec le kit
kit-menu-try = Essayer une partie sur un kit simulé
kit-menu-watch = Observer les capteurs
kit-menu-save = Enregistrer le calibrage dans un fichier
kit-menu-open = Ouvrir un fichier de calibrage
kit-menu-port = Choisir le port du kit
kit-replace-calibration = Ce kit a déjà un calibrage. Le remplacer ?

## Dans un navigateur

kit-no-web-serial = Ce navigateur ne peut pas se relier à un kit : prenez Chrome ou Edge, sur un ordinateur ou un Chromebook.
    .spoken = Ce navigateur ne peut pas se relier à un kit : prenez Chrome ou Èdje, sur un ordinateur ou un Chrome bouc.
kit-choose-port = Choisissez le kit dans la liste du navigateur. Ne choisissez pas une plage braille.
kit-no-port-chosen = Aucun port n’est choisi. Branchez le kit, puis réessayez.
kit-port-chosen = Le port est choisi, et je m’en souviendrai.
kit-loading = Je charge ce qu’il faut pour les capteurs.
kit-not-loaded = Je n’ai pas pu charger ce qu’il faut pour les capteurs. La première fois, il faut le réseau.

## Le trouver

kit-port-none = Il faut le kit, mais vous avez demandé de n’ouvrir aucun port. Relancez sans cette option.
kit-none = Je ne trouve pas de kit. Branchez son câble USB, ou essayez-en un autre : certains ne servent qu’à charger.
kit-unrecognised = Je ne reconnais aucune carte Arduino, mais la vôtre est peut-être une copie. Pour connaître son numéro, débranchez-la puis rebranchez-la. Ne choisissez pas une plage braille.
kit-which-kit = Plusieurs cartes sont branchées. Laquelle ?
kit-which-port = Quel est le port du kit ? Je n’ouvre que celui que vous choisissez.
kit-port = { $name }, { $description }
kit-just-plugged = Le numéro { $number } vient d’être branché.
kit-unsure = Je ne sais pas quel port est celui du kit, donc je n’en ouvre aucun. S’il est branché, vérifiez-le par le menu du kit. Le clavier fonctionne toujours.
kit-borrowed = J’utilise le calibrage fait sur une autre prise USB.
kit-moved = Je connais un kit semblable, vu sur une autre prise USB. Est-ce le même ?
kit-moved-yes = Oui : garder son calibrage
kit-moved-no = Non, c’est un autre kit
kit-connecting = Connexion à { $port }.
    .spoken = Connexion au kit.
kit-link-not-found = Je ne peux pas ouvrir { $port }. Vérifiez le câble du kit et le nom du port.
kit-link-busy = Un autre programme utilise { $port }. Fermez toute partie et le logiciel Arduino, puis réessayez.
kit-link-driver = Le pilote Windows de { $port } refuse cette copie de la Uno. Installez la version 3.5.2019.1 du pilote CH340, à la place de la 3.8.
kit-link-silent = { $port } n’envoie rien de compréhensible. Si c’est bien le kit, installez son micrologiciel : par le menu du kit, ou avec mahe flash.
    .spoken = Ce port n’envoie rien de compréhensible. Si c’est bien le kit, installez son micrologiciel, par le menu du kit.
kit-link-incompatible = Le micrologiciel du kit est d’une autre version. Installez le mien : par le menu du kit, ou avec mahe flash.
    .spoken = Le micrologiciel du kit est d’une autre version. Installez le mien, par le menu du kit.
kit-link-denied = Je n’ai pas le droit d’ouvrir { $port }.
kit-group = Sous Linux, les ports série appartiennent au groupe { $group }. Rejoignez-le avec cette commande, puis fermez et rouvrez votre session.
    .spoken = Sous Linux, les ports série sont réservés à un groupe. Rejoignez-le avec cette commande, puis fermez et rouvrez votre session.
kit-group-command = sudo usermod -aG { $group } $USER
    .spoken = Je l’épelle. S, U, D, O, espace. U, S, E, R, M, O, D, espace. Tiret, A minuscule, G majuscule, espace. { $group ->
        [uucp] U, U, C, P
       *[dialout] D, I, A, L, O, U, T
    }, espace. Puis votre nom d’utilisateur.
kit-rule = Pour une Uno d’origine, je fournis aussi une règle udev. Elle ouvre le port à la personne assise à l’ordinateur, et en écarte le gestionnaire de modems. Copiez-la avec cette commande, puis rebranchez le kit.
kit-rule-command = sudo cp { $rule } /etc/udev/rules.d/
    .spoken = La commande est longue : elle est écrite ici, et dans le guide de construction.

## L’écouter

kit-lost = Le kit ne répond plus. Vérifiez son câble : je reprendrai ici.
kit-back = Le kit est revenu.
kit-unsteady = Le kit se coupe sans arrêt. Enfoncez son câble, ou essayez-en un autre.
kit-measuring = Ne touchez à rien.
kit-restless = Quelque chose bouge sans arrêt. Lâchez les pièces, et éloignez les aimants.
kit-board-alone = Je sens le plateau, mais pas de porte-dés.
kit-tray-alone = Je sens le porte-dés, mais pas de plateau.
kit-no-sensor = La carte répond, mais aucun de ses capteurs. Vérifiez le 5 volts, la masse, et le câble entre la carte et le multiplexeur.
