review-title = Look back at the game
review-choices = Hear a player’s three most telling choices
review-moves = Go through the game, move by move
review-whose = Whose choices?
review-not-yet = We can look back once the game is over.
review-computer = { $name } is a computer player. I only look at people’s choices.
review-opening = { $count ->
        [0] Well played, { $name }. You had no hard choice to make.
       *[other] { $good ->
            [0] Well done for playing to the end, { $name }.
            [one] Well done, { $name }: you made a choice that the expert would have made.
           *[other] Well done, { $name }: { $good } of your choices were the expert’s too.
        }
    }
review-expert = Here is what the expert would have told you.
review-move = Move { $number }.
