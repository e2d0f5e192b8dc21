export-flag-out = the file to create. It is never overwritten.
export-flag-group = export only this group.
export-everything = Export everything: groups, games and progress
export-group = Export the group, with its games and progress
export-nothing = There is no group and no game to export.
export-left-out = { $count ->
        [one] That file is
       *[other] Those files are
    } not in the archive.
export-done = I have exported { $groups ->
        [one] 1 group
       *[other] { $groups } groups
    } and { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
export-saved = The file is { $file }, in the folder { $folder }.
    .page = The file is ready.
