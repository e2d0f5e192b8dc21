"""Writes the shipped firmware to an Arduino Uno, by its bootloader's protocol, STK500 version 1.

It never blocks, so it runs in a browser too. The bootloader cannot overwrite itself, so a
flashing that is cut short can simply be done again.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from enum import Enum
from pathlib import Path

from devices.link import SerialPort

FIRMWARE_VERSION = "1.2.0"
ANALOGUE_FIRMWARE = "1.0.0"
"""The first firmware, still right for a kit with no plug-in tray, which it cannot see."""
FIRMWARE_HEX = Path(__file__).with_name("firmware.hex")
UDEV_RULES = Path(__file__).with_name("99-mahe-kit.rules")
UNO_R4 = ("2341:0069", "2341:0369", "2341:1002", "2341:006d")
"""The USB ids of the Minima and the WiFi, each also in its bootloader. They are no AVR."""

_ATMEGA328P = b"\x1e\x95\x0f"
_PAGE = 128
_GET_SYNC, _LEAVE, _LOAD_ADDRESS, _WRITE, _READ, _SIGNATURE = b"0", b"Q", b"U", b"d", b"t", b"u"
_END, _IN_SYNC, _OK, _FLASH = b" ", b"\x14", b"\x10", b"F"
_TRIES = 3
_PULSE, _BLINKING, _PATIENCE = 0.1, 0.45, 3.0
"""In seconds. After a reset, the bootloader blinks before it listens."""


class FlashFailure(Enum):
    """Why flashing failed. Each has its own remedy."""

    NO_ANSWER = "no-answer"
    WRONG_CHIP = "wrong-chip"
    VERIFICATION_FAILED = "verification-failed"
    INTERRUPTED = "interrupted"


class FlashError(Exception):
    def __init__(self, reason: FlashFailure) -> None:
        super().__init__(reason)
        self.reason = reason


def flash(port: SerialPort, clock: Callable[[], float]) -> Iterator[float]:
    """Write the firmware and read it back. Yields the share that is done, whenever it waits.

    Raises FlashError, or the port's own OSError.
    """
    board = _Bootloader(port, clock)
    yield from board.wake()
    if (yield from board.ask(_SIGNATURE, len(_ATMEGA328P))) != _ATMEGA328P:
        raise FlashError(FlashFailure.WRONG_CHIP)
    program, size = firmware(), _PAGE.to_bytes(2, "big")
    starts = range(0, len(program), _PAGE)
    for reading, start in ((reading, start) for reading in (False, True) for start in starts):
        page, board.done = program[start : start + _PAGE], (reading + start / len(program)) / 2
        yield from board.ask(_LOAD_ADDRESS + (start // 2).to_bytes(2, "little"))
        if not reading:
            yield from board.ask(_WRITE + size + _FLASH + page)
        elif (yield from board.ask(_READ + size + _FLASH, _PAGE)) != page:
            raise FlashError(FlashFailure.VERIFICATION_FAILED)
    yield from board.ask(_LEAVE)


def firmware() -> bytes:
    """The shipped program's bytes, read from its Intel hex and padded to whole pages."""
    program = bytearray()
    for line in FIRMWARE_HEX.read_text("ascii").split():
        record = bytes.fromhex(line.removeprefix(":"))
        if record[3] == 0:
            program = program.ljust(int.from_bytes(record[1:3], "big"), b"\xff") + record[4:-1]
    return bytes(program + b"\xff" * (-len(program) % _PAGE))


class _Bootloader:
    """Talks to the Uno's bootloader, one command at a time."""

    def __init__(self, port: SerialPort, clock: Callable[[], float]) -> None:
        self._port, self._clock = port, clock
        self.done = 0.0

    def wake(self) -> Iterator[float]:
        """Reset the chip with a pulse on DTR, and catch its bootloader."""
        for _ in range(_TRIES):
            for level, seconds in ((False, _PULSE), (True, _BLINKING)):
                with suppress(OSError):  # a port with no such line resets when it is opened
                    self._port.dtr = level
                until = self._clock() + seconds
                while self._clock() < until:
                    yield self.done
                    self._port.read(4096)  # the last words of the old program
            with suppress(FlashError):
                yield from self.ask(_GET_SYNC)
                return
        raise FlashError(FlashFailure.NO_ANSWER)

    def ask(self, command: bytes, length: int = 0) -> Generator[float, None, bytes]:
        """Send a command and return its `length` bytes of answer, yielding while it waits."""
        self._port.write(command + _END)
        answer, deadline = b"", self._clock() + _PATIENCE
        while len(answer) < length + 2 and self._clock() < deadline:
            yield self.done
            answer += self._port.read(length + 2 - len(answer))
        if (answer[:1], answer[length + 1 :]) != (_IN_SYNC, _OK):
            raise FlashError(FlashFailure.INTERRUPTED)
        return answer[1:-1]
