roster-which = Which class list? The latest is first.
    .page = Choose the class list, a workbook or a CSV file. You can also paste its column of names in the box.
roster-none-found = I found no workbook or CSV file in Downloads, in Documents, on the desktop or on a memory stick.
roster-found = { $file }, in { $folder }
roster-type-path = Type a file’s name or path
roster-which-path = Type the file’s name or its whole path, then Enter.
roster-paste = Paste a column of names
roster-paste-now = Paste the column now. { $keys ->
        [no] Then press Enter, and type “ok”.
       *[yes] { "" }
    }
roster-paste-more = Line { $count }. { $keys ->
        [no] “ok” finishes.
       *[yes] Enter alone finishes.
    }
roster-pasted = the pasted text
roster-paste-several = That paste has several lines or cells, and I need only one answer here. To paste a class, choose Groups, New group from a class list, then Paste a column of names.
    .page = That paste has several lines or cells, and I need only one answer here. To paste a class, first choose Groups, then New group from a class list.

## What is in doubt

roster-which-sheet = The workbook has several sheets. Which has the class?
roster-which-class = The list has several classes. Which one?
roster-class = { $name }, { $count ->
        [one] 1 name
       *[other] { $count } names
    }
roster-every-class = All the classes
roster-no-class = No class
roster-same-child = { $first } on line { $line } and { $second } on line { $other } sound the same. Is that one child, or two?
roster-one-child = One child, written twice
roster-two = Two children
roster-which-column = Several columns could hold the names. Which has the first names?

## Reading it back

roster-read = { $count ->
        [one] 1 name
       *[other] { $count } names
    } in the list.
roster-names = { $names }.
roster-skipped = I left out line { $line }: { $text }.
roster-skipped-line = I left out line { $line }.
roster-skipped-more = I left out { $count ->
        [one] 1 more line
       *[other] { $count } more lines
    }.
roster-told-apart = To tell equal names apart, I say { $names }.
roster-maybe-one = { $first } on line { $line } and { $second } on line { $other } may be one child. I keep both.
roster-garbled = The accents look garbled in { $names }. Mend each name, or save the list as CSV UTF-8.
roster-check = Are the names right?
roster-right = Yes, keep them
roster-struck = { $name } is out. That leaves { $count }.
roster-last-name = That is the only name left. Mend it, or go back.
roster-mend = Mend a name
roster-mend-whom = Which name?
roster-mend-how = Type the right name for { $name }, then Enter.
roster-mended = { $name } is in the list.
roster-put-back = Put back a line that was left out
roster-put-back-which = Which line?
roster-put-back-how = Type the child’s name, then Enter. { $keys ->
        [no] “ok”
       *[yes] Enter alone
    } gives { $name }.

## Beside the group

roster-who-is = The list has { $name }. Who is that?
roster-is-ours = { $name }, who { $left ->
        [yes] had left the group
       *[no] is in the group already
    }
roster-is-new = A new child
roster-was-taken-out = { $name } is in the list, but was taken out of the group.
roster-stays-out = Leave out of the group
roster-known = { $count ->
        [0] Nobody in this list is
        [one] 1 child in this list is
       *[other] { $count } children in this list are
    } already in the group.
roster-renamed = { $old } becomes { $name }, to tell equal names apart.
roster-new = New: { $names }.
roster-missing = In the group, but not in this list: { $names }.
roster-still-out = Taken out earlier, and left out: { $names }.
roster-may-be = { $name } may be the same child as { $old }. I count two children. Under Pupils, you can join them.
roster-apply-title = Change the group?
roster-apply = Yes
roster-apply-keeping = Yes, and keep those who are not in the list
roster-apply-removing = Yes, and take out those who are not in the list
roster-cancel = No, change nothing

## Why a file will not do

roster-column = column { $number } (“{ $cell }”)
roster-no-heading = I know no heading in { $file }, and the first names could be in { $columns }. Write “First name” above the right column.
roster-two-headings = In { $file }, the first names could be in { $columns }. Give only one column the heading “First name”.
roster-no-names = I found no column of names in { $file }. Write “First name” above it.
roster-empty = I found no names in { $file }.
roster-addresses = { $file } holds addresses, and no names. Export the list again, with the children’s first names.
roster-repeats = The same names come back again and again in { $file }. A class list has one line for each child.
roster-one-name = { $file } has only one name, { $name }. Add --players with the others, or with a computer player.
roster-too-many = There are more than { $most } names in { $file }. Keep one class, or write “Class” above the column of classes.
roster-long-name = Line { $line } of { $file } is too long for a name: at most { $limit } characters.
roster-ragged = Line { $line } of { $file } does not have the same columns as the rest. Look for a stray separator.
roster-open-quote = A quotation mark on line { $line } of { $file } is never closed.
roster-accents = The accents are garbled on line { $line } of { $file }: “{ $name }”. Mend the name, and save as CSV UTF-8.
roster-document = { $file } is a document or a web page. Open it, then copy its names or save it as CSV.
roster-unreadable = I cannot open { $file } as a workbook. It may be damaged, or have a password. Open it, then copy its names or save it as CSV.
roster-huge = There are too many lines or cells in { $file }. Copy only the class to a new file.
roster-several = { $file } has several sheets or classes. Make a group from it first, or save only one class.
