"""A simulated volunteer at a simulated kit, who knows only what the companion has said."""

import re
from collections import deque

from companion.kit.finding import calibration_path
from companion.storage.formats import read_model
from companion.workshop.calibration import wizard
from devices.calibration.model import Calibration
from devices.link import Link
from devices.ports import kit_id
from devices.protocol import FRAME_RATE
from devices.wiring import SQUARES, WELLS
from tests.driving import Driver, new_session

PORT = "simulated-kit"
TICK = 0.25

# What a driver understands, in English and in French.
PHRASES = {
    "empty": r"Take (?:every turtle and die|the dice) off|Retirez du kit tou",
    "put": r"(?:Put turtle|Posez la tortue) (\d) (?:on square|en case) (\d+)",
    "walk": r"(?:On to square|Passez en case) (\d+)",
    "again": r"(?:Lift the turtle for a|Soulevez la tortue une)\D+(\d+)",
    "lift_cup": r"Lift the cup|Retirez le gobelet",
    "set_cup": r"Set the cup|Posez le gobelet",
    "lift": r"(?:Take the turtle off square|Retirez la tortue de la case) (\d+)",
    "seat": r"(?:Die|Dé) (\d) (?:in well|dans le puits) (\d)\D+(\d) (?:on top|en haut)\D+(\d)",
    "turn": r"(?:Now|Puis face) (\d) (?:on top|en haut)\D+(\d)",
    "clear": r"(?:Take the die out of well|Retirez le dé du puits) (\d)",
    "insist": r"(?:If that is done|Si c’est fait), \D+(\d)",
    "decide": r"What now\?|Que fait-on",
}
GIVING_UP = r"(\d)\. (?:Skip th[ie]|Sauter [cl]e|Save the calibration|Enregistrer le calibrage)"


class Cable:
    """A serial port that carries the kit's frames as the platform's clock runs."""

    def __init__(self, kit, clock):
        self.kit, self.clock = kit, clock
        self.plugged = True
        self._sent = round(clock() * FRAME_RATE)

    def read(self, size):
        due = round(self.clock() * FRAME_RATE)
        count, self._sent = due - self._sent, due
        return b"".join(self._next() for _ in range(count if self.plugged else 0))

    def _next(self):
        self.kit.pace()
        return self.kit.transmit()

    def close(self):
        pass


def wired(kit, language="en", keys=False, **settings):
    """A session whose port leads to `kit`, and the cable between them."""
    session = new_session(language, keys, **settings)
    session.platform.port = PORT
    cable = Cable(kit, session.platform.clock)
    session.platform.open_link = lambda url: Link(cable)
    return session, cable


def remembered():
    return calibration_path(kit_id(PORT))


def saved():
    return read_model(Calibration, remembered())


class Volunteer(Driver):
    """Does as told, and skips whatever fails. Subclasses and `seconds` make other volunteers."""

    def __init__(self, kit, language="en", keys=False, calibration=None):
        session, self.cable = wired(kit, language, keys)
        session.platform.calibration = calibration
        self.kit = kit
        self.heard = deque()
        self._turtle = self._die = self._well = None
        self._standing, self._seated, self._lying = {}, {}, {}
        super().__init__(session, wizard.calibrate(session))

    @property
    def text(self):
        return "\n".join(self.transcript)

    def seconds(self, deed):
        return 0

    def listen_to(self, line):
        pass

    def work(self, until=None):
        """To the end, or until these words are heard, which are then not acted on."""
        while not self.session.finished:
            assert self.session.platform.clock.now < 3600, self.transcript[-12:]
            if not self.heard:
                self.wait(TICK, TICK)
                continue
            line = self.heard.popleft()
            if until and re.search(until, line):
                return self
            self.listen_to(line)
            for deed, phrase in PHRASES.items():
                if found := re.match(phrase, line):
                    getattr(self, deed)(*map(int, found.groups()))
        assert not until, f"never heard {until}"
        return self

    def key(self, number):
        (self.press if self.session.listener.front_end.keys else self.type)(str(number))

    def pause(self, seconds):
        self.wait(seconds, TICK)

    def empty(self):
        for square in SQUARES:
            while self.kit.height(square):
                self.kit.take(square)
        for well in WELLS:
            self.kit.clear(well)
        self._standing, self._seated = {}, {}
        self.pause(self.seconds("empty"))
        self.press("enter") if self.session.listener.front_end.keys else self.key(1)

    def put(self, turtle, square, deed="put"):
        if self._standing.get(turtle) == square:
            return
        if turtle in self._standing:
            self.kit.take(self._standing.pop(turtle))
        self._turtle = turtle
        self.pause(self.seconds(deed))
        self.set_down(turtle, square)
        self._standing[turtle] = square

    def set_down(self, turtle, square):
        self.kit.put(square, turtle)

    def walk(self, square):
        self.put(self._turtle, square, "walk")

    def again(self, square):
        self.kit.take(self._standing.pop(self._turtle))
        self.pause(1)
        self.walk(square)

    def lift_cup(self):
        self.pause(self.seconds("lift"))
        self.kit.lift_cup()

    def set_cup(self):
        self.pause(self.seconds("lift"))
        self.kit.set_cup()

    def lift(self, square):
        self.pause(self.seconds("lift"))
        self._standing.pop(self.kit.take(square), None)

    def seat(self, die, well, top, front):
        if self._seated.get(well) == die and self._lying[well] == (top, front):
            return
        for other in [w for w, held in self._seated.items() if held == die or w == well]:
            self.kit.clear(other)
            del self._seated[other]
        self._die, self._well = die, well
        self.pause(self.seconds("seat"))
        self.drop_in(well, top, front, die)
        self._seated[well], self._lying[well] = die, (top, front)

    def drop_in(self, well, top, front, die):
        self.kit.seat(well, top, front, die)

    def turn(self, top, front):
        self.seat(self._die, self._well, top, front)

    def clear(self, well):
        self.pause(self.seconds("lift"))
        self.kit.clear(well)
        self._seated.pop(well, None)

    def insist(self, number):
        if not self.heard:  # else the voice has cut this short and moved on
            self.key(number)

    def decide(self):
        self.key(re.search(GIVING_UP, "\n".join(self.heard))[1])

    def _take(self):
        self.heard += super()._take()
        return self.said
