erase-no = No, erase nothing
erase-yes = Yes, erase for good
erase-nothing = Nothing is erased.
erase-pupil = Erase this child
erase-really-pupil = Erase { $name } for good, with all the progress? Classmates keep their games, with that seat unnamed. No archive can undo this.
erase-pupil-done = { $name } is erased.
erase-group = Erase the group
erase-really-group = Erase { $name }, with its names{ $games ->
        [0] { "" }
        [one] , its game
       *[other] , its { $games } games
    } and all its progress?
erase-here-only = Yes, from this device only. It can be imported again
erase-everywhere = Yes, for good. No import brings it back
erase-group-done = { $name } is erased.
erase-a-game = Erase a game
erase-older-games = Older games
erase-really-game = { $game }. Erase this game for good?
erase-game-done = The game is erased.
erase-own-copies = Any report or archive that you saved is still where you put it.
erase-also-at-home = The group { $group } also has someone called { $name }. If that is the same child, erase her or him there too.
erase-unplugged = { $count ->
        [one] 1 game was
       *[other] { $count } games were
    } saved on a drive that is not here. Plug it in and open Groups, and I will erase there too.
erase-table-files = I also saved { $count ->
        [one] 1 table’s file
       *[other] { $count } tables’ files
    } with those names, in the folder { $folder }. Erase that too?
erase-other-games = { $names ->
        [one] That name is
       *[other] Some of those names are
    } also in { $count ->
        [one] 1 game
       *[other] { $count } games
    } outside any group, perhaps for someone else. Erase the name there too?
erase-keep-them = No, leave that
erase-also-done = That is erased too.
erase-left-in-files = The name is still in the tables’ files, which you can delete: { $files }.
erase-left-in-games = That name is also in { $count ->
        [one] 1 game
       *[other] { $count } games
    } outside any group, perhaps for someone else. To erase one, choose For educators, then Files, then Erase a game.
