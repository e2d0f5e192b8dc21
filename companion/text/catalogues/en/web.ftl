web-welcome = Mahé Companion, the talking referee.
web-start = Start
web-voice = Who should speak?
web-voice-system = This device’s own voice
web-voice-reader = My screen reader
web-link-garbled = The accents in the link are garbled.
web-tap-again = Tap it again to play it.
    .brief = Again to play.
web-storage-full = This device’s storage is full. Play goes on, but nothing more is saved. Before you close the page, make room, or use Save a copy, in the main menu.
web-storage-refused = This browser will not store anything. Play goes on, but nothing is saved. Before you close the page, use Save a copy, in the main menu.
web-storage-back = Everything is being saved again, with nothing lost.
web-not-kept = The browser has not stored that change. If you close the page now, all will be as it was before.
web-erasable = This browser may erase your games. To keep them, add this page to your home screen, or use Save a copy.
web-save-a-copy = Save a copy
web-dims = I cannot keep this screen lit, and I fall silent when it locks. Turn off Auto-Lock in the device’s settings.
web-voice-silent = My voice has stopped. A screen reader can speak for me, and I will try again at each tap.
web-large = { $large ->
        [yes] Large view.
       *[no] Usual view.
    }
web-note-unsaved = NOT BEING SAVED
web-note-offline = Works offline.
web-label-title = Mahé Companion
web-label-line = Type or dictate
web-label-send = Enter
web-label-board = Board
web-label-file = Choose a file
web-label-reply = Last reply
web-label-scores = Players
web-label-large = Large view
web-label-share = Save or send the file
web-label-download = Download it
web-label-fewer = One fewer
web-label-more = One more
web-button-stop = Stop
web-button-roll = Roll
web-button-ok = Enter
web-button-undo = Undo
web-button-repeat = Repeat
web-button-menu = Menu
web-button-back = Back
web-button-erase = Erase
web-button-hint = Hint
web-button-scores = Scores
web-button-positions = Positions

## Written into the page, for when Python is not running

web-early-loading = Loading the companion
web-early-failed = The companion could not start. The first visit needs the network, and a recent browser.
web-early-old = This browser is too old for the companion. It needs Safari 16.4, Chrome 112 or Firefox 121, or a later one.
web-early-stopped = Something went wrong, and I had to stop. Every move that you heard is saved.
web-early-retry = Try again
web-early-elsewhere = The companion is open in another tab or window. Only one can play at a time.
web-early-here = Play here instead

## mahe web

web-flag-out = write the page into this folder, as a static site, and stop.
web-flag-port = the port to serve it on. The browser keeps each port’s games apart.
web-building = I am building the page. The first time, it needs the network and about a minute.
web-needs-tool = Building the page needs { $tool ->
        [uv] uv
       *[npm] Node.js, with its npm
    }. Install it, then try again.
web-tool-failed = { $tool } failed while building the page. It needs the network, and a recent version. It said: { $text }
    .spoken = { $tool } failed while building the page. It needs the network, and a recent version.
web-not-ours = { $file } already holds something else, and I never overwrite it. Choose a new folder.
web-written = The page is in { $path }
    .spoken = The page is ready.
web-port-taken = Port { $port } is taken, so I use another. The games saved at the usual address will not be there.
web-serving = The page is open, on this computer only. Control C stops it.
