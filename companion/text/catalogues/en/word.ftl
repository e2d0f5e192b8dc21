word-language = English
# Babel's locale for lists and months.
word-locale = en_GB
word-numbers = zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
    thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
word-then = { $first }, then { $last }
word-day = { $day } { $month }

## Typed commands. Those of every language work in all; case and accents do not matter.

word-command-stop = stop
word-command-roll = roll
word-command-ok = ok, okay
word-command-undo = undo, cancel
word-command-redo = redo
word-command-turn = turn
word-command-scores = scores, score
word-command-positions = positions, position
word-command-where = where
word-command-rebuild = rebuild
word-command-last = last
word-command-odds = odds, moves
word-command-stack = stack, ahead
word-command-distance = distance, beach, finish
word-command-cards = cards
word-command-hint = hint
word-command-square = square
word-command-player = player
word-command-spell = spell
word-command-check = check
word-command-trust = trust
word-command-verbosity = verbosity
word-command-previous = previous
word-command-next = next
word-command-repeat = repeat
word-command-hush = hush
word-command-menu = menu
word-command-back = back
word-command-help = help, ?
word-command-quit = quit, exit
word-command-rules = rules, ask
# A word with … means this only before more text.
word-command-ask = ask …, rules …
word-command-sticker = sticker
word-command-join = join
word-command-review = review
word-command-records = records
