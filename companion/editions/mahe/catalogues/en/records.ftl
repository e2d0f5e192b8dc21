records-mahe-move = Your longest move is { $value ->
        [one] 1 square
       *[other] { $value } squares
    }.
records-mahe-move-new = { $value } squares: that is { $name }’s longest move ever!
records-mahe-eggs = Your best game brought { $value ->
        [one] 1 egg
       *[other] { $value } eggs
    }.
records-mahe-eggs-new = { $name } has never had so many eggs!
records-mahe-three-dice = You have made a move with three dice.
records-mahe-three-dice-new = That is { $name }’s first move with three dice!
records-mahe-tower = You have been on top of a tower of three turtles.
records-mahe-tower-new = { $name } tops a tower for the first time!
records-mahe-ride = You have been carried to the beach.
records-mahe-ride-new = That is { $name }’s first ride to the beach!
