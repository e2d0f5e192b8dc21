hare-title = Le Lièvre et la Tortue
hare-footer = 1-9 distance · ←→ ou 0 coups · Entrée valider · * répéter · / menu · F1 aide

## Préparation

hare-option-rules = Plateau
hare-rules-classic = classique, avec une salade en case 7
hare-rules-modern = moderne, avec un fanion en case 7
hare-alone-3 = Un pion par personne, contre deux joueurs automatiques. { $length }
hare-alone-2 = Deux pions par personne, contre un joueur automatique. { $length }
hare-opening = Le Lièvre et la Tortue, plateau { $rules ->
        [modern] moderne : la case 7 est un fanion.
       *[classic] classique : la case 7 est une salade.
    }
    .brief = Lièvre et Tortue, plateau { $rules ->
        [modern] moderne.
       *[classic] classique.
    }
hare-each = Vous avez { $carrots } carottes et { $lettuces } salades par personne. Je tiens la banque.
    .brief = { $carrots } carottes et { $lettuces } salades par personne.
hare-aim = Tous les pions sont au départ.
    .brief = { "" }
    .teaching = Tous les pions sont au départ. On avance en payant des carottes. Mange toutes tes salades, puis arrive en tête, avec 10 carottes au maximum.
hare-aim-two = Vous avez deux pions par personne, au départ.
    .brief = Deux pions par personne.
    .teaching = Vous avez deux pions par personne, au départ. On en joue un par tour, en payant des carottes. Mange toutes tes salades, puis amène tes deux pions à l’arrivée.
hare-move-for-them = Quand je donne le nom d’un joueur automatique et deux cases, déplace son pion.
    .brief = { "" }
    .teaching = { "" }

## Pions, cases et quantités

hare-pawn-of = { $name } (pion { $number })
    .brief = { $name } ({ $number })
hare-carrots = { $count ->
        [one] { $count } carotte
       *[other] { $count } carottes
    }
hare-lettuces = { $count ->
        [one] { $count } salade
       *[other] { $count } salades
    }
hare-squares = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
hare-rank = { $rank ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
       *[6] sixième
    } position
    .brief = rang { $rank }
hare-kind-hare = lièvre
hare-kind-carrot = carotte
hare-kind-lettuce = salade
hare-kind-tortoise = tortue
hare-kind-flag = fanion
hare-kind-second = chiffre 2
hare-kind-third = chiffre 3
hare-kind-fourth = chiffre 4
hare-kind-start = case départ
    .brief = départ
hare-kind-finish = case arrivée
    .brief = arrivée
hare-place = case { $square }, { $name ->
        [second] celle du deuxième
        [third] celle du troisième
        [fourth] celle du quatrième
       *[other] { $kind }
    }
    .brief = { $square }, { $kind }
hare-is-at = { $who }, { $place }.
hare-stock = { $name } : { $carrots }, { $lettuces }.

## Ce qui est attendu

hare-from = { $square ->
        [0] au départ
       *[other] case { $square }
    }
hare-to-move = À { $who }, { hare-from }, avec { $carrots }. { $note }
    .brief = À { $who }, { $carrots }. { $note }
    .teaching = À { $who } de jouer, { hare-from }, avec { $carrots }. { $longest ->
        [0] { "" }
       *[other] Tu peux avancer de { $longest }, au maximum.
    } { $note }
hare-note-none = { "" }
    .teaching = Combien de cases ?
hare-note-finish = Tu peux finir, en avançant de { $steps }.
    .brief = Fin à { $steps }.
hare-note-strand = Attention : à partir de la case 60, tu risques d’en avoir trop pour finir.
    .brief = Trop !
hare-note-back = Tu ne peux que reculer.
    .brief = Recule.
hare-note-fed = Après le repas, il faut partir.
    .brief = { "" }
hare-note-carrot = Tu peux rester, pour en prendre ou en rendre 10.
    .brief = { "" }
hare-which-pawn = { $name }, quel pion : le 1, { $first ->
        [0] au départ
       *[other] case { $first }
    }, ou le 2, { $second ->
        [0] au départ
       *[other] case { $second }
    } ?
    .brief = { $name } : pion 1 ou 2 ?
hare-which-carrots = { $name } : 1 pour en prendre 10, { $give ->
        [yes] 2 pour en rendre 10,
       *[no] { "" }
    } ou 3 pour ne rien changer ?
    .brief = 1 prendre, { $give ->
        [yes] 2 rendre,
       *[no] { "" }
    } 3 garder ?
hare-over = Partie finie, gagnée par { $name }.

## Les offres de la banque

hare-offer-go = { $distance } : { $place }. Prix { $price }, reste { $left }.
    .brief = { $steps } : { $place }. Prix { $price }, reste { $left }.
hare-offer-unpriced = { $distance } : { $place }.
hare-offer-back = Reculer à la tortue, case { $square }. Gain { $earned }, total { $left }.
    .brief = Reculer à { $square }. Gain { $earned }, total { $left }.
hare-offer-take = Prendre 10 carottes, total { $left }.
hare-offer-give = Rendre 10 carottes, reste { $left }.
hare-offer-keep = Garder { $carrots }.
hare-offer-pawn = Pion { $number } : { $place }.
hare-pawn-eats = Son repas rapporterait { $pays }.
hare-pawn-collects = Il gagnerait { $pays }, avant de bouger.
hare-would-pay = { $pays ->
        [0] Ne rapporte rien en { $rank }.
       *[other] Rapporte { $pays } au prochain tour, en { $rank }.
    }
    .brief = { $pays ->
        [0] Ne rapporte rien.
       *[other] Rapporte { $pays }.
    }
hare-would-eat = Le repas rapporte { $pays }, en { $rank }.
    .brief = Rapporte { $pays }.
hare-would-finish = Tu finis en { $rank } !
    .brief = Tu finis au { $rank } !
hare-stranding = Attention : cela fait { $carrots } de trop pour finir de là. Il faudra peut-être reculer.
    .brief = Attention : { $carrots } de trop.
hare-not-that-far = Pas { $steps }.

## Ce qui se passe

hare-pawn-chosen = Pion { $number }.
hare-paid = Prix { $price }, reste { $left }.
    .teaching = { $steps ->
        [1] La première case coûte 1 carotte.
        [2] 2 cases coûtent 1 plus 2 : 3 carottes.
        [3] 3 cases coûtent 1 plus 2 plus 3 : 6 carottes.
       *[other] { $distance } coûtent 1 plus 2, et ainsi de suite jusqu’à { $steps } : { $carrots }.
    } Il en reste { $left }.
hare-earned = Gain de { $carrots }, total { $left }.
    .brief = Gain { $earned }, total { $left }.
hare-pays-later = Prime au prochain tour, à condition d’être en { $rank }.
    .brief = { "" }
    .teaching = On ne gagne rien en arrivant. Cette case rapporte au début de ton prochain tour, si tu es alors en { $rank }.
hare-eats-later = Repas au prochain tour.
    .brief = { "" }
    .teaching = On ne gagne rien en arrivant. Ce pion passera son prochain tour à manger une salade, pour 10 carottes fois ta position.
hare-carrot-later = { "" }
    .teaching = On ne gagne rien en arrivant. Tu pourras rester ici un tour, pour prendre ou rendre 10 carottes.
hare-past-lettuces = Encore { $lettuces } à manger, et aucune case salade devant.
    .brief = Encore { $lettuces } à manger.
hare-went-back = { $who } recule en { $place }.
    .brief = { $who } recule : { $place }.
hare-errand = Déplace le pion { DE($name) }, { $origin ->
        [0] du départ
       *[other] de la case { $origin }
    } { $square ->
        [0] au départ
        [64] à l’arrivée
       *[other] à la case { $square }
    }.
    .brief = Déplace son pion de { $origin } à { $square }.
hare-clause-go = { $who }, { $origin ->
        [0] du départ
       *[other] de { $origin }
    } à { $square ->
        [64] l’arrivée !
       *[other] { $square }.
    }
hare-clause-back = { $who } recule de { $origin } à { $square }.
hare-clause-trade = { $name } { $change ->
        [10] prend 10
        [0] ne prend rien
       *[other] rend 10
    }.
hare-clause-ate = { $name } mange.
hare-clause-card = { $card ->
        [again] Carte lièvre : encore un tour.
       *[other] Carte lièvre.
    }
hare-why-back = { "" }
    .teaching = Cela fait { $distance } en arrière, à 10 carottes la case.
hare-stranded = { $name } a trop de carottes pour finir, et aucun coup possible.
    .brief = { $name } bloque : trop de carottes.
hare-stuck = { $who } ne peut rien jouer.
hare-restarted = Retour au départ, avec { $left } carottes.
    .teaching = Un pion qui ne peut pas jouer retourne au départ, avec de nouveau { $left } carottes. Les salades mangées ne sont pas rendues.
hare-took = { $name } prend 10 carottes, total { $left }.
    .brief = { $name } prend 10, total { $left }.
hare-gave = { $name } rend 10 carottes, reste { $left }.
    .brief = { $name } rend 10, reste { $left }.
hare-kept = { $name } garde { $carrots }.
hare-payout = { $name } est en { $rank } : sa case rapporte.
    .brief = { $name }, { $rank }.
    .teaching = { $name } est en { $rank } : sa case rapporte donc 10 fois cette position.
hare-no-payout = { $name } est en { $rank } : sa case ne rapporte rien.
    .brief = Pas de prime pour { $name }.
hare-lettuces-left = { $count ->
        [0] c’était la dernière
       *[other] il en reste { $count }
    }
hare-ate = { $name } mange une salade, en { $rank } : { hare-lettuces-left }.
    .brief = { $name } mange une salade, reste { $count }.
    .teaching = { $name } passe son tour à manger une salade : { hare-lettuces-left }. Un repas rapporte 10 fois la position, ici la { $rank }.
hare-card = Carte lièvre : { $card }.
    .brief = Carte : { $card }.
hare-card-name-refund = le coup { DE($name) } est remboursé
    .brief = coup remboursé
hare-card-name-carrots = { $name } peut prendre ou rendre 10 carottes
    .brief = prendre ou rendre 10 carottes
hare-card-name-drop = { $name } recule derrière le pion qui suit
    .brief = une place de perdue
hare-card-name-jump = { $name } saute devant le pion qui précède
    .brief = une place de gagnée
hare-card-name-next-carrot = { $name } avance à la prochaine carotte
    .brief = prochaine carotte
hare-card-name-previous-carrot = { $name } recule à la carotte précédente
    .brief = carotte précédente
hare-card-name-again = { $name } rejoue
hare-card-name-miss = { $name } passera un tour
hare-card-name-lettuce = { $name } mangera une salade au prochain tour
    .brief = repas au prochain tour
hare-card-void = { $card ->
        [lettuce] Pas de salade : un tour à passer.
       *[other] Aucune case ne convient : rien ne bouge.
    }
hare-crosses = { $who } franchit l’arrivée !
hare-carried = { $who } va en { $place }.
    .brief = { $who }, { $place }.
    .teaching = { $who } va en { $place }. Ce déplacement est gratuit, et ne fait pas tirer d’autre carte.
hare-missed = { $name } passe un tour.
hare-home = En { $rank } !
    .brief = Au { $rank } !
hare-won = { $name } gagne la course !
hare-placed = { $name } : { $rank }.
hare-corrected-pawn = Corrigé : { $who }, { $place }.
    .brief = Corrigé : { $who }, { $square }.
hare-corrected-stock = Corrigé : { $name } a { $carrots } et { $lettuces }.
    .brief = { $name } : { $carrots }, { $lettuces }.
hare-turn-given = Corrigé : c’est à { $name }.
hare-player-left = { $name } quitte la partie. { $board ->
        [yes] Retirez son pion du plateau.
       *[no] { "" }
    }
    .brief = { $name } s’en va. { $board ->
        [yes] Retirez son pion.
       *[no] { "" }
    }
hare-joined = Pose { $count ->
        [one] le pion
       *[other] les deux pions
    } du joueur { $number } au départ.
hare-quiz = { $name } avance de { $steps } cases. Combien de carottes faut-il payer ?
    .brief = { $steps } cases : combien de carottes ?
hare-quiz-clue = Avancer de { $fewer }, cela coûte { $price }. La case suivante ajoute { $steps }.
    .brief = { $price } plus { $steps }.

## Annuler

hare-undone-go = J’annule : { $name } avançait de { $distance }.
hare-undone-back = J’annule : { $name } reculait.
hare-undone-take = J’annule les 10 carottes prises.
hare-undone-give = J’annule les 10 carottes rendues.
hare-undone-keep = J’annule le choix de ne rien changer.
hare-undone-pawn = J’annule le choix du pion { $pawn }.
hare-undone-skip = J’annule le tour passé { DE($name) }.
hare-undone-correction = J’annule la correction.
hare-put-back = Remets { $who } : { $place }.

## Questions

hare-ask-scores = Les carottes et les salades
hare-ask-odds = Quels coups sont dans mes moyens ?
hare-ask-stack = Les prochaines cases salade, carotte et tortue
hare-ask-distance = Que faut-il pour finir ?
hare-ask-cards = Que réservent les cartes lièvre ?
hare-turn = C’est à { $name }.
hare-race-over = La course est finie.
hare-can-go = Tu peux avancer de { $distances }.
    .brief = Au maximum : { $longest }.
hare-cannot-go = Tu ne peux pas avancer.
hare-next-lettuce = Prochaine salade libre : case { $square }, à { $distance }. Prix { $price }.
    .brief = Salade { $square } : { $distance }, prix { $price }.
hare-next-carrot = Prochaine carotte libre : case { $square }, à { $distance }. Prix { $price }.
    .brief = Carotte { $square } : { $distance }, prix { $price }.
hare-next-tortoise = Prochaine tortue libre : case { $square }, à { $distance }. On n’y va qu’en reculant.
    .brief = Tortue devant : { $square }.
hare-none-lettuce = Aucune salade libre devant.
hare-none-carrot = Aucune carotte libre devant.
hare-none-tortoise = Aucune tortue libre devant.
hare-short = Il te manque { $carrots }.
hare-to-finish = L’arrivée est à { $distance }. En un seul coup, cela coûte { $price }.
    .brief = Arrivée : { $distance }, prix { $price }.
hare-far-finish = L’arrivée est à { $distance } : trop loin pour un seul coup.
    .brief = Arrivée : { $distance }.
hare-eat-first = Il faut d’abord manger { $lettuces }.
hare-limit = Tu peux arriver avec { $limit } carottes au maximum.
    .brief = Arrive avec { $limit } au maximum.
hare-no-limit = Ton premier pion arrive sans limite de carottes.
    .brief = Pas de limite de carottes.
hare-over-limit = Tu as { $carrots } de trop.
hare-can-finish = Tu peux finir tout de suite.
hare-cards-unseen = { $count ->
        [0] Les { $deck } cartes sont sorties, et reviennent tour à tour.
        [one] 1 carte n’est pas encore sortie.
       *[other] { $count } cartes ne sont pas encore sorties.
    }
    .brief = Cartes à découvrir : { $count } sur { $deck }.
hare-cards-refund = { $count ->
        [one] Une carte rembourse
       *[other] { $count } cartes remboursent
    } le coup.
hare-cards-carrots = { $count ->
        [one] Une carte fait
       *[other] { $count } cartes font
    } prendre ou rendre 10.
hare-cards-drop = { $count ->
        [one] Une carte fait
       *[other] { $count } cartes font
    } perdre une place.
hare-cards-jump = { $count ->
        [one] Une carte fait
       *[other] { $count } cartes font
    } gagner une place.
hare-cards-next-carrot = { $count ->
        [one] Une carte mène
       *[other] { $count } cartes mènent
    } à la carotte suivante.
hare-cards-previous-carrot = { $count ->
        [one] Une carte ramène
       *[other] { $count } cartes ramènent
    } à la carotte d’avant.
hare-cards-again = { $count ->
        [one] Une carte fait
       *[other] { $count } cartes font
    } rejouer.
hare-cards-miss = { $count ->
        [one] Une carte fait
       *[other] { $count } cartes font
    } passer un tour.
hare-cards-lettuce = { $count ->
        [one] Une carte fait
       *[other] { $count } cartes font
    } manger une salade.
hare-hint = Mon conseil :
hare-about-hare = { "" }
    .teaching = Un lièvre fait tirer une carte, bonne ou mauvaise.
hare-about-carrot = { "" }
    .teaching = Sur une carotte, tu peux attendre, pour en prendre ou en rendre 10.
hare-about-lettuce = { "" }
    .teaching = Il faut manger toutes ses salades avant l’arrivée.
hare-about-flag = { "" }
    .teaching = Un fanion rapporte en première, cinquième ou sixième position.
hare-about-number = { "" }
    .teaching = Cette case rapporte en { $rank }.
hare-about-finish = { "" }
    .teaching = Rien ne te retient.
hare-square = { $place } : { hare-square-contents }.
    .teaching = { $place } : { hare-square-contents }. { $shapes ->
        [none] { "" }
       *[other] Son numéro s’écrit { $shapes }.
    }
hare-square-contents = { $count ->
        [0] libre
       *[other] { $who }
    }
hare-standing = En { $rank }, à { $distance } de l’arrivée.
    .brief = Au { $rank }, encore { $distance }.
hare-will-miss = { $name } passera son prochain tour.
hare-has-left = { $name } a quitté la partie.
hare-square-mark = La case porte { $shapes }.
    .brief = { "" }
hare-feel = { $count ->
        [one] Son pion porte le { $number }
       *[other] Ses deux pions portent la même marque
    } : { $shapes }.
    .brief = Marque : { $shapes }.
hare-came-from = Il vient { $origin ->
        [0] du départ
       *[other] de la case { $origin }
    }.
hare-rebuild-clear = Ramasse tous les pions. Les carottes et les salades sont à la banque : rien n’est perdu.
hare-rebuild-pawn = Un pion { DE($name) }, marqué par { $shapes } : { $place }.
hare-last-move = Depuis { $origin ->
        [0] le départ :
       *[other] la case { $origin } :
    }

## Aide

hare-keys-move = Tape une distance pour entendre son prix, puis Entrée pour la jouer. Le 0 et les flèches parcourent tous tes coups ; le 0 commence par reculer, rendre et prendre. La barre oblique puis 2 donne les questions, et un conseil.
    .touch = Tes coups sont dans une liste, chacun avec son prix. Touche celui que tu joues.
hare-keys-pawn = Tape 1 ou 2, pour le pion qui joue ce tour. Les flèches, ou la barre oblique puis 1, disent ce que chacun gagnerait.
    .touch = Dans la liste, touche le pion qui joue ce tour.
hare-keys-carrots = Tape 1 pour prendre 10 carottes, 2 pour en rendre 10, ou 3 pour ne rien changer.
    .touch = Dans la liste, choisis de prendre, de rendre ou de ne rien changer.
hare-keys-over = Pour rejouer : barre oblique, puis 1. Pour revoir la partie : barre oblique, puis 2.
    .touch = Et maintenant ?
hare-lines-move = Écris avancer et une distance, ou reculer. Sur une carotte, tu peux écrire prendre ou rendre. Tu peux demander : coups, salade, carotte, tortue, arrivée, cartes, conseil.
hare-lines-pawn = Écris pion 1 ou pion 2.
hare-lines-carrots = Écris prendre, rendre ou garder.
hare-lines-over = Écris menu (rejouer), revoir ou quitter.

## Refus

hare-refused-distance = On avance d’au moins une case. On ne recule qu’à la tortue la plus proche.
    .brief = On avance d’au moins une case.
hare-refused-past-finish = Pour finir, il faut le compte juste : { $distance }.
    .brief = Il faut le compte juste : { $distance }.
hare-refused-price = Avancer de { $distance }, cela coûte { $price }, et tu n’as que { $carrots }.
    .brief = Prix { $price }, et tu n’as que { $carrots }.
hare-refused-tortoise = La case { $square } est une tortue. On n’y va qu’en reculant.
    .brief = { $square }, tortue : en reculant seulement.
hare-refused-occupied = { $name } occupe la case { $square }. Un seul pion par case.
    .brief = { $name } occupe la case { $square }.
hare-refused-no-lettuce = La case { $square } est une salade, et tu as mangé toutes les tiennes.
    .brief = { $square }, salade : tu as tout mangé.
hare-refused-eaten = Tu as déjà mangé à la case { $square }. Pour y revenir, il faut d’abord reculer sur une tortue.
    .brief = Déjà mangé au { $square } : passe par une tortue.
hare-refused-held-back = Tu as { $count ->
        [one] 1 carotte
       *[other] { $count } carottes
    } de trop pour finir : tu ne peux pas avancer.
    .brief = { $count } de trop : tu ne peux pas avancer.
hare-refused-lettuces-left = On ne finit pas avec une salade, et il t’en reste { $count }.
    .brief = Mange d’abord tes salades : reste { $count }.
hare-refused-too-many = Tu arriverais avec { $left } carottes, et la limite pour cette place est de { $limit }.
    .brief = Reste { $left }, et la limite est { $limit }.
hare-refused-no-tortoise = Il n’y a pas de tortue derrière toi.
hare-refused-tortoise-taken = On ne recule qu’à la tortue la plus proche, et { $name } l’occupe : case { $square }.
    .brief = { $name } occupe la tortue, case { $square }.
hare-refused-must-leave = On ne mange pas deux fois sur la même case : après le repas, il faut partir. Tu pourras revenir en passant par une tortue.
    .brief = Un seul repas : il faut partir.
hare-refused-not-a-payout = Cette case rapporte toute seule, en début de tour, si ta position correspond. Maintenant, il faut bouger.
    .brief = Pas une case carotte : il faut bouger.
hare-refused-not-a-carrot = On ne reste que sur une case carotte. Ici, il faut bouger.
    .brief = Pas une case carotte : il faut bouger.
hare-refused-no-keep = Pour rester sur une carotte, il faut en prendre ou en rendre 10.
    .brief = Pour rester, prends ou rends 10.
hare-refused-cannot-give = Il faut 10 carottes pour en rendre, et tu n’as que { $carrots }.
    .brief = Il en faut 10, et tu n’as que { $carrots }.
hare-refused-move-first = Joue d’abord ton coup.
hare-refused-pawn-first = Choisis d’abord un pion.
hare-refused-carrots-first = Réponds d’abord à la carte lièvre.
hare-refused-card-first = Il faut d’abord tirer une carte lièvre.
hare-refused-not-on-top = Cette carte n’est pas sur la pioche.
hare-refused-one-pawn = Tu n’as qu’un pion.
hare-refused-pawn = Tes pions sont le 1 et le 2, pas le { $number }.
hare-refused-pawn-home = Le pion { $number } est déjà arrivé.
hare-refused-pawn-in-play = Le pion { $number } est déjà en jeu.
hare-refused-pawn-fed = Le pion { $number } a mangé : à lui de jouer.
hare-refused-pawn-stuck = Le pion { $number } ne peut rien jouer.
hare-refused-pawn-chosen = Pion { $number } déjà choisi. Annule d’abord.
hare-refused-range = Donne de { $least } à { $most }, pas { $number }.
hare-refused-home = { $name } a déjà fini.
hare-refused-too-few = Il faut rester au moins deux. L’ordinateur peut reprendre cette place.
hare-go-what = Donne une distance, comme : avancer 3.
hare-pawn-what = Donne son numéro, comme : pion 1.
hare-only-ten = C’est toujours 10 carottes.
hare-back-only = On ne recule qu’à la tortue la plus proche : case { $square }.
    .brief = On ne recule qu’à la tortue, case { $square }.
hare-eat-how = Pour manger, va sur une case salade. Le repas prend alors le tour suivant de ce pion.
    .brief = Pour manger, va sur une case salade.
hare-no-dice = Pas de dés dans ce jeu : on paie en carottes.
    .brief = Pas de dés : on paie en carottes.

## Corrections

hare-fix-pawn = Poser un pion sur une case
hare-fix-carrots = Corriger les carottes
hare-fix-turn = Dire à qui c’est le tour
hare-fix-skip = Passer ce tour
hare-fix-lettuces = Corriger les salades
hare-fix-which-pawn = Quel pion ?
hare-fix-which-square = Quelle case ? 0 pour le départ, 64 pour l’arrivée. Puis Entrée.
hare-fix-whose = Pour qui ?
hare-fix-how-many-carrots = Combien de carottes, au lieu de { $now } ? Puis Entrée.
hare-fix-how-many-lettuces = Combien de salades ? De 0 à { $most }.
hare-fix-whose-turn = À qui est-ce le tour ?

## L’écran. Les lettres sont celles du lièvre, de la carotte, de la salade, de la tortue et du fanion.

hare-screen-marks = L C S T F
hare-screen-legend = L lièvre · C carotte · S salade · T tortue · F fanion · 2 3 4 position
hare-screen-start = Départ
hare-screen-finish = Fin
hare-screen-square = Case
hare-screen-carrots = Carottes
hare-screen-lettuces = Salades
hare-screen-lettuces-left = Salades : { $count }
hare-ask-digit = le chiffre { $digit } : une distance ou un choix de menu, et 0 pour parcourir les coups
hare-ask-digits = Une distance, puis Entrée : avancer. 0 : parcourir les coups.
hare-ask-right = Coup suivant
hare-ask-down = Coup suivant
hare-ask-left = Coup précédent
hare-ask-up = Coup précédent

## Le récit

hare-story-straight = Dernière ligne droite !
hare-story-last-carrot = { $pick ->
        [1] Jusqu’à la dernière carotte !
        [2] C’était tout juste !
       *[3] Les poches sont vides !
    }
hare-story-leap = { $pick ->
        [1] Quel bond !
        [2] À toute allure !
       *[3] Un vrai lièvre !
    }
hare-story-count = Voici le classement…
