match-opening = { $names } jouent { $games ->
        [one] une partie
       *[other] { $games } parties
    }.
match-progress = Tournoi joué à { $percent } pour cent.
match-result = { $whole ->
        [yes] Tournoi terminé,
       *[no] Tournoi arrêté
    } après { $games ->
        [0] zéro partie
        [one] une partie
       *[other] { $games } parties
    }.
match-share = { $name } : { $percent } pour cent des victoires.
match-only-computers = Un tournoi se joue entre joueurs automatiques, sans « { $name } » : choisis { $styles }.

match-flag-players = les joueurs automatiques, séparés par des virgules, comme @expert,@steady,@gentle.
match-flag-games = le nombre de parties ; 1000 par défaut.
match-flag-json = un seul objet JSON sur la sortie standard ; la progression va sur la sortie d’erreur.
