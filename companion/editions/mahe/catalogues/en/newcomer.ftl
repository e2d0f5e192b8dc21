newcomer-mahe-goal = Hello, { $name }! Your turtle races { $rivals }’s round an island, and lays eggs each time it passes the beach: the most eggs wins.
newcomer-mahe-die = Take a die, and count the dots on its top with a finger. That is its face.
newcomer-mahe-turtle = Find the turtle with one dot: it is yours. The one with two dots is the computer’s, and you will move it too.
newcomer-mahe-raft = Run a finger round the outside of the ring. One shape sticks out: the raft. Put both turtles on it, and three egg cards face down in the middle. Square 1 is beside the raft, and the way round is anticlockwise.
newcomer-mahe-roll = { $tray ->
        [yes] Roll a die with the cup, and seat it in well 1.
       *[no] Roll a die for real, and { $touch ->
            [yes] tap
           *[no] key in
        } its face.
    }
newcomer-mahe-choice = Now you choose. { $touch ->
        [yes] Tap Stop
       *[no] Key 0
    } to stop, and move your turtle. Or roll a second die, and the total counts double. But over 7, you go back to the raft.
newcomer-mahe-undo = { newcomer-undo }
    .touch = { newcomer-undo.touch }
newcomer-mahe-forgotten = Always tell me when you stop. If you forget, and I count your next die in the old move, { $keys ->
        [yes] press F.
       *[no] type: forgot to stop.
    }
    .touch = Always tell me when you stop. If you forget, and I count your next die in the old move, tap Forgotten stop.
newcomer-mahe-ask = { $keys ->
        [yes] Star repeats. Slash opens a menu, where you can ask where everyone is.
       *[no] You can type repeat, positions or hint.
    }
    .touch = Touch the board on the screen to hear who is where.
