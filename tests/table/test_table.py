from random import Random

import pytest

from companion.dialogue.preferences import change_settings
from companion.games import IllegalActionError, mahe
from companion.setup.replay import read_game
from companion.storage import journal
from companion.table.commands import Play
from companion.text.words import Words
from tests.driving import playing
from tests.editions.mahe.test_narrator import next_line

NAMES = ["Ana", "Ben", "Chloé", "Dan", "Eli", "Fay", "Gus"]


@pytest.mark.parametrize("seed", range(12))
def test_undo_restores_each_state_and_the_journal_replays_to_the_same(seed):
    rng = Random(seed)
    players = ",".join(NAMES[: rng.randint(2, 7)])
    rules, cards = rng.choice(["kit", "publisher"]), rng.choice(["keys", "virtual"])
    game = playing(players, rules=rules, cards=cards, deck=3)
    states = [game.state]
    while not game.state.over:
        game.type(next_line(game.state, rng))
        states.append(game.state)
        if rng.random() < 0.2:
            depth = rng.randint(1, min(4, len(states) - 1))
            game.type(*["undo"] * depth)
            assert game.state == states[-1 - depth]
            game.type(*["redo"] * depth)
            assert game.state == states[-1]
    assert read_game(game.table.journal.path, Words("en")).history.state == game.state


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "line",
    [
        "7",
        "0",
        "-1",
        "stop",
        "later",
        "undo",
        "redo",
        "3 4",
        "½",
        "square 22",
        "player Zed",
        "\0",
        "9" * 900,
        "x" * 5000,
    ],
    ids=lambda line: ascii(line[:12]),
)
def test_a_refused_line_says_why_and_changes_nothing(language, line):
    game = playing(language=language)
    before, awaited, saved = game.state, game.said[-1], game.table.journal.path.read_bytes()
    reason, prompt = game.type(line)
    assert (game.ok, game.state, prompt) == (False, before, awaited)
    assert 10 < len(reason) < 120
    assert game.listener.voice.heard[-2].earcon == "refused"
    assert game.table.journal.path.read_bytes() == saved


@pytest.mark.parametrize("line", ["6", "rond pointé et un point", "CIRCLE + dot", "six dots"])
def test_a_card_is_a_number_or_its_description(line):
    assert playing().type(1, 2, 4, line) == [
        "A pointed circle and a dot: 6 eggs for Ana, 6 in all.",
        "Ben to roll.",
    ]


def test_a_description_worth_more_than_a_card_is_refused():
    assert playing().type(1, 2, 4, "carré")[0] == "A card has 1 to 6 eggs, not 10."


def test_undo_cannot_fish_for_a_better_die_or_card():
    game = playing(dice="virtual", cards="virtual", seed=5)
    while not game.state.over:
        line = "stop" if sum(game.state.dice) > 3 else "roll"
        first = game.type(line)
        assert game.type("undo", line) == first


def test_virtual_dice_refuse_a_keyed_face():
    game = playing(dice="virtual")
    game.type(6)
    assert (game.ok, game.state.dice) == (False, ())


def test_a_new_move_ends_what_could_be_redone():
    game = playing()
    game.type(3, "undo", 4, "redo")
    assert (game.ok, game.state.dice) == (False, (4,))


def test_undo_takes_back_the_computers_reply_with_the_move():
    game = playing("Ana,@steady", cards="virtual")
    game.type(4, "stop")
    assert (game.state.moves, game.state.to_act) == (2, 0)
    game.type("undo")
    assert (game.state.moves, game.state.dice) == (0, (4,))


def test_an_action_is_written_before_it_is_announced():
    game = playing()
    written = []
    path = game.table.journal.path
    game.listener.voice.say = lambda _: written.append(len(journal.read(path).entries))
    game.type(3)
    assert set(written) == {1}


@pytest.mark.parametrize(
    ("keys", "said", "holds"),
    [
        ("1 2 21\n 2", "Corrected: Ben, square 21.", lambda s: s.stacks[21] == (2, 1)),
        ("2 1 1 5", "Corrected: Ana has a card of 5, and 5 in all.", lambda s: s.eggs(0) == 5),
        ("2 1 2 3", "Corrected: Chloé has a card of 2, and 2 in all.", lambda s: s.eggs(2) == 2),
        ("3 3", "Corrected: it is Chloé’s turn.", lambda s: (s.seat, s.dice) == (2, ())),
        ("4", "Ben skips a turn.", lambda s: s.seat == 2),
        ("5", "No cards left. Last race, for 7 eggs!", lambda s: s.cards_left == 0),
        ("6 5", "Ben rolls 5.", lambda s: s.dice == (5,)),
        (
            "7 2 2 1",
            "Ben leaves the game. Take that turtle off the board.",
            lambda s: s.gone == {1},
        ),
        ("7 5 2 3", "The computer now plays for Ben.", lambda s: s.players[1].computer == "steady"),
    ],
)
def test_each_correction_is_on_the_keypad_announced_journalled_and_undoable(keys, said, holds):
    game = playing("Ana,Ben,Chloé", keys=True)
    game.type(1, 2, 4, 2, 3)
    before = game.state
    game.press("/", "6", *("enter" if key == "\n" else key for key in keys.replace(" ", "")))
    assert said in game.said
    assert game.said.count(game.session.view().awaited) == 1
    assert holds(game.state)
    assert read_game(game.table.journal.path, Words("en")).history.state == game.state
    game.press("backspace")
    assert game.state == before


def test_the_rules_refusals_come_back_as_words():
    game = playing()
    with pytest.raises(IllegalActionError, match="too-few"):
        game.table.submit(Play(mahe.Leave(0)))
    assert game.play(mahe.Leave(0))[0] == game.listener.words.text("mahe-refused-too-few")


def test_the_child_works_out_the_move_first():
    game = playing(keys=True)
    change_settings(game.listener, work_it_out=True)
    assert game.press("2") == ["Ana rolls 2.", "Stop on square 2, or roll?"]  # nothing to work out
    assert "10" not in " ".join(game.press("3"))
    assert game.press("5", "enter")[0] == "Not 5."
    assert game.press("6", "enter")[0] == "Here is how it goes."
    assert game.said[-1] == "Stop on square 10, or roll?"
    assert game.press("6", "0", "enter")[:1] == ["Yes!"]
    assert "That makes 11: bust, splash! Ana stays on the raft." in game.said
