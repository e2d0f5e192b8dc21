## Rien à choisir

hint-over = La partie est finie : il n’y a rien à choisir.
hint-card = Rien à choisir pour l’instant : touche la carte, un point vaut 1 et un rond vaut 5.
hint-die = Lance : le premier dé est sans risque, et la plage est à { $steps ->
        [one] 1 case
       *[other] { $steps } cases
    }.

## S’arrêter

hint-stop-card = Arrête-toi : tu gagnes une carte à coup sûr.
hint-stop-seven = Arrête-toi : tu prends les 7 derniers œufs.
hint-stop-ends = Arrête-toi : { $who } prend le 7, mais continuer ne t’aiderait pas.
hint-stop-ride = Arrête-toi : tu grimpes sur { $who }, qui pourra te porter.
hint-stop-risk = Arrête-toi : en relançant, tu as { $faces ->
        [one] 1 chance
       *[other] { $faces } chances
    } sur 6 de finir au radeau.
hint-stop-gift = Arrête-toi : en continuant, tu risques de faire pondre { $who }, qui est en haut.
hint-stop-wait = Arrête-toi : la carte visible vaut trop peu pour se presser.
hint-stop-stacks = Arrête-toi : la case { $square } est mieux placée pour les prochaines piles.
hint-stop-place = Arrête-toi : un autre dé ferait sans doute moins bien que la case { $square }.
hint-stop-either = Arrête-toi : un autre dé ne t’apporterait rien.

## Relancer

hint-roll-beach = Relance : { $faces ->
        [6] tu atteins la plage à coup sûr
        [one] tu as 1 chance sur 6 d’atteindre la plage
       *[other] tu as { $faces } chances sur 6 d’atteindre la plage
    }.
hint-roll-beach-later = Relance : avec deux autres dés, tu peux atteindre la plage.
hint-roll-further = Relance : { $faces ->
        [6] tu iras plus loin, sans aucun risque
        [one] tu as 1 chance sur 6 d’aller plus loin, et ça vaut le risque
       *[other] tu as { $faces } chances sur 6 d’aller plus loin, et ça vaut le risque
    }.
hint-roll-ride = Relance : tu as { $faces ->
        [one] 1 chance
       *[other] { $faces } chances
    } sur 6 de grimper sur une autre tortue.
hint-roll-gift = Relance : en t’arrêtant ici, tu fais pondre { $who }, qui est en haut.
hint-roll-drop = Relance : en dépassant 7, tu ferais tomber { $who } de ton dos.
hint-roll-stacks = Relance{ $faces ->
        [0] { "" }
       *[other] , quitte à finir au radeau
    } : la case { $square } est mal placée pour les prochaines piles.
hint-roll-place = Relance : un autre dé fera sans doute mieux que la case { $square }.

## Quelle tortue d’abord

hint-first-either = Commence par la tortue { $first }, ou par l’autre : ici, l’ordre ne change rien.
hint-first-carries = Commence par la tortue { $first } : elle porte ta tortue { $other }, qui avancera encore après.
hint-first-leaves = Commence par la tortue { $first } : ici, elle fait mieux seule que portée par ta tortue { $other }.
hint-first-stacks = Commence par la tortue { $first } : dans cet ordre, les piles ont de meilleures chances de t’aider.
hint-first-card = Commence par la tortue { $first } : c’est le meilleur ordre pour la carte visible.
hint-first-race = Commence par la tortue { $first } : c’est ta meilleure chance dans la dernière course.
