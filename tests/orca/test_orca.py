"""Real Orca and BRLTTY, compared with what the same lines give through a pipe."""

import contextlib
import json
import re
import time

import pytest

from companion.text.words import Words
from tests.cli.live import Live
from tests.driving import run
from tests.orca.desktop import CELLS, CUT, PATIENCE, Desktop, Orca
from tests.sink import wait_for

pytestmark = pytest.mark.orca
CROWD = ",".join(["Ana", *["@steady"] * 6])


@pytest.fixture(scope="module")
def desktop():
    with Desktop() as started:
        # For a letter that the layout lacks, xdotool borrows a key, and may give it back too soon.
        started.press("Shift_L")
        started.run("setxkbmap", "us", "altgr-intl")
        started.orca = Orca(started)
        yield started


@pytest.fixture
def user(desktop, request):
    return User(desktop, desktop.new_folder(desktop.folder / re.sub(r"\W", "", request.node.name)))


def words(text):
    return " ".join(re.findall(r"\w+", text))


def piped(*arguments, lines):
    """The reply to the launch, and to each line."""
    output = run(*arguments, "--json", lines=lines).stdout
    return [json.loads(line)["said"] for line in output.splitlines()]


class User:
    def __init__(self, desktop, home):
        self.desktop, self.orca, self.home = desktop, desktop.orca, home

    @contextlib.contextmanager
    def launch(self, *arguments, **options):
        with self.desktop.terminal(*arguments, home=self.home, **options) as title:
            self.wait_for_orca_to_enter(title)
            yield

    def wait_for_orca_to_enter(self, title):
        """It can miss a window that takes the focus as it opens. One then leaves and comes back."""
        for _ in range(2):
            with contextlib.suppress(AssertionError):
                return wait_for(lambda: title in " ".join(self.orca.spoken()), title, 8)
            for move in ("windowminimize", "windowactivate"):
                self.desktop.run("xdotool", "search", "--name", title, move, "--sync")
        return self.wait_to_hear(title)

    def wait_to_hear(self, text):
        wait_for(lambda: text in " ".join(self.orca.spoken()), text, PATIENCE)

    def type(self, line, reply, cells=None):
        """The reply is spoken whole, once and in order, and the cells start with it."""
        self.desktop.write(line)
        if line:
            self.feel(line)
        self.hear(lambda: self.desktop.press("Return"), reply, cells)

    def hear(self, act, reply, cells=None):
        mark, expected = len(self.orca.spoken()), words(" ".join(reply))

        def heard():
            spoken = self.orca.spoken()[mark:]
            cut = len(spoken) - spoken[::-1].index(CUT) if CUT in spoken else 0
            return words(" ".join(spoken[cut:]))

        act()
        try:
            wait_for(lambda: len(heard()) >= len(expected), "the reply", PATIENCE)
            self.feel(cells or reply[0])
        finally:
            assert heard() == expected

    def feel(self, text):
        def felt():
            return self.orca.braille.cells.startswith(text[:CELLS].rstrip())

        try:
            wait_for(felt, "the cells", PATIENCE)
        finally:
            assert felt(), (text, self.orca.braille.cells)


def test_from_first_launch_to_the_end_of_a_game_and_the_next_launch(user):
    offer = [
        "A screen reader is running. Type 1 or 2, then Enter.",
        "1. Plain lines, read by your screen reader alone",
        "2. The full screen, with my voice. Put your screen reader to sleep first",
    ]
    no_story = ["8", "2", "4", "0"]  # its words vary from one game to the next
    set_up = ["2", *no_story, "1", "1", "2", "Ana", "Chloé", "5", "2", "ok"]
    moves = ["3", "*", "4", "+x", "6", "/", "/", "6", "stop", "1", "2", "4", "5", "scores"]
    lines = [*set_up, *moves, *"124", "3", *"124"]
    replies = piped(lines=lines)
    assert replies[-1][-1] == Words("fr").text("mahe-lines-over")
    # A program is not offered the tour, and a person is.
    tour = [Words("fr").text("home-tour-offer"), "1. Mahé", "2. Le Lièvre et la Tortue"]
    replies[1:2] = [[*replies[1][:2], *tour, "3. Non merci"], replies[1][2:]]
    with user.launch():
        user.type("", offer)
        for line, reply in zip(["1", "2", "3", *lines[1:]], replies, strict=True):
            user.type(line, reply)
    with user.launch():
        user.type("", piped(lines=[])[0])


def test_a_reply_taller_than_the_terminal_is_spoken_whole(user):
    call = ("play", "--players", CROWD, "--seed", "2", "--verbosity", "teaching", "--no-board")
    opening, die, stop = piped(*call, lines=["3", "stop"])
    assert len(" ".join(stop)) > 2 * 53 * 7
    with user.launch(*call, "--plain", size="53x7"):
        user.type("", opening)
        user.type("3", die)
        user.type("stop", stop, cells=stop[-1])


def test_the_same_reply_is_spoken_each_time_even_once_it_fills_the_screen(user):
    call = ("play", "--players", "Ana,Ben", "--verbosity", "brief")
    opening, again = piped(*call, lines=["*"])
    with user.launch(*call, "--plain", size="60x6"):
        user.type("", opening)
        for _ in range(5):
            user.type("*", again)


def test_the_readers_voice_in_plain_mode_says_nothing_twice(user):
    call = ("play", "--players", "Ana,Ben")
    opening, die, stop = piped(*call, lines=["5", "stop"])
    with user.launch(*call, "--plain", "--voice", "reader"):
        user.type("", opening)
        time.sleep(8)  # a second voice would need this long to start, on a busy machine
        before = len(user.orca.dispatched())
        user.type("5", die)
        user.type("stop", stop)
        assert " ".join(user.orca.dispatched()[before:]).count("Stop on square 5") == 1


def test_a_sensed_die_is_spoken_and_felt_after_panning_the_display(user):
    calibration = user.home / "kit.json"
    with Live("simulate", "--calibration", calibration, "--voice", "off") as kit:
        call = ("--port", kit.line(), "--calibration", calibration, "--players", "Ana,Ben")
        with user.launch("play", *call, "--plain", size="80x6"):
            user.desktop.press("Return")
            user.wait_to_hear("I pause and ask.")
            user.feel("Ana to roll.")
            user.orca.braille.send("FwinLt")
            wait_for(lambda: "ask." in user.orca.braille.cells, "the pan", PATIENCE)
            user.hear(lambda: kit.send("die 1 4"), ["4, for Ana.", "Stop on square 4, or roll?"])
            moved = ["Ana, square 4.", "1 before the 5.", "Ben to roll."]
            user.hear(
                lambda: kit.send("put 4", "clear 1", "press"), moved
            )  # by now the screen scrolls
