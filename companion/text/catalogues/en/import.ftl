import-open = Open a file: import a game, a table or a group
import-which = Which file?
import-type-path = Type a file’s name or path
import-which-path = Type the file’s name or path, then Enter.
import-flag-into = merge the file’s group into this one of yours, and its children by name.
import-into-which = The file has { $count ->
        [0] no group
       *[other] { $count } groups, and none called { $name }
    }, so I cannot tell what to merge into { $name }.
import-nothing-new = There is nothing new in that file.
import-new-group = New group: { $name }{ $count ->
        [0] { "" }
       *[other] , with { $names }
    }.
import-renamed = { $old } is now called { $name }.
import-came = New in { $name }: { $names }.
import-left = No longer in { $name }: { $names }.
import-groups-erased = Erased, as on the other device: { $names }.
import-pupils-erased = { $count ->
        [one] 1 child is
       *[other] { $count } children are
    } erased, as on the other device.
import-games-erased = { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } erased, as on the other device.
import-game = { $table ->
        [0] { $game }
       *[other] Table { $table } of { $group }, { $game }
    }, with { $names }: { $state ->
        [over] finished
        [begun] not finished
       *[waiting] ready to play
    }.
import-games = { $count } games came{ $continued ->
        [0] { "" }
       *[other] , of which { $continued } had begun here
    }.
import-tables = From { $count ->
        [one] table
       *[other] tables
    } { $numbers }.
import-answers = { $count ->
        [one] 1 answer
       *[other] { $count } answers
    } came, from practice and from games.
import-already-same = { $count ->
        [one] 1 game was
       *[other] { $count } games were
    } already here.
import-already-erased = { $count ->
        [one] 1 game was erased here, and stays so.
       *[other] { $count } games were erased here, and stay so.
    }
import-same-group = I have imported a group that is also called { $name }, with { $names }. Is it the same group as yours?
import-kept-apart = You already have a group called { $old }, so I keep this one apart, as { $name }. { $asked ->
        [yes] { "" }
       *[no] If they are one group, import it again with --into.
    }
    .spoken = You already have a group called { $old }, so I keep this one apart, as { $name }.
import-erase-group = { $name } was erased for good on the other device. Erase it here too, with its games and progress?
import-group-kept = { $name } was erased on the other device. I keep it here.
import-two-ways = The game of { $names }{ $table ->
        [0] { "" }
       *[other] , at table { $table },
    } went one way here, and another way elsewhere.
import-which-way = Which one is the real game?
import-both-ways = I do not know yet. Keep both
import-way = The one with { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }{ $over ->
        [yes] , finished
       *[no] , not finished
    }{ $here ->
        [yes] , which was here
       *[no] , which has just come
    }
import-way-kept = I keep that one, and the other is erased.
import-ways-kept = I keep both, and reports count only the longer. To drop one, choose Erase a game.
import-sounds-kept = I keep this device’s pronunciation of { $names }.
import-play = This game is not finished. Play it now?
