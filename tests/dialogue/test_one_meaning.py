"""One key has one meaning, whatever the pauses, and Repeat repeats."""

from random import Random

import pytest

from companion.dialogue.preferences import use_settings
from companion.editions import EDITIONS
from companion.games.mahe import Die, ReadCard, Stop
from companion.groups.records.progress import Question
from companion.input import keymap
from companion.learning.lesson import lesson
from companion.learning.practice.questions import put
from companion.menus import home
from companion.storage import journal
from tests.driving import Driver, new_session, playing

STRAYS = [*"fgy*st789", "/ 4", "/ 6 0 0", "backspace", "right", "enter"]
USUAL = {"mahe": [*"1122334456000+", "enter"], "hare": [f"{n} enter" for n in range(1, 8)]}
PAUSES = (0, 0, 0.5, 2, 7, 13, 40, 300)


def actions(game):
    return [step.action for step in game.table.history.steps]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", ["mahe", "hare"])
def test_the_same_keys_give_the_same_journal_with_any_pauses(name, seed):
    rng = Random(seed)
    players = rng.choice(["Ana,Ben", "Ana,Ben,Chloé", "Ana,@steady,Ben"])
    meant = (rng.choice(STRAYS if rng.random() < 0.2 else USUAL[name]) for _ in range(80))
    keys, sums = " ".join(meant).split(), seed % 4 == 3

    def journal_after(pauses):
        game = playing(players, keys=True, game=name, seed=seed)
        use_settings(game.listener, work_it_out=sums)
        path = game.table.journal.path
        for key, pause in zip(keys, pauses, strict=True):
            game.wait(pause, step=pause / 8 or 1)
            game.press(key)
            if not game.table:
                break
        return journal.read(path).entries

    quick = journal_after([0] * len(keys))
    assert len(quick) > 3
    assert journal_after(rng.choices(PAUSES, k=len(keys))) == quick
    assert journal_after([13] * len(keys)) == quick


def test_a_slow_winning_die_keeps_its_card():
    game = playing(keys=True)
    game.press("1", "2")
    game.wait(13)
    game.press("4")
    game.wait(5)
    said = game.press("5")
    assert said == ["A pointed circle: 5 eggs for Ana, 5 in all.", "Ben to roll."]
    assert game.press("enter") == said
    assert actions(game) == [Die(1), Die(2), Die(4), ReadCard(5)]


def test_a_card_and_the_next_die_are_never_added_up():
    game = playing("Papa,Maman", keys=True)
    game.press("1", "2", "4", "2", "3", "enter")
    assert (game.state.eggs(0), game.state.dice) == (2, (3,))


def test_enter_after_a_card_does_not_skip_a_computers_piece():
    game = playing("Ana,@steady", keys=True)
    game.press("1", "2", "4", "2")
    assert any(line.startswith("Take turtle 2") for line in game.press("enter"))
    assert game.press("enter") == ["Ana to roll."]


@pytest.mark.parametrize("key", ["+", "g"])
def test_a_card_is_read_shape_by_shape_after_one_key(key):
    game = playing(keys=True)
    game.press("1", "2", "4", key)
    assert game.press("5") == ["A pointed circle. Total 5."]
    assert game.press("3")[0] == "That is no shape."
    assert game.press("1", "1", "backspace")[1].startswith("6 so far.")
    assert game.press("enter")[0] == "A pointed circle and a dot: 6 eggs for Ana, 6 in all."


@pytest.mark.parametrize("name", ["mahe", "hare"])
def test_any_sticker_is_decoded_and_plays_nothing(name):
    game = playing(keys=True, game=name)
    known = "27: a square with two dots in it, a pointed circle and two dots."
    assert game.press("g", *"00511", "enter")[0] == known
    assert game.type("sticker", "square", 10, "circle and dot", 1, "")[0] == known
    assert game.type("gommette rond et point")[0] == "6: a pointed circle and a dot."
    assert actions(game) == []


def test_a_sticker_that_is_no_card_leaves_the_card_awaited():
    game = playing(keys=True)
    said = game.press("1", "2", "4", "+", "0", "enter")
    assert said == [
        "Those shapes make 10, and no card has that many eggs.",
        "Ana, how many eggs on your card?",
    ]


@pytest.mark.parametrize("key", ["escape", "/", "b"])
def test_a_sticker_can_be_given_up(key):
    game = playing(keys=True)
    assert game.press("1", "2", "4", "+", "1", key)[0] == "No sticker was read."
    assert game.press("3")[0].startswith("Three dots: 3 eggs for Ana")


def test_a_forgotten_stop_that_names_someone_else_is_not_mended():
    game = playing()
    game.type(1, 3, "Ben forgot to stop")
    assert actions(game) == [Die(1), Die(3)]
    game.type("Ana didn't stop")
    assert actions(game) == [Die(1), Stop(), Die(3)]


def test_a_half_keyed_move_does_not_outlive_a_question_or_a_menu():
    for aside in (["s"], ["/", "0"]):
        game = playing("Ana,Ben,Chloé", keys=True, game="hare")
        game.press("7", *aside, "enter")
        assert actions(game) == []


@pytest.mark.parametrize("direction", ["read", "make"])
def test_erase_with_nothing_keyed_does_not_end_a_round(direction):
    session = new_session(keys=True)
    child = Driver(session, put(session.listener, Question(number=6, direction=direction)))
    assert child.press("backspace")[0] == "There is nothing to erase."
    assert not session.finished


@pytest.mark.parametrize("key", ["-", "subtract"])
def test_minus_is_never_where_on_a_row_that_has_it_for_6(key):
    settings = new_session(top_row="&é\"'(-è_çà").listener.settings
    assert keymap.read_key(key, settings).verb is None
    assert keymap.read_key(key, new_session(top_row="1234567890").listener.settings).verb == "where"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_with_real_dice_no_word_of_a_prompt_rolls_a_virtual_one(language):
    for lines in ([], [3]):
        game = playing(language=language, verbosity="teaching")
        words = " ".join(game.type(*lines, "*")).translate(str.maketrans(".,?:", "    ")).split()
        for word in {*words, "roll", "lancer", "relancer", "relance"}:
            game = playing(language=language)
            game.type(*lines, word)
            assert not any(each == Die(getattr(each, "face", 0), True) for each in actions(game))


def test_the_plus_sign_and_a_plain_request_still_roll():
    for line in ("+", "roll for me", "lance pour moi"):
        game = playing()
        game.type(3, line)
        assert actions(game)[1].virtual


def test_repeat_says_the_last_reply_and_then_what_is_awaited():
    game = playing("Ana,@steady", keys=True, cards="virtual")
    game.session.game.waits_for_pieces = False
    moves = game.press("3", "0")
    game.wait(60)  # a hint about the keys is no reply
    assert "Steady" in " ".join(moves)
    assert game.press("enter", "*") == game.press("*") == moves
    rule = game.type("what is the raft?")
    assert game.type("repeat") == rule == [rule[0], "Ana to roll."]
    assert game.press("/") == game.press("*")


def test_finding_a_player_ends_with_who_is_to_roll():
    assert playing("Ana,Léa").type("Where is Léa?")[-1] == "Ana to roll."


def test_resuming_tells_again_where_a_computers_piece_goes():
    game = playing("Ana,@steady", keys=True)
    errand = [line for line in game.press("3", "0") if line.startswith(("Take", "Put"))]
    game.session.close()
    session = new_session(keys=True)
    said = Driver(session, home.resume(session, None)).said
    assert len(errand) == 2 and said[said.index("If this is not done yet:") + 1 :][:2] == errand
    assert session.game.table.history.steps[-1].action == Stop()


@pytest.mark.parametrize(
    ("question", "starts"),
    [
        ("How many carrots may I finish with?", "rules-hare-limit"),
        ("How many carrots to move 4 squares?", "rules-hare-price"),
        ("combien de carottes pour avancer de 4 cases", "rules-hare-price"),
        ("How many carrots do I have?", "hare-"),
    ],
)
def test_a_rule_question_reaches_the_book_and_not_the_scoreboard(question, starts):
    game = playing("Ana,Ben,Chloé", "fr" if "combien" in question else "en", game="hare")
    game.type(question)
    assert game.listener.history[-1][0].topic.startswith(starts)


def test_a_rule_can_be_asked_in_a_lesson_and_in_any_menu():
    question = "what is the raft?"
    answer = playing().type(question)[0]
    session = new_session()
    assert Driver(session, lesson(session, EDITIONS["mahe"])).type(question)[0] == answer
    assert playing().type("menu", question) == [answer, "Game menu"]
    book = playing()
    assert book.type("rules", question, question)[0] == book.type("repeat")[0] == answer
    session = new_session()
    assert Driver(session, home.home(session)).type(question)[:2] == ["In Mahé:", answer]
