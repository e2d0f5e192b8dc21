newcomer-hare-goal = Bonjour, { $name } ! Tu fais la course contre { $rivals } jusqu’au bout de la piste, et chaque coup se paie en carottes, que je compte pour toi.
newcomer-hare-pawn = Prends trois pions différents au toucher : un pour toi, et les deux autres pour { $rivals }. Quand je donne un de leurs noms et deux cases, déplace son pion.
newcomer-hare-start = Trouve le départ de la piste, et poses-y les trois pions. Les cases vont de 1 à 63, puis vient l’arrivée.
newcomer-hare-go = { $keys ->
        [yes] Tape de combien de cases tu veux avancer. Je dis le prix, et Entrée joue le coup.
       *[no] Écris avancer et un nombre de cases. Un long coup coûte bien plus cher qu’un petit.
    }
    .touch = Chaque bouton ci-dessous est un coup, avec son prix.
newcomer-hare-undo = { newcomer-undo }
    .touch = { newcomer-undo.touch }
newcomer-hare-lettuce = Avant l’arrivée, tu dois manger tes 3 salades, sur les cases salade. { $keys ->
        [yes] H donne un conseil.
       *[no] Écris conseil si tu hésites.
    }
    .touch = Avant l’arrivée, tu dois manger tes 3 salades, sur les cases salade. Touche Conseil si tu hésites.
newcomer-hare-back = Quand les carottes manquent, recule sur une tortue : chaque case en arrière en rapporte 10. { $keys ->
        [yes] 0 fait défiler tes coups.
       *[no] Pour cela, écris reculer.
    }
    .touch = Quand les carottes manquent, recule sur une tortue : chaque case en arrière en rapporte 10.
newcomer-hare-finish = Une dernière règle : pour arriver en tête, il faut avoir 10 carottes au maximum. Je te préviendrai.
