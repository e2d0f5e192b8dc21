"""The real firmware on an emulated Uno, for any test that wants a kit on a serial port."""

import subprocess
import time
from collections import namedtuple
from pathlib import Path

from devices.flashing import FIRMWARE_HEX
from devices.protocol import Decoder, Frame
from tests import needs

SOURCE = Path(__file__).parents[2] / "firmware"
OPTIBOOT = Path("/usr/share/arduino/hardware/arduino/avr/bootloaders/optiboot")
RELEASED_HEX = Path(__file__).with_name("samples") / "firmware-1.0.0.hex"
BUTTONLESS_HEX = RELEASED_HEX.with_name("firmware-1.1.0.hex")
FREQUENCY = 16_000_000
SHORTER_THAN_A_LINE = 2000  # microseconds
PATIENCE = 60  # seconds; only a failing test waits this long

Clock = namedtuple("Clock", "cycle lines last_line_cycle")
Scan = namedtuple("Scan", "cycle readings")


def make(folder, *targets):
    """Run the firmware's Makefile, building into `folder`."""
    command = [needs.program("make", "make"), "-C", SOURCE, f"BUILD={folder}", *targets]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def build_firmware(folder):
    needs.program("avr-gcc", "gcc-avr")
    needs.require(Path("/usr/lib/avr/include/avr/io.h").exists(), "avr-libc")
    make(folder)
    return folder


def build_emulator(folder):
    needs.program("cc", "gcc")
    needs.require(Path("/usr/include/simavr").exists(), "libsimavr-dev")
    needs.require(OPTIBOOT.exists(), "arduino-core-avr")
    make(build_firmware(folder), "emulator")
    return folder


def wait_for(condition):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Uno:
    """A running board, from the folder of `build_emulator`. Opening `port` resets it.

    With `firmware=None` it holds only its bootloader.
    """

    def __init__(self, folder, firmware=FIRMWARE_HEX):
        command = [folder / "uno", folder / "optiboot.hex", *([firmware] if firmware else [])]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        self.port = self._process.stdout.readline().strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()

    def feed(self, millivolts):
        """Hold the 48 multiplexer inputs at these voltages."""
        self._ask("mv", *(round(float(value)) for value in millivolts))

    def wire(self, what, pins=(0, 1, 2)):
        """Put a "multiplexer", a "pull-down" alone or "nothing" on these analogue pins."""
        for pin in pins:
            self._ask("pin", pin, what)

    def supply(self, millivolts):
        self._ask("supply", millivolts)

    def fit_tray(self):
        """Plug in the I²C multiplexer and its four sensors."""
        for port in range(4):
            self.fit_sensor(port)
        self.bus("none")

    def fit_sensor(self, port, address=0x22, version=1):
        self._ask("sensor", port, address, version)

    def field(self, port, millitesla):
        self._ask("field", port, *map(float, millitesla))

    def fault(self, port, name):
        """Upset the sensor on a port, or mend it with "none". docs/sensing.md has the names."""
        self._ask("fault", port, name)

    def bus(self, fault):
        """The same, between the Uno and the I²C multiplexer."""
        self._ask("bus", fault)

    def button(self, down: bool) -> None:
        """Close or open the button's contact, with no bounce."""
        self._ask("button", int(down))

    def register(self, port, number):
        return self._ask("register", port, number)[0]

    def reset(self):
        self._ask("reset")

    def restart(self):
        """Start afresh, with no wait in the bootloader. The sensors keep their power."""
        self._ask("restart")

    def run(self, microseconds):
        self._ask("run", microseconds)

    def reach(self, port):
        """Run until the I²C multiplexer connects this port."""
        self._ask("reach", port)

    def message(self):
        """Run to the end of the next whole line, for a board at pace 0: its cycle and message."""
        while True:
            cycle, line = self._exchange("line")
            if messages := Decoder().feed(line.encode() + b"\n"):
                return int(cycle), messages[0]

    def scans(self, count):
        """The next frames, likewise."""
        scans = []
        while len(scans) < count:
            cycle, message = self.message()
            if isinstance(message, Frame):
                scans.append(Scan(cycle, list(message.readings)))
        return scans

    def scans_for(self, microseconds):
        """Run for so long, likewise, and give the frames that ended meanwhile."""
        scans = []
        while microseconds:
            step = min(microseconds, SHORTER_THAN_A_LINE)
            lines = self.clock().lines
            self.run(step)
            microseconds -= step
            if self.clock().lines > lines:
                cycle, line = self._exchange("last")
                for message in Decoder().feed(line.encode() + b"\n"):
                    if isinstance(message, Frame):
                        scans.append(Scan(int(cycle), list(message.readings)))
        return scans

    def hang(self):
        """Trap the program in an endless loop."""
        self._ask("hang")

    def pace(self, percent):
        """Run at no more than this share of real time. At 0, only when asked to."""
        self._ask("pace", percent)

    def clock(self):
        return Clock(*self._ask("clock"))

    def peek(self, address):
        return self._ask("peek", address)[0]

    def poke(self, address, byte):
        self._ask("poke", address, byte)

    def _ask(self, *words):
        return [int(number) for number in self._exchange(*words)]

    def _exchange(self, *words):
        self._process.stdin.write(" ".join(map(str, words)) + "\n")
        answer = self._process.stdout.readline().split()
        assert answer[:1] == ["ok"], f"the emulator refused {words}"
        return answer[1:]
