"""Using the product as a listener would: in this process, or through the command."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

from companion.cli.main import main
from companion.dialogue.front_end import FrontEnd
from companion.dialogue.listener import Listener
from companion.dialogue.platform import Platform
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.input.keymap import Key
from companion.learning.rulebook.asking import look_up
from companion.menus import new_game
from companion.setup.plan import Plan
from companion.setup.seats import seats_of
from companion.speech import Voice
from companion.storage.settings import SettingsFile
from companion.table.commands import Play

MAHE = [sys.executable, "-m", "companion"]


class Ear(Voice):
    """A voice that notes what it is asked to say."""

    def __init__(self):
        self.heard = []
        self.hushes = 0
        self.notices = []

    def say(self, utterance):
        self.heard.append(utterance)

    def hush(self):
        self.hushes += 1

    def poll(self):
        notices, self.notices = self.notices, []
        return notices


class Clock:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


def new_session(language="en", keys=False, newcomer=False, **settings):
    file, ear = SettingsFile().load(), Ear()
    chosen = file.settings.model_copy(update={"language": language, **settings})
    session = Session(
        Listener(chosen, FrontEnd(keys), lambda kind, _: ear), Platform(Clock()), look_up
    )
    session.first_launch &= newcomer
    return session


def plan(session, players="Ana,Ben", game="mahe", seed=1, save=None, **options):
    edition = EDITIONS[game]
    seats = seats_of(players.split(","), edition.game, session.listener.words)
    return Plan(edition, seats, options, seed, save)


class Driver:
    """Gives lines or keys to a dialogue. Each call returns what was shown for the last of them."""

    def __init__(self, session, dialogue):
        self.session, self.listener = session, session.listener
        self.transcript = []
        self.ok = True
        session.start(dialogue)
        self.said = self._take()

    @property
    def table(self):
        return self.session.game and self.session.game.table

    @property
    def state(self):
        return self.session.last_table.state

    @property
    def entry(self):
        return self.session.view().typed

    def type(self, *lines):
        return self._handle((line, str(line)) for line in lines)

    def press(self, *keys):
        return self._handle((key, Key(key)) for key in keys)

    def play(self, action):
        return self._handle([(action, Play(action))])

    def _handle(self, inputs):
        for shown, given in inputs:
            self.transcript.append(f"> {shown}")
            self.ok = self.session.handle(given)
            self._take()
        return self.said

    def wait(self, seconds, step=0.02):
        """Let simulated time pass."""
        for _ in range(round(seconds / step)):
            self.session.platform.clock.now += step
            self.session.tick()
        return self._take()

    def _take(self):
        self.said = [each.shown for each in self.listener.take() if each.shown]
        self.transcript += self.said
        return self.said


def playing(players="Ana,Ben", language="en", keys=False, verbosity="normal", **options):
    session = new_session(language, keys, verbosity=verbosity)
    return Driver(session, new_game.start(session, plan(session, players, **options)))


def run(*arguments, lines=()):
    """The command, with no voice. It runs in this process, since a launch is mostly imports."""
    call = [*map(str, arguments), "--voice", "off"]
    typed = "".join(f"{line}\n" for line in lines).encode()
    streams = {"stdin": typed, "stdout": b"", "stderr": b""}
    streams = {name: io.TextIOWrapper(io.BytesIO(data), "utf-8") for name, data in streams.items()}
    with mock.patch.multiple(sys, **streams):
        code = main(call)
    for stream in streams.values():
        stream.seek(0)
    return subprocess.CompletedProcess(
        call, code, *(streams[n].read() for n in ("stdout", "stderr"))
    )


def launch(*arguments, lines=()):
    """The same, in a process of its own."""
    return subprocess.run(
        [*MAHE, *map(str, arguments), "--voice", "off"],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def objects(result):
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def assert_transcript(name, lines):
    """Compare with tests/transcripts/NAME.txt, which UPDATE_TRANSCRIPTS=1 rewrites."""
    path = Path(__file__).parent / "transcripts" / f"{name}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    assert lines == path.read_text(encoding="utf-8").splitlines()
