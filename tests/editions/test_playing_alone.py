"""Against the computer, at a real board and with none."""

import re
from dataclasses import replace
from random import Random

import pytest

from companion.games.hare import advice, rules
from companion.menus import home, new_game
from companion.setup.plan import without_board
from companion.text.words import VERBOSITIES
from tests.driving import Driver, new_session, objects, plan, playing, run
from tests.editions.mahe.test_narrator import next_line, played_out

TWO_COMPUTERS = "Ana,@steady,@gentle"


def test_each_computer_move_says_which_piece_goes_where_and_waits():
    game = playing(TWO_COMPUTERS, keys=True)
    first = game.press("4", "0")
    assert "Take turtle 2, Steady’s, from the raft." in first
    assert f"Put it down: square {game.state.square_of(2)}." in first
    assert first[-1] == "Then press Enter." and "Gentle" not in " ".join(first)
    assert game.press("*")[-1] == "Press Enter once the piece is in place."
    assert game.said[:-1] == first[:-1]
    assert game.press("p")[-1] == "Raft: Gentle."
    assert game.session.view().board.state.square_of(3) == 0
    before = game.state
    assert "Take turtle 3, Gentle’s, from the raft." in game.press("5")
    assert (game.press("+"), game.state) == (["Ana to roll."], before)


def test_a_hare_pawn_is_asked_for_too():
    game = playing(TWO_COMPUTERS, keys=True, game="hare")
    said = game.press("2", "enter")
    assert any(line.startswith("Steady, start to ") for line in said)
    assert said[-1] == "Then press Enter."


def test_a_blank_line_goes_on_and_a_scripts_next_move_is_played():
    game = playing(TWO_COMPUTERS, cards="virtual")
    game.type(4, "stop")
    assert game.type("")[0].startswith("Gentle rolls")
    game.type("c’est fait", 1, "stop")
    said = game.type(2)
    assert said[0].startswith("Gentle rolls") and game.state.dice == (2,)


def test_leaving_tells_the_moves_that_were_saved():
    assert playing(TWO_COMPUTERS).type(4, "stop", "quit")[0].startswith("Gentle rolls")


def test_a_program_is_never_kept_waiting():
    call = ("play", "--players", TWO_COMPUTERS, "--json", "--lang", "en", "--seed", 1)
    assert objects(run(*call, lines=[4, "stop"]))[-1]["said"][-1] == "Ana to roll."


def test_an_undo_puts_back_only_what_was_told():
    said = playing(TWO_COMPUTERS).type(4, "stop", "undo")
    assert said[1] == "So is what Steady and Gentle played."
    assert [line.split()[1] for line in said if line.startswith("Put")] == ["Ana", "Steady"]


def test_an_undo_says_whose_card_goes_back():
    game = playing("Ana,@steady")
    game.play(game.table.game.decode({"action": "place", "turtle": 2, "square": 20}))
    game.type(4, "stop")
    assert game.state.drawing == 1
    assert "Put Steady’s card back on the pile." in game.type("undo")


PIECES = re.compile(
    r"\b(Take turtle|Put|Move \w+’s|Remove|off the board|sticker|(after|before) the \d|beside"
    r"|marked|dots?|circle|in place|has turtle|comes from|feel)\b"
)
ASKED = ("where", "player Ana", "square 17", "last", "positions", "turn", "hint", "undo", "redo")


@pytest.mark.parametrize("name", ["mahe", "hare"])
@pytest.mark.parametrize("verbosity", VERBOSITIES)
@pytest.mark.parametrize("board", [True, False])
def test_with_no_board_nothing_is_said_about_pieces(name, verbosity, board):
    session = new_session(verbosity=verbosity)
    chosen = replace(without_board(plan(session, TWO_COMPUTERS, name)), board=board)
    game, rng = Driver(session, new_game.start(session, chosen)), Random(1)
    for _ in range(25):
        if name == "mahe":
            game.type(next_line(game.state, rng))
        else:
            game.play(advice.best_action(game.state))
        game.type(*ASKED)
        if game.state.over:
            break
    assert bool([line for line in game.transcript if PIECES.search(line)]) == board


def test_no_board_is_in_the_set_up_menu_and_lasts_through_a_resume():
    session = new_session(keys=True, minus_is_six=False)
    user = Driver(session, home.home(session))
    assert "With no board." in user.press("1", "1", "1", "enter", "2", "9", "2")[0]
    assert user.press("enter", "4", "0")[-1] == "Coco to roll."
    assert user.state.options.cards == "virtual"
    user.press("/", "9", "1")
    assert user.type("rebuild")[0] == "This game is played with no board."


def test_the_flag():
    call = ("play", "--players", "Ana,@steady", "--no-board", "--plain", "--lang", "en")
    lines = run(*call, "--seed", 1, lines=[4, "stop", "*"]).stdout.splitlines()
    assert "Ana, square 4." in lines and not any(map(PIECES.search, lines))


@pytest.mark.parametrize("given", [("3",), ("go 3",), ("pawn 1", "3")])
def test_nobody_chooses_between_identical_pawns(given):
    game = playing(game="hare")
    assert "which pawn" not in game.said[-1]
    game.type(*given)
    assert game.state.runners[0].squares[1] == 0 < game.state.runners[0].squares[0]
    assert rules.skip_identical_pawn_choice(game.state) is not game.state
    assert "which pawn" in game.type("2")[-1]


def test_a_computers_turtle_is_sent_to_the_raft_in_the_same_words_late_in_a_game():
    game = played_out(playing("Ana,@bold", "fr", cards="virtual"), 1)
    told = [line for line in game.transcript if line.startswith("Pose-la") and "radeau" in line]
    assert set(told[1:]) == {"Pose-la sur le radeau."}
