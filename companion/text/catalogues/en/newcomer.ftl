newcomer-title = My first game, explained as we play
newcomer-name = What is your name? Type it, then Enter. { $keys ->
        [yes] Enter alone
       *[no] “ok”
    } gives { $spare }.
    .touch = What is your name? Type or dictate it, then Enter. Or tap { $spare }.
newcomer-undo = If you give me something wrong, { $keys ->
        [yes] Backspace
       *[no] typing undo
    } takes it back.
    .touch = If you give me something wrong, Undo takes it back.
