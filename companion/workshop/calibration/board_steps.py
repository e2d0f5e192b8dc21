"""The board's steps: learning each square from one turtle."""

from collections.abc import Callable

from companion.dialogue.prompts import Dialogue
from companion.speech import Earcon
from companion.text.words import Announcement
from companion.workshop.calibration.sitting import Act, CalibrationSession, DetourError
from companion.workshop.diagnosis import describe
from devices import wiring
from devices.calibration.checks import check_turtle
from devices.calibration.magnets import is_faint
from devices.calibration.model import Calibration, SquareSensor
from devices.calibration.steady import Reading
from devices.calibration.steps import is_one_turtle, learn_square
from devices.diagnosis import (
    Fault,
    FaultKind,
    Part,
    Place,
    diagnose_square,
)

_FELT = 0.25
"""The level, in turtles, that is felt: more than drift and neighbours, less than a weak magnet."""
_SETTLED = 1.05
_HELD_READINGS = 3
"""Steady readings in a row, or two seconds, after which a faint turtle is not in a hand."""

_Test = Callable[[Reading], bool]


class _Landing:
    """Judges the readings while the turtle is awaited on one square."""

    def __init__(self, work: CalibrationSession, square: int) -> None:
        self._work, self._square = work, square
        self._held = held(self.is_sound)

    def sensor(self, reading: Reading) -> SquareSensor | None:
        return learn_square(self._work.baseline, reading, self._work.draft.calibration.channels())

    def is_sound(self, reading: Reading) -> bool:
        """Whether exactly one new sensor feels the turtle, with no fault."""
        baseline, known = self._work.baseline, self._work.draft.calibration
        alone = is_one_turtle(baseline, reading, known.channels())
        return alone and not diagnose_square(self._square, baseline, reading, known)

    def title(self) -> Announcement:
        work, before = self._work, self._square - 1
        now, topic = work.connection.steady or work.baseline, "calibrate-square"
        if self.is_sound(now):
            topic = "calibrate-square-again"
        elif Place(Part.SQUARE, before) in work.draft.passed and before in felt_on(work, now):
            topic = "calibrate-square-next"
        return work.words(topic, square=self._square)

    def ready(self, reading: Reading) -> bool:
        """Whether a reading can be accepted without the volunteer's word."""
        _settle(self._work, self._square - 1, reading)
        known, lasting = self._work.draft.calibration, self._held(reading)
        sensor = self.sensor(reading) if self.is_sound(reading) else None
        if not sensor or not _is_expected(known, self._square, sensor.channel):
            return False
        # On the first square, a small magnet has nothing to be compared with.
        return not is_faint(sensor, known) or (lasting and not known.has_board)

    def doubt(self, reading: Reading) -> Announcement | None:
        """The hint to give about a reading that was not accepted, if any."""
        words, known = self._work.words, self._work.draft.calibration
        if not (sensor := self.sensor(reading)):
            felt = felt_on(self._work, reading)
            return words("calibrate-doubt-square", square=felt[0]) if felt else None
        if not self.is_sound(reading) or _is_expected(known, self._square, sensor.channel):
            return words("calibrate-doubt-turtle")
        for other in wiring.SQUARES:
            if wiring.square_channel(other) == sensor.channel:
                return words("calibrate-doubt-other-square", square=other)
        return words("calibrate-doubt-wire")


def calibrate_square(work: CalibrationSession, square: int) -> Dialogue[bool]:
    """Ask for the turtle on a square, and learn that square's sensor."""
    draft, landing = work.draft, _Landing(work, square)
    while True:
        reading, insisted = yield from work.wait(landing.title(), landing.ready, landing.doubt)
        if emptied := not landing.is_sound(reading):
            # A turtle left on the empty kit, or drift, would pass for a fault.
            yield from work.measure_empty()
        if not (said := _trouble_on(work, square, reading)):
            break
        yield from work.trouble(said)
    sensor, others = landing.sensor(reading), draft.calibration
    assert sensor
    _keep(work, square, sensor)
    work.chime(Earcon.LANDED)
    if insisted and not _is_expected(others, square, sensor.channel):
        work.news("calibrate-rewired-square", square=square)
    if others.has_board and is_faint(sensor, others):
        faint = Fault(FaultKind.WEAK, Place(Part.SQUARE, square))
        work.news(*describe(work.words, [faint]), "calibrate-faint-kept")
    if not emptied and not any(step.part is Part.SQUARE for step in draft.steps[draft.at + 1 :]):
        try:
            yield from lift(work, square, lambda reading: _settle(work, square, reading))
        except DetourError as detour:
            # The step to go back to is this square, not the one before.
            raise DetourError(Act.RETRY if detour.act is Act.BACK else detour.act) from None
    return True


def felt_on(work: CalibrationSession, reading: Reading) -> list[int]:
    """The learnt squares that feel a turtle, either way up."""
    return [
        square
        for square, sensor in work.draft.calibration.squares.items()
        if abs(check_turtle(sensor, reading, work.baseline).strength) > _FELT
    ]


def held(test: _Test) -> _Test:
    """Wrap `test` so that it passes only after several passing readings in a row."""
    count = 0

    def lasts(reading: Reading) -> bool:
        nonlocal count
        count = count + 1 if test(reading) else 0
        return count >= _HELD_READINGS

    return lasts


def lift(
    work: CalibrationSession, square: int, watch: Callable[[Reading], None] = lambda _: None
) -> Dialogue[None]:
    """Ask for the turtle to be lifted off a square, and wait until it is."""

    def lifted(reading: Reading) -> bool:
        watch(reading)
        return square not in felt_on(work, reading)

    yield from work.wait(work.words("calibrate-lift", square=square), lifted)


def _keep(work: CalibrationSession, square: int, sensor: SquareSensor) -> None:
    """Store a square's sensor in the draft.

    A square that is redone keeps the others' unit, even if turtle 1 has a new magnet.
    """
    known = work.draft.calibration
    turtle = round(sensor.turtle / known.turtles.get(1, 1.0), 2)
    work.draft.calibration = known.with_square(square, sensor.model_copy(update={"turtle": turtle}))


def _settle(work: CalibrationSession, square: int, reading: Reading) -> None:
    """Learn a square again if its turtle, first held just above it, has now come down."""
    known = work.draft.calibration
    sensor = known.squares.get(square)
    if sensor and Place(Part.SQUARE, square) in work.draft.steps:
        level = check_turtle(sensor, reading, work.baseline).strength
        if level > _SETTLED * known.turtles.get(1, 1.0):
            _keep(work, square, sensor.model_copy(update={"turtle": sensor.turtle * level}))


def _trouble_on(work: CalibrationSession, square: int, reading: Reading) -> list[Announcement]:
    words, baseline, known = work.words, work.baseline, work.draft.calibration
    if learn_square(baseline, reading, known.channels()):
        if not is_one_turtle(baseline, reading, known.channels()):
            return [words("diagnosis-crowded")]
    elif sensor := learn_square(baseline, reading):
        for other, learnt in known.squares.items():
            if learnt.channel == sensor.channel:
                return [words("diagnosis-same-sensor", square=square, other=other)]
    fault = diagnose_square(square, baseline, reading, known)
    said = describe(words, filter(None, [fault]))
    if fault and fault.place.part is Part.TURTLE:
        said.append(words("calibrate-other-turtle", square=square))
    return said


def _is_expected(calibration: Calibration, square: int, channel: int) -> bool:
    """Whether a channel is as drawn, or continues the run of the two squares before.

    Any other takes the volunteer's word: a hand on the wrong square looks just like swapped wires.
    """
    if channel == wiring.square_channel(square):
        return True
    first, second = calibration.squares.get(square - 2), calibration.squares.get(square - 1)
    if not (first and second):
        return False
    return (second.channel - first.channel, channel - second.channel) in ((1, 1), (-1, -1))
