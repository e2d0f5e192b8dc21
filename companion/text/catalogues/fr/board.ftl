board-status-agrees = plateau conforme
board-status-differs = plateau différent
board-status-lost = PLATEAU PERDU
board-status-halted = EN PAUSE
board-none = Aucun capteur ne suit les pions. À vérifier à la main :

## La liaison

board-connected = { $kit ->
        [tray] Porte-dés
       *[board] Plateau
    } connecté.
board-back = { $kit ->
        [tray] Le porte-dés
       *[board] Le plateau
    } est revenu.
board-lost = { $kit ->
        [tray] Porte-dés
       *[board] Plateau
    } perdu. Vérifie son câble. Le clavier marche toujours.
    .brief = { $kit ->
        [tray] Porte-dés
       *[board] Plateau
    } perdu. Passe au clavier.
board-unsteady = { $kit ->
        [tray] Le porte-dés
       *[board] Le plateau
    } se coupe sans cesse. Vérifie son câble. Les touches marchent toujours.
board-displaced = Je ne sens plus les tortues : le plateau a bougé. Repose-le bien à plat sur son socle, à sa place. Les dés comptent toujours.
board-replaced = Je sens de nouveau les tortues.
board-reset = { $kit ->
        [tray] Le porte-dés
       *[board] Le plateau
    } a redémarré.
board-not-found = Je ne trouve pas le plateau. Vérifie son câble. Le clavier marche toujours.
board-denied = Je n’ai pas le droit d’ouvrir le port du plateau. La commande de diagnostic explique quoi faire. Le clavier marche toujours.
board-busy = Un autre programme utilise le plateau. Ferme-le. Le clavier marche toujours.
board-driver = Le pilote de Windows refuse le plateau. Vérifie le kit, depuis son menu. Le clavier marche toujours.
board-silent = Le plateau n’envoie rien. Il lui manque peut-être son micrologiciel. Le clavier marche toujours.
board-incompatible = Le micrologiciel du plateau est d’une autre version : il faut le réinstaller. Le clavier marche toujours.
board-bad-port = « { $port } » n’est pas un port. Donne un appareil ou une adresse de liaison série.
board-not-calibrated = Ce plateau n’est pas calibré : on joue au clavier.
board-no-tray = Il n’y a pas de puits calibrés : tape les dés au clavier.
board-calibration-damaged = { $file } n’est pas un calibrage, ou il est abîmé.
board-calibration-newer-version = Le calibrage { $file } vient d’une version plus récente. Il faut mettre à jour le compagnon.
board-failed-square = Je ne sens pas { $count ->
        [one] la case
       *[other] les cases
    } { $numbers } : je vous fais confiance.
board-failed-well = Je ne sens pas { $count ->
        [one] le puits
       *[other] les puits
    } { $numbers } : tape tous les dés, et 0 pour t’arrêter.
board-wells-back = Je sens de nouveau les puits.
board-failed-unlearnt = { $count ->
        [one] Le puits { $numbers } n’est pas calibré
       *[other] Les puits { $numbers } ne sont pas calibrés
    } : tape le dé qui y va.
board-failed-cup = Je ne sens plus le gobelet. Continue, et pense bien au bouton.

## Les tortues

board-in-place = En place.
    .brief = { "" }
board-agrees = Le plateau est juste, pour ce que je peux sentir.
board-in-hand = Le plateau est juste, sauf la tortue en train de jouer.
board-trusted = Je cesse de vérifier le plateau, jusqu’à la prochaine demande.
