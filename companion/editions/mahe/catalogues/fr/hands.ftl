hands-welcome = Ce kit est simulé, et tu en es les mains.
hands-help = { $keys ->
        [yes] La touche plus secoue le gobelet. 1 à 6 posent un dé sur cette face. E retire les dés, 0 appuie sur le bouton, et M déplace la tortue.
       *[no] Tape gobelet pour le secouer, et 1 à 6 pour poser un dé sur cette face. Tape retirer pour les dés, 0 pour le bouton, et déplacer pour la tortue.
    }
    .touch = Lancer secoue le gobelet. 1 à 6 posent un dé sur cette face. Touche Retirer, puis Stop pour le bouton, puis Déplacer.
hands-slips = { $keys ->
        [yes] Les maladresses : X laisse un dé de travers, Z en renverse un, N va une case trop loin, et J tire le câble.
       *[no] Pour une maladresse, tape travers, renverser, dépasser ou câble.
    }
    .touch = Les quatre autres boutons sont des maladresses.
hands-status = Porte-dés : { $wells }
hands-tray-full = Les trois puits sont pleins. Retire d’abord les dés.
hands-no-die = Il n’y a aucun dé dans le porte-dés.
hands-in-place = Toutes les tortues sont déjà à leur place.
hands-did-cup = Tu secoues le gobelet.
hands-did-seat = { $face ->
        [0] Tu laisses un dé de travers sur le puits { $well }.
       *[other] Tu poses un { $face } dans le puits { $well }.
    }
hands-did-knock = Tu renverses le dé du puits { $well }, sur { $face }.
hands-did-out = Tu retires les dés.
hands-did-press = Tu appuies sur le bouton.
hands-did-move = Tu poses la tortue { $square ->
        [0] sur le radeau
       *[other] case { $square }
    }.
hands-did-cable = { $plugged ->
        [yes] Tu rebranches le câble.
       *[no] Tu tires le câble.
    }
hands-word-cup = gobelet
hands-word-out = retirer
hands-word-move = déplacer
hands-word-askew = travers
hands-word-knock = renverser
hands-word-miscount = dépasser
hands-word-cable = câble
hands-button-out = Retirer
hands-button-move = Déplacer
hands-button-askew = De travers
hands-button-knock = Renverser
hands-button-miscount = Trop loin
hands-button-cable = Câble
