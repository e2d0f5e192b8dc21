practice-which-group = Quel est ton groupe ?
practice-no-group = Aucun : ne rien enregistrer
practice-someone-else = Quelqu’un d’autre
practice-who = Qui s’entraîne ?
practice-hello = Bonjour, { $name }.
practice-not-kept = Tu peux quand même t’entraîner, mais je n’enregistre rien.
practice-which-level = Quelles gommettes ? { $keys ->
        [yes] Entrée choisit
       *[no] Je te conseille
    } le numéro { $number }.
practice-entry = { $learnt ->
        [yes] { $level } : acquis{ $felt ->
            [yes] , au toucher aussi
           *[no] { "" }
        }
       *[no] { $felt ->
            [yes] { $level } : acquis au toucher
           *[no] { $level }
        }
    }
practice-level-dots = Les points, de 1 à 4
practice-level-circle = Le rond, de 5 à 9
practice-level-square = Le carré, de 10 à 19
practice-level-tens = Les carrés à plusieurs points, de 20 à 99
practice-which-way = Dans quel sens ?
practice-way-both = Dans les deux sens
practice-way-read = Des formes au nombre
practice-way-make = Du nombre aux formes
practice-way-feel = Au toucher, sur les cartes en relief
practice-way-key = Découvrir la carte modèle
practice-about-dots = Chaque point vaut 1.
practice-about-circle = Un rond pointé est un rond avec un point dedans. Il vaut 5, et chaque point à côté ajoute 1.
practice-about-square = Un carré pointé est un carré avec un point dedans. Il vaut 10. Ajoute les formes qui sont à côté.
practice-about-tens = Dans un carré, chaque point vaut 10. À côté, un point vaut toujours 1.
practice-how-read = { $keys ->
        [yes] Quand je dis des formes, tape leur nombre, puis Entrée. Entrée seule donne la réponse.
       *[no] Quand je dis des formes, écris leur nombre. Pour avoir la réponse, écris : valider.
    }
practice-how-make = Quand je dis un nombre, { $keys ->
        [yes] tape ses formes une par une :
       *[no] décris ses formes, ou écris-les sur une ligne :
    } { $level ->
        [dots] 1 pour chaque point.
        [circle] 5 pour le rond, 1 pour chaque point.
        [square] 0 pour le carré, 5 pour le rond, 1 pour chaque point.
       *[tens] 0 pour chaque point dans le carré, 5 pour le rond, 1 pour chaque point à côté.
    } { $keys ->
        [yes] Puis Entrée.
       *[no] { "" }
    }
    .touch = Quand je dis un nombre, touche ses formes une par une, puis Entrée. De gauche à droite : le point, le rond et le carré.
practice-read = { $shapes }. Quel nombre ?
practice-make = Quelles formes pour faire { $number } ?
practice-so-far = { $shapes }. Autre chose pour faire { $number } ?
    .brief = { $shapes }.
practice-circles = { $count ->
        [one] un rond pointé
       *[other] { $count } ronds pointés
    }
practice-dots = { $count ->
        [one] un point
       *[other] { $count } points
    }
practice-no-such-key = Donne une forme à la fois : 1 pour un point, 5 pour le rond, 0 pour le carré.
practice-too-much = C’est trop : les gommettes s’arrêtent à { $most }.
practice-right = Oui, { $number }, c’est { $shapes }.
    .brief = Oui !
practice-shorter = Cela fait bien { $number }, mais il y a plus court : { $shapes }.
practice-not = { $made ->
        [yes] Non, cela fait { $number }.
       *[no] Non, pas { $number }.
    }
practice-told = Voici la réponse.
practice-plus = plus
practice-because = { $count ->
        [one] { $shapes } : cela fait { $number }.
       *[other] { $shapes } : { $sum }, cela fait { $number }.
    }
practice-score = { $right } sur { $asked } du premier coup.
practice-passed = { $all ->
        [yes] Bravo, tu connais toutes les gommettes !
       *[no] Bravo, tu connais ces gommettes !
    }

## Les cartes en relief

practice-need-cards = Il te faut les cartes d’entraînement, qui sont dans les planches à imprimer.
    .brief = { "" }
practice-find-sheet = Prends la feuille qui a { $bars ->
        [one] une barre
       *[other] { $bars } barres
    } près du bord. Pose-la avec le triangle en haut à droite, loin de toi. { $keys ->
        [yes] Puis Entrée.
       *[no] Puis écris : valider.
    }
practice-how-feel = Il y a neuf cartes, sur trois rangées. Touche celle que je demande, et { $keys ->
        [yes] tape son nombre, puis Entrée. Entrée seule passe la carte.
       *[no] écris son nombre. Pour la passer, écris : valider.
    }
practice-feel = { $place }. Quel nombre ?
practice-place-top-left = Rangée du haut, à gauche
practice-place-top-middle = Rangée du haut, au milieu
practice-place-top-right = Rangée du haut, à droite
practice-place-middle-left = Rangée du milieu, à gauche
practice-place-middle-middle = En plein centre
practice-place-middle-right = Rangée du milieu, à droite
practice-place-bottom-left = Rangée du bas, à gauche
practice-place-bottom-middle = Rangée du bas, au milieu
practice-place-bottom-right = Rangée du bas, à droite
practice-mislaid = C’est peut-être une autre carte. Vérifions ta feuille.
practice-skipped = Cette carte ne compte pas. Voici ce qu’elle porte.
practice-key-card = La carte modèle est la feuille qui a un triangle et aucune barre. Mets le triangle en haut à droite. Sur chaque rangée, un trait mène d’une forme à sa valeur.
practice-key-dots = Première rangée : un point vaut 1.
practice-key-circle = Deuxième rangée : un rond pointé vaut cinq points.
practice-key-square = Troisième rangée : un carré pointé vaut deux ronds, donc 10.
practice-key-tens = Dernière rangée : un carré à deux points vaut deux carrés, donc 20.
