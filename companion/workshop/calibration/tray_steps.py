"""The tray's steps: learning a well, checking a die."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.dialogue.prompts import Dialogue
from companion.speech import Earcon
from companion.text.words import Announcement
from companion.workshop.calibration.draft import Draft, every
from companion.workshop.calibration.sitting import Act, CalibrationSession, DetourError
from companion.workshop.diagnosis import describe
from devices import wiring
from devices.calibration.model import Well
from devices.calibration.steady import Reading
from devices.calibration.steps import well_as_drawn
from devices.diagnosis import (
    Fault,
    FaultKind,
    Part,
    Place,
    diagnose_die,
    diagnose_sensors,
    diagnose_well,
)
from devices.protocol import CHANNELS
from devices.trays import design_of
from devices.trays.design import MIN_DIE, PLACEMENTS

_CHECKS = 3
_SEATED = 0.6
"""The share of the designed signal below which a die is probably still on its way down."""
_PLAINLY_WEAK = 0.8
"""The share of a seated die's signal below which it is weak, with no more placements asked."""


class _Placing:
    """Dictates placements of one die in one well, listening to the channels not `taken`."""

    def __init__(
        self,
        work: CalibrationSession,
        die: int,
        well: int,
        taken: set[int],
        seated: Callable[[Reading], float],
    ) -> None:
        self._work, self.die, self._well, self._taken = work, die, well, taken
        self._seated = seated
        """Scores a reading: at least 1 for a sound die at the bottom of the well."""
        self._least = 0.0

    def fill(self, readings: list[Reading], count: int) -> Dialogue[list[Fault]]:
        """Ask for placements until `readings` has `count`. Returns any faults that stop it."""
        named, self._least = False, 0.0
        while len(readings) < count:
            try:
                reading = yield from self.one(len(readings), readings, named)
            except DetourError as detour:
                if detour.act is not Act.BACK or not readings:
                    raise
                readings.pop()
                named = False
                continue
            if self._seated(reading) < _PLAINLY_WEAK:
                return self.sensor_faults(reading) or [self._faint(reading)]
            self._least = max(self._least, self._work.tray.least_share * self._seated(reading))
            if readings and self._seated(readings[-1]) < self._least:
                self._work.news("calibrate-was-askew")
                readings.pop()
                named = False
            else:
                readings.append(reading)
                named = True
            self._work.save()
        return []

    def one(self, index: int, earlier: list[Reading], named: bool = False) -> Dialogue[Reading]:
        """Dictate one placement, and return its reading."""
        work, taken = self._work, self._taken

        def ready(reading: Reading) -> bool:
            if not self._is_down(reading) or self._strayed(reading):
                return False
            previous = earlier[-1] if earlier else None
            if work.tray.is_new_placement(work.baseline, reading, previous, taken):
                return True
            if earlier and self._seated(reading) > self._seated(earlier[-1]):
                earlier[-1] = reading  # it has sunk further
            return False

        def doubt(reading: Reading) -> Announcement | None:
            if self._is_down(reading):
                if other := self._strayed(reading):
                    return work.words("calibrate-doubt-other-well", well=other)
                return work.words("calibrate-doubt-same")
            if work.tray.die_signal(work.baseline, reading, taken):
                return work.words("calibrate-doubt-die")
            return None

        top, front = PLACEMENTS[index]
        topic = "calibrate-place-next" if named else "calibrate-place"
        title = work.words(topic, die=self.die, well=self._well, top=top, front=front)
        reading, _ = yield from work.wait(title, ready, doubt)
        work.chime(Earcon.DIE)
        return reading

    def sensor_faults(self, reading: Reading) -> list[Fault]:
        calibration, here = self._work.draft.calibration, Place(Part.WELL, self._well)
        learnt = calibration if self._well in calibration.wells else None
        faults = diagnose_sensors(reading, self._work.tray, learnt)
        return [fault for fault in faults if fault.place == here]

    def _is_down(self, reading: Reading) -> bool:
        """Whether the die is at the bottom of the well, judging by its other placements too."""
        return self._seated(reading) >= max(1, self._least)

    def _strayed(self, reading: Reading) -> int | None:
        """The other well that the die seems to be in. Swapped wires take the volunteer's word."""
        work = self._work
        if self._well in work.draft.calibration.wells:
            return None
        here, *before = (
            well_as_drawn(work.baseline, each, self._taken)
            for each in (reading, *work.draft.placements)
        )
        return None if here == self._well or here in before else here

    def _faint(self, reading: Reading) -> Fault:
        tray = self._work.tray
        if tray.die_signal(self._work.baseline, reading, self._taken):
            return Fault(FaultKind.WEAK, Place(Part.DIE, self.die))
        socket = tray.socket(tray.channels(self._well)[0])
        return Fault(FaultKind.DEAD, Place(Part.WELL, self._well), socket=socket)


def learn_well(work: CalibrationSession, number: int) -> Dialogue[bool]:
    """Learn a well's sensors from dictated placements of a die."""
    draft, words = work.draft, work.words
    taken, tray = draft.calibration.channels(), work.tray
    die = Place(Part.DIE, tray.teacher(number))
    if tray.checks_teacher:
        draft.forget(die)
    placing = _Placing(
        work,
        die.number,
        number,
        taken,
        lambda r: tray.die_signal(work.baseline, r, taken) / _SEATED,
    )
    # Placements would be wasted on a broken sensor.
    if broken := placing.sensor_faults(work.baseline):
        yield from work.trouble(describe(words, broken))
    while isinstance(well := (yield from _fit(work, placing, number)), list):
        draft.placements = []
        said = describe(words, well)
        if well[0].place.part is Part.DIE:
            said.append(words("calibrate-other-die", well=number))
        yield from work.trouble(said)
    if tray.is_opposed(well, draft.calibration.wells.values()):
        well = well.for_opposite_magnet()  # the check of the dice will tell which one is wrong
    elif tray.checks_teacher:
        draft.passed.append(die)
    draft.calibration = draft.calibration.with_well(number, well)
    checked = tray.checks_teacher and die in draft.passed
    work.news("calibrate-well-and-die" if checked else "calibrate-well-done", well=number)
    if not set(well.channels) <= set(wiring.well_channels(number)):
        work.news("calibrate-rewired-well", well=number)
    return True


def _fit(work: CalibrationSession, placing: _Placing, number: int) -> Dialogue[Well | list[Fault]]:
    """Collect placements and fit a well to them, or return the faults.

    A wrong face looks like a loose magnet: ask for the worst one again, then for all.
    """
    draft, tray = work.draft, work.tray
    retries, count = list(tray.retries), len(tray.placements)
    del draft.placements[count:]
    while True:
        if faults := (yield from placing.fill(draft.placements, count)):
            return faults
        fit = tray.fit(work.baseline, draft.placements, draft.calibration.channels())
        if not (fault := diagnose_well(number, fit, placing.die)):
            assert fit
            return fit.well
        if fit is None or fault.kind is not FaultKind.LOOSE or not retries:
            return placing.sensor_faults(draft.placements[-1]) or [fault]
        retry = retries.pop(0)
        work.news(f"calibrate-again-{retry}")
        yield from work.measure_empty()
        if retry == "one":
            draft.placements[fit.worst] = yield from placing.one(fit.worst, [])
        else:
            draft.placements = []


def check_a_die(work: CalibrationSession, die: int) -> Dialogue[bool]:
    """Check a die's magnet in a learnt well. False when the verdict has to wait for another die."""
    draft, words = work.draft, work.words
    upside_down = [Fault(FaultKind.UPSIDE_DOWN, Place(Part.DIE, die))]
    if draft.upside_down_die == die:
        draft.upside_down_die = None
        yield from work.trouble(describe(words, upside_down))
    wells = _wells_in_question(draft)
    number = wells[(die - 1) % len(wells)]
    while True:
        faults = yield from _judge(work, die, number)
        if faults and faults[0].kind is FaultKind.LOOSE:
            work.news("calibrate-again-all")
            faults = yield from _judge(work, die, number)
        if not faults:
            work.news("calibrate-die-good", die=die)
            return True
        if faults == upside_down and _put_to_the_vote(work, die):
            return False
        yield from work.trouble(describe(words, faults))


def _judge(work: CalibrationSession, die: int, number: int) -> Dialogue[list[Fault]]:
    """Dictate a few placements of a die in well `number`, and return the faults found."""
    well = work.draft.calibration.wells[number]
    check_die = partial(design_of(well).check_die, well)
    others = set(range(CHANNELS)) - set(well.channels)

    def seated(reading: Reading) -> float:
        return check_die({PLACEMENTS[0]: reading}).strength / MIN_DIE

    def empty(reading: Reading) -> bool:
        return not work.tray.die_signal(work.baseline, reading, others)

    if work.connection.steady and not empty(work.connection.steady):
        yield from work.wait(work.words("calibrate-clear", well=number), empty)
    placing = _Placing(work, die, number, others, seated)
    readings: list[Reading] = []
    if faults := (yield from placing.fill(readings, _CHECKS)):
        return faults
    fault = diagnose_die(die, check_die(dict(zip(PLACEMENTS, readings, strict=False))))
    return (placing.sensor_faults(readings[-1]) or [fault]) if fault else []


def _put_to_the_vote(work: CalibrationSession, die: int) -> bool:
    """Let the other dice decide whose magnet is reversed. True if the verdict is put off.

    Die 1 taught the wells, so it always seems right. If both others differ, it is not.
    """
    draft = work.draft
    if draft.wells_turned:
        return False
    third = Place(Part.DIE, 3)
    if die == 2 and third in draft.steps[draft.at :] and third not in draft.passed:
        draft.upside_down_die = 2
        draft.steps.append(Place(Part.DIE, 2))
        work.news("calibrate-dice-differ")
        return True
    if die == 3 and draft.upside_down_die == 2:
        for number in _wells_in_question(draft):
            turned = draft.calibration.wells[number].for_opposite_magnet()
            draft.calibration = draft.calibration.with_well(number, turned)
        draft.upside_down_die, draft.wells_turned = 1, True
        draft.forget(Place(Part.DIE, 1))
        draft.steps[draft.at + 1 :] = every(Part.DIE)
        work.news("calibrate-dice-agree")
        return True
    return False


def _wells_in_question(draft: Draft) -> Sequence[int]:
    """The numbers of the wells learnt in this draft, or else of all the learnt wells."""
    wells = draft.calibration.wells
    return [n for n in wells if Place(Part.WELL, n) in draft.steps] or list(wells)
