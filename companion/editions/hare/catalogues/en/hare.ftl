hare-title = Hare and Tortoise
hare-footer = 1-9 distance · ←→ or 0 moves · Enter confirm · * repeat · / menu · F1 help

## Set-up

hare-option-rules = Board
hare-rules-classic = classic, with a lettuce on square 7
hare-rules-modern = modern, with a flag on square 7
hare-alone-3 = One pawn each, against two computer players. { $length }
hare-alone-2 = Two pawns each, against one computer player. { $length }
hare-opening = Hare and Tortoise, on the { $rules ->
        [modern] modern board: square 7 is a flag.
       *[classic] classic board: square 7 is a lettuce.
    }
    .brief = Hare and Tortoise, { $rules ->
        [modern] modern
       *[classic] classic
    } board.
hare-each = Each player has { $carrots } carrots and { $lettuces } lettuces. I am the bank.
    .brief = { $carrots } carrots and { $lettuces } lettuces each.
hare-aim = All pawns are at the start.
    .brief = { "" }
    .teaching = All pawns are at the start. Moves are bought with carrots. Eat all your lettuces, then be first to the finish with 10 carrots at most.
hare-aim-two = You each have two pawns, at the start.
    .brief = Two pawns each.
    .teaching = You each have two pawns, at the start, and play one a turn. Moves are bought with carrots. Eat all your lettuces, then bring both pawns home.
hare-move-for-them = When I give a computer player’s name and two squares, move its pawn.
    .brief = { "" }
    .teaching = { "" }

## Pawns, squares and amounts

hare-pawn-of = { $name } (pawn { $number })
    .brief = { $name } ({ $number })
hare-carrots = { $count ->
        [one] 1 carrot
       *[other] { $count } carrots
    }
hare-lettuces = { $count ->
        [0] no lettuce
        [one] 1 lettuce
       *[other] { $count } lettuces
    }
hare-squares = { $count ->
        [one] 1 square
       *[other] { $count } squares
    }
hare-rank = { $rank ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    } place
    .brief = place { $rank }
hare-kind-hare = hare
hare-kind-carrot = carrot
hare-kind-lettuce = lettuce
hare-kind-tortoise = tortoise
hare-kind-flag = flag
hare-kind-second = number 2
hare-kind-third = number 3
hare-kind-fourth = number 4
hare-kind-start = the start
    .brief = start
hare-kind-finish = the finish
    .brief = finish
hare-place = square { $square }, { $name ->
        [second] the one for second place
        [third] the one for third place
        [fourth] the one for fourth place
       *[other] { $kind }
    }
    .brief = { $square }, { $kind }
hare-is-at = { $who }, { $place }.
hare-stock = { $name }: { $carrots }, { $lettuces }.

## What is awaited

hare-from = { $square ->
        [0] the start
       *[other] square { $square }
    }
hare-to-move = { $who } to move, from { hare-from }, with { $carrots }. { $note }
    .brief = { $who } next: { $carrots }. { $note }
    .teaching = { $who } to move, from { hare-from }, with { $carrots }. { $longest ->
        [0] { "" }
       *[other] Your longest move is { $longest }.
    } { $note }
hare-note-none = { "" }
    .teaching = How far?
hare-note-finish = You can finish, by going { $steps }.
    .brief = Finish: { $steps }.
hare-note-strand = Careful: from square 60 on, you could have too many to finish.
    .brief = Too many!
hare-note-back = You can only go back.
    .brief = Back only.
hare-note-fed = You have eaten, and must move on.
    .brief = { "" }
hare-note-carrot = Or stay, to take or give 10.
    .brief = { "" }
hare-which-pawn = { $name }, which pawn: 1, { $first ->
        [0] at the start
       *[other] on square { $first }
    }, or 2, { $second ->
        [0] at the start
       *[other] on square { $second }
    }?
    .brief = { $name }: pawn 1 or 2?
hare-which-carrots = { $name }: 1 to take 10, { $give ->
        [yes] 2 to give 10,
       *[no] { "" }
    } or 3 to keep what you have?
    .brief = { $name }: 1 take, { $give ->
        [yes] 2 give,
       *[no] { "" }
    } 3 keep?
hare-over = Game over, won by { $name }.

## The bank's offers

hare-offer-go = { $distance }: { $place }. Costs { $price }, leaves { $left }.
    .brief = { $steps }: { $place }. Pay { $price }, keep { $left }.
hare-offer-unpriced = { $distance }: { $place }.
hare-offer-back = Back to the tortoise on square { $square }. Earns { $earned }, making { $left }.
    .brief = Back to { $square }. Earn { $earned }, have { $left }.
hare-offer-take = Take 10 carrots, making { $left }.
hare-offer-give = Give 10 carrots, leaving { $left }.
hare-offer-keep = Keep { $carrots }.
hare-offer-pawn = Pawn { $number }: { $place }.
hare-pawn-eats = It would eat, and earn { $pays }.
hare-pawn-collects = It would earn { $pays }, then move.
hare-would-pay = { $pays ->
        [0] Pays nothing in { $rank }.
       *[other] Pays { $pays } next turn, in { $rank }.
    }
    .brief = { $pays ->
        [0] Pays nothing.
       *[other] Pays { $pays }.
    }
hare-would-eat = Eating pays { $pays }, in { $rank }.
    .brief = Pays { $pays }.
hare-would-finish = You finish in { $rank }!
    .brief = Home, { $rank }!
hare-stranding = Careful: that is { $carrots } too many to finish from there. You may have to go back.
    .brief = Careful: { $carrots } too many.
hare-not-that-far = Not { $steps }.

## What happens

hare-pawn-chosen = Pawn { $number }.
hare-paid = Paid { $price }, { $left } left.
    .teaching = { $steps ->
        [1] The first square costs 1 carrot.
        [2] 2 squares cost 1 plus 2: 3 carrots.
        [3] 3 squares cost 1 plus 2 plus 3: 6 carrots.
       *[other] { $distance } cost 1 plus 2, and so on up to { $steps }: { $carrots }.
    } That leaves { $left }.
hare-earned = Earns { $carrots }, making { $left }.
    .brief = Earns { $earned }, has { $left }.
hare-pays-later = It pays next turn, but only in { $rank }.
    .brief = { "" }
    .teaching = Nothing is paid on arrival. This square pays at the start of your next turn, if you are then in { $rank }.
hare-eats-later = The meal is next turn.
    .brief = { "" }
    .teaching = Nothing is paid on arrival. This pawn’s next turn is spent eating a lettuce, for 10 carrots times your place.
hare-carrot-later = { "" }
    .teaching = Nothing is paid on arrival. Later you may stay here for a turn, to take or give 10 carrots.
hare-past-lettuces = Still { $lettuces } to eat, and no lettuce square ahead.
    .brief = Still { $lettuces } to eat.
hare-went-back = { $who } goes back to { $place }.
    .brief = { $who } back to { $place }.
hare-errand = Move { $name }’s pawn from { $origin ->
        [0] the start
       *[other] square { $origin }
    } to { $square ->
        [0] the start
        [64] the finish
       *[other] square { $square }
    }.
    .brief = Move that pawn from { $origin } to { $square }.
hare-clause-go = { $who }, { $origin ->
        [0] start
       *[other] { $origin }
    } to { $square ->
        [64] the finish!
       *[other] { $square }.
    }
hare-clause-back = { $who }, { $origin } back to { $square }.
hare-clause-trade = { $name } { $change ->
        [10] takes 10
        [0] takes nothing
       *[other] gives 10
    }.
hare-clause-ate = { $name } eats.
hare-clause-card = { $card ->
        [again] Hare card: another turn.
       *[other] Hare card.
    }
hare-why-back = { "" }
    .teaching = That is { $distance } back, and each earns 10.
hare-stranded = { $name } has too many carrots to finish, and no move.
    .brief = { $name } is stuck: too many carrots.
hare-stuck = { $who } has no legal move.
hare-restarted = Back to the start, with { $left } carrots.
    .teaching = A pawn that cannot play goes back to the start, with { $left } carrots again. Lettuces already eaten stay eaten.
hare-took = { $name } takes 10 carrots, making { $left }.
    .brief = { $name } takes 10, has { $left }.
hare-gave = { $name } gives 10 carrots, leaving { $left }.
    .brief = { $name } gives 10, has { $left }.
hare-kept = { $name } keeps { $carrots }.
hare-payout = { $name } is in { $rank }: the square pays.
    .brief = { $name }, { $rank }.
    .teaching = { $name } is in { $rank }, so the square pays 10 times that place.
hare-no-payout = { $name } is in { $rank }: the square pays nothing.
    .brief = No payout for { $name }.
hare-lettuces-left = { $count ->
        [0] none left
       *[other] { $count } left
    }
hare-ate = { $name } eats a lettuce, in { $rank }: { hare-lettuces-left }.
    .brief = { $name } eats a lettuce, { hare-lettuces-left }.
    .teaching = { $name } spends the turn eating a lettuce: { hare-lettuces-left }. A meal pays 10 times the place, here { $rank }.
hare-card = Hare card: { $card }.
    .brief = Card: { $card }.
hare-card-name-refund = { $name }’s move is refunded
    .brief = move refunded
hare-card-name-carrots = { $name } may take or give 10 carrots
    .brief = take or give 10 carrots
hare-card-name-drop = { $name } drops behind the next runner back
    .brief = drop back a place
hare-card-name-jump = { $name } jumps past the next runner ahead
    .brief = jump up a place
hare-card-name-next-carrot = { $name } goes on to the next carrot
    .brief = on to the next carrot
hare-card-name-previous-carrot = { $name } goes back to the previous carrot
    .brief = back to the previous carrot
hare-card-name-again = { $name } plays again
hare-card-name-miss = { $name } will miss a turn
hare-card-name-lettuce = { $name } will eat a lettuce next turn
    .brief = a meal next turn
hare-card-void = { $card ->
        [lettuce] No lettuce: a turn is missed instead.
       *[other] No such square is free: nothing moves.
    }
hare-crosses = { $who } crosses the line!
hare-carried = { $who } goes to { $place }.
    .brief = { $who } to { $place }.
    .teaching = { $who } goes to { $place }. A card’s move is free, and draws no other card.
hare-missed = { $name } misses a turn.
hare-home = In { $rank }!
    .brief = In { $rank }!
hare-won = { $name } wins the race!
hare-placed = { $name }: { $rank }.
hare-corrected-pawn = Corrected: { $who }, { $place }.
    .brief = Corrected: { $who }, { $square }.
hare-corrected-stock = Corrected: { $name } has { $carrots } and { $lettuces }.
    .brief = { $name }: { $carrots }, { $lettuces }.
hare-turn-given = Corrected: it is { $name }’s turn.
hare-player-left = { $name } leaves the game. { $board ->
        [yes] Take that pawn off the board.
       *[no] { "" }
    }
    .brief = { $name } leaves. { $board ->
        [yes] Remove that pawn.
       *[no] { "" }
    }
hare-joined = Put { $count ->
        [one] the pawn
       *[other] both pawns
    } of player { $number } on the start.
hare-quiz = { $name } goes { $steps } squares. How many carrots does that cost?
    .brief = { $steps } squares: how many carrots?
hare-quiz-clue = Going { $fewer } costs { $price }. One more square adds { $steps }.
    .brief = { $price } plus { $steps }.

## Undo

hare-undone-go = Undone: { $name }’s move of { $distance }.
hare-undone-back = Undone: { $name }’s move back.
hare-undone-take = Undone: the 10 carrots taken.
hare-undone-give = Undone: the 10 carrots given.
hare-undone-keep = Undone: keeping the carrots.
hare-undone-pawn = Undone: the choice of pawn { $pawn }.
hare-undone-skip = Undone: { $name }’s skipped turn.
hare-undone-correction = Undone: the correction.
hare-put-back = Put { $who } back: { $place }.

## Questions

hare-ask-scores = Carrots and lettuces
hare-ask-odds = Which moves can I afford?
hare-ask-stack = The next free lettuce, carrot and tortoise
hare-ask-distance = What would finishing take?
hare-ask-cards = What may a hare card bring?
hare-turn = It is { $name }’s turn.
hare-race-over = The race is over.
hare-can-go = You can go { $distances }.
    .brief = Longest move: { $longest }.
hare-cannot-go = You cannot go forward.
hare-next-lettuce = Next free lettuce: square { $square }, { $distance } on. Costs { $price }.
    .brief = Lettuce { $square }: { $distance }, pay { $price }.
hare-next-carrot = Next free carrot: square { $square }, { $distance } on. Costs { $price }.
    .brief = Carrot { $square }: { $distance }, pay { $price }.
hare-next-tortoise = Next free tortoise: square { $square }, { $distance } on. It is only reached going back.
    .brief = Tortoise ahead: { $square }.
hare-none-lettuce = No free lettuce ahead.
hare-none-carrot = No free carrot ahead.
hare-none-tortoise = No free tortoise ahead.
hare-short = You are { $carrots } short.
hare-to-finish = The finish is { $distance } away. In one move, that costs { $price }.
    .brief = Finish: { $distance }, pay { $price }.
hare-far-finish = The finish is { $distance } away: too far for one move.
    .brief = Finish: { $distance }.
hare-eat-first = First you must eat { $lettuces }.
hare-limit = You may arrive with { $limit } carrots at most.
    .brief = Arrive with { $limit } at most.
hare-no-limit = Your first pawn home has no carrot limit.
    .brief = No carrot limit.
hare-over-limit = You have { $carrots } too many.
hare-can-finish = You can finish now.
hare-cards-unseen = { $count ->
        [0] All { $deck } cards have come up, and come round again.
        [one] 1 card has yet to come up.
       *[other] { $count } cards have yet to come up.
    }
    .brief = Cards not seen: { $count } of { $deck }.
hare-cards-refund = { $count ->
        [one] One card refunds
       *[other] { $count } cards refund
    } the move.
hare-cards-carrots = { $count ->
        [one] One card lets
       *[other] { $count } cards let
    } you take or give 10.
hare-cards-drop = { $count ->
        [one] One card drops
       *[other] { $count } cards drop
    } you back a place.
hare-cards-jump = { $count ->
        [one] One card jumps
       *[other] { $count } cards jump
    } you up a place.
hare-cards-next-carrot = { $count ->
        [one] One card leads
       *[other] { $count } cards lead
    } to the next carrot.
hare-cards-previous-carrot = { $count ->
        [one] One card leads
       *[other] { $count } cards lead
    } back to the last carrot.
hare-cards-again = { $count ->
        [one] One card gives
       *[other] { $count } cards give
    } another turn.
hare-cards-miss = { $count ->
        [one] One card costs
       *[other] { $count } cards cost
    } a turn.
hare-cards-lettuce = { $count ->
        [one] One card feeds
       *[other] { $count } cards feed
    } you a lettuce.
hare-hint = My advice:
hare-about-hare = { "" }
    .teaching = A hare draws a card, for better or worse.
hare-about-carrot = { "" }
    .teaching = On a carrot you can wait, to take or give 10.
hare-about-lettuce = { "" }
    .teaching = Every lettuce must be eaten before the finish.
hare-about-flag = { "" }
    .teaching = A flag pays in first, fifth or sixth place.
hare-about-number = { "" }
    .teaching = That square pays in { $rank }.
hare-about-finish = { "" }
    .teaching = Nothing stands in your way.
hare-square = { $place }: { hare-square-contents }.
    .teaching = { $place }: { hare-square-contents }. { $shapes ->
        [none] { "" }
       *[other] Its number is { $shapes }.
    }
hare-square-contents = { $count ->
        [0] free
       *[other] { $who }
    }
hare-standing = In { $rank }, { $distance } from the finish.
    .brief = In { $rank }, { $distance } to go.
hare-will-miss = { $name } misses the next turn.
hare-has-left = { $name } has left the game.
hare-square-mark = The square has { $shapes }.
    .brief = { "" }
hare-feel = { $count ->
        [one] The pawn is marked { $number }
       *[other] Both pawns have the same mark
    }: { $shapes }.
    .brief = Mark: { $shapes }.
hare-came-from = It comes from { $origin ->
        [0] the start
       *[other] square { $origin }
    }.
hare-rebuild-clear = Gather all the pawns. The carrots and lettuces are in the bank, so nothing is lost.
hare-rebuild-pawn = A pawn of { $name }’s, marked with { $shapes }: { $place }.
hare-last-move = From { $origin ->
        [0] the start:
       *[other] square { $origin }:
    }

## Help

hare-keys-move = Key in a distance to hear its price, then Enter to play it. 0 and the arrows step through all your moves, and 0 begins with going back, giving and taking. Slash and then 2 has the questions, and a hint.
    .touch = Your moves are in a list, each with its price. Tap one to play it.
hare-keys-pawn = Key in 1 or 2, for the pawn that plays this turn. The arrows, or slash and then 1, tell what each would earn.
    .touch = In the list, tap the pawn that plays this turn.
hare-keys-carrots = Key in 1 to take 10 carrots, 2 to give 10, or 3 to keep what you have.
    .touch = In the list, choose whether to take, give or keep.
hare-keys-over = To play again, press slash and then 1. To look back at the game, slash and then 2.
    .touch = What now?
hare-lines-move = Type go and a distance, or back. On a carrot, you may type take or give. You can ask: moves, lettuce, carrot, tortoise, finish, cards, hint.
hare-lines-pawn = Type pawn 1 or pawn 2.
hare-lines-carrots = Type take, give or keep.
hare-lines-over = Type menu to play again, review or quit.

## Refusals

hare-refused-distance = A move is 1 square or more. Going back is only to the nearest tortoise.
    .brief = A move is 1 square or more.
hare-refused-past-finish = That is past the finish, which takes an exact count: { $distance }.
    .brief = The finish takes an exact count: { $distance }.
hare-refused-price = Going { $distance } costs { $price }, and you only have { $carrots }.
    .brief = That costs { $price }. You have { $carrots }.
hare-refused-tortoise = Square { $square } is a tortoise. A tortoise is only reached going back.
    .brief = { $square } is a tortoise: backwards only.
hare-refused-occupied = { $name } is on square { $square }. A square holds only one pawn.
    .brief = { $name } is already on { $square }.
hare-refused-no-lettuce = Square { $square } is a lettuce, and you have none left to eat.
    .brief = { $square } is a lettuce, and you have none.
hare-refused-eaten = You have eaten on square { $square }. To land there again, first go back to a tortoise.
    .brief = You ate on { $square }: go by a tortoise first.
hare-refused-held-back = You have { $count ->
        [one] 1 carrot
       *[other] { $count } carrots
    } too many to finish, so you cannot go forward.
    .brief = { $count } too many: no going forward.
hare-refused-lettuces-left = Nobody finishes with a lettuce, and you still have { $count }.
    .brief = Eat your lettuces first: { $count } left.
hare-refused-too-many = You would arrive with { $left } carrots, and the limit for that place is { $limit }.
    .brief = { $left } carrots left: the limit is { $limit }.
hare-refused-no-tortoise = There is no tortoise behind you.
hare-refused-tortoise-taken = You may only go back to the nearest tortoise, and { $name } is on it: square { $square }.
    .brief = { $name } is on the tortoise, { $square }.
hare-refused-must-leave = You cannot eat twice on one square: after a meal, you must move. You may come back by way of a tortoise.
    .brief = One meal only: you must move on.
hare-refused-not-a-payout = This square only pays by itself, at the start of a turn, if your place matches. Now you must move.
    .brief = Not a carrot square: you must move.
hare-refused-not-a-carrot = You may only stay on a carrot square. Here you must move.
    .brief = Not a carrot square: you must move.
hare-refused-no-keep = To stay on a carrot, you must take 10 or give 10.
    .brief = To stay, take 10 or give 10.
hare-refused-cannot-give = Giving takes 10 carrots, and you only have { $carrots }.
    .brief = You only have { $carrots }, not 10.
hare-refused-move-first = First make your move.
hare-refused-pawn-first = First choose a pawn.
hare-refused-carrots-first = First answer the hare card.
hare-refused-card-first = First a hare card must be drawn.
hare-refused-not-on-top = That card is not on top of the pile.
hare-refused-one-pawn = You only have one pawn.
hare-refused-pawn = Your pawns are 1 and 2, not { $number }.
hare-refused-pawn-home = Pawn { $number } is already home.
hare-refused-pawn-in-play = Pawn { $number } is already in play.
hare-refused-pawn-fed = Pawn { $number } has eaten, so it plays next.
hare-refused-pawn-stuck = Pawn { $number } has no legal move.
hare-refused-pawn-chosen = Pawn { $number } is chosen. Undo to change.
hare-refused-range = Give { $least } to { $most }, not { $number }.
hare-refused-home = { $name } is already home.
hare-refused-too-few = Two players must stay. The computer can take that seat instead.
hare-go-what = Give a distance, as in: go 3.
hare-pawn-what = Give its number, as in: pawn 1.
hare-only-ten = It is always 10 carrots.
hare-back-only = You may only go back to the nearest tortoise: square { $square }.
    .brief = Back only to the tortoise on { $square }.
hare-eat-how = To eat, land on a lettuce. The meal then takes that pawn’s next turn.
    .brief = To eat, land on a lettuce.
hare-no-dice = This game has no dice: carrots buy moves.
    .brief = No dice here: carrots buy moves.

## Corrections

hare-fix-pawn = Put a pawn on a square
hare-fix-carrots = Correct the carrots
hare-fix-turn = Say whose turn it is
hare-fix-skip = Skip this turn
hare-fix-lettuces = Correct the lettuces
hare-fix-which-pawn = Which pawn?
hare-fix-which-square = Which square? 0 is the start and 64 the finish. Then Enter.
hare-fix-whose = Whose?
hare-fix-how-many-carrots = How many carrots, instead of { $now }? Then Enter.
hare-fix-how-many-lettuces = How many lettuces? 0 to { $most }.
hare-fix-whose-turn = Whose turn is it?

## The screen. The marks are those of the hare, carrot, lettuce, tortoise and flag.

hare-screen-marks = H C L T F
hare-screen-legend = H hare · C carrot · L lettuce · T tortoise · F flag · 2 3 4 place
hare-screen-start = Start
hare-screen-finish = Home
hare-screen-square = Square
hare-screen-carrots = Carrots
hare-screen-lettuces = Lettuces
hare-screen-lettuces-left = Lettuces: { $count }
hare-ask-digit = the number { $digit }: a distance or a menu entry, and 0 steps through the moves
hare-ask-digits = A distance, then Enter: move forward. 0: step through the moves.
hare-ask-right = Next move
hare-ask-down = Next move
hare-ask-left = Previous move
hare-ask-up = Previous move

## The story

hare-story-straight = Into the home straight!
hare-story-last-carrot = { $pick ->
        [1] Down to the last carrot!
        [2] Only just enough!
       *[3] Empty pockets!
    }
hare-story-leap = { $pick ->
        [1] What a leap!
        [2] Full speed!
       *[3] Fast as a hare!
    }
hare-story-count = Here is how it ends…
