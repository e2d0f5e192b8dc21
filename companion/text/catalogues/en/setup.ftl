setup-how-many = How many players? { $least } to { $most }.
setup-name = Name { $seat } of { $count }, then Enter. { $keys ->
        [no] “ok”
       *[yes] Enter alone
    } gives { $spare }.
    .touch = Name { $seat } of { $count }: type or dictate it, then Enter. Or tap { $spare }, or a computer player.
setup-name-or-computer = { setup-name } The plus sign gives a computer player.
    .touch = { setup-name.touch }
setup-a-computer = A computer player
setup-known-names = A number and Enter gives a name that I know. { $names }.
setup-alone = Which race?
setup-one-more = { $name } plays. One more.
setup-spare-names = Coco Kiwi Mango Lychee Papaya Vanilla Banana Pepper
setup-seated = { $name }.
setup-how-to-correct = To correct a name: slash.
    .touch = To correct a name: Back.
setup-board = Lay out the kit by touch, or play with no board
setup-without-board = Play with no board
setup-with-board = Play with the board
setup-no-board = With no board.
setup-review = { $names } play. { $length } { $keys ->
        [no] 1
       *[yes] Enter
    } starts.
    .touch = { $names } play. { $length }
setup-length = About { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }.
setup-start = Start the game
setup-number = { $option }: { $least } to { $most }, then Enter.
setup-noted = Noted.
setup-empty-name = A name is missing.
setup-long-name = “{ $name }” is too long: a name has at most { $limit } characters.
setup-no-computers = This game has no computer players.
setup-no-such-computer = { $name } is no computer player: choose { $styles }.

## Players

setup-players = Players
setup-add-person = Add a person
setup-add-computer = Add a computer player
setup-remove = Take a player out
setup-remove-whom = Take out whom?
setup-who-starts = Who starts
setup-reset = { $option }: back to the usual order.
setup-detail = Detail for each player
setup-whose-detail = For whom?
setup-which-detail = How much shall I say to { $name }?
setup-detail-brief = brief: just the result
setup-detail-normal = normal: with the sum and a landmark
setup-detail-teaching = teaching: with the reasons
setup-detail-usual = as in the settings
setup-save-group = Save as a group
setup-rename = Correct a name
setup-new-name = Type the right name in place of { $name }, then Enter.

## Presets

setup-presets = Presets
setup-preset-short = { $minutes }-minute game
setup-preset-save = Save these options as a preset
setup-preset-delete = Delete a preset
setup-preset-spare = Preset { $number }
setup-preset-which-name = Name the preset, then Enter. { $keys ->
        [no] “ok”
       *[yes] Enter alone
    } gives { $spare }.
setup-preset-replace = The preset { $name } exists. Replace it?
setup-preset-saved = Preset saved: { $name }.
setup-preset-really-delete = Delete the preset { $name }?
setup-preset-deleted = Preset deleted: { $name }.
setup-no-such-preset = There is no preset “{ $name }”: choose { $names }.
