import asyncio
import time
from random import Random
from types import SimpleNamespace

import pytest
from rich.color import Color
from textual import events

from companion.dialogue.preferences import change_settings
from companion.dialogue.prompts import Menu
from companion.games.mahe import Awaiting, PlaceTurtle
from companion.input import keymap
from companion.menus import home
from companion.speech import Earcon, Notice
from companion.table.commands import Play
from companion.ui.terminal.app import CompanionApp
from companion.ui.terminal.themes import THEMES
from tests.driving import Clock, new_session, playing


class Keyboard:
    """Real key events, timed as separate presses."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.time = 0

    async def press(self, *keys):
        for key in keys:
            event = events.Key(key, key if len(key) == 1 else None)
            self.time = event.time = self.time + 1
            self.pilot.app.post_message(event)
        await self.pilot.pause()


def screen(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def main_menu(language):
    session = new_session(language, keys=True, minus_is_six=False)
    session.start(home.home(session))
    return CompanionApp(session)


def keys_for(state, rng):
    if state.awaiting is Awaiting.CARD:
        return rng.choice([["5", "1", "enter"], ["3", "enter"], ["enter"]])
    return ["0"] if sum(state.dice) > 3 else [str(rng.randint(1, 6))]


@pytest.mark.parametrize(("language", "won"), [("en", "Game over"), ("fr", "Partie finie")])
async def test_set_up_play_quit_resume_and_win_by_keys(language, won):
    rng, app = Random(2), main_menu(language)
    async with app.run_test(size=(80, 24)) as pilot:
        keyboard = Keyboard(pilot)
        await keyboard.press("1", "1", "3", *"Anna", "enter", *"Bob", "enter", "enter")
        await keyboard.press("5", "2", "enter", "enter")
        for _ in range(12):
            await keyboard.press(*keys_for(app.session.game.table.state, rng))
        midway = app.session.game.table.state
        await pilot.press("ctrl+c")
    assert [player.name for player in midway.players] == ["Anna", "Bob", "Coco"]
    assert (app.fault, midway.options.deck, midway.moves > 3) == (None, 2, True)

    app = main_menu(language)
    async with app.run_test(size=(80, 24)) as pilot:
        keyboard = Keyboard(pilot)
        await keyboard.press("1")
        assert app.session.game.table.state == midway
        while not app.session.game.table.state.over:
            await keyboard.press(*keys_for(app.session.game.table.state, rng))
        assert won in screen(app)
        assert "★" in screen(app)
        assert Earcon.FANFARE in [each.earcon for each in app.listener.voice.heard[-5:]]


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_binding_speaks_and_nothing_takes_the_focus(language):
    for key in [*keymap.FIXED.keys() - {"enter"}, *keymap.LETTERS.values(), "3", "tab", "f5"]:
        game = playing(language=language, keys=True)
        game.listener.voice.heard.clear()
        game.press(key)
        assert any(each.text for each in game.listener.voice.heard), key
    app = CompanionApp(playing(language=language, keys=True).session)
    async with app.run_test() as pilot:
        heard = app.listener.voice.heard
        for key in ("tab", "ctrl+p", "question_mark", "space", "plus", "slash", "down", "escape"):
            heard.clear()
            await pilot.press(key)
            assert any(each.text for each in heard), key
        assert [widget for widget in app.query("*") if widget.can_focus] == []


async def test_a_crowded_game_fits_80_by_24_and_names_stay_text():
    names = ["[b]Ana[/]", "{ $x }", "=1+1", "<rate>", "Maximilienne-Antoinette", "李雷", "Gus"]
    game = playing(",".join(names), keys=True)
    for turtle in range(1, 8):
        game.table.submit(Play(PlaceTurtle(turtle, 18)))
    app = CompanionApp(game.session)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("4")
        shown = screen(app)
    for expected in (
        *names[:4],
        "Maximilienne",
        "李雷",
        "18: 1<2<3<4<5<6<7",
        "Raft",
        "21 Beach",
        " rolls 4.",
    ):
        assert expected in shown
    assert "Stop on square 1, and " in shown and "gets the eggs" in shown


async def test_no_sound_stays_in_view_and_focus_changes_are_spoken():
    game = playing(keys=True)
    voice, app = game.listener.voice, CompanionApp(game.session)
    voice.notices = [Notice.NO_DEVICE]
    game.session.tick()
    async with app.run_test() as pilot:
        await pilot.press("3", "0")
        assert "NO SOUND" in screen(app)
        app.post_message(events.AppBlur())
        app.post_message(events.AppFocus())
        await pilot.pause()
    assert [each.text for each in voice.heard[-3:]] == [
        "The keyboard has gone to another window.",
        "The keyboard is back.",
        "Ben to roll.",
    ]


def luminance(colour):
    shares = [part / 255 for part in Color.parse(colour).triplet]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES)
async def test_all_text_on_screen_has_a_contrast_of_7_to_1(theme):
    game = playing(keys=True)
    change_settings(game.listener, theme=theme)
    app, pairs = CompanionApp(game.session), set()
    async with app.run_test() as pilot:
        for keys in (["3"], ["slash", "down"]):
            await pilot.press(*keys)
            for strip in app.screen._compositor.render_strips():
                inked = (segment.style for segment in strip if segment.text.strip())
                pairs |= {(style.color.triplet.hex, style.bgcolor.triplet.hex) for style in inked}
    assert len(pairs) >= 3
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 7, pair


async def test_no_color_is_respected(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = CompanionApp(playing(keys=True).session)
    async with app.run_test() as pilot:
        await pilot.press("3")
        assert "Ana rolls 3." in screen(app)
        styles = [s.style for strip in app.screen._compositor.render_strips() for s in strip]
    colours = {c.triplet for style in styles for c in (style.color, style.bgcolor) if c}
    assert all(colour is None or len(set(colour)) == 1 for colour in colours)


async def until_shown(pilot, text):
    async with asyncio.timeout(30):
        while text not in screen(pilot.app):
            await pilot.pause(0.05)


async def test_the_newest_words_are_in_view_when_a_menu_gives_way_to_the_board():
    game = playing(keys=True, deck=1, cards="virtual")
    app = CompanionApp(game.session)
    # These two add hidden widgets, as a real terminal does.
    async with app.run_test(size=(80, 24), tooltips=True, notifications=True) as pilot:
        for key in "124124/1":
            await Keyboard(pilot).press(key)
        await until_shown(pilot, "Ben has turtle 2.")


@pytest.mark.parametrize("offset", [-1000, 1000])
@pytest.mark.parametrize(
    ("times", "dice"),
    [([0, 0.5, 0.53, 0.56, 0.59], (3,)), ([0, 0.5], (3, 3))],
    ids=["held", "twice"],
)
async def test_keys_are_judged_by_the_clock_that_stamps_them(monkeypatch, offset, times, dice):
    """On Windows, Textual's clock is not `time.monotonic`."""
    clock, start = Clock(), time.monotonic() + offset
    monkeypatch.setattr("textual.message._time", SimpleNamespace(get_time=clock))
    game = playing(keys=True)
    app = CompanionApp(game.session)
    async with app.run_test():
        for moment in times:
            clock.now = start + moment
            await app.on_event(events.Key("3", "3"))
            clock.now += 0.02
            app._tick()
        clock.now += 1
        app._tick()
        assert game.state.dice == dice


async def test_a_gauge_follows_its_reading():
    session, reading = new_session(keys=True), [("12", 0.0)]

    def calibrating():
        yield Menu("home-name", bars=lambda: list(reading))

    session.start(calibrating())
    app = CompanionApp(session)
    async with app.run_test() as pilot:
        assert "12 ░░░" in screen(app)
        reading[0] = ("12", 1.0)
        await until_shown(pilot, "12 ███")
