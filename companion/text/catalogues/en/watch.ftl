watch-title = The sensors, live. Put a piece on one, and I say what it feels.
watch-again = Live.
    .spoken = { "" }
watch-next = Next sensor
watch-previous = Previous sensor
watch-read = Read this sensor
watch-faults = Tell every fault
watch-zero = Take the kit as empty
watch-zeroed = Whatever is not calibrated now counts as empty.
watch-no-frames = The kit sends nothing.
watch-summary = { $rate } readings a second. { $number ->
        [0] { "" }
       *[other] Supply: about { $number } volts.
    } { $down ->
        [yes] The button is down.
        [no] The button is up.
       *[none] { "" }
    }
watch-empty = { $place }: empty. Noise { $number }.
watch-reading = { $place }: { $face ->
        [0] { "" }
       *[other] face { $face },
    } strength { $percent }, for a good range of { $least } to { $most }.
watch-answers = { $place }: the sensor answers.
watch-pressed = The button works.
watch-no-fault = I see no fault.
watch-swapped = { $place } feels that, and { $other } does not. If the piece is on { $other }, their cables are swapped. Change them over, or calibrate.
watch-piece-weak = { $place }: weak. If the piece is right on it, the sensor is too low or off centre, or the magnet is too weak.
watch-piece-upside-down = { $place }: reversed. The piece’s magnet is upside down, or else the square’s.
watch-die-weak = { $place }: weak. If the die is at the bottom of the well, the sensor is too low, or the die’s magnet is too weak.
watch-die-upside-down = { $place }: reversed. If the die is well seated, its magnet is upside down: open it and turn the magnet over.

## Marked in place

watch-fault-dead = dead
watch-fault-stuck = stuck
watch-fault-saturated = saturated
watch-fault-noisy = noisy
watch-fault-weak = weak
watch-fault-upside-down = reversed
