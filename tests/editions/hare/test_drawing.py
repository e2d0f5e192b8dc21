import pytest

from companion.editions.hare.drawing import HareDrawing
from companion.games.hare import new_game
from companion.text.words import LANGUAGES, Words
from companion.ui.terminal.app import CompanionApp
from tests.driving import playing
from tests.games.hare.positions import position
from tests.ui.test_terminal import Keyboard, screen


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", range(2, 7))
def test_the_board_fits_whatever_the_names(language, players):
    state = new_game([f"[b]{seat} Marie-Antoinette 漢字[/]" for seat in range(players)])
    lines = HareDrawing(state, Words(language), 7).board().split("\n")
    assert len(lines) <= 15
    assert max(line.cell_len for line in lines) <= 80
    assert "[b]0" in lines[-3].plain


def test_each_pawn_is_drawn_under_its_square():
    drawing = HareDrawing(position((22, 64), (0, 0)), Words("en"), None)
    lines = drawing.board().plain.splitlines()
    assert lines[3].index("▶a1") == lines[2].index("22:L")
    assert ("b12" in lines[1], lines[9].rstrip().endswith("a2")) == (True, True)
    assert drawing.figures() == [("Square", 22), ("Carrots", 68)]


async def test_a_move_by_real_keys():
    app = CompanionApp(playing("Ana,Ben,Chloé", keys=True, game="hare").session)
    async with app.run_test(size=(80, 24)) as pilot:
        keyboard = Keyboard(pilot)
        await keyboard.press("right", "down")
        assert "> go 2_" in screen(app)
        assert "Costs 3, leaves 65." in screen(app)
        await keyboard.press("enter")
        assert "Ben to move" in screen(app)
        assert (app.fault, app.session.game.table.state.runners[0].squares) == (None, (2,))
