"""At every size from 40 by 12, what matters is whole. `drawn` checks that nothing overflows."""

import re
from dataclasses import replace

import pytest

from companion.dialogue.view import Dial, SensorsView, View
from companion.editions import EDITIONS
from companion.learning.lesson import lesson
from companion.text.words import LANGUAGES, Words
from companion.ui.terminal.app import CompanionApp
from tests.driving import new_session, playing
from tests.ui.screens import SIZES, crowded, drawn, holds
from tests.ui.test_terminal import Keyboard, screen

GAMES = [(name, count) for name in ("mahe", "hare") for count in EDITIONS[name].game.seats]
# Each side of the sizes where a board changes its form.
EDGES = [
    (63, 18),
    (64, 15),
    (64, 16),
    (64, 17),
    (105, 27),
    (106, 28),
    (40, 48),
    (160, 12),
    (250, 70),
]
QUESTION = "Pose une tortue sur la case 12, bien au milieu, puis retire ta main. C’est fait ?"
ENTRIES = [f"Choix {n} : " + "Maximilienne et 李雷, " * (n % 5) + "fin" for n in range(1, 31)]


def squares_in(lines, game):
    pattern = r"[\[─═] *(\d+)(?:◆| Beach| Plage)? *(?=[\]─═])" if game == "mahe" else r"(\d+):\w"
    board = (line for line in lines if "[?]" not in line)
    return sorted(int(number) for line in board for number in re.findall(pattern, line))


@pytest.mark.parametrize(("game", "players"), GAMES)
def test_a_game_keeps_its_prompt_its_scores_and_all_of_its_board_or_none(game, players):
    whole = list(range(1, 22 if game == "mahe" else 64))
    for index, size in enumerate(SIZES + EDGES):
        language = LANGUAGES[(index + players) % 2]
        view = crowded(game, players, language)
        lines = drawn(view, size, language, ["Ana fait 4."])
        assert holds(lines, view.awaited), size
        assert holds(lines, "Ana fait 4."), size
        assert "F1" in lines[-1], size
        squares = squares_in(lines, game)
        assert squares == whole or (not squares and (size[0] < 64 or size[1] < 18)), size
        scores = EDITIONS[game].drawing()(view.board.state, Words(language), None).scores()
        for player in scores.players:
            label = f"{player.mark}{player.piece} {player.name[0]}"
            assert any(label in line for line in lines), (size, label)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_stack_of_seven_is_given_whole_wherever_there_is_a_board(language):
    for size in SIZES[2:]:
        assert re.search(
            "1<?2<?3<?4<?5<?6<?7", "\n".join(drawn(crowded("mahe", 7, language), size, language))
        )


def test_without_the_board_the_turn_the_dice_and_the_scores_remain():
    game = playing("Ana,Ben,Chloé,Dan", keys=True)
    game.type(4, 1, "stop", 2)
    lines = [
        " ".join(line.split())
        for line in drawn(game.session.view(), (40, 12), said=["Ana rolls 2."])
    ]
    assert lines[1:9] == [
        "▶ To play: Ben [2] [?]",
        "Eggs Square",
        "1 Ana 0 10",
        "▶2 Ben 0 Raft",
        "3 Chloé 0 Raft",
        "4 Dan 0 Raft",
        "Stop on square 2, or roll?",
        "Ana rolls 2.",
    ]


@pytest.mark.parametrize("game", ["mahe", "hare"])
def test_the_board_grows_to_fill_the_screen(game):
    view = crowded(game, 4, "en")
    for width, height in SIZES[2:]:
        lines = drawn(view, (width, height))
        board = lines[1 : next(n for n, line in enumerate(lines) if view.awaited[:50] in line)]
        assert len(board) >= 0.6 * height
        assert max(len(line.strip()) for line in board) >= 0.85 * width


def test_the_prompt_keeps_its_row_whatever_a_move_says():
    view = crowded("mahe", 4, "en")
    for size in SIZES:
        short, long = (drawn(view, size, said=["Ana, square 4."] * n) for n in (1, 200))
        row = next(n for n, line in enumerate(short) if view.awaited[:25] in line)
        assert short[: row + 1] == long[: row + 1]


def test_news_is_shown_to_its_end_and_an_answer_from_its_start():
    view, said = crowded("mahe", 4, "en"), [f"Sentence {n}." for n in range(60)]
    news, answer = (drawn(view, (40, 12), said=said, moved=moved) for moved in (True, False))
    assert (holds(news, "… Sentence 5"), holds(news, "Sentence 59.")) == (True, True)
    assert holds(answer, " ".join(said[:25]))
    assert answer[-1].rstrip().endswith("…")


@pytest.mark.parametrize("size", SIZES)
def test_the_current_entry_of_a_menu_is_whole(size):
    for current, entry in enumerate(ENTRIES):
        view = View(QUESTION, entries=ENTRIES, current=current, status=["PAS DE VOIX"])
        lines = drawn(view, size, "fr", ["Bonjour."] * 200, moved=current % 2)
        assert holds(lines, QUESTION)
        assert holds(lines, f"▶{current + 1}. {entry}")
        shown = sum(bool(re.match(r"[ ▶]*\d+\. Choix", line)) for line in lines)
        hidden = sum(map(int, re.findall(r"[↑↓] (\d+)", "\n".join(lines))))
        assert shown + hidden == len(ENTRIES)


@pytest.mark.parametrize("size", SIZES)
def test_the_end_of_what_is_typed_stays_in_view(size):
    for length in (0, 1, 35, 36, 37, 60, 114, 1000):
        typed = ("Marie 李雷 " * 200)[:length]
        lines = drawn(View(QUESTION, typed, takes_text=True), size, "fr", ["Non."])
        assert holds(lines, QUESTION)
        assert holds(lines, f"{typed[-60:]}_")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [1, 12, 21])
def test_calibration_shows_its_progress_and_the_sensor_that_feels_a_piece(size, count):
    dials = [
        Dial("square", n, f"Case {n}", 1.23 * (n == count), (0.6, 2), [0] * 8, 1.0)
        for n in range(1, count + 1)
    ]
    view = View(QUESTION, entries=ENTRIES[:4], progress=(7, 45), sensors=SensorsView(dials, []))
    lines = drawn(view, size, "fr", ["Case 11."])
    assert all(holds(lines, text) for text in (QUESTION, "7/45 ■", ENTRIES[0], "123%"))
    if size >= (80, 24):
        assert len(re.findall(r" 0%", "\n".join(lines))) == count - 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("large", [False, True])
def test_the_status_is_never_cut(language, large):
    status = [Words(language).text(n) for n in ("voice-no-engine-short", "board-status-differs")]
    view = replace(crowded("mahe", 7, language), status=status)
    for size in SIZES:
        assert " · ".join(status) in drawn(view, size, language, large=large)[0]


def test_french_punctuation_never_starts_a_line():
    for width in range(40, 90):
        assert not any(line.startswith(" ?") for line in drawn(View(QUESTION), (width, 12)))


@pytest.mark.parametrize("size", [(39, 11), (30, 8), (20, 6), (12, 3), (80, 1), (4, 30), (1, 1)])
def test_a_smaller_screen_still_starts_with_the_prompt(size):
    menu = View(QUESTION, entries=ENTRIES, current=7, progress=(1, 2), bars=[("1", 0.5)] * 21)
    for view in (
        crowded("mahe", 7, "fr"),
        crowded("hare", 2, "fr"),
        menu,
        View("Nom ?", "A", True),
    ):
        for large in (False, True):
            lines = drawn(view, size, "fr", ["Bonjour."], large)
            assert holds(lines, view.awaited[: size[0] * size[1] // 4])


@pytest.mark.parametrize("game", ["mahe", "hare"])
async def test_a_lesson_is_read_before_the_board(game):
    session = new_session("fr", keys=True)
    session.start(lesson(session, EDITIONS[game]))
    app = CompanionApp(session)
    async with app.run_test(size=(53, 15)):
        lines = screen(app).splitlines()
        assert holds(lines, session.view().awaited)
        assert holds(lines, next(e.shown for e in app.said.latest if e.topic.endswith("welcome")))


async def test_the_screen_follows_a_resize_in_mid_game_and_is_otherwise_left_alone(monkeypatch):
    app = CompanionApp(playing(keys=True).session)
    async with app.run_test(size=(80, 24)) as pilot:
        await Keyboard(pilot).press("4")
        view = app.session.view()
        for size in [(40, 12), (160, 48), (5, 2), (64, 18)]:
            await pilot.resize_terminal(*size)
            app._tick()
            await pilot.pause()
            expected = drawn(view, size, said=[each.shown for each in app.said.latest])
            shown = screen(app).splitlines()
            rows = size[1] // 2  # earlier words follow
            assert [line.rstrip() for line in shown[:rows]] == [e.rstrip() for e in expected[:rows]]
            assert holds(shown, view.awaited[: size[0] * size[1] // 4])
        monkeypatch.setattr("companion.ui.terminal.app.screen_lines", None)  # would be a fault
        app._tick()
    assert app.fault is None
