pupil-title = Pupils
pupil-which = Which pupil?
pupil-former = Those who have left
pupil-report = Report
pupil-rename = Correct the name
pupil-renamed = { $old } is now { $name }, in past games and reports too.
pupil-name-taken = This group already has { $name }. Add a letter to tell them apart. If they are one child, join the two under Pupils.
pupil-sound = How the name is said
pupil-detail = Detail: { $value }
pupil-works-out = Works out the moves: { $value ->
        [yes] yes
        [no] no
       *[none] as in the settings
    }
pupil-ask-works-out = Shall I ask { $name } to work out each move?
pupil-move = Move to another group
pupil-move-where = Move { $name } to which group?
pupil-really-move = Move { $name } to { $group }, with all the progress?
pupil-moved = { $name } is now in { $group }.
pupil-take-out = Take out of the group
pupil-put-back = Put back in the group
pupil-is-in = { $name } is back in the group.
pupil-join = Join with another name: it is the same child
pupil-join-whom = Who is the same child as { $name }?
pupil-really-join = Are { $name } and { $other } one child? Joining their games and progress cannot be undone.
pupil-keep-two = No, two children
pupil-played-together = { $name } and { $other } played in the same game, so they are two children. If that game is a mistake, erase it first.
pupil-one-called = Yes, one child, called { $name }
pupil-joined = They are now one child, { $name }, with all the games and progress.

## One child, or two?

pupil-is-same = Is { $name } the same child as { $old }?
pupil-is-back = A child called { $name } had left this group. Is this the same child?
pupil-came-with-name = { $group } already had a child called { $name }. Is the one who has just come the same child?
pupil-same-child = Yes, the same child
pupil-another-child = No, another child
pupil-are-same = The group already has { $count } of these names: { $names }. Are they the same children?
pupil-all-same = Yes, all of them
pupil-ask-each = Ask me about each
pupil-two-children = I count two children: { $names }. Under Pupils, you can correct a name, or join the two.
