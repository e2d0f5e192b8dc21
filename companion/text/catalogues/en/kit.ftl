kit-menu = The sensing kit
kit-menu-calibrate = Calibrate
kit-menu-doctor = Check the voice and the kit
kit-menu-flash = Put the firmware on the Arduino
kit-menu-record = Record the sensors to a file
kit-menu-trace = Save the trace of the last game with the kit
kit-menu-try = Try a game on a simulated kit
kit-menu-watch = Watch the sensors
kit-menu-save = Save the calibration as a file
kit-menu-open = Open a calibration file
kit-menu-port = Choose the kit’s port
kit-replace-calibration = This kit already has a calibration. Replace it?

## In a browser

kit-no-web-serial = This browser cannot reach a kit: use Chrome or Edge, on a computer or a Chromebook.
kit-choose-port = Choose the kit in the browser’s list. Do not choose a braille display.
kit-no-port-chosen = No port is chosen. Plug the kit in, and try again.
kit-port-chosen = The port is chosen, and I will remember it.
kit-loading = I am loading what the sensors need.
kit-not-loaded = I could not load what the sensors need. The first time, that needs the network.

## Finding it

kit-port-none = This needs the kit, but the port is set to none. Start again without that option.
kit-none = I find no kit. Plug in its USB cable, or try another: some cables only carry power.
kit-unrecognised = I recognise no Arduino, but yours may be a copy. To learn which entry it is, unplug it and plug it in again. Do not choose a braille display.
kit-which-kit = There are several kits. Which one?
kit-which-port = Which port is the kit’s? I open only the one you choose.
kit-port = { $name }, { $description }
kit-just-plugged = Number { $number } has just been plugged in.
kit-unsure = I am not sure which port is the kit’s, so I open none. If it is plugged in, check it from the kit’s menu. The keys still work.
kit-borrowed = I use the calibration made on another USB socket.
kit-moved = I know a kit like this one, from another USB socket. Is it the same?
kit-moved-yes = Yes: keep its calibration
kit-moved-no = No, this is another kit
kit-connecting = Connecting to { $port }.
    .spoken = Connecting to the kit.
kit-link-not-found = I cannot open { $port }. Check the kit’s cable, and the port’s name.
kit-link-busy = Another program is using { $port }. Close any game, and the Arduino IDE, then try again.
kit-link-driver = Windows’ driver for { $port } refuses this copy of the Uno. Install version 3.5.2019.1 of the CH340 driver, in place of 3.8.
kit-link-silent = { $port } sends nothing that I understand. If it is the kit, it needs its firmware: use the kit’s menu, or the command mahe flash.
kit-link-incompatible = The kit’s firmware is of another version. Put mine on it: use the kit’s menu, or the command mahe flash.
kit-link-denied = I am not allowed to open { $port }.
kit-group = On Linux, serial ports belong to the group { $group }. Join it with this command, then log out and in again.
kit-group-command = sudo usermod -aG { $group } $USER
    .spoken = sudo, user mod in one word, dash small A capital G, { $group }, then your user name.
kit-rule = For a genuine Uno, I also come with a udev rule. It opens the port to whoever sits at the computer, and keeps the modem manager off it. Copy it with this command, then plug the kit in again.
kit-rule-command = sudo cp { $rule } /etc/udev/rules.d/
    .spoken = The command is long: it is written out here, and in the build guide.

## Listening to it

kit-lost = The kit is lost. Check its cable: I will go on from here.
kit-back = The kit is back.
kit-unsteady = The kit keeps dropping out. Push its cable in, or try another.
kit-measuring = Hands off.
kit-restless = Something keeps moving. Let go of the pieces, and keep magnets away.
kit-board-alone = I feel the board, and no dice tray.
kit-tray-alone = I feel the dice tray, and no board.
kit-no-sensor = The Arduino answers, but none of its sensors does. Check the 5 volt and ground wires, and the cable from the Arduino to the multiplexer.
