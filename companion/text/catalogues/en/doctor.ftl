doctor-flag-record = also record the raw sensor frames to this new file.
doctor-flag-seconds = how long to record; 30 by default.
doctor-flag-watch = show the sensors live, and read them aloud one at a time.
doctor-next-watch = Watch the sensors
doctor-voice-test = Testing the voice and the sound.
doctor-voice-off = My voice is off, so the voice and the sound are not checked.
doctor-voice-good = The voice and the sound work. If you heard nothing, check the volume and the speaker.
doctor-no-device = There is no sound device. Plug in a speaker or headphones, and choose it in the computer’s sound settings.
doctor-no-engine = The voice does not start. Install Mahé Companion again, or on Linux the package espeak-ng.
doctor-no-runtime = My own voice needs MSVCP140.dll, which this computer lacks. Install Microsoft’s Visual C++ Redistributable, or use the Mahé Companion installer, which includes it.
    .spoken = My own voice needs a file that this computer lacks. Use the Mahé Companion installer, which includes it.
doctor-no-voice = There is no voice for this language. Add one in the computer’s speech settings.
doctor-port-none = The port is set to none, so the kit is not checked.
doctor-no-kit = No sensing kit is plugged in. The game needs none.
doctor-other-ports = I have not opened { $ports }, which may be a copy of the Uno, or a braille display.
doctor-brltty = If a copy of the Uno is plugged in, the braille service brltty may have taken it for a display. Leave brltty in place, and use a genuine Uno.
doctor-port-good = The kit answers on { $port }, and I am allowed to use it.
    .spoken = The kit answers, and I am allowed to use its port.
doctor-simulated = It is a simulated kit.
doctor-firmware-good = Its firmware, { $version }, is up to date.
doctor-firmware = Its firmware is { $version }, and mine is { $wanted }. Put mine on it: use the kit’s menu, or the command mahe flash.
doctor-firmware-analogue = Its firmware, { $version }, is fine for a soldered kit. Only a plug-in tray or a button needs mine.
doctor-firmware-blind = If this kit has a plug-in tray, its firmware cannot see it. Put mine on it: use the kit’s menu, or the command mahe flash.
doctor-supply = Its supply is about { $number } volts, give or take 10 percent.
doctor-supply-doubtful = Its supply may be low: about { $number } volts, give or take 10 percent. The sensors of the ring need 4.5. If the kit misreads, plug it straight into the computer, with a short cable.
doctor-supply-low = Its supply is too low: about { $number } volts. The sensors of the ring need 4.5. Plug the kit straight into the computer, with a short cable, and check again.
doctor-uncalibrated = This kit is not calibrated. Use the kit’s menu, or the command mahe calibrate.
doctor-calibration = The calibration has { $squares } { $squares ->
        [one] square
       *[other] squares
    } and { $wells } { $wells ->
        [one] well
       *[other] wells
    }.
doctor-gaps = Played without sensors: { $places }. Once mended, calibrate just those.
doctor-draft = A calibration is unfinished. Calibrate again to go on with it.
doctor-sensors-good = No sensor is dead, stuck, saturated or noisy.
doctor-unmeasured = I could not check the sensors. Try again, with hands off the kit.
doctor-occupied = I feel a turtle here: { $places }. If there is none, calibrate again.
doctor-reversed = { $places }: the field is the wrong way. A turtle there has its magnet upside down. If there is none, the board has moved: put it back, or calibrate again.
doctor-moved = The board lies a little differently than at calibration. I allow for that.
doctor-displaced = The board lies too far from where it was calibrated, so I cannot follow the turtles. Clear it, lay it flat inside the lip, the same way round, and check again. If that does not help, calibrate the board again.
doctor-cup-down = The cup is on its coaster.
doctor-cup-lifted = I do not feel the cup on its coaster. If it is there, check its magnet, then calibrate the cup again.
doctor-cup-reversed = The cup’s field is the wrong way. If its magnet was turned over or replaced, calibrate the cup again.
doctor-cup-uncalibrated = There is a sensor on the cup’s input. To use it, calibrate, and choose the dice cup.
doctor-verdict = { $problems ->
        [0] Nothing is wrong.
        [one] 1 thing is wrong.
       *[other] { $problems } things are wrong.
    }
doctor-next = What now? 0 leaves.
doctor-next-findings = Hear the findings again
doctor-next-again = Check again
doctor-next-port = Check a port that I choose

## The button

doctor-button-old-firmware = This firmware is too old to have a button. Meanwhile, the 0 key serves as the button. To use a real one, put my firmware on the kit, from the kit’s menu.
doctor-button-up = No button is stuck down.
doctor-button-stuck = The button stays down. If nobody is pressing it, free it. If it moves freely, see that its two wires do not touch. On a switch with three terminals, leave the one marked NC empty.
    .spoken = The button stays down. If nobody is pressing it, free it. If it moves freely, see that its two wires do not touch. On a switch with three terminals, leave the one marked NC empty.
doctor-button-press = Press the kit’s button, to try it.
doctor-button-skip = Skip this, or the kit has no button
doctor-button-nothing = I pressed it, and nothing happens
doctor-button-works = The button works.
doctor-button-skipped = The button was not tried. On a kit with none, the 0 key serves as the button.
doctor-button-silent = I do not feel the button. Check both ends of its two wires against the build guide. Meanwhile, the 0 key serves as the button.
doctor-button-input-taken = { $places }: a sensor was calibrated on the input that this firmware keeps for the button. Move its wire to the input in the build guide, then calibrate that place again.

## Recording

doctor-recording = Recording for { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }. Leave the kit still for a moment, then move turtles and seat dice as in a game.
doctor-record-stop = Stop now
doctor-record-left = { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } left.
doctor-recorded = Frames recorded: { $frames }. The file is { $file }
doctor-not-recorded = The recording has failed.
