"""A turtle's step: checking its magnet, and measuring its strength."""

from companion.dialogue.prompts import Dialogue
from companion.speech import Earcon
from companion.text.words import Announcement, Priority
from companion.workshop.calibration.board_steps import felt_on, held, lift
from companion.workshop.calibration.sitting import CalibrationSession
from companion.workshop.diagnosis import describe
from devices.calibration.checks import TurtleCheck, check_turtle
from devices.calibration.model import Calibration
from devices.calibration.steady import Reading
from devices.diagnosis import Part, Place, diagnose_sensors, diagnose_turtle

_USUAL = 0.8
"""The strength, in turtles, below which a turtle may still be in a hand."""


def check_a_turtle(work: CalibrationSession, turtle: int) -> Dialogue[bool]:
    """Check a turtle's magnet, and record its strength.

    Each on a square of its own, where there are enough: no turtle has to be taken off.
    """
    draft, words = work.draft, work.words
    square = _square_for(draft.calibration, turtle)

    def check(reading: Reading) -> TurtleCheck:
        return check_turtle(draft.calibration.squares[square], reading, work.baseline)

    lasts = held(lambda reading: check(reading).ok)

    def ready(reading: Reading) -> bool:
        _settle(work, turtle - 1, square, reading)
        return lasts(reading) or (check(reading).ok and check(reading).strength > _USUAL)

    def felt(reading: Reading) -> bool:
        return check(reading).readable or square in felt_on(work, reading)

    def doubt(reading: Reading) -> Announcement | None:
        return words("calibrate-doubt-turtle") if felt(reading) else None

    while True:
        if square in felt_on(work, work.connection.steady or work.baseline):
            yield from lift(work, square)
        title = words("calibrate-turtle", turtle=turtle, square=square)
        reading, _ = yield from work.wait(title, ready, doubt)
        here = Place(Part.SQUARE, square)
        faults = diagnose_sensors(reading, work.tray, draft.calibration)
        broken = [fault for fault in faults if fault.place == here]
        fault = diagnose_turtle(turtle, check(reading))
        if not fault and not broken:
            draft.calibration = draft.calibration.with_turtle(turtle, check(reading).strength)
            work.listener.say("calibrate-good", earcon=Earcon.LANDED, priority=Priority.NEWS)
            return True
        if broken or not fault or felt(reading):
            yield from work.trouble(describe(words, broken or filter(None, [fault])))
        else:
            yield from work.trouble([words("diagnosis-no-turtle", square=square)])


def _square_for(calibration: Calibration, turtle: int) -> int:
    squares = list(calibration.squares)
    return turtle if turtle in squares else squares[-1 - (turtle - 1) % len(squares)]


def _settle(work: CalibrationSession, turtle: int, busy: int, reading: Reading) -> None:
    """Measure a faint turtle again, since it may have been in the air the first time."""
    known = work.draft.calibration
    square, strength = _square_for(known, turtle), known.turtles.get(turtle, 1.0)
    if strength < _USUAL and square != busy and Place(Part.TURTLE, turtle) in work.draft.passed:
        check = check_turtle(known.squares[square], reading, work.baseline)
        if check.ok and check.strength > strength:
            work.draft.calibration = known.with_turtle(turtle, check.strength)
