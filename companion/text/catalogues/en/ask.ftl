ask-yes = Yes
ask-no = No
ask-setting = { $name }: { $value }
ask-then-enter = Key in a number, then Enter.
ask-erased = Erased.
ask-erased-letter = { $letter } erased.
ask-history-start = Nothing was said before that.
ask-history-end = Nothing was said after that.
ask-line-too-long = That is too long: at most { $limit } characters.
ask-number-between = I need a number from { $least } to { $most }.
ask-no-such-entry = “{ $text }” is not in this list: choose { $count ->
        [one] 1
       *[other] from 1 to { $count }
    }.
ask-no-entries = There is nothing to key in here. 0 goes back.
ask-busy = One moment, I am at work.
ask-keys-menu = Key in an entry’s number, or use the arrows and then Enter. 0 goes back. Star says the list again.
ask-keys-wait = This goes on by itself. 0 goes back.
ask-keys-text = Type your answer, then Enter. Backspace erases. Escape goes back.
ask-keys-number = Key in the number, then Enter if I do not answer. Slash or Escape goes back.
ask-keys-game = At any time: star repeats, Backspace undoes, slash opens the menu. { $turn }, whose turn. { $scores }, scores. { $positions }, positions. { $last }, last move. { $hint }, a hint.
ask-keys-always = Star repeats, and slash opens the menu.
ask-lines-menu = Type an entry’s number. 0 goes back. A blank line says the list again.
ask-lines-wait = This goes on by itself. Type 0 to go back.
ask-lines-text = Type your answer, or back, or quit.
ask-lines-number = Type a number, or back, or quit.
ask-lines-game = At any time: undo, redo, turn, scores, positions, last, odds, hint, rules, repeat, menu, quit.
