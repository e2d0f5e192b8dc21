"""`mahe calibrate`: what to do, the steps in turn, and saving what has passed."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, Option, QuitError, ask_number
from companion.dialogue.session import Session
from companion.kit.finding import calibration_path, load_calibration
from companion.speech import Earcon
from companion.storage.files import StorageError
from companion.storage.formats import read_model, write_model
from companion.text.errors import file_refusal
from companion.text.words import RefusalError
from companion.workshop.calibration.board_steps import calibrate_square
from companion.workshop.calibration.cup_step import learn_the_cup
from companion.workshop.calibration.draft import NUMBERS, Draft, draft_path, every
from companion.workshop.calibration.sitting import (
    Act,
    CalibrationSession,
    DetourError,
    kit_kind,
    read_empty,
    take_baseline,
)
from companion.workshop.calibration.tray_steps import check_a_die, learn_well
from companion.workshop.calibration.turtle_step import check_a_turtle
from companion.workshop.diagnosis import describe, name_places
from companion.workshop.kit_connection import KitConnection, with_kit
from devices.calibration.magnets import small_turtles
from devices.calibration.model import Calibration
from devices.calibration.steady import Reading
from devices.diagnosis import CUP, Part, Place, diagnose_sensors, fitted, has_coaster
from devices.trays import TrayDesign, design_of, detect_design

_STEPS: dict[Part, Callable[[CalibrationSession, int], Dialogue[bool]]] = {
    Part.CUP: learn_the_cup,
    Part.SQUARE: calibrate_square,
    Part.WELL: learn_well,
    Part.TURTLE: check_a_turtle,
    Part.DIE: check_a_die,
}
_BOARD = (Part.SQUARE, Part.TURTLE)
_SCOPES = {
    "all": every(*Part),
    "board": every(*_BOARD),
    "tray": every(Part.CUP, Part.WELL, Part.DIE),
    "pieces": every(Part.TURTLE, Part.DIE),
    "cup": [CUP],
}


def calibrate(session: Session) -> Dialogue[bool]:
    """Run the wizard. False if there is no kit to work on, or its calibration cannot be written."""
    if session.platform.calibration and os.path.lexists(session.platform.calibration):
        load_calibration(session.platform.calibration)  # never overwrite a file of another kind
    return (yield from with_kit(session, _calibrate))


def _calibrate(connection: KitConnection) -> Dialogue[bool]:
    listener = connection.listener
    path = connection.session.platform.calibration or calibration_path(connection.port.kit_id)
    previous = _previous(listener, path)
    draft = yield from _resumed(connection)
    steps = [] if draft else (yield from _scope(connection, previous))
    listener.say("calibrate-how")
    empty = yield from read_empty(connection)
    tray = detect_design(empty.mean, draft.calibration if draft else previous)
    baseline = yield from take_baseline(connection, tray, empty)
    if not (draft := draft or _begin(listener, tray, steps, previous, baseline)):
        return False
    work = CalibrationSession(connection, tray, draft, baseline)
    try:
        yield from _work_through(work)
        while draft.left_out and not (yield from _accepts_gaps(work)):
            draft.go_to(0)
            yield from work.measure_empty()
            yield from _work_through(work)
    except (BackError, QuitError) as leaving:
        work.save()
        listener.say("calibrate-left" if work.saved else "calibrate-left-unsaved")
        if isinstance(leaving, QuitError):
            raise
        return True
    return _keep(work, path)


def _previous(listener: Listener, path: Path) -> Calibration | None:
    if not os.path.lexists(path):
        return None
    try:
        return load_calibration(path)
    except RefusalError as error:
        if error.topic.endswith("newer-version"):
            raise
        listener.say(error)
        return None


def _resumed(connection: KitConnection) -> Dialogue[Draft | None]:
    """Offer to resume the saved draft, and return it if the volunteer agrees."""
    listener, path = connection.listener, draft_path(connection.port.kit_id)
    if not os.path.lexists(path):
        return None
    try:
        draft = read_model(Draft, path)
    except StorageError as error:
        if error.reason == "newer":
            raise file_refusal(error) from error
        listener.say(file_refusal(error, damaged="calibrate-draft-damaged"))
        return None
    title = listener.words("calibrate-unfinished", done=draft.at, total=len(draft.steps))
    options = [Option("calibrate-resume", True), Option("calibrate-restart", False)]
    return draft if (yield from connection.choose(title, options)) else None


def _scope(connection: KitConnection, previous: Calibration | None) -> Dialogue[list[Place]]:
    """Ask what to calibrate, and return its steps. A first calibration has them all."""
    if previous is None:
        connection.listener.say("calibrate-welcome", kit=kit_kind(connection))
        return _SCOPES["all"]
    names = ("all", "square", "well", "board", "tray", "pieces", "cup")
    options = {f"calibrate-scope-{name}": name for name in names}
    while (scope := (yield from connection.choose("calibrate-scope", options))) not in _SCOPES:
        part = Part(scope)
        with contextlib.suppress(BackError):
            number = yield from ask_number(f"calibrate-which-{scope}", NUMBERS[part])
            connection.catch_up()
            return [Place(part, number)]
        connection.catch_up()
    return _SCOPES[scope]


def _begin(
    listener: Listener,
    tray: TrayDesign,
    steps: list[Place],
    previous: Calibration | None,
    baseline: Reading,
) -> Draft | None:
    """Make the draft for the steps that this kit can do; None if there are none.

    Whatever is not redone, an unplugged half included, is carried over from `previous`.
    """
    has = fitted(baseline)
    if not all(has):
        alone = "kit-board-alone" if has.board else "kit-tray-alone"
        listener.say(alone if any(has) else "kit-no-sensor")
    known = previous or Calibration()
    steps = _steps_for(tray, steps, known)
    if steps != [CUP] and not (known.cup or has_coaster(baseline, known)):
        steps = [step for step in steps if step != CUP]
    if not (steps := [step for step in steps if (has.board if step.part in _BOARD else has.tray)]):
        listener.say("calibrate-nothing-to-do")
        return None
    faults = diagnose_sensors(baseline, tray)
    listener.say(
        *describe(listener.words, [f for f in faults if f.place in steps and f.place != CUP])
    )
    if set(every(Part.SQUARE)) <= set(steps):
        known = known.model_copy(update={"turtles": {}})  # they were measured by the old squares
    draft = Draft(calibration=known, steps=steps)
    for step in steps:
        draft.forget(step)
    return draft


def _steps_for(tray: TrayDesign, steps: list[Place], known: Calibration) -> list[Place]:
    """Add what the tray needs: dice to prove a lone well, or all of it if its design is new."""
    if any(design_of(well) is not tray for well in known.wells.values()):
        return [step for step in _SCOPES["all"] if step in steps + _SCOPES["tray"]]
    if len(steps) == 1 and steps[0].part is Part.WELL:
        return [*steps, *(Place(Part.DIE, die) for die in tray.dice_to_check(steps[0].number))]
    return steps


def _work_through(work: CalibrationSession) -> Dialogue[None]:
    """Run the draft's remaining steps, saving it before each."""
    draft, introduced = work.draft, None
    parts = list(dict.fromkeys(step.part for step in draft.steps))
    if work.tray.checks_teacher and Part.WELL in parts:
        parts = [part for part in parts if part is not Part.DIE]
    while step := draft.step:
        if step in draft.passed or not draft.can_do(step):
            draft.go_to(draft.at + 1)
            continue
        work.save()
        if step.part is not introduced:
            introduced = step.part
            if len(parts) > 2 and step.part in parts:
                work.news("calibrate-part", part=parts.index(step.part) + 1, parts=len(parts))
            work.listener.say(f"calibrate-part-{step.part.value}", each=len(work.tray.placements))
        try:
            if (yield from _STEPS[step.part](work, step.number)):
                draft.passed.append(step)
            draft.go_to(draft.at + 1)
        except DetourError as detour:
            _take_detour(work, step, detour.act)
    work.save()


def _take_detour(work: CalibrationSession, step: Place, act: Act) -> None:
    """Leave a step to go back, retry or skip, as the volunteer chose."""
    draft = work.draft
    draft.forget(step)
    if act is Act.BACK:
        earlier = [index for index in range(draft.at) if draft.can_do(draft.steps[index])]
        draft.go_to(max(earlier, default=draft.at))
        draft.forget(work.step)
        draft.upside_down_die = None
        if not earlier:
            work.news("calibrate-at-start")
            return
    if act in (Act.BACK, Act.RETRY):
        work.news("calibrate-went-back", place=name_places(work.words, [work.step]))
        return
    skipped = [step]
    if act is Act.SKIP_REST:
        skipped = [each for each in draft.steps[draft.at :] if each.part is step.part]
    draft.go_to(draft.at + len(skipped))
    places = [place for place in skipped if place not in draft.passed]
    work.news("calibrate-skipped", places=name_places(work.words, places))


def _accepts_gaps(work: CalibrationSession) -> Dialogue[bool]:
    words, draft = work.words, work.draft
    work.listener.say("calibrate-gaps", places=name_places(words, draft.left_out))
    options = [Option("calibrate-redo-gaps", False)]
    if draft.calibration.channels():
        options.insert(0, Option("calibrate-accept-gaps", True))
    return (yield from work.connection.choose("calibrate-now", options))


def _keep(work: CalibrationSession, path: Path) -> bool:
    """Write the finished calibration and delete its draft. False if it cannot be written."""
    listener, calibration = work.listener, work.draft.calibration
    try:
        write_model(calibration, path)
    except StorageError as error:
        listener.say(file_refusal(error))
        listener.say("calibrate-left" if work.saved else "calibrate-left-unsaved")
        return False
    with contextlib.suppress(OSError):
        draft_path(work.connection.port.kit_id).unlink()
    if work.draft.steps == [CUP]:
        topic = "calibrate-saved-cup" if calibration.cup else "calibrate-saved-no-cup"
        listener.say(topic, earcon=Earcon.EGGS)
        return True
    checked = [Place(Part.TURTLE, turtle) for turtle in small_turtles(calibration)]
    if small := [turtle for turtle in checked if turtle in work.draft.passed]:
        work.news("diagnosis-turtle-small", place=name_places(work.words, small))
    squares, wells = len(calibration.squares), len(calibration.wells)
    listener.say("calibrate-saved", earcon=Earcon.EGGS, squares=squares, wells=wells)
    return True
