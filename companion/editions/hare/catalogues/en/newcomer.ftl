newcomer-hare-goal = Hello, { $name }! You race { $rivals } to the end of the track, and each move is bought with carrots, which I count for you.
newcomer-hare-pawn = Take three pawns that feel different: one for you, and one each for { $rivals }. When I give one of their names and two squares, move that pawn.
newcomer-hare-start = Find the start of the track, and put the three pawns there. The squares go from 1 to 63, and then comes the finish.
newcomer-hare-go = { $keys ->
        [yes] Key how many squares you want to go. I say the price, and Enter plays the move.
       *[no] Type go and a number of squares. A long move costs much more than a short one.
    }
    .touch = Each button below is a move, with its price.
newcomer-hare-undo = { newcomer-undo }
    .touch = { newcomer-undo.touch }
newcomer-hare-lettuce = Before the finish, you must eat your 3 lettuces, on lettuce squares. { $keys ->
        [yes] H gives
       *[no] Type hint for
    } a hint.
    .touch = Before the finish, you must eat your 3 lettuces, on lettuce squares. Tap Hint when in doubt.
newcomer-hare-back = When carrots run low, go back to a tortoise square: each square back earns 10. { $keys ->
        [yes] 0 goes through your moves.
       *[no] Type back for that.
    }
    .touch = When carrots run low, go back to a tortoise square: each square back earns 10.
newcomer-hare-finish = One last rule: to finish first, you must have 10 carrots at most. I will warn you.
