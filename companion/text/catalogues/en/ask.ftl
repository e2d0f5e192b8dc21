ask-yes = Yes
ask-no = No
ask-setting = { $name }: { $value }
ask-then-enter = Key in a number, then Enter.
    .touch = { "" }
ask-ticked = { $name }, { $mark }
ask-that-is-all = That is everyone
ask-who-else = Who else? { $keys ->
        [no] “ok” finishes.
       *[yes] Enter alone finishes.
    }
    .touch = { "" }
ask-enter-confirms = { $entry }? This cannot be undone. Press Enter to confirm.
    .touch = { $entry }? This cannot be undone. Tap Enter to confirm.
ask-erased = Erased.
ask-nothing-to-erase = There is nothing to erase.
ask-erased-letter = { $letter } erased.
ask-history-start = Nothing was said before that.
ask-history-end = Nothing was said after that.
ask-line-too-long = That is too long: at most { $limit } characters.
ask-line-garbled = That line is not in UTF-8, so I cannot read its accents.
ask-number-between = I need a number from { $least } to { $most }.
ask-no-such-entry = “{ $text }” is not in this list: choose { $count ->
        [one] 1
       *[other] from 1 to { $count }
    }.
ask-no-entries = There is nothing to key in here. 0 goes back.
    .touch = There is nothing to choose here.
ask-busy = One moment, I am at work.
ask-file = Use the button to choose a file, or go back.
ask-keys-menu = Key in an entry’s number, or use the arrows and then Enter. 0 goes back. Star says the list again.
    .touch = Tap an entry. Back and Repeat are at the bottom.
ask-keys-wait = This goes on by itself. 0 goes back.
    .touch = This goes on by itself. Back stops it.
ask-keys-text = Type your answer, then Enter. Backspace erases. Escape goes back.
    .touch = Type or dictate your answer in the box, then Enter.
ask-keys-number = Key in the number, then Enter if I do not answer. Slash or Escape goes back.
    .touch = Tap the number, then Enter if I do not answer.
ask-keys-game = At any time: star repeats, Backspace undoes, slash opens the menu. { $turn }, whose turn. { $scores }, scores. { $positions }, positions. { $where }, where your piece is. { $last }, last move. { $hint }, a hint.
    .touch = Undo, Repeat and Menu are the bottom row. The menu has the questions.
ask-keys-always = Star repeats, and slash opens the menu.
    .touch = Undo, Repeat and Menu are the bottom row.
ask-lines-menu = Type an entry’s number. 0 goes back. A blank line says the list again.
ask-lines-wait = This goes on by itself. Type 0 to go back.
ask-lines-text = Type your answer, or back, or quit.
ask-lines-number = Type a number, or back, or quit.
ask-lines-game = At any time: undo, redo, turn, scores, positions, where, last, odds, hint, rules, repeat, menu, quit.
