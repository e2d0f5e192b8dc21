home-name = Mahé Companion
home-first-words = Welcome. Choose your language.
home-welcome = Mahé Companion. Choose by number. Star repeats.
    .touch = Mahé Companion.
home-welcome-back = Mahé Companion.
home-go-on = Go on with { $game }: { $names }
home-again = Play { $game } again: { $names }
home-another = Another game, new or saved
home-title = Main menu
home-new-game = New game
home-resume = Resume a game
home-files = Files: open, export, erase a game
home-file-save = Save a game as a file
home-help = Help
home-settings = Settings
home-quit = Quit
home-which-game = Which game?
home-which-saved-game = Which game? The latest is first.
home-saved-game = { $game }: { $names }, { $day }, { $hour }:{ $minute }, { $moves ->
        [damaged] damaged
        [0] not begun
        [one] 1 move
       *[other] { $moves } moves
    }
home-nothing-to-resume = There is no unfinished game.
home-older-games = Look for older games
home-more-unreadable = And { $count ->
        [one] 1 more file
       *[other] { $count } more files
    } cannot be read.
home-an-older-game = I go on to an older game.
home-goodbye = Goodbye.
home-focus-lost = The keyboard has gone to another window.
home-focus-back = The keyboard is back.
home-footer = * repeat · F1 help · Esc back
home-educators = For educators: reports, sheets to print, files
    .page = For educators: reports, sheets to print
home-launcher = Put an icon on the desktop
home-launcher-offer = Put an icon on the desktop, to start me without a command?
home-launcher-made = It is on the desktop, as { $name }.
home-tour-offer = First time? Choose a game, and I explain it as we play.
home-tour-no = No thank you
home-lesson-offer = Shall we play the short game together?
home-tour-later = First time? Choose Learn, for a tour of the game by touch and then a lesson.
