"""The real commands, against the real firmware on the emulated Uno."""

import contextlib
import json
import subprocess
import threading

import pytest

from companion.storage.formats import write_model
from devices.flashing import FIRMWARE_VERSION
from devices.simulated.kit import SimulatedKit
from devices.simulated.volunteer import calibrate
from tests import needs
from tests.devices.bench import millivolts
from tests.driving import MAHE
from tests.firmware.emulator import Uno, wait_for

pytestmark = pytest.mark.emulator


class Command:
    """`mahe ... --json`, whose objects are gathered as they come."""

    def __init__(self, *arguments):
        call = [*MAHE, *map(str, arguments), "--json", "--voice", "off"]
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


def test_sensed_moves_reach_the_table_across_a_reset(uno, tmp_path):
    pieces = SimulatedKit(seed=3)
    write_model(calibrate(pieces), tmp_path / "kit.json")
    uno.feed(millivolts(pieces))
    kit = ("--port", uno.port, "--calibration", tmp_path / "kit.json")

    def until(**wanted):
        def holds():
            uno.feed(millivolts(pieces))
            now = game.objects and {"board": game.objects[-1]["board"], **game.objects[-1]["state"]}
            return now and wanted.items() <= now.items()

        wait_for(holds)

    with contextlib.closing(Command("play", "--players", "Ana,Ben,Chloé,Dan", *kit)) as game:
        until(board="agrees", to_act="Ana")
        pieces.seat(1, 5)
        until(awaiting="choice")
        pieces.put(5)
        pieces.clear(1)
        until(board="agrees", to_act="Ben", squares={"5": [1]})

        uno.reset()
        wait_for(lambda: game.said("The board restarted") or game.said("The board is back"))
        until(board="agrees", to_act="Ben", squares={"5": [1]})

        pieces.seat(1, 2)
        until(awaiting="choice")
        pieces.seat(2, 4)
        wait_for(lambda: uno.feed(millivolts(pieces)) or game.said("12"))
        pieces.put(12)
        until(board="agrees", to_act="Chloé", squares={"5": [1], "12": [2]})


def test_flash_asks_then_writes_a_blank_board_and_hears_it_answer(build):
    needs.program("avrdude", "avrdude")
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
