mahe-title = Mahé

## Préparation

mahe-option-rules = Règles
mahe-rules-kit = celles du kit
mahe-rules-publisher = celles de l’éditeur
mahe-option-dice = Dés
mahe-dice-keys = vrais, tapés au clavier
mahe-dice-board = lus dans les puits
mahe-dice-virtual = lancés par le compagnon
mahe-option-cards = Cartes
mahe-cards-keys = vraies, tapées au clavier
mahe-cards-virtual = tirées par le compagnon
mahe-option-deck = Nombre de cartes
mahe-option-turtles = Qui a quelle tortue
mahe-deal-which = Numéro de la { $nth ->
        [1] tortue
       *[other] deuxième tortue
    } { DE($name) } ?
mahe-deal-free = Tortues libres : { $numbers }.

mahe-opening = Mahé, avec { $deck ->
        [one] 1 carte
       *[other] { $deck } cartes
    } et { $rules ->
        [publisher] les règles de l’éditeur
       *[kit] les règles du kit
    }.
    .brief = Mahé, { $deck ->
        [one] 1 carte
       *[other] { $deck } cartes
    }.
mahe-has = { $name } a { $count ->
        [one] la tortue
       *[other] les tortues
    } { $numbers }.
mahe-on-the-raft = Tout le monde part du radeau.
    .brief = { "" }
    .teaching = Tout le monde part du radeau{ $board ->
        [yes] , à côté de la case 1
       *[no] { "" }
    }. À chaque passage sur la plage, ta tortue pond. Qui a le plus d’œufs gagne.

## Tortues et cases

mahe-turtle-of = { $name } (tortue { $number })
    .brief = { $name } ({ $number })
mahe-place-raft = sur le radeau
mahe-place-square = case { $square }
    .brief = { $square }
    .short = { $square }
mahe-place-on = sur { $who }
mahe-landmark-on = le repère { $sticker }
    .teaching = le repère { $sticker } : { $shapes }
    .short = sur le repère { $sticker }
mahe-landmark-after = { $count ->
        [one] juste
       *[other] { $count } cases
    } après le { $sticker }
    .teaching = { $count ->
        [one] juste
       *[other] { $count } cases
    } après le { $sticker }, marqué par { $shapes }
    .short = { $count ->
        [one] juste
       *[other] { $count }
    } après le { $sticker }
mahe-landmark-before = { $count ->
        [one] juste
       *[other] { $count } cases
    } avant le { $sticker }
    .teaching = { $count ->
        [one] juste
       *[other] { $count } cases
    } avant le { $sticker }, marqué par { $shapes }
    .short = { $count ->
        [one] juste
       *[other] { $count }
    } avant le { $sticker }
mahe-landmark-beach = la plage, juste après le { $sticker }
    .teaching = la plage, juste après le { $sticker }, marqué par { $shapes }
    .short = la plage
mahe-is-at = { $who }, { $place }.

## Ce qui est attendu

mahe-to-roll = À { $who } de lancer.
    .brief = À { $who }.
    .teaching = À { $who } de lancer. { $dice ->
        [virtual] { $touch ->
            [yes] Touche Lancer.
           *[no] Appuie sur la touche plus pour lancer un dé.
        }
        [board] Lance un dé et pose-le dans le puits 1.
       *[keys] Lance un dé et tape sa face.
    }
    .short = À { $who }.
mahe-choice = { $other ->
        [yes] { $name } décide.
       *[no] { "" }
    } { $offer }
    .teaching = { $other ->
        [yes] { $name } est en haut de la pile et décide.
       *[no] { "" }
    } { $safe ->
        [6] Le prochain dé est sans risque.
       *[other] Au-dessus de { $safe } au prochain dé, c’est le radeau.
    } { $offer }
mahe-choice-again = C’est à { $name }, qui a déjà fait { $faces }. { $choice }
    .brief = { $name } a fait { $faces }. { $choice }
mahe-stop-plain = Stop { $place }, ou tu relances ?
    .brief = Stop { $square } ?
    .short = Stop en { $place } ?
mahe-stop-lay = Stop { $place }, pour pondre{ $last ->
        [yes] { " " }les 7 derniers œufs
       *[no] { "" }
    }, ou tu relances ?
    .brief = Pondre à { $square } ?
    .short = Stop en { $place } pour pondre{ $last ->
        [yes] { " " }les 7 derniers œufs
       *[no] { "" }
    } ?
mahe-stop-give = Stop { $place }, et c’est { $name } qui pond{ $last ->
        [yes] { " " }les 7 derniers œufs
       *[no] { "" }
    }. Ou tu relances ?
    .brief = Stop { $square }, et { $name } pond ?
    .short = Stop en { $place }, et { $name } pond{ $last ->
        [yes] { " " }les 7 derniers œufs
       *[no] { "" }
    } ?
mahe-nudge = { $name }, tu t’arrêtes ? Alors tape 0.
    .touch = { $name }, tu t’arrêtes ? Alors touche Stop.
mahe-roll-it = Lance le dé, et donne-moi sa face.
mahe-mend-offer = Si ce dé n’est pas celui { DE($name) }, { $keys ->
        [no] écris : stop oublié
       *[yes] appuie sur { $key }
    }.
    .touch = Si ce dé n’est pas celui { DE($name) }, touche Stop oublié.
mahe-mended = Je corrige : stop pour { $name }. { $kept ->
        [yes] { "" }
       *[no] Il faudra me redonner le { $face }.
    }
mahe-which-turtle = { $name }, quelle tortue d’abord : { $first } ou { $second } ?
    .brief = { $name } : tortue { $first } ou { $second } ?
mahe-read-card = { $name }, combien d’œufs sur ta carte ?
    .brief = { $name }, ta carte ?
    .teaching = { $name }, prends la carte du dessus et touche sa gommette. Un point vaut 1, un rond vaut 5. Combien d’œufs ?
    .short = Combien ?
mahe-read-for-computer = Lis la carte { DE($name) } : combien d’œufs ?
    .brief = La carte { DE($name) } ?
mahe-read-face-up = Combien d’œufs sur la carte visible ?
    .brief = Carte visible ?
    .teaching = Retourne la carte du dessus et touche sa gommette. Un point vaut 1, un rond vaut 5. Combien d’œufs ?
mahe-read-unread = { $name }, combien d’œufs sur { $count ->
        [one] ta carte non lue
       *[other] une de tes { $count } cartes non lues
    } ?
    .brief = { $name }, carte non lue ?
    .short = { $name }, ta carte non lue ?
mahe-over = Partie finie, gagnée par { $names }.

## Ce qui se passe

mahe-die = { $name }{ $die ->
        [1] { " " }fait
        [2] , deuxième dé :
       *[3] , troisième dé :
    } { $face }.
    .brief = { $name } { $face }.
    .short = { $name } { $die ->
        [1] fait
       *[other] ajoute
    } { $face }.
mahe-virtual-die = Je lance pour { $name } : { $face }.
    .brief = { $name } { $face }.
mahe-rider-decides = { $name }, en haut, choisit { $stops ->
        [yes] le stop
       *[no] de relancer
    }.
mahe-sum = Ça fait { $total }, { $dice ->
        [2] doublé
       *[3] triplé
    } : { $steps } cases.
    .brief = { "" }
    .teaching = Le total fait { $total }. Avec { $dice } dés, on le multiplie par { $dice } : { $steps } cases.
    .short = { $total } { $dice ->
        [2] doublé
       *[3] triplé
    } fait { $steps }.
mahe-rolling-ends = { "" }
    .teaching = { $third ->
        [yes] Il n’y a pas de quatrième dé.
       *[no] À 7 tout juste, on s’arrête.
    }
mahe-turtle-chosen = Tortue { $number }.
mahe-moved = { $who }, { $place }.
    .brief = Case { $place }.
    .short = { $who } en { $place }.
mahe-fetch = Prends la tortue { $number }, celle { DE($name) }, { $origin ->
        [0] sur le radeau
       *[other] case { $origin }
    }.
    .brief = Prends la tortue { $number }, { $origin ->
        [0] sur le radeau
       *[other] case { $origin }
    }.
mahe-set-down = Pose-la { $place }.
    .brief = Pose-la : { $place }.
    .short = Pose-la en { $place }.
mahe-set-on-raft = Pose-la sur le radeau.
mahe-carrying = Avec { $riders } sur le dos.
    .brief = Avec { $riders }.
    .short = Avec { $riders }.
mahe-full-lap = Un tour complet !
    .brief = { "" }
    .teaching = 21 cases, c’est un tour complet : on revient au même endroit.
mahe-directions = { $landmark }.
    .brief = { "" }
mahe-stopped = { $landmark }.
mahe-why-stacked = { "" }
    .teaching = La case est prise, alors la tortue grimpe dessus. { $who } va la porter.
mahe-bust = { mahe-too-much } { $who } retourne au radeau.
    .brief = Trop ! { $who } au radeau.
    .short = { mahe-too-much } { $who } au radeau.
    .teaching = Le total fait { $total } et dépasse 7 : c’est trop ! { $who } retourne au radeau{ $board ->
        [yes] , à côté de la case 1
       *[no] { "" }
    }.
mahe-too-much = { $pick ->
        [2] Ça fait { $total } : plouf !
        [3] Aïe, { $total } : c’est trop !
       *[other] Total { $total } : c’est trop !
    }
mahe-bust-stays = { mahe-too-much } { $who } reste sur le radeau.
    .brief = Trop ! { $who } reste au radeau.
    .teaching = Le total fait { $total } et dépasse 7 : c’est trop ! { $who } reste sur le radeau.
mahe-fall = { $riders } { $count ->
        [one] tombe
       *[other] tombent
    } aussi.
    .teaching = Les tortues portées tombent avec elle : { $riders } au radeau aussi.
mahe-card-won = { $riding ->
        [yes] { $name } est en haut et gagne une carte !
       *[no] { $pick ->
            [2] { $name } pond !
            [3] Une carte pour { $name } !
           *[other] { $name } gagne une carte !
        }
    }
    .brief = { "" }
    .short = { $name } pond{ $riding ->
        [yes] { " " }de là-haut
       *[no] { "" }
    } !
    .teaching = Atteindre ou dépasser la plage rapporte une carte. { $riding ->
        [yes] Elle va à la tortue du haut : { $name } !
       *[no] Elle est pour { $name } !
    }
mahe-eggs = { $eggs ->
        [one] { $eggs } œuf
       *[other] { $eggs } œufs
    } pour { $name }, { $total } en tout.
    .brief = { $name }, { $eggs ->
        [one] { $eggs } œuf
       *[other] { $eggs } œufs
    }.
    .teaching = { $shapes ->
        [none] { "" }
       *[other] La carte porte { $shapes } :
    } { $eggs ->
        [one] { $eggs } œuf
       *[other] { $eggs } œufs
    } pour { $name }, { $total } en tout.
mahe-eggs-read = { $sticker } : { $eggs ->
        [one] { $eggs } œuf
       *[other] { $eggs } œufs
    } pour { $name }, { $total } en tout.
    .brief = { $name }, { $eggs ->
        [5] rond
        [6] rond et point
       *[other] { $shapes }
    }.
    .short = { $eggs ->
        [5] Rond
        [6] Rond et point
       *[other] { $sticker }
    } pour { $name }{ $first ->
        [yes] { "" }
       *[no] , { $total } en tout
    }.
mahe-face-up-read = { $sticker } : { $eggs ->
        [one] { $eggs } œuf
       *[other] { $eggs } œufs
    } à gagner.
    .brief = { $sticker } à gagner.
mahe-card-left = La carte { DE($name) } sera lue plus tard.
    .brief = Plus tard.
    .teaching = { $name }, garde cette carte de côté. On la lira avant le décompte.
    .short = À lire plus tard.
mahe-face-up = Carte visible : { $eggs ->
        [one] { $eggs } œuf
       *[other] { $eggs } œufs
    }.
mahe-too-many = La boîte n’a d’habitude que { $count } cartes de { $eggs }. Je compte celle-ci, mais vérifie-la.
    .brief = Déjà { $count } cartes de { $eggs }. À vérifier.
    .short = Déjà { $count } cartes de { $eggs }. À vérifier.
mahe-last-race = Les cartes sont épuisées. Dernière course, pour 7 œufs !
    .brief = Dernière course, pour 7 œufs !
    .teaching = Les cartes sont épuisées. La prochaine tortue à atteindre la plage gagne le 7 du plateau et termine la partie.
mahe-seven = { $name } pond les 7 derniers œufs.
mahe-final-count = { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    } à lire avant le résultat.
mahe-won-eggs = { $names } gagne, avec { $eggs } œufs !
mahe-won-cards = Égalité à { $eggs } œufs : { $names } gagne au nombre de cartes !
    .brief = { $names } gagne aux cartes, { $eggs } œufs !
mahe-won-shared = { $names } gagnent à égalité, avec { $eggs } œufs !
    .brief = À égalité : { $names }, { $eggs } œufs !
mahe-placed = C’est corrigé : { $who }, { $place }.
mahe-die-corrected = Je corrige.
mahe-joined = { $count ->
        [one] Pose-la
       *[other] Pose-les
    } sur le radeau.
mahe-card-corrected = C’est corrigé : { $name } a { $eggs ->
        [0] une carte non lue
       *[other] une carte de { $eggs }
    }, et { $total } en tout.
mahe-turn-given = C’est corrigé : c’est le tour { DE($name) }.
mahe-turn-skipped = { $name } passe son tour.
mahe-player-left = { $name } quitte la partie. { $board ->
        [no] { "" }
       *[yes] Retire { $count ->
            [one] sa tortue
           *[other] ses tortues
        } du plateau.
    }
mahe-quiz = { $who } fait { $faces }, depuis { $origin ->
        [0] le radeau
       *[other] la case { $origin }
    }. Sur quelle case cela mène-t-il ? 0 pour le radeau. Puis Entrée.
    .brief = { $faces }, depuis { $origin ->
        [0] le radeau
       *[other] le { $origin }
    }. Quelle case ?
mahe-quiz-clue = { $dice ->
        [1] Avance de { $total }. Après 21 vient 1.
       *[other] Le total fait { $total }. Au-dessus de 7, c’est le radeau. Sinon, multiplie par { $dice }, et avance.
    }

## Annuler

mahe-undone-die = J’annule le dé { DE($name) } : { $face }.
mahe-undone-stop = J’annule l’arrêt { DE($name) }.
mahe-undone-turtle = J’annule le choix de la tortue { $turtle }.
mahe-undone-card = J’annule la carte de { $eggs }.
mahe-undone-later = J’annule : la carte est de nouveau à lire.
mahe-undone-skip = J’annule le tour passé { DE($name) }.
mahe-undone-last-race = J’annule le départ de la dernière course.
mahe-undone-correction = J’annule la correction.
mahe-put-back = Remets { $who } : { $place }.
mahe-put-card-back = Remets { $count ->
        [one] la carte
       *[other] { $count } cartes
    } { DE($name) } sur la pioche.

## Questions

mahe-turn = C’est le tour { DE($name) }.
mahe-dice-so-far = { $count ->
        [one] Dé lancé
       *[other] Dés lancés
    } : { $faces }.
mahe-race-over = La course est finie.
mahe-score = { $name } : { $eggs ->
        [one] { $eggs } œuf
       *[other] { $eggs } œufs
    }.
mahe-score-unread = { $name } : { $eggs ->
        [one] { $eggs } œuf
       *[other] { $eggs } œufs
    }, { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    } à lire.
mahe-raft = Radeau : { $count ->
        [0] vide
       *[other] { $who }
    }.
mahe-contents = { $count ->
        [0] vide
        [one] { $who }
       *[other] de bas en haut, { $who }
    }
    .brief = { $count ->
        [0] vide
       *[other] { $who }
    }
mahe-square = Case { $square } : { $contents }.
    .brief = { $square } : { $contents }.
mahe-square-landmark = Case { $square } : { $contents } ; { $landmark }.
    .brief = { $square } : { $contents }.
mahe-turtle-at = Tortue { $number } : { $place }.
mahe-has-left = { $name } a quitté la partie.
mahe-above = Sur { $who } : { $others }.
mahe-below = Sous { $who } : { $others }.
mahe-alone = Personne avec { $who }.
mahe-feel = C’est la tortue { $number }, marquée par { $shapes }.
    .brief = Tortue { $number } : { $shapes }.
mahe-came-from = Elle vient { $origin ->
        [0] du radeau
       *[other] de la case { $origin }
    }.
mahe-rebuild-clear = Ramasse toutes les tortues, et garde-les devant toi.
mahe-rebuild-turtle = Tortue { $number }, celle { DE($name) }, marquée par { $shapes } : { $place }.
mahe-rebuild-pile = { $count ->
        [0] Il ne reste aucune carte au milieu.
        [one] Remets 1 carte au milieu.
       *[other] Remets { $count } cartes en pile, au milieu.
    } Je connais déjà les œufs des cartes lues.
mahe-rebuild-face-up = Mets dessus, face visible, la carte { $eggs ->
        [one] d’un œuf
       *[other] de { $eggs } œufs
    }.
mahe-odds-rider = C’est { $name }, en haut, qui pondrait.
    .brief = Les œufs iraient à { $name }.
mahe-distance = { $who } : la plage est à { $steps ->
        [one] 1 case
       *[other] { $steps } cases
    }.
mahe-cards-left = { $count ->
        [0] Aucune carte : c’est la dernière course.
        [one] Il reste 1 carte.
       *[other] Il reste { $count } cartes.
    }
mahe-odds-bust = { $faces ->
        [0] Le prochain dé est sans risque.
        [one] Radeau au prochain dé : 1 chance sur 6.
       *[other] Radeau au prochain dé : { $faces } chances sur 6.
    }
mahe-odds-beach = La plage à ce tour, pour { $who } : { $odds }.
    .brief = { $who }, plage : { $odds }.
mahe-chances = { $count ->
        [one] 1 chance
       *[other] { $count } chances
    } sur { $of }, soit { $percent } pour cent
    .brief = { $count } sur { $of }
mahe-certain = c’est sûr, en s’arrêtant maintenant
    .brief = c’est sûr
mahe-impossible = hors d’atteinte
mahe-last-move = { $who } a fait { $faces }, depuis { $origin ->
        [0] le radeau
       *[other] la case { $origin }
    }.

## Aide

mahe-keys-die = { $dice ->
        [virtual] Pour lancer, appuie sur R ou sur la touche plus.
        [board] Lance un dé et pose-le dans le puits 1, ou tape sa face.
       *[keys] Lance un dé et tape sa face, de 1 à 6. Avec R ou la touche plus, je lance pour toi.
    }
    .touch = { $dice ->
        [virtual] Touche Lancer.
       *[keys] Lance un dé et tape sa face. Ou touche Lancer, et je lance pour toi.
    }
mahe-keys-choice = { $dice ->
        [virtual] Pour t’arrêter, tape 0 ou B. Pour relancer, appuie sur R ou sur la touche plus.
        [board] Pour t’arrêter, retire tes dés et appuie sur le bouton, ou tape 0. Pour relancer, pose un dé dans le puits suivant.
       *[keys] Pour t’arrêter, tape 0 ou B. Pour relancer, tape la face du dé suivant.
    }
    .touch = Pour t’arrêter, touche Stop. { $dice ->
        [virtual] Pour relancer, touche Lancer.
       *[keys] Pour relancer, tape la face du dé suivant.
    }
mahe-keys-card = Tape le nombre d’œufs, de 1 à 6. { $touch ->
        [yes] { "" }
       *[no] Pour lire la gommette forme par forme, appuie sur la touche plus.
    } { $later ->
        [yes] Entrée seule garde la carte pour plus tard.
       *[no] { "" }
    }
mahe-keys-turtle = Tape le numéro de la tortue qui joue en premier. L’autre jouera ensuite.
mahe-keys-over = Pour rejouer : barre oblique, puis 1. Pour revoir la partie : barre oblique, puis 2.
    .touch = Et maintenant ?
mahe-lines-die = { $dice ->
        [virtual] Écris : lancer.
        [board] Pose un dé dans le puits 1, ou écris sa face.
       *[keys] Écris la face du dé, de 1 à 6. Pour que je lance, écris : lance pour moi.
    }
mahe-lines-choice = Écris : stop, ou { $dice ->
        [virtual] lancer.
       *[other] la face du dé suivant.
    }
mahe-lines-card = Écris le nombre d’œufs, ou décris la gommette, par exemple : rond et point. { $later ->
        [yes] Ou écris : plus tard.
       *[no] { "" }
    }
mahe-lines-turtle = Écris le numéro de la tortue qui joue en premier.
mahe-lines-over = Écris menu (rejouer), revoir ou quitter.

## Refus

mahe-refused-face = Un dé va de 1 à 6, pas { $number }.
mahe-refused-eggs = Une carte a de 1 à 6 œufs, pas { $number }.
mahe-refused-no-die = Ce n’est pas le moment de lancer.
mahe-refused-no-stop = Il n’y a aucun lancer à arrêter.
mahe-refused-stop-elsewhere = Ce stop mène case { $square }, pas { $number }.
mahe-refused-take-out = Il n’y a pas de lancer à arrêter. Retire d’abord les dés.
mahe-refused-no-halt = La partie n’est pas en pause.
mahe-refused-no-turtle = Il n’y a pas de tortue à choisir.
mahe-refused-no-card = Il n’y a pas de carte à lire.
mahe-refused-no-later = Il n’y a pas de carte à garder.
mahe-refused-not-your-turtle = La tortue { $number } n’est pas à toi.
mahe-refused-face-up = La carte visible se lit tout de suite.
mahe-refused-final-count = Il faut cette carte pour le résultat.
mahe-refused-virtual = Dans cette partie, c’est moi qui lance. Appuie sur la touche plus, ou écris : lancer.
    .touch = Dans cette partie, c’est moi qui lance : touche Lancer.
mahe-refused-deck = Une partie a de 1 à 24 cartes, pas { $number }.
mahe-refused-turtle = La tortue { $number } n’est pas dans la partie.
mahe-refused-square = Il n’y a pas de case { $number }.
mahe-refused-height = Cette pile n’est pas si haute.
mahe-refused-no-such-card = Il n’y a pas de carte à corriger.
mahe-refused-card-first = Lis d’abord la carte, ou garde-la pour plus tard.
mahe-refused-already-last-race = C’est déjà la dernière course.
mahe-refused-too-few = Il faut rester au moins à deux. L’ordinateur peut prendre cette place.

## Le menu

mahe-play-die = Le dé fait { $face }
mahe-play-roll = Lance pour moi
mahe-play-stop = Stop
mahe-play-card = Une carte de { $eggs }
mahe-play-later = Garder la carte pour plus tard
mahe-fix-turtle = Mettre une tortue sur une case ou dans une pile
mahe-fix-card = Corriger une carte
mahe-fix-turn = Dire à qui c’est le tour
mahe-fix-skip = Passer ce tour
mahe-fix-last-race = Lancer la dernière course maintenant
mahe-fix-die = Corriger un dé
mahe-fix-which-turtle = Quelle tortue ?
mahe-fix-which-square = Quelle case ? De 1 à 21, ou 0 pour le radeau, puis Entrée.
mahe-fix-which-height = Où dans la pile ?
mahe-fix-on = Sur { $who }
mahe-fix-bottom = Tout en bas
mahe-fix-which-card = Quelle carte ? La dernière gagnée vient en premier.
mahe-fix-won = { $name }, { $eggs ->
        [0] non lue
        [one] 1 œuf
       *[other] { $eggs } œufs
    }
mahe-fix-what = Que faut-il changer ?
mahe-fix-value = Son nombre d’œufs
mahe-fix-owner = À qui elle est
mahe-fix-eggs = Combien d’œufs ? De 1 à 6.
mahe-fix-whose-card = À qui est cette carte ?
mahe-fix-whose-turn = À qui est-ce le tour ?
mahe-fix-no-dice = Ce tour n’a pas de vrai dé à corriger. Pour un dé plus ancien, annule.
mahe-fix-which-die = Quel dé ?
mahe-fix-nth-die = Dé numéro { $die }, qui fait { $face }
mahe-fix-face = Quelle face ? De 1 à 6.

## L’écran

mahe-screen-raft = Radeau
mahe-screen-beach = Plage
mahe-screen-eggs = Œufs
mahe-screen-die = Dé
mahe-screen-square = Case
mahe-screen-legend = ◆ repère · piles de bas en haut
mahe-screen-last-race = Dernière course : 7 œufs
mahe-footer = 0 stop · + lancer · ⌫ annuler · * répéter · / menu · ←→ explorer · F1 aide

## Le récit

mahe-story-escape = { $pick ->
        [1] Ouf, ça passe !
        [2] De justesse !
       *[3] Quelle audace !
    }
mahe-story-stack = { $pick ->
        [1] Une tour de { $count } tortues !
        [2] { $count } tortues l’une sur l’autre !
       *[3] Et de { $count } : ça penche !
    }
mahe-story-level = { $name } rejoint { $others } en tête !
mahe-story-open = Tout le monde peut encore gagner !
mahe-story-count = On compte…
mahe-story-won = Et avec { $eggs } œufs, { $names } l’emporte{ $lead ->
        [1] , d’un seul œuf
        [2] , de 2 œufs seulement
       *[other] { "" }
    } !
