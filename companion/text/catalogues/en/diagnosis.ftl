diagnosis-place-square = { $count ->
        [one] Square
       *[other] Squares
    } { $numbers }
diagnosis-place-well = { $count ->
        [one] Well
       *[other] Wells
    } { $numbers }
diagnosis-place-turtle = { $count ->
        [one] Turtle
       *[other] Turtles
    } { $numbers }
diagnosis-place-die = { $count ->
        [one] Die
       *[other] Dice
    } { $numbers }
diagnosis-place-cup = The cup
diagnosis-run = { $first } to { $last }

## The place, then the remedy

diagnosis-sensor-dead = { $place }: dead sensor. Look for a loose plug, a broken wire or a bad joint.
diagnosis-sensor-stuck = { $place }: stuck sensor, whose reading never changes. Check its output wire, or replace it.
diagnosis-sensor-saturated = { $place }: saturated sensor. It is too close to a magnet, and needs a larger gap.
diagnosis-well-saturated = { $place }: saturated sensor. Move any magnet away, and check that its output does not touch 5 volts.
diagnosis-sensor-noisy = { $place }: noisy sensor. Check its plug or its ground wire, and that it cannot wobble.
diagnosis-square-weak = { $place }: weak signal. The sensor is too low or off centre: check its post.
diagnosis-square-upside-down = { $place }: the magnet under it, or the turtle’s, is upside down. If the turtle holds on other squares, turn the square’s magnet over.
diagnosis-turtle-upside-down = { $place }: its magnet is upside down. Turn it over, and seal it in again.
diagnosis-turtle-weak = { $place }: its magnet is weak, too faint to read or far weaker than the other turtles’. Check that it sits at the very bottom, or replace it.
diagnosis-turtle-strong = { $place }: its magnet is over twice as strong as that of the turtle that walked the board. Give the turtles more similar magnets.
diagnosis-turtle-small = { $place }: small magnet. I can read it, but a larger one tolerates a warped board better.
diagnosis-cup-weak = { $place }: I feel its magnet too little, or not at all. Check that the magnet is in its foot, and the sensor in the middle of the coaster.
diagnosis-cup-saturated = { $place }: saturated sensor. Use a smaller magnet, and check that the sensor’s output does not touch 5 volts.
diagnosis-die-upside-down = { $place }: its magnet is upside down, compared with the other dice. Open the die and turn it over, or make a new die.
diagnosis-die-weak = { $place }: its magnet is weak. Check that the die reaches the bottom of the well, or replace the magnet.
diagnosis-die-loose = { $place }: its magnet is loose or crooked, or the die has too much play. Shake it: if it rattles, keep it from children and glue it again.
diagnosis-plug-in-dead = { $place }: no answer from the sensor. Push its cable in at both ends. If the tray is new, calibrate it.
diagnosis-plug-in-stuck = { $place }: stuck sensor, whose reading never changes. Unplug the kit and plug it in again, or replace the sensor.
diagnosis-plug-in-saturated = { $place }: saturated sensor. Move any other magnet away.
diagnosis-plug-in-noisy = { $place }: noisy sensor. Check that it cannot wobble, and move the tray away from chargers and loudspeakers.
diagnosis-socket = Its cable belongs in socket { $socket } of the multiplexer.
diagnosis-input = Look at { $socket ->
        [0] { "" }
       *[other] socket { $socket } of the hub. On a soldered ring, that is
    } multiplexer { $letter }, input { $input }.
diagnosis-multiplexer = With so many, check the multiplexer first: its ribbon, or its supply, ground, enable and signal wires.
diagnosis-crowded = Several sensors answer at once. Keep the other turtles and the dice away. If they are, look for two output wires that touch.
diagnosis-same-sensor = Square { $square } answers as square { $other }. If a square was missed on the way, go back to it. If not, check the four select wires, S0 to S3.
diagnosis-no-turtle = I feel no magnet on square { $square }. If the turtle is there, its magnet is missing.
