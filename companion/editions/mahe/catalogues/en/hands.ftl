hands-welcome = This kit is simulated, and you are its hands.
hands-help = { $keys ->
        [yes] Plus shakes the cup. 1 to 6 seat a die with that face. E takes the dice out, 0 presses the button, and M moves the turtle.
       *[no] Type cup to shake it, and 1 to 6 to seat a die with that face. Type out to take the dice out, 0 to press the button, and move to move the turtle.
    }
    .touch = Roll shakes the cup. 1 to 6 seat a die with that face. Tap Dice out, then Stop for the button, then Move.
hands-slips = { $keys ->
        [yes] To slip: X leaves a die askew, Z knocks one over, N goes a square too far, and J pulls the cable.
       *[no] To slip, type askew, knock, miscount or cable.
    }
    .touch = The other four buttons are slips.
hands-status = Tray: { $wells }
hands-tray-full = The three wells are full. Take the dice out first.
hands-no-die = There is no die in the tray.
hands-in-place = Every turtle is already in its place.
hands-did-cup = You shake the cup.
hands-did-seat = { $face ->
        [0] You leave a die askew on well { $well }.
       *[other] You seat a { $face } in well { $well }.
    }
hands-did-knock = You knock the die in well { $well } over, to { $face }.
hands-did-out = You take the dice out.
hands-did-press = You press the button.
hands-did-move = You move to { $square ->
        [0] the raft
       *[other] square { $square }
    }.
hands-did-cable = { $plugged ->
        [yes] You plug the cable in.
       *[no] You pull the cable out.
    }
hands-word-cup = cup
hands-word-out = out
hands-word-move = move
hands-word-askew = askew
hands-word-knock = knock
hands-word-miscount = miscount
hands-word-cable = cable
hands-button-out = Dice out
hands-button-move = Move
hands-button-askew = Askew
hands-button-knock = Knock
hands-button-miscount = Too far
hands-button-cable = Cable
