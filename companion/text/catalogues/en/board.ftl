board-status-agrees = board agrees
board-status-differs = board differs
board-status-lost = BOARD LOST
board-status-halted = PAUSED
board-none = No sensor follows the pieces. Check them by hand:

## The link

board-connected = { $kit ->
        [tray] Dice tray
       *[board] Board
    } connected.
board-back = { $kit ->
        [tray] The tray
       *[board] The board
    } is back.
board-lost = { $kit ->
        [tray] Tray
       *[board] Board
    } lost. Check its cable. The keys still work.
    .brief = { $kit ->
        [tray] Tray
       *[board] Board
    } lost. The keys still work.
board-unsteady = { $kit ->
        [tray] The tray
       *[board] The board
    } keeps coming and going. Check its cable. The keys still work.
board-displaced = I cannot feel the turtles: the board has moved. Lay it flat on its base, in its place. The dice still count.
board-replaced = I can feel the turtles again.
board-reset = { $kit ->
        [tray] The tray
       *[board] The board
    } restarted.
board-not-found = I cannot find the board. Check its cable. The keys still work.
board-denied = I am not allowed to open the board’s port. The command mahe doctor tells how to mend that. The keys still work.
board-busy = Another program is using the board. Close it. The keys still work.
board-driver = Windows’ driver refuses the board. Check the kit, from the kit’s menu. The keys still work.
board-silent = The board sends nothing. It may need its firmware. The keys still work.
board-incompatible = The board’s firmware is of another version: flash it again. The keys still work.
board-bad-port = “{ $port }” is not a port. Give a device, a pyserial address, auto or none.
board-not-calibrated = This board is not calibrated, so we play with the keys.
board-no-tray = There is no calibrated dice tray, so key in the dice.
board-calibration-damaged = { $file } is not a calibration, or is damaged.
board-calibration-newer-version = The calibration { $file } comes from a newer version. Update Mahé Companion.
board-failed-square = I cannot feel { $count ->
        [one] square
       *[other] squares
    } { $numbers }, so I trust you there.
board-failed-well = I cannot feel { $count ->
        [one] well
       *[other] wells
    } { $numbers }: key in all the dice, and 0 to stop.
board-wells-back = I can feel the wells again.
board-failed-unlearnt = { $count ->
        [one] Well { $numbers } is
       *[other] Wells { $numbers } are
    } not calibrated: key in the die that goes there.
board-failed-cup = I cannot feel the cup. Play on, and remember the button.

## Turtles

board-in-place = In place.
    .brief = { "" }
board-agrees = The board agrees, as far as I can feel.
board-in-hand = The board agrees, but for the turtle being moved.
board-trusted = I stop checking the board, until you ask for a check.
