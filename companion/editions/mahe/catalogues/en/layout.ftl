layout-mahe-board = Lay the board flat, within everyone’s reach, raised lines up. Follow the ring of squares with a finger.
layout-mahe-raft = Find the square with a single dot: square 1. The shape beside it, off the ring, is the raft.
layout-mahe-ring = From square 1, go anticlockwise. Square 5 has a pointed circle: a circle with a dot in it. Square 10 has a pointed square. Square 15 has both.
layout-mahe-beach = Square 20 has a square with two dots in it. The next one is the beach, 21. Then comes square 1 again.
layout-mahe-pile = { $cards ->
        [virtual] Leave the egg cards in the box: I draw them.
       *[keys] Shuffle the 24 egg cards. { $aside ->
            [0] Pile them all
           *[other] Count out { $deck } without reading any, and put the rest back in the box. Make a pile
        } in the middle of the ring, { $rules ->
            [publisher] stickers up.
           *[kit] stickers down.
        }
    }
layout-mahe-turtles = { $owners } Keep the matching tokens in front of you. Put the turtles on the raft, side by side.
layout-mahe-owner = { $name } takes { $count ->
        [one] turtle
       *[other] turtles
    } { $numbers }.
layout-mahe-rolling = { $dice ->
        [virtual] Leave the dice in the box: I roll them.
        [board] Put the three dice beside the wells, away from the board. Leave the wells empty.
       *[keys] Put the three dice in the lid of the box, away from the board’s magnets.
    } Give the keypad to whoever starts. Its 5 has a bump.
