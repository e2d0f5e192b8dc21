mahe-title = Mahé

## Set-up

mahe-option-rules = Rules
mahe-rules-kit = the kit’s sheet
mahe-rules-publisher = the publisher’s
mahe-option-dice = Dice
mahe-dice-keys = real, keyed in
mahe-dice-board = sensed in the wells
mahe-dice-virtual = rolled by the companion
mahe-option-cards = Cards
mahe-cards-keys = real, keyed in
mahe-cards-virtual = drawn by the companion
mahe-option-deck = Number of cards
mahe-option-turtles = Who has which turtle
mahe-deal-which = Number of { $name }’s { $nth ->
        [1] turtle
       *[other] second turtle
    }?
mahe-deal-free = Free turtles: { $numbers }.

mahe-opening = Mahé, with { $deck ->
        [one] 1 card
       *[other] { $deck } cards
    } and { $rules ->
        [publisher] the publisher’s rules
       *[kit] the kit’s rules
    }.
    .brief = Mahé, { $deck ->
        [one] 1 card
       *[other] { $deck } cards
    }.
mahe-has = { $name } has { $count ->
        [one] turtle
       *[other] turtles
    } { $numbers }.
mahe-on-the-raft = All turtles start on the raft.
    .brief = { "" }
    .teaching = All turtles start on the raft{ $board ->
        [yes] , beside square 1
       *[no] { "" }
    }. Each time yours reaches the beach, it lays eggs. The most eggs wins.

## Turtles and squares

mahe-turtle-of = { $name } (turtle { $number })
    .brief = { $name } ({ $number })
mahe-place-raft = on the raft
mahe-place-square = square { $square }
    .brief = { $square }
    .short = { $square }
mahe-place-on = on { $who }
mahe-landmark-on = the { $sticker } sticker
    .teaching = the { $sticker } sticker: { $shapes }
    .short = on the { $sticker }
mahe-landmark-after = { $count } after the { $sticker }
    .teaching = { $count } after the { $sticker }, which is { $shapes }
    .short = { $count } past the { $sticker }
mahe-landmark-before = { $count } before the { $sticker }
    .teaching = { $count } before the { $sticker }, which is { $shapes }
    .short = { $count } before the { $sticker }
mahe-landmark-beach = the beach, { $count } after the { $sticker }
    .teaching = the beach, { $count } after the { $sticker }, which is { $shapes }
    .short = the beach
mahe-is-at = { $who }, { $place }.

## What is awaited

mahe-to-roll = { $who } to roll.
    .brief = Now { $who }.
    .teaching = { $who } to roll. { $dice ->
        [virtual] { $touch ->
            [yes] Tap Roll.
           *[no] Press plus to roll a die.
        }
        [board] Roll a die and seat it in well 1.
       *[keys] Roll a die and key in its face.
    }
    .short = Now { $who }.
mahe-choice = { $other ->
        [yes] { $name } decides.
       *[no] { "" }
    } { $offer }
    .teaching = { $other ->
        [yes] { $name } is on top, and decides.
       *[no] { "" }
    } { $safe ->
        [6] No face can bust yet.
       *[other] More than { $safe } on the next die is a bust.
    } { $offer }
mahe-choice-again = It is { $name }’s move, with { $faces } so far. { $choice }
    .brief = { $name } has { $faces }. { $choice }
mahe-stop-plain = Stop on { $place }, or roll?
    .brief = Stop { $square }?
    .short = Stop on { $place }?
mahe-stop-lay = Stop on { $place }, for { $last ->
        [yes] the last 7 eggs
       *[no] eggs
    }, or roll?
    .brief = Lay on { $square }?
    .short = Stop on { $place } for { $last ->
        [yes] the last 7 eggs
       *[no] eggs
    }?
mahe-stop-give = Stop on { $place }, and { $name } gets the { $last ->
        [yes] last 7 eggs
       *[no] eggs
    }. Or roll?
    .brief = Stop { $square }, and { $name } lays?
    .short = Stop on { $place }, and { $name } lays{ $last ->
        [yes] { " " }the last 7 eggs
       *[no] { "" }
    }?
mahe-nudge = { $name }, are you stopping? Then press 0.
    .touch = { $name }, are you stopping? Then tap Stop.
mahe-roll-it = Roll the die, and give me its face.
mahe-mend-offer = If that die is not { $name }’s, { $keys ->
        [no] type: forgot to stop
       *[yes] press { $key }
    }.
    .touch = If that die is not { $name }’s, tap Forgotten stop.
mahe-mended = Corrected: { $name } had stopped. { $kept ->
        [yes] { "" }
       *[no] You will have to give me the { $face } again.
    }
mahe-which-turtle = { $name }, which turtle first: { $first } or { $second }?
    .brief = { $name }: turtle { $first } or { $second }?
mahe-read-card = { $name }, how many eggs on your card?
    .brief = { $name }, your card?
    .teaching = { $name }, take the top card and feel its sticker. A dot is 1 and a circle is 5. How many eggs?
    .short = How many?
mahe-read-for-computer = Please read { $name }’s card: how many eggs?
    .brief = { $name }’s card?
mahe-read-face-up = How many eggs on the face-up card?
    .brief = Face-up card?
    .teaching = Turn the top card face up and feel its sticker. A dot is 1 and a circle is 5. How many eggs?
mahe-read-unread = { $name }, how many eggs on { $count ->
        [one] your unread card
       *[other] one of your { $count } unread cards
    }?
    .brief = { $name }, unread card?
    .short = { $name }, your unread card?
mahe-over = Game over, won by { $names }.

## What happens

mahe-die = { $name }{ $die ->
        [1] { " " }rolls
        [2] , second die:
       *[3] , third die:
    } { $face }.
    .brief = { $name } { $face }.
    .short = { $name } { $die ->
        [1] rolls
       *[other] adds
    } { $face }.
mahe-virtual-die = I roll for { $name }: { $face }.
    .brief = { $name } { $face }.
mahe-rider-decides = { $name }, on top, chooses to { $stops ->
        [yes] stop
       *[no] roll
    }.
mahe-sum = That makes { $total }, { $dice ->
        [2] doubled
       *[3] tripled
    }: { $steps } squares.
    .brief = { "" }
    .teaching = The total is { $total }. With { $dice } dice it is multiplied by { $dice }: { $steps } squares.
    .short = { $total } { $dice ->
        [2] doubled
       *[3] tripled
    } is { $steps }.
mahe-rolling-ends = { "" }
    .teaching = { $third ->
        [yes] There is no fourth die.
       *[no] Exactly 7 ends the rolling.
    }
mahe-turtle-chosen = Turtle { $number }.
mahe-moved = { $who }, { $place }.
    .brief = To { $place }.
    .short = { $who } to { $place }.
mahe-fetch = Take turtle { $number }, { $name }’s, from { $origin ->
        [0] the raft
       *[other] square { $origin }
    }.
    .brief = Take turtle { $number } from { $origin ->
        [0] the raft
       *[other] { $origin }
    }.
mahe-set-down = Put it down: { $place }.
    .brief = Put it down: { $place }.
    .short = Put it on { $place }.
mahe-set-on-raft = Put it on the raft.
mahe-carrying = Carrying { $riders }.
    .brief = With { $riders }.
    .short = With { $riders }.
mahe-full-lap = A full lap!
    .brief = { "" }
    .teaching = 21 squares is a full lap, back to the same square.
mahe-directions = { $landmark }.
    .brief = { "" }
mahe-stopped = { $landmark }.
mahe-why-stacked = { "" }
    .teaching = The square is taken, so that turtle climbs on top. { $who } will carry it.
mahe-bust = { mahe-too-much } { $who } goes back to the raft.
    .brief = Bust! { $who } to the raft.
    .short = { mahe-too-much } { $who } to the raft.
    .teaching = The total is { $total }, which is more than 7: bust! { $who } goes back to the raft{ $board ->
        [yes] , beside square 1
       *[no] { "" }
    }.
mahe-too-much = { $pick ->
        [2] That makes { $total }: bust, splash!
        [3] Ouch, { $total }: bust!
       *[other] Total { $total }: bust!
    }
mahe-bust-stays = { mahe-too-much } { $who } stays on the raft.
    .brief = Bust! { $who } stays on the raft.
    .teaching = The total is { $total }, which is more than 7: bust! { $who } stays on the raft.
mahe-fall = { $riders } { $count ->
        [one] falls
       *[other] fall
    } too.
    .teaching = Riders go down with their turtle: { $riders } to the raft too.
mahe-card-won = { $riding ->
        [yes] { $name } is on top and wins a card!
       *[no] { $pick ->
            [2] { $name } lays, and wins a card!
            [3] A card for { $name }!
           *[other] { $name } wins a card!
        }
    }
    .brief = { "" }
    .short = { $name } lays{ $riding ->
        [yes] { " " }from the top
       *[no] { "" }
    }!
    .teaching = Reaching or passing the beach wins a card. { $riding ->
        [yes] It goes to the top turtle: { $name }!
       *[no] It goes to { $name }!
    }
mahe-eggs = { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    } for { $name }, { $total } in all.
    .brief = { $name }, { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    }.
    .teaching = { $shapes ->
        [none] { "" }
       *[other] The card shows { $shapes }:
    } { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    } for { $name }, { $total } in all.
mahe-eggs-read = { $sticker }: { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    } for { $name }, { $total } in all.
    .brief = { $name }, { $eggs ->
        [5] circle
        [6] circle and dot
       *[other] { $shapes }
    }.
    .short = { $eggs ->
        [5] Circle
        [6] Circle and dot
       *[other] { $sticker }
    } for { $name }{ $first ->
        [yes] { "" }
       *[no] { " " }makes { $total }
    }.
mahe-face-up-read = { $sticker }: { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    } to win.
    .brief = { $sticker } to win.
mahe-card-left = { $name }’s card is left for later.
    .brief = Later.
    .teaching = { $name }, keep that card aside. We will read it before the final count.
    .short = Left for later.
mahe-face-up = Face-up card: { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    }.
mahe-too-many = The box usually has only { $count } cards of { $eggs }. I count this one, but do check it.
    .brief = Only { $count } cards of { $eggs } exist. Check it.
    .short = Only { $count } cards of { $eggs } exist. Check it.
mahe-last-race = No cards left. Last race, for 7 eggs!
    .brief = Last race, for 7 eggs!
    .teaching = No cards are left. The next turtle to reach the beach wins the printed 7 and ends the game.
mahe-seven = { $name } lays the last 7 eggs.
mahe-final-count = { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to read before the result.
mahe-won-eggs = { $names } wins, with { $eggs } eggs!
mahe-won-cards = A tie at { $eggs } eggs: { $names } wins, with more cards!
    .brief = { $names } wins on cards, { $eggs } eggs!
mahe-won-shared = { $names } share the win, with { $eggs } eggs!
    .brief = Shared win: { $names }, { $eggs } eggs!
mahe-placed = Corrected: { $who }, { $place }.
mahe-die-corrected = Corrected.
mahe-joined = Put { $count ->
        [one] it
       *[other] them
    } on the raft.
mahe-card-corrected = Corrected: { $name } has { $eggs ->
        [0] an unread card
       *[other] a card of { $eggs }
    }, and { $total } in all.
mahe-turn-given = Corrected: it is { $name }’s turn.
mahe-turn-skipped = { $name } skips a turn.
mahe-player-left = { $name } leaves the game. { $board ->
        [no] { "" }
       *[yes] Take { $count ->
            [one] that turtle
           *[other] those turtles
        } off the board.
    }
mahe-quiz = { $who } rolls { $faces }, from { $origin ->
        [0] the raft
       *[other] square { $origin }
    }. Which square does that reach? 0 is the raft. Then Enter.
    .brief = { $faces }, from { $origin ->
        [0] the raft
       *[other] { $origin }
    }. Which square?
mahe-quiz-clue = { $dice ->
        [1] Count { $total } on. After 21 comes 1.
       *[other] The total is { $total }. Over 7 is a bust. Otherwise multiply by { $dice }, and count on.
    }

## Undo

mahe-undone-die = Undone: { $name }’s die, { $face }.
mahe-undone-stop = Undone: { $name }’s stop.
mahe-undone-turtle = Undone: the choice of turtle { $turtle }.
mahe-undone-card = Undone: the card of { $eggs }.
mahe-undone-later = Undone: the card left for later.
mahe-undone-skip = Undone: { $name }’s skipped turn.
mahe-undone-last-race = Undone: the start of the last race.
mahe-undone-correction = Undone: the correction.
mahe-put-back = Put { $who } back: { $place }.
mahe-put-card-back = Put { $name }’s { $count ->
        [one] card
       *[other] { $count } cards
    } back on the pile.

## Questions

mahe-turn = It is { $name }’s turn.
mahe-dice-so-far = { $count ->
        [one] Die
       *[other] Dice
    } so far: { $faces }.
mahe-race-over = The race is over.
mahe-score = { $name }: { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    }.
mahe-score-unread = { $name }: { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    }, { $count ->
        [one] 1 card
       *[other] { $count } cards
    } unread.
mahe-raft = Raft: { $count ->
        [0] empty
       *[other] { $who }
    }.
mahe-contents = { $count ->
        [0] empty
        [one] { $who }
       *[other] from the bottom, { $who }
    }
    .brief = { $count ->
        [0] empty
       *[other] { $who }
    }
mahe-square = Square { $square }: { $contents }.
    .brief = { $square }: { $contents }.
mahe-square-landmark = Square { $square }: { $contents }; { $landmark }.
    .brief = { $square }: { $contents }.
mahe-turtle-at = Turtle { $number }: { $place }.
mahe-has-left = { $name } has left the game.
mahe-above = Above { $who }: { $others }.
mahe-below = Below { $who }: { $others }.
mahe-alone = Nobody is with { $who }.
mahe-feel = It is turtle { $number }, marked with { $shapes }.
    .brief = Turtle { $number }: { $shapes }.
mahe-came-from = It comes from { $origin ->
        [0] the raft
       *[other] square { $origin }
    }.
mahe-rebuild-clear = Gather all the turtles, and keep them in front of you.
mahe-rebuild-turtle = Turtle { $number }, { $name }’s, marked with { $shapes }: { $place }.
mahe-rebuild-pile = { $count ->
        [0] No card is left in the middle.
        [one] Put 1 card back in the middle.
       *[other] Pile { $count } cards in the middle.
    } I already know the eggs of the cards that were read.
mahe-rebuild-face-up = On top, face up, put the card with { $eggs ->
        [one] 1 egg
       *[other] { $eggs } eggs
    }.
mahe-odds-rider = The eggs would go to { $name }, on top.
    .brief = The eggs would go to { $name }.
mahe-distance = { $who }: { $steps ->
        [one] 1 square
       *[other] { $steps } squares
    } to the beach.
mahe-cards-left = { $count ->
        [0] No cards left: this is the last race.
        [one] 1 card left.
       *[other] { $count } cards left.
    }
mahe-odds-bust = { $faces ->
        [0] The next die cannot bust.
        [one] Bust on the next die: 1 chance in 6.
       *[other] Bust on the next die: { $faces } chances in 6.
    }
mahe-odds-beach = Beach on this move for { $who }: { $odds }.
    .brief = { $who }, beach: { $odds }.
mahe-chances = { $count ->
        [one] 1 chance
       *[other] { $count } chances
    } in { $of }, { $percent } percent
    .brief = { $count } in { $of }
mahe-certain = certain, by stopping now
    .brief = certain
mahe-impossible = out of reach
mahe-last-move = { $who } rolled { $faces }, from { $origin ->
        [0] the raft
       *[other] square { $origin }
    }.

## Help

mahe-keys-die = { $dice ->
        [virtual] Press plus or R to roll.
        [board] Roll a die and seat it in well 1, or key in its face.
       *[keys] Roll a die and key in its face, 1 to 6. Plus or R has me roll instead.
    }
    .touch = { $dice ->
        [virtual] Tap Roll.
       *[keys] Roll a die and tap its face. Or tap Roll, and I roll for you.
    }
mahe-keys-choice = { $dice ->
        [virtual] Press 0 or B to stop. Press plus or R to roll again.
        [board] To stop, take your dice out and press the button, or press 0. To roll again, seat a die in the next well.
       *[keys] Press 0 or B to stop. To roll again, key in the next die’s face.
    }
    .touch = Tap Stop to stop. { $dice ->
        [virtual] Tap Roll to roll again.
       *[keys] To roll again, tap the next die’s face.
    }
mahe-keys-card = Key in the number of eggs, 1 to 6. { $touch ->
        [yes] { "" }
       *[no] To read the sticker shape by shape, press plus.
    } { $later ->
        [yes] Enter alone leaves the card for later.
       *[no] { "" }
    }
mahe-keys-turtle = Key in the number of the turtle that moves first. The other moves next.
mahe-keys-over = To play again, press slash and then 1. To look back at the game, slash and then 2.
    .touch = What now?
mahe-lines-die = { $dice ->
        [virtual] Type roll.
        [board] Seat a die in well 1, or type its face.
       *[keys] Type the die’s face, 1 to 6, or: roll for me.
    }
mahe-lines-choice = Type stop, or { $dice ->
        [virtual] roll.
       *[other] the next die’s face.
    }
mahe-lines-card = Type the number of eggs, or describe the sticker, as in: circle and dot. { $later ->
        [yes] Or type later.
       *[no] { "" }
    }
mahe-lines-turtle = Type the number of the turtle that moves first.
mahe-lines-over = Type menu to play again, review or quit.

## Refusals

mahe-refused-face = A die shows 1 to 6, not { $number }.
mahe-refused-eggs = A card has 1 to 6 eggs, not { $number }.
mahe-refused-no-die = It is not the moment for a die.
mahe-refused-no-stop = There is no roll to stop.
mahe-refused-stop-elsewhere = This stop is on square { $square }, not { $number }.
mahe-refused-take-out = There is no roll to stop. Take the dice out first.
mahe-refused-no-halt = The game is not paused.
mahe-refused-no-turtle = There is no turtle to choose.
mahe-refused-no-card = There is no card to read.
mahe-refused-no-later = There is no card to leave for later.
mahe-refused-not-your-turtle = Turtle { $number } is not one of yours.
mahe-refused-face-up = The face-up card must be read now.
mahe-refused-final-count = The result needs this card now.
mahe-refused-virtual = I roll the dice in this game: press plus, or type roll.
    .touch = I roll the dice in this game: tap Roll.
mahe-refused-deck = A game has 1 to 24 cards, not { $number }.
mahe-refused-turtle = Turtle { $number } is not in this game.
mahe-refused-square = There is no square { $number }.
mahe-refused-height = That stack is not so high.
mahe-refused-no-such-card = There is no card to correct.
mahe-refused-card-first = First read the card, or leave it for later.
mahe-refused-already-last-race = This is already the last race.
mahe-refused-too-few = Two players must stay. The computer can take that seat instead.

## The menu

mahe-play-die = The die shows { $face }
mahe-play-roll = Roll for me
mahe-play-stop = Stop
mahe-play-card = A card of { $eggs }
mahe-play-later = Leave the card for later
mahe-fix-turtle = Put a turtle on a square or in a stack
mahe-fix-card = Correct a card
mahe-fix-turn = Say whose turn it is
mahe-fix-skip = Skip this turn
mahe-fix-last-race = Start the last race now
mahe-fix-die = Correct a die
mahe-fix-which-turtle = Which turtle?
mahe-fix-which-square = Which square? 1 to 21, or 0 for the raft, then Enter.
mahe-fix-which-height = Where in the stack?
mahe-fix-on = On { $who }
mahe-fix-bottom = At the bottom
mahe-fix-which-card = Which card? The latest is first.
mahe-fix-won = { $name }, { $eggs ->
        [0] unread
        [one] 1 egg
       *[other] { $eggs } eggs
    }
mahe-fix-what = What is wrong?
mahe-fix-value = Its number of eggs
mahe-fix-owner = Who has it
mahe-fix-eggs = How many eggs? 1 to 6.
mahe-fix-whose-card = Whose card is it?
mahe-fix-whose-turn = Whose turn is it?
mahe-fix-no-dice = This move has no real die to correct. For an earlier one, undo.
mahe-fix-which-die = Which die?
mahe-fix-nth-die = Die { $die }, showing { $face }
mahe-fix-face = Which face? 1 to 6.

## The screen

mahe-screen-raft = Raft
mahe-screen-beach = Beach
mahe-screen-eggs = Eggs
mahe-screen-die = Die
mahe-screen-square = Square
mahe-screen-legend = ◆ sticker · stacks from the bottom
mahe-screen-last-race = Last race: 7 eggs
mahe-footer = 0 stop · + roll · Backspace undo · * repeat · / menu · ←→ explore · F1 help

## The story

mahe-story-escape = { $pick ->
        [1] Phew, just in!
        [2] That was close!
       *[3] What nerve!
    }
mahe-story-stack = { $pick ->
        [1] A tower of { $count } turtles!
        [2] { $count } turtles high!
       *[3] That is { $count }, and wobbling!
    }
mahe-story-level = { $name } joins { $others } in the lead!
mahe-story-open = Anyone can still win!
mahe-story-count = Let us count…
mahe-story-won = And with { $eggs } eggs, { $names } wins{ $lead ->
        [1] , by a single egg
        [2] , by just 2 eggs
       *[other] { "" }
    }!
