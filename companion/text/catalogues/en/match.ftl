match-opening = { $names } play { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
match-progress = { $percent }% played.
match-result = { $whole ->
        [yes] Match over,
       *[no] Match stopped
    } after { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
match-share = { $name } wins { $percent }%.
match-only-computers = Only computer players play a match, not “{ $name }”: choose { $styles }.

match-flag-players = computer players with commas between, such as @expert,@steady,@gentle.
match-flag-games = how many games; 1000 by default.
match-flag-json = one JSON object on standard output; progress goes to standard error.
