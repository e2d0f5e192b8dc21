group-title = Groups
group-family = At home
group-played = { $name }, { $day }
group-others = Other groups
group-new = New group
group-from-list = New group from a class list
group-spare = Group { $number }
group-which-name = Name the group, then Enter. { $keys ->
        [no] “ok”
       *[yes] Enter alone
    } gives { $spare }.
group-exists = The group { $name } exists. Add to it?
group-first-name = Type a name, then Enter. The plus sign gives { $spare }. { group-finish }
group-next-name = Next name? { group-finish }
group-finish = { $keys ->
        [no] “ok” finishes.
       *[yes] Enter alone finishes.
    }
group-people-only = A group lists people. Add computer players just before the game, under Players.
group-name-is-number = { $name } is a number, and I need a name here.
group-saved = Group saved: { $name }, { $count ->
        [one] 1 name
       *[other] { $count } names
    }.
group-unsaved = The group is not saved, but you can play.
group-full = A group has at most { $most } names.
group-nobody = There is nobody to choose. Add a name first.
group-no-such = There is no group “{ $name }”. { $count ->
        [0] Add --players or --roster to make it.
       *[other] Choose { $names }, or add --players or --roster to make it.
    }
group-options-dropped = The saved options do not suit this game, so I use the usual ones.

## One group

group-play = One table: play
group-play-again = Play again: { $game }, with { $names }. { $length }
group-today = One table: choose who plays
group-options = Change the game or its options
group-names = Hear the names
group-add = Add names, or a newer class list
group-add-names = Type names
group-add-list = A class list
group-report = The group’s report
group-remove = Take a name out
group-really-remove = Take { $name } out of the group? The games and the progress are kept.
group-removed = { $name } is no longer in the group.
group-more = Export, rename, join, erase
group-rename = Rename the group
group-new-name = Type the new name for { $name }, then Enter.
group-renamed = The group is now called { $name }, with its games and its progress.
group-name-taken = There is already a group called { $name }. If it is the same group, join the two.
group-join = Join it with another group
group-join-which = Which group is the same as { $name }?
group-really-join = Make { $name } and { $other } one group, with all their children and games? That cannot be undone.
group-keep-apart = No, they are two groups
group-make-one = Yes, they are one group
group-no-other = There is no other group. Make it first.
group-no-such-pupil = Nobody in this group is called “{ $name }”.
group-new-namesake = A child called { $name } has left this group. I count today’s { $name } as another child. If it is the same one, join the two under Pupils.

## Who plays today

group-who-plays = Who plays? Choose up to { $most }, in playing order. { group-finish }
group-pick = playing
group-picked = { $name } plays. That makes { $count }.
group-unpicked = { $name } does not play. That leaves { $count }.
group-pick-more = Choose who plays first.
group-table-full = The table is full at { $most }. Choose a name again to free a seat.
