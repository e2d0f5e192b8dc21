"""The real commands, against the real firmware on the emulated Uno."""

import contextlib
import json
import subprocess
import sys
import threading

import pytest

from companion.storage.formats import write_model
from devices.flashing import FIRMWARE_HEX, FIRMWARE_VERSION
from devices.simulated.kit import SimulatedKit
from devices.simulated.volunteer import calibrate
from devices.wiring import NO_FIELD
from tests import needs
from tests.devices.bench import millivolts
from tests.firmware.emulator import RELEASED_HEX, Uno, wait_for

pytestmark = pytest.mark.emulator
# The chip's second in its bootloader lasts as long as this machine takes to emulate it.
PATIENT = """
import sys, devices.link, companion.cli.main
devices.link.SILENT_AFTER = 60
sys.exit(companion.cli.main.main())
"""


class Command:
    """`mahe ... --json`, whose objects are gathered as they come."""

    def __init__(self, *arguments):
        call = [sys.executable, "-c", PATIENT, *map(str, arguments), "--json", "--voice", "off"]
        self.process = subprocess.Popen(
            call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", bufsize=1
        )
        self.objects = []
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self.objects.append(json.loads(line))

    def said(self, words):
        return any(words in line for each in self.objects for line in each["said"])

    def close(self):
        self.process.kill()
        self._reader.join()
        self.process.communicate()


@pytest.fixture(params=[FIRMWARE_HEX, RELEASED_HEX], ids=["shipped", "released"])
def either_firmware(build, request):
    with Uno(build, request.param) as uno:
        yield uno


def test_a_soldered_kit_with_no_button_plays_on_after_a_reset(either_firmware, tmp_path):
    uno = either_firmware
    pieces = SimulatedKit(seed=3, soldered=True, cup=False, button=False)
    write_model(calibrate(pieces), tmp_path / "kit.json")
    uno.feed(millivolts(pieces))
    kit = ("--port", uno.port, "--calibration", tmp_path / "kit.json")

    def until(**wanted):
        def holds():
            uno.feed(millivolts(pieces))
            now = game.objects and {**game.objects[-1], **game.objects[-1]["state"]}
            return now and wanted.items() <= now.items()

        wait_for(holds)

    with contextlib.closing(Command("play", "--players", "Ana,Ben,Chloé,Dan", *kit)) as game:
        until(board="agrees", to_act="Ana")
        pieces.seat(1, 5)
        until(awaiting="choice")
        pieces.put(5)
        game.process.stdin.write("0\n")
        until(board="agrees", to_act="Ben", squares={"5": [1]})

        uno.reset()
        wait_for(lambda: game.said("The board restarted") or game.said("The board is back"))
        pieces.seat(1, 2)
        until(halted=True)
        pieces.clear(1)
        wait_for(lambda: uno.feed(millivolts(pieces)) or game.said("Whose turn is it?"))
        game.process.stdin.write("2\n")
        until(halted=False, board="agrees", to_act="Ben", squares={"5": [1]})

        pieces.seat(1, 3)
        until(awaiting="choice")
        pieces.seat(2, 4)
        pieces.put(14)
        until(board="agrees", to_act="Chloé", squares={"5": [1], "14": [2]})


def test_a_move_is_played_on_a_plug_in_tray_and_an_unplugged_sensor_gives_no_die(uno, tmp_path):
    pieces = SimulatedKit(seed=3, board=False)
    write_model(calibrate(pieces), tmp_path / "kit.json")
    kit = ("--port", uno.port, "--calibration", tmp_path / "kit.json")
    uno.wire("nothing")
    uno.fit_tray()

    def show():
        fields = [(reading - NO_FIELD) / 82 for reading in pieces.frame().readings[32:]]
        for port in range(3):
            uno.field(port, fields[4 * port : 4 * port + 3])
        uno.field(3, (0, 0, fields[12]))

    def until(holds):
        wait_for(lambda: show() or holds())

    def hold(lines):
        end = uno.clock().lines + lines
        until(lambda: uno.clock().lines >= end)

    def roll(well, face):
        pieces.lift_cup()
        hold(25)
        pieces.set_cup()
        hold(10)
        pieces.seat(well, face)

    def state(*names):
        return [game.objects[-1]["state"][name] for name in names]

    show()
    with contextlib.closing(Command("play", "--players", "Ana,Ben,Chloé,Dan", *kit)) as game:
        until(lambda: game.said("Dice tray connected"))
        hold(20)
        roll(1, 5)
        until(lambda: state("awaiting") == ["choice"])
        until(lambda: game.said("5, for Ana."))
        pieces.clear(1)
        hold(10)
        uno.button(True)
        until(lambda: state("to_act", "squares") == ["Ben", {"5": [1]}])
        uno.button(False)

        uno.fault(0, "unplugged")
        roll(1, 2)
        until(lambda: game.said("I cannot feel well 1"))
        hold(20)
        assert state("to_act", "awaiting") == ["Ben", "die"]


def test_flash_asks_then_writes_a_blank_board_that_answers_and_that_avrdude_verifies(build):
    with (
        Uno(build, firmware=None) as uno,
        contextlib.closing(Command("flash", "--port", uno.port)) as flash,
    ):
        wait_for(lambda: flash.said("Go ahead?"))
        uno.pace(20)  # stretches the bootloader's one second of patience, for a busy machine
        flash.process.stdin.write("yes\n")
        wait_for(lambda: flash.said("verified") or flash.process.poll() is not None)
        uno.pace(100)
        assert flash.process.wait(60) == 0, flash.objects
        wait_for(lambda: flash.said(f"The kit answers, with firmware {FIRMWARE_VERSION}"))

        uno.pace(20)
        verify = ["-c", "arduino", "-p", "m328p", "-P", uno.port, f"-Uflash:v:{FIRMWARE_HEX}:i"]
        subprocess.run([needs.program("avrdude", "avrdude"), *verify], check=True)
