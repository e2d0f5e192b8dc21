"""Plain mode on a real pseudo-terminal."""

import contextlib
import os
import re
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from companion.storage.settings import SettingsFile
from companion.ui.plain_terminal import rows_of
from tests.sink import wait_for

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminal", allow_module_level=True)

import fcntl
import termios

# Only this process is told of a reader: a real one would silence the other tests.
SCRIPT = """
import sys, companion.cli.bootstrap, companion.cli.main, companion.cli as cli
cli.bootstrap.screen_reader_running = lambda: sys.argv[1] == "True"
sys.exit(cli.main.main(["play", "--players", "Ana,Ben", "--port", "none", *sys.argv[2:]]))
"""
FULL_SCREEN = "\x1b[?1049h"
UP, LEFT, BACKSPACE = "\x1b[A", "\x1b[D", "\x7f"


class Terminal:
    def __init__(self, *arguments, reader=False, kind="xterm"):
        self.keyboard, self.line = os.openpty()
        self.modes, self.output = termios.tcgetattr(self.line), b""
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), self.line)
        command = [sys.executable, "-c", SCRIPT, str(reader), *arguments]
        env = os.environ | {"TERM": kind, "PYTHONUNBUFFERED": ""}
        self.process = subprocess.Popen(
            command,
            env=env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            **ends,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for end in (self.keyboard, self.line):
            with contextlib.suppress(OSError):
                os.close(end)

    def type(self, keys, reply):
        """What is printed from now on, up to the reply at least."""
        start = len(self.output)
        os.write(self.keyboard, keys if isinstance(keys, bytes) else keys.encode())

        def shown():
            while select.select([self.keyboard], [], [], 0)[0]:
                self.output += os.read(self.keyboard, 65536)
            return self.output[start:].decode(errors="replace")

        wait_for(lambda: reply in shown(), reply, 60)
        return shown()


def plain(**options):
    terminal = Terminal("--plain", "--voice", "off", **options)
    terminal.type("", "Ana to roll.")
    return terminal


def test_lines_are_edited_with_arrows_and_come_back_with_up():
    with plain() as terminal:
        terminal.type(f"scres{LEFT * 3}o\r", "Ana: 0 eggs.")
        terminal.type(f"é{BACKSPACE}2\r", "Ana rolls 2.")
        terminal.type(f"{UP}\r", "Ana, second die: 2.")
        terminal.type(b"z\xffz\r", "not in UTF-8")
        assert b"^[" not in terminal.output


def test_the_cursor_rests_at_the_start_of_the_reply_and_typing_overwrites_nothing():
    with plain() as terminal:
        assert terminal.type("3\r", "roll?\r").endswith("Ana rolls 3. Stop on square 3, or roll?\r")
        assert terminal.type("/", "/").startswith("\r\n")
        terminal.type("\r", "9. Save and leave\r\x1b[9A")


def test_a_terminal_that_moves_no_cursor_is_sent_only_text():
    with plain(kind="dumb") as terminal:
        terminal.type("3\r", "Ana rolls 3.\r\nStop on square 3, or roll?")
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize("typed", ["", "sco"])
@pytest.mark.parametrize(("number", "code"), [(signal.SIGTERM, 143), (signal.SIGINT, 130)])
def test_however_it_ends_the_terminal_gets_its_modes_back(typed, number, code):
    with plain() as terminal:
        terminal.type(f"3\r{typed}", typed or "roll?")
        terminal.process.send_signal(number)
        assert terminal.process.wait(60) == code
        assert termios.tcgetattr(terminal.line) == terminal.modes


def test_the_end_of_input_saves_and_a_closed_terminal_ends_the_program():
    with plain() as terminal:
        terminal.type("\x04", "The game is saved.")
        assert terminal.process.wait(60) == 0
    with plain() as terminal:
        os.close(terminal.keyboard)
        terminal.keyboard = -1
        assert terminal.process.wait(60) in (0, 129)


def test_plain_mode_is_offered_beside_a_screen_reader_and_remembered():
    with Terminal(reader=True) as terminal:
        terminal.type("", "A screen reader is running.")
        terminal.type("1\r4\rquit\r", "Ana rolls 4.")
        assert terminal.process.wait(60) == 0
    with Terminal(reader=True) as terminal:
        shown = terminal.type("", "Ana to roll.")
        assert "screen reader" not in shown
        assert FULL_SCREEN not in shown


@pytest.mark.parametrize(
    ("reader", "more", "full"),
    [(True, {}, False), (False, {}, True), (True, {"plain": False}, True)],
)
def test_with_no_voice_a_screen_reader_gets_plain_mode(reader, more, full):
    SettingsFile().save(voice="off", **more)
    with Terminal(reader=reader) as terminal:
        assert (FULL_SCREEN in terminal.type("", "Ana to roll.")) == full


def test_sentences_share_a_row_but_entries_do_not():
    said = ["Detail: brief", "Settings", "1. Language", "2. Voice", "Ana to roll."]
    assert rows_of(said, 79) == ["Detail: brief. Settings", *said[2:]]


@pytest.mark.parametrize("width", [39, 40, 79])
def test_rows_lose_no_word_and_a_reply_never_starts_with_a_bare_face(width):
    transcripts = sorted(Path(__file__).parents[1].glob("transcripts/[hm]a*.txt"))
    replies = [r for path in transcripts for r in re.split("(?m)^>.*", path.read_text("utf-8"))]
    assert len(replies) > 1000
    for reply in filter(str.strip, replies):
        rows = rows_of(reply.splitlines(), width)
        assert re.findall(r"\w+", " ".join(rows)) == re.findall(r"\w+", reply)
        assert max(map(len, rows)) <= width
        assert len(rows[0]) > 2
