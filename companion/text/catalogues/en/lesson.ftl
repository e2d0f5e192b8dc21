lesson-names = Ana Ben Chloe
lesson-how = { $keys ->
        [yes] Star repeats. Backspace undoes. Slash opens the menu.
       *[no] At any time you can type repeat, undo or menu.
    }
lesson-not-yet = That is allowed, but this step of the lesson needs something else.
lesson-always-teaching = In a lesson I always explain everything.
lesson-menu = Lesson menu
lesson-menu-on = Go on
lesson-menu-positions = Where is everyone?
lesson-menu-scores = The scores
lesson-menu-again = Start again
lesson-menu-leave = Leave the lesson

## Mahé

lesson-mahe-welcome = Turtles race round an island to lay eggs. The most eggs wins. You play both { $first } and { $second }. Put two turtles on the raft, beside square 1, and one card in the middle.
lesson-mahe-first-die = For now, I choose the dice. Turn a die to { $face } for { $who }, and key in { $face }.
lesson-mahe-die = { $who } rolls a { $face }. Key in { $face }.
lesson-mahe-next-die = { $who } rolls again: a { $face }. Key in { $face }.
lesson-mahe-stop = { $who } stops. Key in 0.
lesson-mahe-card = Take the card for { $who } and feel its sticker. A dot is 1, a circle is 5. { $keys ->
        [yes] Key in the number, then Enter.
       *[no] Type the number.
    }
lesson-mahe-one-die = One die moves a turtle that many squares. After each die you choose: stop, or roll again.
lesson-mahe-two-dice = Put the turtle there. Now for two dice: their total counts double.
lesson-mahe-risk = Move the turtle. More dice go further, but the total must never go over 7.
lesson-mahe-tempted = With a 5, only a 1 or a 2 is safe. Let us see what happens.
lesson-mahe-careful = Put the turtle back on the raft. Stopping would have been safe.
lesson-mahe-three-dice = Move the turtle. Now for three dice: their total counts three times.
lesson-mahe-beach = That is a stack: put { $first }’s turtle on { $second }’s. The beach is square 21, and it is 9 squares away.
lesson-mahe-far-enough = That is enough to pass the beach. After 21 comes 1.
lesson-mahe-free = Now it is up to you. Roll real dice for both turtles, until one reaches the beach. Key in each die, or 0 to stop.
lesson-mahe-done = Well done: you have played a whole game of Mahé! A full game is the same, with 20 cards.

## Hare and Tortoise

lesson-hare-welcome = This race has no dice: you buy your moves with carrots, and I am the bank. We join it near the finish, square 64. You play everyone. If you have a board, put { $first } on 53, { $second } on 49 and { $third } on 46.
lesson-hare-first-go = { $who } has 45 carrots and goes { $distance }. { $keys ->
        [yes] Key in { $distance } to hear the price, then Enter.
       *[no] Type go { $distance }.
    }
lesson-hare-go = { $who } goes { $distance }. { $keys ->
        [yes] Key in { $distance }, then Enter.
       *[no] Type go { $distance }.
    }
lesson-hare-take = { $who } takes 10 carrots. { $keys ->
        [yes] Press 0 until you hear take, then Enter.
       *[no] Type take.
    }
lesson-hare-give = { $who } gives 10 carrots. { $keys ->
        [yes] Press 0 until you hear give, then Enter.
       *[no] Type give.
    }
lesson-hare-back = { $who } goes back. { $keys ->
        [yes] Key in 0, then Enter.
       *[no] Type back.
    }
lesson-hare-price = Each square of a move costs one carrot more than the one before.
lesson-hare-rank = Numbered squares earn carrots. { $second } is in second place, so aims for a number 2.
lesson-hare-hare = On a hare you draw a card, for better or worse.
lesson-hare-carrot = { $first } is on a carrot, and may stay there.
lesson-hare-lettuce = Nobody finishes with a lettuce, and { $second } still has one. Square 57 is a lettuce.
lesson-hare-tortoise = You never land on a tortoise going forward. But you may go back to the nearest one, and that earns carrots.
lesson-hare-nearer = { $first } has no lettuce left, and heads for the carrot on 59.
lesson-hare-eaten = One meal only: next turn, { $second } must move on.
lesson-hare-too-many = The winner arrives with 10 carrots at most, the second with 20. { $first } has too many, and can give some away on a carrot.
lesson-hare-finish = { $second } has no lettuce left. The finish is 7 squares away and costs 28, leaving only 7.
lesson-hare-free = Now it is up to you: race for second place. { $keys ->
        [yes] The arrows, or 0, step through the moves you can afford.
       *[no] Type moves to hear what you can afford.
    }
lesson-hare-done = Well done: you know how to race! A full game begins at the start, with 68 carrots and 3 lettuces each for three or four players.
