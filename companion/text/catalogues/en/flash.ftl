flash-not-local = Firmware goes on through a USB cable. Give the Arduino’s own port, not a network address.
flash-no-avrdude = I need the free program avrdude, and cannot find it.
flash-install = { $system ->
       *[linux] Install the package avrdude. On Debian, Ubuntu or a Raspberry Pi, the command is: sudo apt install avrdude. The Arduino IDE’s copy also works.
        [darwin] Install the Arduino IDE and open it once, or use the command: brew install avrdude.
        [win32] Install the Arduino IDE, from arduino.cc, and open it once so that it fetches its tools.
    } Then try again.
flash-overwrite = This erases the program of the Arduino on { $port }, and puts the kit’s in its place. Calibrations are kept. Go ahead?
flash-answer-yes = Yes
flash-answer-no = No
flash-answer-other = Choose another port
flash-declined = Nothing was written.
flash-writing = Writing. Leave the cable in.
flash-verified = Written and verified.
flash-done = The kit answers, with firmware { $version }. Once it is wired, calibrate it.
flash-mute = But the kit does not answer with the new firmware. Unplug it, plug it in again, and check the kit.
flash-failed = The firmware is not installed.
flash-no-answer = No Uno answers on this port. Check that it is an Uno R3, with nothing wired to pins 0 and 1, and try again.
flash-wrong-chip = This board has another chip. The kit needs an Arduino Uno R3.
flash-verification-failed = What I read back is not what I wrote. Try again with another cable, straight into the computer.
flash-timeout = It took too long. Unplug the Arduino, plug it in again, and try again.
flash-avrdude-broken = The program avrdude is there, but does not start.
flash-unknown = The program avrdude gave an error that I do not know. Plug the Arduino in again, and try again.
flash-log = The details are in { $file }
    .spoken = The details are in the errors folder.
