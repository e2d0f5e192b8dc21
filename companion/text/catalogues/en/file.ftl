file-missing = I cannot find the file { $file }.
file-no-folder = The folder for { $file } does not exist.
file-exists = { $file } already exists, and I never overwrite it. Choose another name.
file-folder = { $file } is a folder, not a file.
file-pipe = { $file } is a pipe or a device, not a file.
file-loop = { $file } is a link that goes round in a loop, and leads to no file.
file-read-only = The folder { $folder } is read-only, so I cannot write { $file } in it.
file-deleted = This game has been deleted in another window, and is no longer kept.
file-group-gone = That group has been erased in another window.
file-pupil-gone = That child has been erased in another window.
file-not-archive = { $file } is not one of the companion’s archives.
file-damaged-archive = The archive { $file } is damaged: nothing was imported.
file-denied = I am not allowed to use { $file }: it, or its folder, is protected.
file-full = The disk is full: I cannot write { $file }.
file-long-name = That file name is too long.
file-bad-character = The name { $name } cannot be used here, because of { $character ->
        [question] the question mark
        [star] the star
        [colon] the colon
        [quote] the quotation mark
        [bar] the vertical bar
        [less] the less-than sign
        [greater] the greater-than sign
        [ending] the dot or space at its end
       *[invisible] an invisible character
    }. Choose another name.
file-reserved-name = Windows keeps the name { $name } for a device. Choose another name.
file-no-desktop = I have no desktop to put an icon on. From a memory stick, I leave the computer’s desktop alone.
file-failed = The disk gave an error on { $file }.
file-too-big = { $file } is too big: the limit is { $megabytes } megabytes.
file-not-text = { $file } is not a text file.
file-accents = The accents in { $file } are garbled. Save it as UTF-8.
file-not-journal = { $file } is not a saved game.
file-bad-header = The first line of { $file } is damaged, or the file is no longer in UTF-8.
file-unknown-game = { $file } is a game of “{ $game }”, which this version does not know.
file-newer = { $file } comes from a newer version, format { $version }. Update Mahé Companion to open it.
file-in-use = { $file } is open in another window. Close that one first.
file-bad-setting = Line { $line } of { $file } is wrong, so I ignore it.
file-damaged = { $file } is damaged at line { $line }, so I leave it alone.
file-bad-field = In { $file }, “{ $field }” is wrong or missing, so I leave the file alone.
