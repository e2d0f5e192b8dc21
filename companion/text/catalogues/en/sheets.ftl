sheets-title = Sheets to print
sheets-which = Which sheets?
sheets-everything = Everything for this game
sheets-part-board = Stickers for the board
sheets-part-rules = The rules and the keys, in large print
sheets-part-numbers = Stickers for any numbers
sheets-part-raised-board = A board in raised lines
sheets-part-practice = The practice cards and the key card
sheets-which-numbers = Which numbers, from 1 to 99? Put a space or a plus between them, or a dash for a range. Then Enter.
sheets-which-medium = How will you make the stickers?
sheets-medium-swell = On swell paper
sheets-medium-cutter = With a cutting machine
sheets-which-paper = Which paper size?
sheets-paper-a4 = A4
sheets-paper-letter = US Letter
sheets-not-numbers = “{ $text }” is not a number, or a range such as 1-20.
sheets-how-many = Give from 1 to { $most } numbers.
sheets-not-a-folder = { $file } is a file, not a folder.
sheets-saved = { $count ->
    [one] 1 file
   *[other] { $count } files
    } saved in { $path }
    .spoken = { $count ->
        [one] 1 file
       *[other] { $count } files
        } saved in the folder { $folder }{ $documents ->
        [yes] , in your documents.
       *[no] .
        }
    .page = { $count ->
        [one] 1 file is ready.
       *[other] { $count } files are ready, in one ZIP.
    }
sheets-how-swell = Print the swell paper in colour, at 100 percent. The bar at the top must measure 50 millimetres.
sheets-how-cutter = Cut the stickers at true size. The bar at the top must measure 50 millimetres.
sheets-how-board = Once the board’s pages have swollen, cut each along its blue frame. Glue them edge to edge on stiff card, by the row and column printed on each.
sheets-how-practice = Leave the practice cards together on their sheets. Cut only the blue corner, beside the triangle.
sheets-swell-only = The raised board, the practice cards and the key card are made only on swell paper.
sheets-how-to-open = Open each web page in a browser, and print it from there.

## On the sheets

sheets-title-board = { $game }: stickers for the board
sheets-title-rules = { $game }: the rules
sheets-title-raised-board = { $game }
sheets-title-tile = { $title }: row { $row } of { $rows }, column { $column } of { $columns }
sheets-title-practice = Practice cards
sheets-title-key = Key card
sheets-title-sheet = Practice cards, sheet { $bars }. { $level }
sheets-title-numbers = Stickers
sheets-title-keyboard = { $game }: the keys
sheets-column-key = Key
sheets-column-does = What it does

## File names

sheets-folder = Mahé sheets
sheets-name-raised-board = raised-board
sheets-name-practice = practice-cards
sheets-name-numbers = stickers
sheets-name-cutter = cutter
sheets-name-large-print = large-print

## Help, which is printed and never spoken

sheets-flag-only = make just this; may be repeated. NUMBERS such as 1-20 25 make just those stickers.
sheets-flag-medium = swell paper, by default, or a cutting machine.
sheets-flag-paper = the paper size; a4 by default.
sheets-flag-out = a folder, instead of one in your documents. No file is overwritten.
