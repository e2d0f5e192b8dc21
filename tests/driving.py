"""Using the product as a listener would: in this process, or through the command."""

import json
import os
import subprocess
import sys
from pathlib import Path

from companion.dialogue.host import Host
from companion.dialogue.listener import Speaker
from companion.dialogue.session import Conversation
from companion.editions import EDITIONS
from companion.menus import new_game
from companion.setup.review import Plan
from companion.setup.seats import seats_of
from companion.speech import SilentVoice
from companion.storage.settings import SettingsFile

MAHE = [sys.executable, "-m", "companion"]


class Ear(SilentVoice):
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


def new_host(language="en", keys=False, **settings):
    file = SettingsFile().load()
    speaker = Speaker(Ear(), file.settings.model_copy(update={"language": language, **settings}))
    return Host(speaker, file, clock=Clock(), port="none", keys=keys)


def plan(host, players="Ana,Ben", game="mahe", seed=1, save=None, **options):
    edition = EDITIONS[game]
    seats = seats_of(players.split(","), edition.game, host.words)
    return Plan(edition, seats, options, seed, save)


class Listener:
    """Gives lines or keys to a dialogue. Each call returns what was shown for the last of them."""

    def __init__(self, host, dialogue):
        self.host = host
        self.conversation = Conversation(host, dialogue)
        self.transcript = []
        self.ok = True
        self.said = self._take()

    @property
    def table(self):
        return self.host.table

    @property
    def state(self):
        return self.host.last_table.state

    def type(self, *lines):
        for line in lines:
            self.transcript.append(f"> {line}")
            self.ok = self.conversation.line(str(line))
            self._take()
        return self.said

    def press(self, *keys):
        for key in keys:
            self.transcript.append(f"> {key}")
            self.ok = self.conversation.press(key)
            self._take()
        return self.said

    def wait(self, seconds, step=0.02):
        """Let simulated time pass."""
        for _ in range(round(seconds / step)):
            self.host.clock.now += step
            self.conversation.tick()
        return self._take()

    def _take(self):
        self.said = [each.shown for each in self.host.speaker.take() if each.shown]
        self.transcript += self.said
        return self.said


def playing(players="Ana,Ben", language="en", keys=False, verbosity="normal", **options):
    host = new_host(language, keys, verbosity=verbosity)
    return Listener(host, new_game.start(host, plan(host, players, **options)))


def run(*arguments, lines=()):
    """The real command, with no voice."""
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
