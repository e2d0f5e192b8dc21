"""The cup's step: learning the sensor under its coaster."""

from companion.dialogue.prompts import Dialogue
from companion.speech import Earcon
from companion.text.words import Announcement
from companion.workshop.calibration.sitting import CalibrationSession
from companion.workshop.diagnosis import describe
from devices.calibration.steady import Reading
from devices.calibration.steps import is_clear, learn_cup
from devices.diagnosis import CUP, cup_seems_down, diagnose_cup, diagnose_sensors


def learn_the_cup(work: CalibrationSession, _: int) -> Dialogue[bool]:
    """Learn the coaster's sensor. It ends with the cup on its coaster, out of the way."""
    draft = work.draft
    if broken := [
        fault for fault in diagnose_sensors(work.baseline, work.tray) if fault.place == CUP
    ]:
        yield from work.trouble(describe(work.words, broken))
    before = work.connection.steady or work.baseline
    down = cup_seems_down(before)
    while True:
        after = yield from _move(
            work, before, "calibrate-cup-lift" if down else "calibrate-cup-set"
        )
        if fault := diagnose_cup(before, after, work.tray, draft.calibration):
            yield from work.trouble(describe(work.words, [fault]))
            before, down = work.baseline, cup_seems_down(work.baseline)
            continue
        sensor = learn_cup(before, after, draft.calibration.channels())
        assert sensor
        if abs(after.mean[sensor.channel] - sensor.empty) > abs(sensor.cup) / 2:
            draft.calibration = draft.calibration.with_cup(sensor)
            work.news("calibrate-cup-done", earcon=Earcon.LANDED)
            return True
        before, down = after, False


def _move(work: CalibrationSession, before: Reading, topic: str) -> Dialogue[Reading]:
    """Ask for the cup to be lifted or set down, and return the reading afterwards."""

    def ready(reading: Reading) -> bool:
        return not diagnose_cup(before, reading, work.tray, work.draft.calibration)

    def doubt(reading: Reading) -> Announcement | None:
        return None if is_clear(before, reading) else work.words("calibrate-doubt-cup")

    reading, _ = yield from work.wait(work.words(topic), ready, doubt)
    return reading
