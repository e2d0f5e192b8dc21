sheets-title = Sheets to print
sheets-which = Which sheets?
sheets-everything = Everything for this game
sheets-part-board = Stickers for the board
sheets-part-cards = Stickers for the cards
sheets-part-rules = The rules in large print
sheets-part-squares = The list of squares
sheets-part-prices = The price table in large print
sheets-part-numbers = Stickers for any numbers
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
sheets-how-swell = Print the stickers in colour, at 100 percent. The bar at the top must measure 50 millimetres.
sheets-how-cutter = Cut the stickers at true size. The bar at the top must measure 50 millimetres.
sheets-how-large-print = Open the large print in a web browser, and print it from there.

## On the sheets

sheets-title-board = { $game }: stickers for the board
sheets-title-cards = { $game }: stickers for the cards
sheets-title-rules = { $game }: the rules
sheets-title-squares = { $game }: the squares
sheets-title-prices = { $game }: prices
sheets-title-numbers = Stickers
sheets-adapting = Check the list against your board, from the start. Raise the edge of each square with string or relief paint. Put each sticker beside its square.
sheets-textures = Give each kind a texture. For example: fur for a hare, ribbed card for a carrot, felt for a lettuce, sandpaper for a tortoise, a foam triangle for a flag, and 2, 3 or 4 sticks for a number.
sheets-going-back = Going forward costs carrots. Going back to a tortoise earns 10 carrots a square.
sheets-column-square = Square
sheets-column-kind = Kind
sheets-column-sticker = Sticker
sheets-column-distance = Squares forward
sheets-column-price = Carrots

## File names

sheets-folder = Mahé sheets
sheets-name-mahe = mahe
sheets-name-hare = hare
sheets-name-board = board
sheets-name-cards = cards
sheets-name-rules = rules
sheets-name-squares = squares
sheets-name-prices = prices
sheets-name-numbers = stickers
sheets-name-swell = swell
sheets-name-cutter = cutter

## Help, which is printed and never spoken

sheets-flag-only = make just this; may be repeated. NUMBERS such as 1-20 25 make just those stickers.
sheets-flag-medium = swell paper, by default, or a cutting machine.
sheets-flag-paper = the paper size; a4 by default.
sheets-flag-out = a folder, instead of one in your documents. No file is overwritten.
