# The rule book: each topic is its heading, then its answer. $rules is the rule set in play.

## Mahé

rules-mahe-set-kit = The kit’s rules
rules-mahe-set-publisher = The publisher’s rules
rules-mahe-chapter-rolling = Dice and moves
rules-mahe-chapter-stacks = Stacks of turtles
rules-mahe-chapter-eggs = The beach, the eggs and the end
rules-mahe-chapter-kit = The kit and the players
rules-mahe-summary-heading = The game in 30 seconds
rules-mahe-summary = Your turtle swims round an island of 21 squares. Roll one, two or three dice, one at a time. More dice take you further. But a total above 7 sends you back to the raft. Land on a turtle, and it carries you. Each time you reach or pass the beach, square 21, the top turtle wins an egg card. Most eggs wins.
rules-mahe-turn-heading = A turn in brief
rules-mahe-turn = Roll one die. Stop, or roll a second. Stop, or roll a third. Above 7, go back to the raft. Otherwise, move the total times the number of dice.
rules-mahe-win-heading = How to win
rules-mahe-win = Have the most eggs at the end. Add up the eggs on all your cards.
rules-mahe-mistakes-heading = Common mistakes
rules-mahe-mistakes = Do not roll the dice together: roll one at a time. Remember to multiply by the number of dice. A total of 7 is safe: a bust starts at 8. Carry the turtles above yours, and leave those below. The card goes to the top turtle, whoever rolled.
rules-mahe-dice-heading = How many dice may I roll?
rules-mahe-dice = One, two or three, one at a time. After each die you may stop or roll the next. A die that is rolled always counts. A wrong key, though, can be undone with Backspace.
rules-mahe-move-heading = How far do I move?
rules-mahe-move = Add your dice, then multiply by the number of dice. A 5 alone is 5 squares. 2 and 3 make 5, times 2 dice: 10 squares.
rules-mahe-bust-heading = What if my total is above 7?
rules-mahe-bust = A total above 7 is a bust. Your turtle goes back to the raft, and your turn ends. You keep the eggs you have won.
rules-mahe-seven-heading = What if my total is exactly 7?
rules-mahe-seven = Exactly 7 is safe, and the rolling stops. Move 14 squares with two dice, or 21 with three.
rules-mahe-advice-heading = When is it wise to roll again?
rules-mahe-advice = With a total of 1, you risk nothing. With 3, you bust 2 times in 6. With 4, half the time. A good habit: roll on at 3 or less.
rules-mahe-direction-heading = Which way do I go?
rules-mahe-direction = Always forwards, anticlockwise round the island. After square 21 comes square 1.
rules-mahe-raft-heading = What is the raft?
rules-mahe-raft = The raft is off the ring, beside square 1. Turtles start there, and never stack there. Any move leaves it: a move of 4 ends on square 4.
rules-mahe-stack-heading = What if my square is taken?
rules-mahe-stack = Put your turtle on top of those already there. A stack can be any height. Turtles you only pass do not matter.
rules-mahe-carry-heading = Which turtles move with mine?
rules-mahe-carry = Your turtle carries all the turtles above it. Those below it stay where they are.
rules-mahe-rider-heading = Do I still play when I am carried?
rules-mahe-rider = Yes. A carried turtle still has its own turn. It sets off from wherever it has been carried to.
rules-mahe-decide-heading = In a stack, who chooses to roll again?
rules-mahe-decide = { $rules ->
    [publisher] The owner of the top turtle chooses to stop or roll, even when another player is moving.
   *[kit] The player whose turn it is chooses to stop or roll, even with turtles on top.
    }
rules-mahe-fall-heading = What if a stack busts?
rules-mahe-fall = The moving turtle goes back to the raft with all those above it. Those below it stay. On the raft, they all get off.
rules-mahe-top-heading = In a stack, who wins the card?
rules-mahe-top = Only the owner of the top turtle wins the card, whoever rolled the dice.
rules-mahe-beach-heading = How do I win an egg card?
rules-mahe-beach = Reach or pass the beach, square 21. You need not land on it exactly. The top turtle wins one card, and the race goes on.
rules-mahe-leaving-heading = Do I win a card for leaving the beach?
rules-mahe-leaving = No. From square 21, you must go all the way round again. This is our own reading.
rules-mahe-lap-heading = What does a move of 21 do?
rules-mahe-lap = Three dice that total 7 make a whole lap. It wins a card from anywhere. In our own reading, you end on top of any turtles you left.
rules-mahe-cards-heading = What are the egg cards?
rules-mahe-cards = There are 24 cards, worth 1 to 6 eggs. Three each of 1, 2 and 6. Five each of 3, 4 and 5. A full game plays 20, and sets 4 aside unseen.
rules-mahe-face-heading = Are the cards face up or face down?
rules-mahe-face = { $rules ->
    [publisher] The top card is face up. Everyone knows what the next card is worth.
   *[kit] The cards are face down. Read yours when you win it, or later, before the final count.
    }
rules-mahe-end-heading = When does the game end?
rules-mahe-end = When the cards are gone, the next to reach or pass the beach wins the printed 7. It is worth 7 eggs, and ends the game.
rules-mahe-tie-heading = What if there is a tie?
rules-mahe-tie = With equal eggs, most cards wins. In our own reading, the printed 7 counts as a card. If that is equal too, the win is shared.
rules-mahe-players-heading = How many can play?
rules-mahe-players = From 2 to 7 players. Alone, you can play against the computer.
rules-mahe-turtles-heading = How many turtles do I have?
rules-mahe-turtles = { $rules ->
    [publisher] With 2 or 3 players, two turtles each. Move both every turn, in the order you choose. With more players, one each.
   *[kit] One turtle each, even with 2 or 3 players.
    }
rules-mahe-start-heading = How do we set up, and who starts?
rules-mahe-start = Put all the turtles on the raft. Shuffle the cards and put them in the centre, on the printed 7. The first player on the list starts.
rules-mahe-board-heading = What is the board like?
rules-mahe-board = A ring of 21 squares runs round the island. Square 21 is the beach. The cards lie in the centre. The box also holds 7 turtles, 7 matching tokens and 3 dice.
rules-mahe-stickers-heading = How do I read a sticker?
rules-mahe-stickers = Add up its shapes. A dot is 1. A pointed circle is 5. A square is 10 for each dot in it. Stickers mark the cards, and squares 1, 5, 10, 15 and 20.
rules-mahe-length-heading = How long is a game?
rules-mahe-length = With 20 cards, about 75 moves: a whole lesson. For a shorter game, play with fewer cards.
rules-mahe-sets-heading = Which rules do we follow?
rules-mahe-sets = { $rules ->
    [publisher] The publisher’s rules. With the kit’s rules, the mover always chooses, cards are face down, and everyone has one turtle.
   *[kit] The kit’s rules. With the publisher’s, the top turtle chooses, the top card is face up, and 2 or 3 players have two turtles each.
    } Three points are our own reading: leaving the beach, the order after a move of 21, and the printed 7 counting as a card.
rules-mahe-author-heading = Who made the game?
rules-mahe-author = Mahé is a game by Alex Randolph, published by franjos.

## Hare and Tortoise

rules-hare-set-classic = Classic board: square 7 is a lettuce
rules-hare-set-modern = Modern board: square 7 is a flag
rules-hare-chapter-moving = Moves and carrots
rules-hare-chapter-squares = The squares
rules-hare-chapter-finishing = The finish
rules-hare-chapter-kit = The board and the players
rules-hare-summary-heading = The game in 30 seconds
rules-hare-summary = This is a race with no dice. You buy each move with carrots, and long moves cost far more. You earn carrots on some squares, or by going back to a tortoise. The further behind you are, the more you earn. Eat all your lettuces on the way. Then be first to square 64, with 10 carrots or fewer.
rules-hare-turn-heading = A turn in brief
rules-hare-turn = First, your square may pay you. Then go forward to a free square and pay, or go back to the nearest tortoise and earn. On a carrot square you may stay instead. After landing on a lettuce, your next turn is spent eating.
rules-hare-win-heading = How to win
rules-hare-win = Be the first to reach the finish, with no lettuce left and at most 10 carrots.
rules-hare-mistakes-heading = Common mistakes
rules-hare-mistakes = Never land on a tortoise going forward. A square does not pay when you arrive, but on your next turn. You cannot eat twice in a row on one lettuce square. And do not reach the last four squares with too many carrots.
rules-hare-price-heading = What does a move cost?
rules-hare-price = Go as far as you can pay for. One square costs 1 carrot, two cost 3, three cost 6, four cost 10. Each extra square costs one more than the last.
rules-hare-price-worked = A move of { $number } costs { $price ->
    [one] 1 carrot
   *[other] { $price } carrots
    }.
rules-hare-back-heading = How do I go back?
rules-hare-back = You may only go back to the nearest tortoise behind you, and only if it is free. It costs nothing, and earns 10 carrots for each square.
rules-hare-occupied-heading = Can two pawns share a square?
rules-hare-occupied = No: one pawn to a square, except at the start and the finish. You may pass other pawns.
rules-hare-earn-heading = How do I get more carrots?
rules-hare-earn = Go back to a tortoise, eat a lettuce, or stay on a carrot square. A number or flag square also pays, if it matches your rank.
rules-hare-rank-heading = What is my rank?
rules-hare-rank = Your rank is your place in the race: 1 plus the number of pawns ahead of you. Pawns that have finished count too.
rules-hare-stuck-heading = What if I cannot move?
rules-hare-stuck = Go back to the start, with your starting carrots and the lettuces you still hold. On squares 60 to 63 with too many carrots, go to the nearest free tortoise instead. This is our own reading.
rules-hare-pass-heading = May I stay where I am?
rules-hare-pass = Only on a carrot square, or to eat a lettuce. Anywhere else you must move.
rules-hare-open-heading = Are carrots secret?
rules-hare-open = No. Anyone may ask how many carrots a player has. I am the bank, and I keep the count.
rules-hare-tortoise-heading = Can I go forward onto a tortoise?
rules-hare-tortoise = No. You may pass a tortoise square, but you can only land on it going back.
rules-hare-lettuce-heading = How do I eat a lettuce?
rules-hare-lettuce = Land on a lettuce square: you must hold a lettuce to go there. Spend your next turn eating one. It earns 10 carrots times your rank.
rules-hare-twice-heading = Can I eat twice on one square?
rules-hare-twice = Not in a row. After eating, you must leave on your next turn. You can come back by way of a tortoise.
rules-hare-carrot-heading = What does a carrot square do?
rules-hare-carrot = Nothing when you arrive. On any later turn you may stay there, and take 10 carrots or give 10.
rules-hare-number-heading = What does a number square do?
rules-hare-number = Squares marked 2, 3 or 4 pay at the start of your next turn, not when you arrive. If your rank then matches, you get 10 carrots times your rank. Then you move.
rules-hare-flag-heading = What does a flag square do?
rules-hare-flag = A flag is the number square for ranks 1, 5 and 6. With one of those ranks at the start of your next turn, you get 10 carrots times your rank.
rules-hare-hare-heading = What does a hare square do?
rules-hare-hare = I draw a hare card, and you obey it at once. It may move you forward or back for free, or change your carrots. It may give you a turn, cost you one, or make you eat a lettuce. The details are our own reading.
rules-hare-finish-heading = How do I finish?
rules-hare-finish = Reach square 64 by exact count, and pay as usual. You must have no lettuce left, and few enough carrots.
rules-hare-limit-heading = How many carrots may I finish with?
rules-hare-limit = After paying, at most 10 carrots for first place, 20 for second, and so on. With too many, spend them on longer moves, or give 10 a turn on a carrot square.
rules-hare-leftover-heading = Can I finish with a lettuce?
rules-hare-leftover = No. You must eat all your lettuces first. If need be, go back by the tortoises to reach a lettuce square.
rules-hare-end-heading = When does the game end?
rules-hare-end = The first home wins. The others race on for their places, until only one player is left.
rules-hare-players-heading = How many can play?
rules-hare-players = From 2 to 6 players. Alone, you can play against the computer.
rules-hare-two-heading = How do two people play?
rules-hare-two = Each has two pawns, 5 lettuces and 98 carrots. Play one pawn a turn. Your first pawn home has no carrot limit, but every lettuce must be eaten. Bring both home to win. The timing of meals and payouts is our own reading.
rules-hare-start-heading = What do we start with, and who starts?
rules-hare-start = All pawns wait at the start, and the first player on the list begins. Each has 3 lettuces and 68 carrots, or 98 carrots with five or six players. Two players have 5 lettuces and 98 carrots each.
rules-hare-board-heading = What is the board like?
rules-hare-board = There are 63 squares between the start and the finish. { $rules ->
    [modern] On the modern board, the lettuces are on 10, 22, 42 and 57. On the classic board, square 7 is a lettuce.
   *[classic] On the classic board, the lettuces are on 7, 22, 42, 57 and 62. On the modern board, square 7 is a flag.
    }
rules-hare-dice-heading = Are there dice?
rules-hare-dice = There are no dice. You choose how far to go. Only the hare cards bring luck.
rules-hare-stickers-heading = How do I read a sticker?
rules-hare-stickers = Add up its shapes to get the square’s number. A dot is 1. A pointed circle is 5. A square is 10 for each dot in it.
rules-hare-sets-heading = Which rules are our own reading?
rules-hare-sets = Editions disagree on three things: the details of the hare cards, being stuck, and the timing with two players. There we follow our own reading. I draw the classic hare cards on either board.
rules-hare-author-heading = Who made the game?
rules-hare-author = David Parlett invented Hare and Tortoise in 1973.
