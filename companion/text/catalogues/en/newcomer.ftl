newcomer-title = My first game, explained as we play
newcomer-name = What is your name? Type it, then Enter. Enter alone gives { $spare }.
    .touch = What is your name? Type or dictate it, then Enter. Or tap { $spare }.
newcomer-not-a-name = A name cannot begin with the at sign.
newcomer-undo = If you give me something wrong, { $keys ->
        [yes] Backspace
       *[no] typing undo
    } takes it back.
    .touch = If you give me something wrong, Undo takes it back.
