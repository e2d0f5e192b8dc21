"""The simulated kit, worked by typed lines."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.input.lines import read_line, whole_number
from companion.kit.finding import load_calibration
from companion.storage.formats import write_model
from companion.text.errors import storing
from companion.text.words import RefusalError, excerpt
from companion.workshop.recording import read_recording
from devices.dice import FACES, fronts
from devices.recording import Replay
from devices.simulated.electronics import SensorFault
from devices.simulated.kit import SimulatedKit
from devices.simulated.ring import Lie
from devices.simulated.server import KitServer
from devices.simulated.volunteer import calibrate
from devices.wiring import SQUARES, TURTLES, WELLS

KITS = ("released", "cup", "tray", "ring")
DEFAULT_KIT = "ring"
_FAULTS = {fault.value: fault for fault in SensorFault} | {"none": None}
_RANGES = {"square": SQUARES, "well": WELLS, "face": FACES}
_MILLIMETRES = re.compile(r"[-+]?\d([.,]\d+)?")
_FURTHEST = 5
_GESTURE = 0.3
_SHAKING = 1.5
"""Seconds that the cup is shaken for: enough for a calibration to see the cup lifted."""


class Simulation:
    """Serves a simulated kit or a recording on a port, and does to it what each line says."""

    def __init__(
        self, seed: int, calibration: Path | None, replay: Path | None, build: str = DEFAULT_KIT
    ) -> None:
        soldered = build in ("released", "cup")
        kit = SimulatedKit(
            seed,
            board=build != "tray",
            cup=build != "released",
            button=not soldered,
            soldered=soldered,
        )
        self._seconds = 0.0
        self._kit = kit
        if calibration and replay:
            raise RefusalError("workshop-replay-calibration")
        if calibration and calibration.is_file() and calibration.stat().st_size:
            load_calibration(calibration)  # never overwrite a file of another kind
        with storing():
            if calibration:
                write_model(calibrate(kit), calibration)
        self._server = KitServer(Replay(read_recording(replay)) if replay else kit)
        self._commands: dict[str, tuple[Callable[..., object], tuple[str, ...]]] = {
            "unplug": (self._server.unplug, ()),
            "plug": (self._server.plug, ()),
        }
        self._has_sensors = not replay
        if not replay:
            self._commands |= {
                "put": (self._put, ("square",)),
                "take": (self._take, ("square",)),
                "die": (self._seat, ("well", "face")),
                "clear": (self._clear, ("well",)),
                "askew": (self._seat_askew, ("well",)),
                "press": (self._press, ()),
                "cup": (self._shake_cup, ()),
                "raise": (self._raise, ("length",)),
                "lean": (self._lean, ("square", "length")),
            }

    @property
    def url(self) -> str:
        return self._server.url

    def handle(self, text: str) -> bool:
        """Carry out one typed line. False once told to quit."""
        line = read_line(text)
        if not line.text or line.is_only("quit"):
            return not line.text
        name, *given = line.text.lower().split()
        if name == "fault" and self._has_sensors:
            self._fault(given)
            return True
        act, kinds = self._commands.get(name, (None, ()))
        if name == "die" and len(given) == 3:  # the face towards the player, for calibrating
            kinds = (*kinds, "face")
        if line.is_only("help"):
            raise RefusalError("workshop-lines")
        if act is None or len(given) != len(kinds):
            raise RefusalError("workshop-unknown-line", text=excerpt(line.text))
        if not self._kit.has_board and {"square", "length"} & set(kinds):
            raise RefusalError("workshop-no-board")
        numbers = [_number(word, kind) for word, kind in zip(given, kinds, strict=True)]
        with self._server.lock:
            # The kit's time passes only while someone reads it.
            self._seconds = _GESTURE if self._server.has_readers else 0
            self._kit.take_turns(self._seconds)
            act(*numbers)
        return True

    def _seat(self, well: int, face: int, front: int | None = None) -> None:
        if front is not None and front not in fronts(face):
            raise RefusalError("workshop-no-such-front", face=face, front=front)
        self._kit.seat(well, face, front, seconds=self._seconds)

    def _seat_askew(self, well: int) -> None:
        self._kit.seat_askew(well, self._seconds)

    def _press(self) -> None:
        if not self._kit.has_button:
            raise RefusalError("workshop-no-button")
        if self._server.has_readers:  # else it would wait, and reach the next program to connect
            self._kit.press()

    def _fault(self, words: list[str]) -> None:
        """Break the sensor at a place, or mend it, at once."""
        kit = self._kit
        match words:
            case [kind, "well", number] if kind in _FAULTS:
                fail = partial(kit.fail_well, int(_number(number, "well")))
            case [kind, "square", number] if kind in _FAULTS:
                if not kit.has_board:
                    raise RefusalError("workshop-no-board")
                fail = partial(kit.fail_square, int(_number(number, "square")))
            case [kind, "cup"] if kind in _FAULTS:
                if not kit.has_cup:
                    raise RefusalError("workshop-no-cup")
                fail = partial(kit.fail_cup)
            case [kind, *_] if kind in _FAULTS:
                raise RefusalError("workshop-no-such-place")
            case _:
                raise RefusalError("workshop-no-such-fault")
        with self._server.lock:
            fail(_FAULTS[kind])

    def _put(self, square: int) -> None:
        if self._kit.height(square) == len(TURTLES):
            raise RefusalError("workshop-square-full", square=square)
        self._kit.put(square, seconds=self._seconds)

    def _take(self, square: int) -> None:
        if not self._kit.height(square):
            raise RefusalError("workshop-square-empty", square=square)
        self._kit.take(square, self._seconds)

    def _clear(self, well: int) -> None:
        self._kit.clear(well, self._seconds)

    def _shake_cup(self) -> None:
        if not self._kit.has_cup:
            raise RefusalError("workshop-no-cup")
        self._kit.lift_cup(self._seconds)
        self._kit.take_turns(self._seconds and _SHAKING)
        self._kit.set_cup(self._seconds)

    def _raise(self, height: float) -> None:
        self._kit.lay(Lie(height), self._seconds)

    def _lean(self, square: int, depth: float) -> None:
        self._kit.lean(square, depth, self._seconds)

    def close(self) -> None:
        self._server.close()


def _number(word: str, kind: str) -> float:
    if kind == "length":
        length = float(word.replace(",", ".")) if _MILLIMETRES.fullmatch(word) else None
        if length is None or abs(length) > _FURTHEST:
            raise RefusalError("workshop-no-such-length", most=_FURTHEST)
        return length
    number = whole_number(word)
    if number is None or number not in _RANGES[kind]:
        raise RefusalError(f"workshop-no-such-{kind}")
    return number
