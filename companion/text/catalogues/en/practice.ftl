practice-which-group = Which group are you in?
practice-no-group = None: keep no record
practice-someone-else = Someone else
practice-who = Who is practising?
practice-hello = Hello, { $name }.
practice-not-kept = You can still practise, but I will keep no record.
practice-which-level = Which stickers? { $keys ->
        [yes] Enter takes
       *[no] I suggest
    } number { $number }.
practice-entry = { $learnt ->
        [yes] { $level }: learnt{ $felt ->
            [yes] , by touch too
           *[no] { "" }
        }
       *[no] { $level }{ $felt ->
            [yes] : learnt by touch
           *[no] { "" }
        }
    }
practice-level-dots = Dots, 1 to 4
practice-level-circle = The circle, 5 to 9
practice-level-square = The square, 10 to 19
practice-level-tens = Squares with several dots, 20 to 99
practice-which-way = Which way?
practice-way-both = Both ways
practice-way-read = From shapes to the number
practice-way-make = From the number to shapes
practice-way-feel = By touch, on the printed cards
practice-way-key = Explore the key card
practice-about-dots = Each dot is worth 1.
practice-about-circle = A pointed circle is a circle with a dot in it. It is worth 5, and each dot beside it adds 1.
practice-about-square = A pointed square is a square with a dot in it. It is worth 10. Add the shapes beside it.
practice-about-tens = Each dot inside a square is worth 10. A dot beside it is still worth 1.
practice-how-read = { $keys ->
        [yes] When I name shapes, key in their number, then Enter. Enter alone gives the answer.
       *[no] When I name shapes, type their number. To hear the answer, type ok.
    }
practice-how-make = When I say a number, { $keys ->
        [yes] key in its shapes one by one:
       *[no] describe its shapes, or list them on one line:
    } { $level ->
        [dots] 1 for each dot.
        [circle] 5 for the circle, 1 for each dot.
        [square] 0 for the square, 5 for the circle, 1 for each dot.
       *[tens] 0 for each dot in the square, 5 for the circle, 1 for each dot beside.
    } { $keys ->
        [yes] Then Enter.
       *[no] { "" }
    }
    .touch = When I say a number, tap its shapes one by one, then Enter. From the left, they are the dot, the circle and the square.
practice-read = { $shapes }. What number?
practice-make = Which shapes make { $number }?
practice-so-far = { $shapes }. Anything more for { $number }?
    .brief = { $shapes }.
practice-circles = { $count ->
        [one] a pointed circle
       *[other] { $count } pointed circles
    }
practice-dots = { $count ->
        [one] a dot
       *[other] { $count } dots
    }
practice-no-such-key = Give one shape at a time: 1 for a dot, 5 for the circle, 0 for the square.
practice-too-much = That is too many: stickers stop at { $most }.
practice-right = Yes, { $number } is { $shapes }.
    .brief = Yes!
practice-shorter = That does make { $number }, but there is a shorter way: { $shapes }.
practice-not = { $made ->
        [yes] No, that makes { $number }.
       *[no] Not { $number }.
    }
practice-told = Here is the answer.
practice-plus = plus
practice-because = { $count ->
        [one] { $shapes }: that is { $number }.
       *[other] { $shapes }: { $sum } is { $number }.
    }
practice-score = { $right } out of { $asked } at the first try.
practice-passed = { $all ->
        [yes] Well done: you know all the stickers!
       *[no] Well done: you know these stickers!
    }

## The printed cards

practice-need-cards = You need the practice cards, from Sheets to print.
    .brief = { "" }
practice-find-sheet = Take the sheet with { $bars ->
        [one] 1 bar
       *[other] { $bars } bars
    } along its edge. Lay it with the triangle at the top right, away from you. { $keys ->
        [yes] Then Enter.
       *[no] Then type ok.
    }
practice-how-feel = There are nine cards, in three rows. Feel the one that I name, and { $keys ->
        [yes] key in its number, then Enter. Enter alone skips it.
       *[no] type its number. To skip it, type ok.
    }
practice-feel = { $place }. What number?
practice-place-top-left = Top row, on the left
practice-place-top-middle = Top row, in the middle
practice-place-top-right = Top row, on the right
practice-place-middle-left = Middle row, on the left
practice-place-middle-middle = The very centre
practice-place-middle-right = Middle row, on the right
practice-place-bottom-left = Bottom row, on the left
practice-place-bottom-middle = Bottom row, in the middle
practice-place-bottom-right = Bottom row, on the right
practice-mislaid = That may be another card. Let’s check your sheet.
practice-skipped = This one does not count. Here is what it has.
practice-key-card = The key card is the sheet with a triangle and no bars. Put the triangle at the top right. In each row, a line leads from a shape to what it is worth.
practice-key-dots = First row: a dot is worth 1.
practice-key-circle = Second row: a pointed circle is worth five dots.
practice-key-square = Third row: a pointed square is worth two circles, so 10.
practice-key-tens = Last row: a square with two dots in it is worth two squares, so 20.
