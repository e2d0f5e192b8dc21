## Nothing to choose

hint-over = The game is over: there is nothing left to choose.
hint-card = Nothing to choose yet: feel the card, where a dot is 1 and a circle is 5.
hint-die = Roll: the first die is always safe, and the beach is { $steps ->
        [one] 1 square
       *[other] { $steps } squares
    } away.

## Stopping

hint-stop-card = Stop: you win a card for sure.
hint-stop-seven = Stop: you take the last 7 eggs.
hint-stop-ends = Stop: { $who } takes the 7, but going on would be no better for you.
hint-stop-ride = Stop: you land on { $who }, who can carry you.
hint-stop-risk = Stop: on another die, { $faces ->
        [one] 1 face in 6 sends
       *[other] { $faces } faces in 6 send
    } you back to the raft.
hint-stop-gift = Stop: going further could lay eggs for { $who }, who is on top.
hint-stop-wait = Stop: the face-up card is too small to hurry for.
hint-stop-stacks = Stop: square { $square } suits you better for the stacks to come.
hint-stop-place = Stop: square { $square } is better than what another die is likely to bring.
hint-stop-either = Stop: another die would gain you nothing.

## Rolling on

hint-roll-beach = Roll on: { $faces ->
        [6] every face takes
        [one] 1 face in 6 takes
       *[other] { $faces } faces in 6 take
    } you to the beach.
hint-roll-beach-later = Roll on: with two more dice you can reach the beach.
hint-roll-further = Roll on: { $faces ->
        [6] every face takes you further, with no risk
        [one] 1 face in 6 takes you further, and it is worth the risk
       *[other] { $faces } faces in 6 take you further, and it is worth the risk
    }.
hint-roll-ride = Roll on: { $faces ->
        [one] 1 face in 6 puts
       *[other] { $faces } faces in 6 put
    } you on another turtle’s back.
hint-roll-gift = Roll on: stopping here lays eggs for { $who }, who is on top.
hint-roll-drop = Roll on: going over 7 would knock { $who } off your back.
hint-roll-stacks = Roll on{ $faces ->
        [0] { "" }
       *[other] , even if it means the raft
    }: square { $square } suits you badly for the stacks to come.
hint-roll-place = Roll on: another die is likely to bring more than square { $square }.

## Which turtle first

hint-first-either = Start with turtle { $first }, or with the other: the order makes no difference here.
hint-first-carries = Start with turtle { $first }: it carries your turtle { $other }, which then moves again.
hint-first-leaves = Start with turtle { $first }: here it does better alone than carried by your turtle { $other }.
hint-first-stacks = Start with turtle { $first }: that order gives you the better chance of a useful ride.
hint-first-card = Start with turtle { $first }: that order makes the most of the face-up card.
hint-first-race = Start with turtle { $first }: that order gives you the best chance in the last race.
