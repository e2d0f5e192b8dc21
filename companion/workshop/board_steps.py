"""The board's steps: learning a square, checking a turtle."""

from companion.dialogue.prompts import Dialogue
from companion.speech import Earcon
from companion.text.words import Announcement, Priority
from companion.workshop.calibration_session import CalibrationSession
from companion.workshop.diagnosis import describe
from devices import wiring
from devices.calibration.checks import check_turtle
from devices.calibration.model import Calibration
from devices.calibration.steady import Reading
from devices.calibration.steps import is_clear, is_one_turtle, learn_square
from devices.diagnosis import Part, Place, diagnose_sensors, diagnose_square, diagnose_turtle

_FELT = 0.25
"""In turtles: more than drift and neighbours, less than a weak magnet."""
_SETTLED = 1.05


def felt_on(calibration: Calibration, reading: Reading) -> dict[int, float]:
    """The squares that feel something, and how much of a turtle."""
    levels = {n: check_turtle(s, reading).strength for n, s in calibration.squares.items()}
    return {square: level for square, level in levels.items() if abs(level) > _FELT}


def walk_to(work: CalibrationSession, square: int) -> Dialogue[bool]:
    draft, words = work.draft, work.words

    def ready(reading: Reading) -> bool:
        _settle(work, square - 1, reading)
        baseline, known = work.baseline, draft.calibration
        alone = is_one_turtle(baseline, reading, known.channels())
        return alone and not diagnose_square(square, baseline, reading, known)

    def doubt(reading: Reading) -> Announcement | None:
        if learn_square(work.baseline, reading, draft.calibration.channels()):
            return words("calibrate-doubt-turtle")
        known = next(iter(felt_on(draft.calibration, reading)), None)
        return words("calibrate-doubt-square", square=known) if known else None

    walking = Place(Part.SQUARE, square - 1) in draft.passed
    while True:
        on_board = work.connection.steady and not is_clear(work.baseline, work.connection.steady)
        topic = "calibrate-square-next" if walking and on_board else "calibrate-square"
        reading, insisted = yield from work.wait(words(topic, square=square), ready, doubt)
        if not insisted:
            break
        # A turtle left on the empty kit, or drift, would pass for a fault.
        yield from work.measure_empty()
        if not (said := _trouble_on(work, square, reading)):
            break
        yield from work.trouble(said)
    sensor = learn_square(work.baseline, reading, draft.calibration.channels())
    draft.calibration = draft.calibration.with_square(square, sensor)
    work.chime(Earcon.LANDED)
    # A square missed by the hand looks just like swapped wires.
    if _is_rewired(draft.calibration, square) and not _is_rewired(draft.calibration, square - 1):
        work.news("calibrate-rewired-square", square=square)
    if not insisted and not any(step.part is Part.SQUARE for step in draft.steps[draft.at + 1 :]):
        yield from _lift(work, square, settling=True)
    return True


def check_a_turtle(work: CalibrationSession, turtle: int) -> Dialogue[bool]:
    """Each on a square of its own, where there are enough: no turtle has to be taken off."""
    words, calibration = work.words, work.draft.calibration
    squares = list(calibration.squares)
    square = turtle if turtle in squares else squares[-1 - (turtle - 1) % len(squares)]
    sensor = calibration.squares[square]

    def doubt(reading: Reading) -> Announcement | None:
        return words("calibrate-doubt-turtle") if square in felt_on(calibration, reading) else None

    while True:
        if work.connection.steady and square in felt_on(calibration, work.connection.steady):
            yield from _lift(work, square)
        title = words("calibrate-turtle", turtle=turtle, square=square)
        reading, _ = yield from work.wait(title, lambda r: check_turtle(sensor, r).ok, doubt)
        here = Place(Part.SQUARE, square)
        broken = [fault for fault in diagnose_sensors(reading, calibration) if fault.place == here]
        fault = diagnose_turtle(turtle, check_turtle(sensor, reading))
        if not fault and not broken:
            work.listener.say("calibrate-good", earcon=Earcon.LANDED, priority=Priority.NEWS)
            return True
        if broken or not fault or square in felt_on(calibration, reading):
            yield from work.trouble(describe(words, broken or filter(None, [fault])))
        else:
            yield from work.trouble([words("diagnosis-no-turtle", square=square)])


def _lift(work: CalibrationSession, square: int, settling: bool = False) -> Dialogue[None]:
    def lifted(reading: Reading) -> bool:
        if settling:
            _settle(work, square, reading)
        return square not in felt_on(work.draft.calibration, reading)

    yield from work.wait(work.words("calibrate-lift", square=square), lifted)


def _settle(work: CalibrationSession, square: int, reading: Reading) -> None:
    """A turtle that was learnt while held just above its square is learnt again once it is down."""
    draft = work.draft
    sensor = draft.calibration.squares.get(square)
    if sensor and Place(Part.SQUARE, square) in draft.steps:
        level = check_turtle(sensor, reading).strength
        if level > _SETTLED:
            sensor = sensor.model_copy(update={"turtle": round(sensor.turtle * level, 2)})
            draft.calibration = draft.calibration.with_square(square, sensor)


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


def _is_rewired(calibration: Calibration, square: int) -> bool:
    sensor = calibration.squares.get(square)
    return sensor is not None and sensor.channel != wiring.square_channel(square)
