learn-title = Apprendre
learn-next = Apprendre. { $keys ->
        [yes] L’étoile
       *[no] Une ligne vide
    } redit les choix.
    .touch = Apprendre.
learn-lesson = { $game } : une leçon, pas à pas
learn-stickers = S’entraîner aux gommettes
learn-rule-book = Les règles du jeu
learn-work-it-out = Calculer soi-même chaque coup : { $on ->
        [yes] oui
       *[no] non
    }
learn-working-out = { $on ->
        [yes] Désormais, tu calcules chaque coup avant que je l’annonce.
       *[no] Désormais, j’annonce chaque coup tout de suite.
    }
learn-flag-game = ne proposer que la leçon de ce jeu.
learn-tour = Découvrir un jeu au toucher
