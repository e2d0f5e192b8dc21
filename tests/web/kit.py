"""A simulated tray on the emulated Uno, plugged into a page, and a volunteer who works it."""

import re
import time
from collections import deque
from pathlib import Path

import serial

from devices.simulated.kit import SimulatedKit
from devices.wiring import NO_FIELD
from tests.web.browser import PATIENCE, Tab
from tests.workshop.volunteer import PHRASES, Volunteer

_COUNTS_IN_A_MILLITESLA = 81.84
_NEW_LINES = """(count) => [...document.querySelectorAll("#log p")]
  .slice(count - replies || Infinity).flatMap((p) => p.textContent.trim().split("\\n"))
  .concat([replies])"""


class Cable:
    """What serial.js calls. It runs only while Playwright is waiting for something."""

    def __init__(self, uno):
        self._uno, self._port = uno, None
        self.plugged, self.picks, self.granted, self.requests = True, True, False, 0

    def __call__(self, what, value=None):
        if what == "request":
            self.requests += 1
            self.granted |= self.picks
            return self.picks
        if what in ("open", "close") and self._port:
            self._port = self._port.close()
        if what == "open" and self.plugged:
            self._port = serial.Serial(self._uno.port, timeout=0)
        if not (self.plugged and self._port):
            return self.plugged and self.granted if what == "granted" else None
        if what == "write":
            self._port.write(bytes(value))
        if what == "dtr" and value:
            self._uno.reset()
        return list(self._port.read(4096)) if what == "read" else True


class PageVolunteer(Volunteer):
    """In real time, since the emulator keeps it."""

    def __init__(self, context, url, uno, seed=3):
        self.uno, self.cable, self.kit = uno, Cable(uno), SimulatedKit(seed, board=False)
        context.expose_function("cable", self.cable)
        self.tab = Tab(context, url, Path(__file__).with_name("serial.js").read_text("utf-8"))
        self.heard, self.transcript, self._replies = deque(), [], 0
        self._standing, self._seated, self._lying = {}, {}, {}
        uno.wire("nothing")
        uno.fit_tray()
        uno.wire("pull-down", [2])
        self.show()

    def open(self, fragment=""):
        self.tab.open(fragment)
        self._replies = 0

    def reload(self):
        self.tab.page.reload()
        self._replies = 0

    def show(self):
        """Give the chip's sensors the fields of the pieces as they now lie."""
        fields = [(n - NO_FIELD) / _COUNTS_IN_A_MILLITESLA for n in self.kit.frame().readings[32:]]
        for port in range(3):
            self.uno.field(port, fields[4 * port : 4 * port + 3])
        self.uno.field(3, (0, 0, fields[12]))

    def pause(self, seconds):
        """By the chip's own clock, which a busy machine slows."""
        end = self.uno.clock().lines + seconds * self.kit.FRAME_RATE
        while self.uno.clock().lines < end:
            self._listen()

    def _listen(self):
        self.show()
        self.tab.page.wait_for_timeout(25)
        *said, self._replies = self.tab.page.evaluate(_NEW_LINES, self._replies)
        self.heard += said
        self.transcript += said

    def hear(self, words, obeying=False):
        deadline = time.monotonic() + PATIENCE / 1000
        while not (self.heard and re.search(words, self.heard[0])):
            assert time.monotonic() < deadline, (self.tab.errors, self.transcript[-12:])
            if not self.heard:
                self._listen()
                continue
            line = self.heard.popleft()
            for deed, phrase in PHRASES.items() if obeying else ():
                if found := re.match(phrase, line):
                    getattr(self, deed)(*map(int, found.groups()))
                    deadline = time.monotonic() + PATIENCE / 1000
        return self.heard.popleft()

    def empty(self):
        self.tab.press("Enter")

    def insist(self, number):
        """The sensors must notice by themselves."""

    def shake(self):
        self.kit.lift_cup()
        self.pause(0.6)
        self.kit.set_cup()
        self.pause(0.3)

    def roll(self, well, face):
        self.shake()
        self.kit.seat(well, face)
        self.pause(0.4)

    def finish_move(self):
        for well in (1, 2, 3):
            self.kit.clear(well)
        self.pause(0.4)
        self.uno.button(True)
        self.pause(0.2)
        self.uno.button(False)
        self.pause(0.2)
