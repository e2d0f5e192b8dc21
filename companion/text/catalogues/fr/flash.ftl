flash-not-local = Le micrologiciel s’installe par un câble USB. Donnez le port de la carte, pas une adresse réseau.
flash-no-avrdude = Il me faut le logiciel libre avrdude, et je ne le trouve pas.
flash-install = { $system ->
       *[linux] Installez le paquet avrdude. Sous Debian ou Ubuntu, la commande est : sudo apt install avrdude. Celui du logiciel Arduino convient aussi.
        [darwin] Installez le logiciel Arduino et ouvrez-le une fois, ou tapez : brew install avrdude.
        [win32] Installez le logiciel Arduino, depuis arduino.cc, et ouvrez-le une fois pour qu’il télécharge ses outils.
    } Puis réessayez.
    .spoken = { $system ->
       *[linux] Installez le paquet avrdude, qui s’écrit A, V, R, D, U, D, E. Celui du logiciel Arduino convient aussi.
        [darwin] Installez le logiciel Arduino, et ouvrez-le une fois.
        [win32] Installez le logiciel Arduino, et ouvrez-le une fois pour qu’il télécharge ses outils.
    } Puis réessayez.
flash-overwrite = Je vais effacer le programme de la carte branchée sur { $port }, et mettre celui du kit à la place. Les calibrages sont gardés. On y va ?
flash-answer-yes = Oui
flash-answer-no = Non
flash-answer-other = Choisir un autre port
flash-declined = Rien n’a été écrit.
flash-writing = Écriture en cours. Ne débranchez pas le câble.
flash-verified = C’est écrit, et vérifié.
flash-done = Le kit répond, avec le micrologiciel { $version }. Une fois câblé, calibrez-le.
flash-mute = Mais le kit ne répond pas avec le nouveau micrologiciel. Débranchez-le, rebranchez-le, puis vérifiez le kit.
flash-failed = Le micrologiciel n’est pas installé.
flash-no-answer = Aucune carte ne répond sur ce port. Vérifiez que c’est une Uno R3, sans rien sur les broches 0 et 1, puis réessayez.
flash-wrong-chip = Cette carte porte une autre puce. Le kit demande une Arduino Uno R3.
flash-verification-failed = Ce que je relis n’est pas ce que j’ai écrit. Réessayez avec un autre câble, branché directement sur l’ordinateur.
flash-timeout = C’est trop long. Débranchez la carte, rebranchez-la, puis réessayez.
flash-avrdude-broken = Le logiciel avrdude est là, mais ne démarre pas.
flash-unknown = Le logiciel avrdude signale une erreur que je ne connais pas. Rebranchez la carte, puis réessayez.
flash-log = Les détails sont dans { $file }
    .spoken = Les détails sont dans le dossier des erreurs.
