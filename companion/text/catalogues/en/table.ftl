table-resumed = Game resumed.
table-nameless = Player { $number }
table-redone = Redone.
table-saved = The game is saved.
table-not-saved = The game could not be saved in full.
table-unsaved = The game goes on, but is not being saved.
table-saving-again = The game is being saved again, with nothing lost.
table-torn = The last entry was cut short, so I dropped it.
table-damaged = { $file } is damaged at line { $line }. Go on from just before it, in a new file?
table-refused-nothing-to-undo = There is nothing to undo.
table-refused-nothing-to-redo = There is nothing to redo.
table-nothing-to-confirm = There is nothing to confirm.
table-pause = { $keys ->
        [no] Then press Enter.
       *[yes] Then press Enter.
    }
    .touch = Then tap Continue.
table-paused = { $keys ->
        [no] Send a blank line
       *[yes] Press Enter
    } once the piece is in place.
    .touch = Tap Continue once the piece is in place.
table-go-on = Continue
table-button-sticker = Read a sticker
table-button-mend = Forgotten stop
table-undone-too = So is what { $names } played.
table-nothing-to-mend = There is no forgotten stop to mend.
table-yes-to-what = Yes or no is not enough here: tell me what you do.
table-not-their-turn = I am not waiting for { $name }.
table-menu-rebuild = Rebuild the board
table-no-board = This game is played with no board.
table-rebuilt = The board is back in place.
table-no-game = No game is in progress.
table-no-move-yet = Nobody has moved yet.
table-unknown-line = I do not understand “{ $text }”. Type help.
    .touch = I do not understand “{ $text }”.
table-no-corrections = This game has no corrections. Undo takes a move back.
table-which-square = Give a square from { $least } to { $most }.
table-which-player = Give a name: { $names }.
table-really-quit = Quit? The game is saved as it goes.
table-refused-over = The game is over.
table-refused-players = This game is for { $least } to { $most } players, not { $number }.
table-refused-same-name = The name { $name } is given twice. Add a letter to tell them apart.
table-refused-style = There is no computer player called { $style }.
table-refused-seat = Nobody is playing in seat { $number }.
table-refused-field = The option { $field } does not suit this game.
table-refused-action = This game has no such action.
table-computer-gentle = Gentle
table-computer-bold = Daredevil
table-computer-steady = Steady
table-computer-expert = Expert
table-style-gentle = Gentle: shy, and the easiest to beat
table-style-bold = Daredevil: loves a risk
table-style-steady = Steady: rarely goes wrong
table-style-expert = Expert: hard to beat
table-which-style = Which computer player?
table-whose-seat = Whose seat?
table-handed-over = The computer now plays for { $name }.
table-handed-back = { $name } takes the seat back.
table-took-seat = { $name } takes { $old }’s seat.
table-players = Change the players
table-players-join = A player joins
table-players-leave = A player leaves
table-players-order = Put the playing order right
table-players-rename = Correct a name
table-players-computer = Hand a seat to the computer, or take one from it
table-who-joins = Who is joining? Type the name, or { $keys ->
        [no] ok
       *[yes] press Enter
    } for { $name }.
table-who-leaves = Who is leaving?
table-who-first = Who plays first?
table-who-follows = Who plays after { $name }?
table-whose-name = Whose name?
table-new-name = Type the right name for { $name }.
table-who-takes-seat = Who takes this seat? Type the name, or { $keys ->
        [no] ok
       *[yes] press Enter
    } to keep { $name }.
table-join-whom = Give the name too, as in: join Zoe.
table-not-a-name = “{ $text }” cannot be a player’s name.
table-joined = { $name } joins the game, and plays after { $after }.
table-undone-join = Undone: { $name } is out of the game again.
table-undone-leave = Undone: { $name } is back in the game.
table-undone-rename = Undone: the name is { $name } again.
table-undone-reorder = Undone: the order is again { $names }.
table-undone-handover = Undone: { $computer ->
        [yes] the computer plays for { $name } again
       *[no] { $name } has the seat again
    }.
table-really-leave = Does { $name } leave the game?
table-reordered = The order is now { $names }.
table-renamed = { $old } is now called { $name }.
table-refused-full = There is no piece left for another player.
table-if-not-moved = If this is not done yet:
table-offer-undo = To take back the last thing played, { $keys ->
        [no] type undo
       *[yes] press Backspace
    }.
    .touch = To take back the last thing played, tap Undo.
table-how-mend = If a die went to someone who had stopped, { $keys ->
        [no] type: forgot to stop
       *[yes] press { $key }
    }.
    .touch = If a die went to someone who had stopped, tap Forgotten stop.
table-how-sticker = To read a sticker shape by shape, { $keys ->
        [no] type: sticker
       *[yes] press { $key }
    }.
    .touch = { "" }
table-menu = Game menu
table-menu-closed = Menu closed.
table-menu-play = Play
table-menu-again = Play again
table-menu-ask = Ask a question
table-menu-explore = Explore and check the board
table-menu-undo = Undo
table-menu-redo = Redo
table-menu-correct = Correct the game
table-menu-leave = Save and leave
table-menu-forward = Next square
table-menu-backward = Previous square
table-menu-square = A square, by its number
table-menu-player = All about a player
table-menu-where = Find a player’s piece
table-menu-spell = Spell a name
table-menu-trust = Stop checking the board
table-ask-square = Which square? { $least } to { $most }, then Enter.
table-ask-player = Who?
table-quiz-right = Yes!
table-quiz-wrong = Not { $number }.
table-quiz-told = Here is how it goes.
table-quiz-first = First give your answer, or { $keys ->
        [no] type “ok”
       *[yes] press Enter
    } to hear it.
