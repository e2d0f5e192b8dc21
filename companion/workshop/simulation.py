"""The simulated kit, worked by typed lines."""

from collections.abc import Callable
from pathlib import Path

from companion.input.lines import read_line, whole_number
from companion.setup.kits import load_calibration
from companion.storage.formats import write_model
from companion.text.errors import storing
from companion.text.words import RefusalError, excerpt
from companion.workshop.recording import read_recording
from devices.dice import FACES, fronts
from devices.recording import Replay
from devices.simulated.kit import SimulatedKit
from devices.simulated.server import KitServer
from devices.simulated.volunteer import calibrate
from devices.wiring import SQUARES, TURTLES, WELLS

_RANGES = {"square": SQUARES, "well": WELLS, "face": FACES}


class Simulation:
    def __init__(self, seed: int, calibration: Path | None, replay: Path | None) -> None:
        kit = SimulatedKit(seed)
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
        if not replay:
            self._commands |= {
                "put": (self._put, ("square",)),
                "take": (self._take, ("square",)),
                "die": (self._seat, ("well", "face")),
                "clear": (kit.clear, ("well",)),
            }

    @property
    def url(self) -> str:
        return self._server.url

    def handle(self, text: str) -> bool:
        """False once told to quit."""
        line = read_line(text)
        if not line.text or line.is_only("quit"):
            return not line.text
        name, *given = line.text.lower().split()
        act, kinds = self._commands.get(name, (None, ()))
        if name == "die" and len(given) == 3:  # the face towards the player, for calibrating
            kinds = (*kinds, "face")
        if line.is_only("help"):
            raise RefusalError("workshop-lines")
        if act is None or len(given) != len(kinds):
            raise RefusalError("workshop-unknown-line", text=excerpt(line.text))
        numbers = [whole_number(word) for word in given]
        for number, kind in zip(numbers, kinds, strict=True):
            if number not in _RANGES[kind]:
                raise RefusalError(f"workshop-no-such-{kind}")
        with self._server.lock:
            act(*numbers)
        return True

    def _seat(self, well: int, face: int, front: int | None = None) -> None:
        if front is not None and front not in fronts(face):
            raise RefusalError("workshop-no-such-front", face=face, front=front)
        self._kit.seat(well, face, front)

    def _put(self, square: int) -> None:
        if self._kit.height(square) == len(TURTLES):
            raise RefusalError("workshop-square-full", square=square)
        self._kit.put(square)

    def _take(self, square: int) -> None:
        if not self._kit.height(square):
            raise RefusalError("workshop-square-empty", square=square)
        self._kit.take(square)

    def close(self) -> None:
        self._server.close()
