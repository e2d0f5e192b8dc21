layout-title = Lay out the kit, by touch
layout-how = { $count } steps. { $keys ->
        [no] 1
       *[yes] Enter
    } goes on, 2 goes back a step, 0 leaves.
layout-next = Next step
layout-previous = Previous step
layout-done = All is ready.

## Mahé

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

## Hare and Tortoise

layout-hare-board = Lay the board flat, within everyone’s reach. Find the start. Follow the track with a finger: 63 squares, then the finish.
layout-hare-rules = There are two boards. Count 7 squares from the start, just after the third hare. What is on square 7?
layout-hare-rules-classic = A lettuce
layout-hare-rules-modern = A flag, or the numbers 1, 5 and 6
layout-hare-found = { $value ->
        [modern] That is the modern board. Its first lettuce is on square 10.
       *[classic] That is the classic board.
    }
layout-hare-pawns = { $players ->
        [2] Each of you takes two pawns.
       *[other] Each of you takes a pawn.
    } Make sure that you know yours by touch. Put them all on the start.
layout-hare-bank = Leave the carrots, the lettuces and the hare cards in the box: I am the bank. Give the keypad to whoever starts. Its 5 has a bump.
