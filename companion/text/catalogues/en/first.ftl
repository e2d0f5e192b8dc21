first-title = My first game, explained as we play
first-name = What is your name? Type it, then Enter. Enter alone gives { $spare }.
    .touch = What is your name? Type or dictate it, then Enter. Or tap { $spare }.
first-not-a-name = A name cannot begin with the at sign.
first-undo = If you give me something wrong, { $keys ->
        [yes] Backspace
       *[no] typing undo
    } takes it back.
    .touch = If you give me something wrong, Undo takes it back.
