"""`mahe doctor`: the voice, the sound, the ports, the firmware, the supply, sensors and button."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from companion.dialogue.prompts import BackError, Dialogue, attempt, choose, wait_for
from companion.dialogue.session import Session
from companion.kit.finding import calibration_path, find_port, load_calibration, remembered_kits
from companion.speech import Earcon, Notice
from companion.speech.engines.cpp_runtime import lacks_cpp_runtime
from companion.text.words import Announcement, Priority, RefusalError, Wording
from companion.workshop import recording
from companion.workshop.button_check import ButtonState, button_at_rest, try_button
from companion.workshop.calibration.draft import draft_path, every
from companion.workshop.diagnosis import describe, name_places
from companion.workshop.kit_connection import KitConnection
from companion.workshop.ports import has_other_ports, pick_port, port_name, usb_ports
from companion.workshop.watching import watch_sensors
from devices.calibration.magnets import small_turtles
from devices.calibration.model import Calibration, CupSensor, SquareSensor
from devices.calibration.steady import Reading
from devices.calibration.survey import survey
from devices.diagnosis import (
    CUP,
    Part,
    Place,
    diagnose_sensors,
    fitted,
    has_coaster,
    place_on_button_channel,
)
from devices.flashing import ANALOGUE_FIRMWARE, FIRMWARE_VERSION
from devices.ports import KitPort
from devices.simulated.transmitter import FIRMWARE as SIMULATED
from devices.trays import detect_design
from devices.wiring import BUTTON_CHANNEL

_VOICE_SECONDS = 30.0
_LAST_NOTICE_SECONDS = 0.3
_CUP_DOWN, _CUP_REVERSED = 0.6, -0.3
"""Thresholds for the coaster's field, as shares of the one that the cup was calibrated with."""
_LEAST_SUPPLY = 4500
"""The supply that the analogue sensors need, in millivolts."""
_SURELY_LOW_SUPPLY = _LEAST_SUPPLY * 1.1 / 1.2
"""The firmware takes its reference for 1.1 V. A chip whose own is 1.2 V reads this at 4.5 V."""


class Doctor:
    """Checks the voice and the kit, says each finding, and counts the problems."""

    def __init__(
        self, session: Session, record: Path | None = None, seconds: int = recording.SECONDS
    ) -> None:
        self.session, self.listener, self.platform = session, session.listener, session.platform
        self.words = self.listener.words
        self.findings: list[Announcement] = []
        self.problems = 0
        self.examined = False
        self._record, self._seconds = record, seconds

    @property
    def healthy(self) -> bool:
        return self.examined and not self.problems

    def consult(self, stay: bool) -> Dialogue[bool]:
        """Run the checks, and return whether all is well.

        With `stay`, a menu follows the findings. It also does if the kit may be a copy.
        """
        if self._record:
            recording.check_free(self._record)
        port = find_port(self.platform.port)
        yield from self._examine(port)
        if not stay and (port or not has_other_ports(self.session, port)):
            return self.healthy
        while True:
            names = ["findings", "again"] + ["port"] * has_other_ports(self.session, port)
            names += ["watch"] * bool(port)
            options = {f"doctor-next-{name}": name for name in names}
            try:
                name = yield from choose("doctor-next", options)
                port = (yield from pick_port(self.session)) if name == "port" else port
            except BackError:
                self._verdict()
                return self.healthy
            if name == "findings":
                self.listener.say(*self.findings, in_history=False)
            elif name == "watch":
                yield from attempt(lambda: watch_sensors(self.session))
            else:
                port = port or find_port(self.platform.port)
                yield from self._examine(port)

    def _examine(self, port: KitPort | None) -> Dialogue[None]:
        self.findings, self.problems, self.examined = [], 0, False
        yield from self._voice()
        if port:
            with closing(KitConnection(self.session, port)) as connection:
                yield from self._kit(connection)
        else:
            self._no_kit()
        self.examined = True
        self._verdict()

    def _verdict(self) -> None:
        earcon = Earcon.REFUSED if self.problems else Earcon.LANDED
        self.listener.say("doctor-verdict", earcon=earcon, problems=self.problems)

    def _note(self, topic: str, /, **facts: Any) -> None:
        self.findings.append(self.words(topic, priority=Priority.NEWS, **facts))
        self.listener.say(self.findings[-1])

    def _problem(self, *said: Wording | RefusalError, count: int = 1) -> None:
        self.problems += count
        self.findings += map(self.words.of, said)
        self.listener.say(*said, priority=Priority.NEWS)

    def _voice(self) -> Dialogue[None]:
        listener, clock = self.listener, self.platform.clock
        if listener.front_end.page:  # which watches its voice all the time
            return
        if listener.settings.voice == "off":
            self._note("doctor-voice-off")
            return
        start = spoke_at = clock()

        def finished() -> bool | None:
            nonlocal spoke_at
            now = clock()
            spoke_at = now if listener.voice.busy else spoke_at
            return now - spoke_at > _LAST_NOTICE_SECONDS or now - start > _VOICE_SECONDS or None

        yield from wait_for(self.words("doctor-voice-test", earcon=Earcon.LANDED), finished)
        own = listener.settings.voice == "system"
        voiceless = own and not listener.voice.voices(self.words.language)
        if listener.trouble is Notice.NO_DEVICE:
            self._problem("doctor-no-device")
        elif (listener.trouble or voiceless) and lacks_cpp_runtime():
            self._problem("doctor-no-runtime")
        elif listener.trouble or listener.voice.busy:
            self._problem("doctor-no-engine")
        elif voiceless:
            self._problem("doctor-no-voice")
        else:
            self._note("doctor-voice-good")

    def _no_kit(self) -> None:
        """Report that no kit was found: a problem only if one is expected, as most have none."""
        if self.platform.calibration:
            self._calibration(self.platform.calibration)
        if self.platform.port == "none":
            self._note("doctor-port-none")
            if self._record:
                self._problem("doctor-not-recorded")
            return
        if expected := self._record or self.platform.calibration or remembered_kits():
            self._problem("kit-none")
        else:
            self._note("doctor-no-kit")
        if others := [port_name(port.url) for port in usb_ports()]:
            self._note("doctor-other-ports", ports=self.words.join(others))
        elif expected and sys.platform == "linux":
            self._note("doctor-brltty")

    def _kit(self, connection: KitConnection) -> Dialogue[None]:
        trouble = yield from connection.connect()
        if trouble:
            self._problem(*trouble)
        elif identity := connection.link.identity:
            self._note("doctor-port-good", port=port_name(connection.port.url))
            self._firmware(identity.firmware)
            self._supply(identity.supply)
        path = self.platform.calibration or calibration_path(connection.port.kit_id)
        calibration = self._calibration(path)
        connection.use_saved_calibration()
        if os.path.lexists(draft_path(connection.port.kit_id)):
            self._note("doctor-draft")
        if trouble:
            return
        button: set[int] = set()
        connection.on_frame = lambda frame: button.add(frame.readings[BUTTON_CHANNEL])
        reading = yield from connection.measure()
        connection.on_frame = None
        if reading:
            self._sensors(reading, calibration)
        else:
            self._problem("doctor-unmeasured")
        # That firmware gives a plug-in tray's unwired pins as nothing, or as restless noise.
        identity = connection.link.identity
        if (
            identity
            and identity.firmware == ANALOGUE_FIRMWARE
            and not (reading and any(fitted(reading)))
        ):
            self._note("doctor-firmware-blind")
        if self._record:
            path, self._record = self._record, None
            if not (yield from recording.record(connection, path, self._seconds)):
                self._problem("doctor-not-recorded")
        if button and connection.connected:
            yield from self._button(connection, button_at_rest(button), calibration)

    def _button(
        self, connection: KitConnection, state: ButtonState, calibration: Calibration | None
    ) -> Dialogue[None]:
        ousted = calibration and place_on_button_channel(calibration)
        if ousted and state is not ButtonState.OLD_FIRMWARE:
            places = name_places(self.words, [ousted])
            self._problem(self.words("doctor-button-input-taken", places=places))
            return
        if state is ButtonState.UP and not self.listener.front_end.scripted:
            state = yield from try_button(connection)
            self.listener.say(priority=Priority.NOW)  # the question has been answered
        if state.is_problem:
            self._problem(f"doctor-button-{state.value}")
        else:
            self._note(f"doctor-button-{state.value}")

    def _firmware(self, version: str) -> None:
        if version == SIMULATED:
            self._note("doctor-simulated")
        elif version == FIRMWARE_VERSION:
            self._note("doctor-firmware-good", version=version)
        elif version == ANALOGUE_FIRMWARE:
            self._note("doctor-firmware-analogue", version=version)
        else:
            self._problem(self.words("doctor-firmware", version=version, wanted=FIRMWARE_VERSION))

    def _supply(self, millivolts: int | None) -> None:
        if millivolts is None:
            return
        volts = millivolts // 100 / 10  # downwards, so that a low supply is never said as 4.5
        if millivolts < _SURELY_LOW_SUPPLY:
            self._problem(self.words("doctor-supply-low", number=volts))
        elif millivolts < _LEAST_SUPPLY:
            self._note("doctor-supply-doubtful", number=volts)
        else:
            self._note("doctor-supply", number=volts)

    def _calibration(self, path: Path) -> Calibration | None:
        if not self.platform.calibration and not os.path.lexists(path):
            self._problem("doctor-uncalibrated")
            return None
        try:
            known = load_calibration(path)
        except RefusalError as error:
            self._problem(error)
            return None
        self._note("doctor-calibration", squares=len(known.squares), wells=len(known.wells))
        gaps = [p for p in every(Part.SQUARE) if known.has_board and p.number not in known.squares]
        gaps += [p for p in every(Part.WELL) if known.has_tray and p.number not in known.wells]
        if gaps:
            self._problem(self.words("doctor-gaps", places=name_places(self.words, gaps)))
        if small := [Place(Part.TURTLE, turtle) for turtle in small_turtles(known)]:
            self._note("diagnosis-turtle-small", place=name_places(self.words, small))
        return known

    def _sensors(self, reading: Reading, calibration: Calibration | None) -> None:
        words, (board, tray) = self.words, fitted(reading)
        if not board and not tray:
            self._problem("kit-no-sensor")
            return
        if not (board and tray):
            self._note("kit-board-alone" if board else "kit-tray-alone")
        faults = diagnose_sensors(reading, detect_design(reading.mean, calibration), calibration)
        broken = {fault.place for fault in faults}
        if faults:
            self._problem(*describe(words, faults), count=len({fault.kind for fault in faults}))
        else:
            self._note("doctor-sensors-good")
        if calibration is None:
            return
        squares = calibration.squares.items()
        self._board(reading, {n: s for n, s in squares if Place(Part.SQUARE, n) not in broken})
        if calibration.cup and CUP not in broken:
            self._cup(reading, calibration.cup)
        elif not calibration.cup and has_coaster(reading, calibration):
            self._note("doctor-cup-uncalibrated")

    def _board(self, reading: Reading, squares: dict[int, SquareSensor]) -> None:
        def named(numbers: list[int]) -> str:
            return name_places(self.words, [Place(Part.SQUARE, number) for number in numbers])

        if (found := survey(squares, reading)) is None:
            self._problem("doctor-displaced")
            return
        if found.moved:
            self._note("doctor-moved")
        if found.opposed:
            self._problem(self.words("doctor-reversed", places=named(found.opposed)))
        if found.occupied:
            self._note("doctor-occupied", places=named(found.occupied))

    def _cup(self, reading: Reading, sensor: CupSensor) -> None:
        share = (reading.mean[sensor.channel] - sensor.empty) / sensor.cup
        if share < _CUP_REVERSED:
            self._problem("doctor-cup-reversed")
        else:
            self._note("doctor-cup-down" if share > _CUP_DOWN else "doctor-cup-lifted")
