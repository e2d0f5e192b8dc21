learn-title = Learn
learn-next = Learn. { $keys ->
        [yes] Star
       *[no] A blank line
    } lists the choices.
    .touch = Learn.
learn-lesson = { $game }: a lesson, step by step
learn-stickers = Practise the stickers
learn-rule-book = The rule book
learn-work-it-out = Work out each move yourself: { $on ->
        [yes] on
       *[no] off
    }
learn-working-out = { $on ->
        [yes] From now on, you work out each move before I say it.
       *[no] From now on, I say each move straight away.
    }
learn-flag-game = offer only this game’s lesson.
learn-tour = Discover a game by touch
