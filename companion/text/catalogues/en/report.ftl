## Sentences

report-of-game = { $game }, { $day } { $year }, { $hour }:{ $minute }.
report-of-games = Report on { $count } games.
report-of-group = Group { $name }: { $count ->
        [0] no games yet
        [one] 1 game
       *[other] { $count } games
    }.
report-record = { $name }: { $played } played{ $won ->
        [0] { "" }
       *[other] , { $won } won
    }.
report-latest = Here are the latest { $count }.
report-damaged = The file is damaged at line { $line }, so the report stops there.
report-left = { $name } left before the end.
report-unfinished = { $moves ->
        [0] Unfinished: nobody has moved yet.
        [one] Unfinished, after 1 move.
       *[other] Unfinished, after { $moves } moves.
    }
report-won = Won by { $names }, after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
report-standing = Place { $place }: { $name }, { $score }.
report-lead = { $changes ->
        [0] { $name } took the lead at move { $move }, and was never passed.
        [one] The lead changed once: { $name } took it at move { $move }.
       *[other] The lead changed { $changes } times. { $name } took it last, at move { $move }.
    }
report-change = Move { $move }: { $name }, { $score }.
report-score = { $right ->
        [0] { $asked ->
            [one] 1 question tried
           *[other] { $asked } questions tried
        }
       *[other] { $right } right out of { $asked }
    }
report-learner = Stickers, { $name }: { $score }. { $levels ->
        [0] { "" }
       *[other] Knows { $learnt }.
    } { $count ->
        [0] { "" }
       *[other] Next to practise: { $missed }.
    }
report-level-dots = the dots
report-level-circle = the circle
report-level-square = the square
report-level-tens = the squares with several dots
report-not-practised = { $some ->
        [yes] Sticker practice is still to come for { $names }.
       *[no] Sticker practice is still to come.
    }
report-left-out = Left out: { $reason }
report-saved = Saved as { $path }
    .spoken = Saved in the folder { $folder }, inside { $within }.
    .page = The file is ready.

## One pupil

report-date = { $day } { $month } { $year }
report-pupil-title = Progress of { $name }
report-pupil-period = { $since ->
        [none] Up to { $until }.
       *[other] From { $since } to { $until }.
    }
report-pupil-empty = Practice and games will show here as they take place.
report-skill-touch = Stickers read by touch
report-skill-shapes = Sums with spoken shapes
report-skill-moves = Sums during games
report-pupil-skill = { $skill }: { $score }.
report-pupil-rise = { $total } Up from { $first } percent in the first week to { $last } percent in the latest.
report-pupil-learnt = { $day }: learnt { $level }{ $felt ->
        [yes] , by touch.
       *[no] , by ear.
    }
report-pupil-knew = Already knew { $levels }.
report-pupil-undated = Earlier practice, with no date: { $score }.
report-pupil-games = Games: { $played } played{ $won ->
        [0] { "" }
       *[other] , { $won } won
    }.
report-pupil-incomplete = Some records could not be read. The group’s report says which.
report-pupil-week = Week of { $day }.

## Refusals

report-no-pupils = There is nobody in this group yet.
report-pupil-needs-group = For one pupil’s report, give --group and --player, and no saved game.
    .spoken = For one pupil’s report, give the group and the player, and no saved game.
report-since-needs-pupil = --since goes with --player, for one pupil’s report.
    .spoken = A starting date goes with a player, for one pupil’s report.
report-bad-date = “{ $text }” is not a date. Give the day, the month and the year, as in 15/09/2025, 15092025 or 2025-09-15.
    .spoken = That is not a date. Give two digits for the day, two for the month, and four for the year.
report-future-date = That date is still to come. Give the day first, then the month and the year.
report-nothing-asked = Give one or more saved games, or --group and a group’s name.
    .spoken = Give one or more saved games, or a group’s name.
report-same-file = The page and the spreadsheet need two different files.
report-no-such-group = There is no group called “{ $name }”.
report-no-groups = There is no saved group yet.
report-no-games = There is no saved game yet.

## The menu

report-menu = Reports
report-menu-last = The last game
report-menu-game = Another game
report-menu-group = A group’s games and stickers
report-menu-pupil = One pupil’s progress, for parents
report-since-when = Since when? { $keys ->
        [yes] Key in two digits for the day, two for the month and four for the year, then Enter. Enter alone takes everything.
       *[no] Type the day, the month and the year. To take everything, type ok.
    }
report-which-pupil = Which pupil?
report-menu-weeks = Hear it week by week
report-which-group = Which group?
report-menu-next = This report
report-menu-again = Hear it again
report-menu-html = Save it as a web page
report-menu-csv = Save it for a spreadsheet
report-menu-course = Hear the game move by move

## Shown and never spoken

report-flag-group = all the games and sticker practice of a saved group.
report-flag-player = with --group, one pupil’s dated progress, which names no classmate.
report-flag-since = with --player, start on this day, as in 15/09/2025 or 2025-09-15.
report-flag-html = write a web page to this new file.
report-flag-csv = write a spreadsheet to this new file.
report-folder = Mahé reports
report-file = report
report-separator = ,
report-overview = Overview
report-goal = Goal
report-comment = Teacher’s comment
report-type-here = You can type in these two boxes before you print. What you type is not saved.
report-results = Results
report-places = { $over ->
        [yes] Final places
       *[no] Places so far
    }
report-course = The course of the game
report-chart = { $measure } by move, a line for each player. The table that follows has the figures.
report-changes = { $measure }, at each change
report-stickers = Stickers
report-first-try = Right at the first try
report-tally = { $asked ->
        [0] to come
       *[other] { $right } of { $asked }
    }
report-learnt = { $learnt ->
        [yes] { $felt ->
            [yes] by ear and by touch
           *[no] by ear
        }
       *[no] { $felt ->
            [yes] by touch
           *[no] under way
        }
    }
report-pupil-about = Mahé and Hare and Tortoise are board games played by touch. Their numbers are raised stickers: a dot is worth 1, a circle with a dot in it 5, and a square 10 for each dot in it.
report-pupil-summary = In short
report-pupil-milestones = Steps forward
report-pupil-weeks = Week by week
report-pupil-chart = The share of right answers in each week, a line for each activity. The table that follows has the figures.
report-pupil-harder = The questions get harder at each level, so a line can dip while a child is moving on.
report-pupil-percent = Right answers, %
report-pupil-share = { $right } of { $asked } ({ $percent }%)
report-pupil-outcome = { $outcome ->
        [won] won
        [finished] played to the end
       *[joined] took part
    }
report-line-touch = By touch
report-line-shapes = Spoken shapes
report-line-moves = In games
report-games = Games
report-column-week = Week of
report-column-date = Date
report-column-outcome = Result
report-row-result = Result
report-row-move = Move
report-row-stickers = Stickers
report-status-finished = Finished
report-status-unfinished = Unfinished
report-status-damaged = Damaged
report-status-left = Left
report-column-row = Row
report-column-group = Group
report-column-player = Player
report-column-game = Game
report-column-started = Started
report-column-status = Status
report-column-move = Move
report-column-place = Place
report-column-score = Score
report-column-measure = Measure
report-column-level = Level
report-column-direction = Direction
report-column-asked = Asked
report-column-right = Right
report-column-learnt = Learnt
report-column-played = Played
report-column-finished = Finished
report-column-won = Won
