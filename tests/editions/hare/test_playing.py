import re
from random import Random

import pytest

from companion.dialogue.narrator import refusing
from companion.dialogue.preferences import change_settings
from companion.editions.hare import EDITION
from companion.games import GameError, hare
from companion.games.hare import Awaiting, Card, advice, cards
from companion.speech import Earcon
from companion.table.commands import Play
from companion.text.words import LANGUAGES, VERBOSITIES, RefusalError, Words
from tests.driving import assert_transcript, objects, playing, run

QUESTIONS = ("turn", "scores", "positions", "last", "moves", "ahead", "finish", "cards", "hint")


def table(players="Ana,Ben,Chloé", *corrections, **options):
    game = playing(players, game="hare", **options)
    for correction in corrections:
        game.table.submit(Play(correction))
    game.listener.take()
    return game


def near_the_finish(carrots, **options):
    fixes = (hare.PlacePawn(0, 1, 58), hare.SetLettuces(0, 0), hare.SetCarrots(0, carrots))
    return table("Ana,Ben,Chloé", *fixes, **options)


def seed_that_draws(card):
    state = hare.new_game(["Ana", "Ben"])
    return next(seed for seed in range(99) if cards.top(state, seed) is card)


def line_for(action):
    return " ".join(map(str, hare.Hare().encode(action).values()))


def by_keypad(game, action):
    """Digits and Enter only."""
    if isinstance(action, hare.ChoosePawn):
        game.press(str(action.pawn))
    elif game.state.awaiting is Awaiting.CARROTS:
        game.press(str([hare.Take(), hare.Give(), hare.Keep()].index(action) + 1))
    elif isinstance(action, hare.Go):
        game.press(*str(action.distance), "enter")
    else:
        game.press(*"0" * (hare.legal_actions(game.state)[::-1].index(action) + 1), "enter")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "players", "rules", "verbosity"),
    [
        ("classic", "Ana,Ben,Chloé", "classic", "brief"),
        ("classic", "Ana,Ben,Chloé", "classic", "normal"),
        ("classic", "Ana,Ben,Chloé", "classic", "teaching"),
        ("two-pawns", "Ana,Ben", "modern", "normal"),
    ],
)
def test_a_whole_game(language, name, players, rules, verbosity):
    game = playing(players, language, verbosity=verbosity, game="hare", rules=rules, seed=3)
    while not game.state.over:
        game.type(line_for(advice.computer_action(game.state, "gentle", 3)))
        assert game.ok
    assert_transcript(f"hare-{name}-{verbosity}-{language}", game.transcript)


@pytest.mark.parametrize("players", ["Ana,Ben", "Ana,Ben,@steady,Chloé"])
def test_a_bare_keypad_plays_a_whole_game(players):
    game, played = table(players, keys=True), set()
    while not game.state.over:
        while game.session.game.piece:
            game.press("enter")
        action = advice.computer_action(
            hare.rules.skip_identical_pawn_choice(game.state), "gentle", 1
        )
        by_keypad(game, action)
        assert game.table.history.steps[-1].action == action
        played.add(type(action))
    assert played >= {hare.Go, hare.Back, hare.Take}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("verbosity", VERBOSITIES)
@pytest.mark.parametrize("players", ["Ana,Chloé", "Ana,Ben,Chloé"])
def test_everything_is_answered_and_brief_lines_fit_a_braille_display(language, verbosity, players):
    game, chance = table(players, language=language, verbosity=verbosity), Random(players)
    noise = [*QUESTIONS, "back", "take", "give", "keep", "eat", "roll", "pawn 2", "player 1"]
    noise += ["square 7", "square 0", "go 30", "0", "1", "2", "5", "8", "go", "back 1"]
    while not game.state.over:
        state = game.state
        assert game.type(chance.choice(noise))
        assert game.ok or game.state is state
        assert game.press(chance.choice(["left", "right"]))
        if game.state is not state:
            game.type("undo")
        assert game.state == state
        game.type(line_for(advice.computer_action(state, "gentle", 2)))
    assert all(game.type(line) for line in noise)
    if verbosity == "brief":
        assert {line for line in game.transcript if len(line) > 40} == set()


def test_arrows_step_through_the_offers_and_enter_confirms():
    game = table("Ana,Ben,Chloé", hare.PlacePawn(0, 1, 13), hare.PlacePawn(1, 1, 14), keys=True)
    assert game.press("right") == [
        "3 squares: square 16, flag. Costs 6, leaves 62.",
        "Pays 10 next turn, in first place.",
        "If you meant a digit, press Num Lock.",
    ]
    assert game.press("down")[1] == "Pays nothing in first place."
    assert game.press("left", "left") == ["Back to the tortoise on square 11. Earns 20, making 88."]
    assert game.press("0") == ["Give 10 carrots, leaving 58."]
    assert game.state.runners[0].carrots == 68
    assert game.press("enter")[0] == "Ana gives 10 carrots, leaving 58."
    assert game.press("enter") == []


def test_a_typed_distance_is_quoted_and_can_be_changed():
    game = table("Ana,Ben,Chloé", hare.PlacePawn(1, 1, 1), keys=True)
    assert game.press("1") == ["Not 1.", "Ben is on square 1. A square holds only one pawn."]
    assert game.press("0")[0].startswith(
        "10 squares: square 10, the one for second place. Costs 55"
    )
    assert game.press("3", "5")[0].startswith("5 squares")
    assert game.press("right")[0].startswith("6 squares")
    game.press("backspace", "8", "enter")
    assert (game.ok, game.entry) == (False, "")
    assert game.press("2", "enter")[0] == "Ana, square 2, carrot."


def test_the_menu_lists_the_moves_and_nine_questions():
    game = table(keys=True, language="fr")
    assert game.press("/", "2")[-1] == "9. Un conseil"
    game.press("0", "0")
    assert "2. 2 cases : case 2, carotte. Prix 3, reste 65." in game.press("/", "1")
    assert game.press("2")[0] == "Ana, case 2, carotte."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("lettuce", ["Next free lettuce: square 22, 13 squares on. Costs 91.",
                     "You are 23 carrots short."]),
        ("carotte", ["Next free carrot: square 21, 12 squares on. Costs 78.",
                     "You are 10 carrots short."]),
        ("tortoise", ["Next free tortoise: square 11, 2 squares on. It is only reached going back.",
                      "Back to the tortoise on square 8. Earns 10, making 78."]),
    ],
)  # fmt: skip
def test_the_next_free_square(question, answer):
    game = table("Ana,Ben,Chloé", hare.PlacePawn(0, 1, 9), hare.PlacePawn(1, 1, 13))
    assert game.type(question) == answer


@pytest.mark.parametrize(
    ("carrots", "verdict"),
    [
        (20, "You are 1 carrot short."),
        (31, "You can finish now."),
        (33, "You have 2 carrots too many."),
    ],
)
def test_what_finishing_would_take(carrots, verdict):
    said = near_the_finish(carrots).type("finish")
    assert said[0] == "The finish is 6 squares away. In one move, that costs 21."
    assert said[2] == verdict


def test_stranding_is_warned_of_beforehand_and_a_line_needs_no_confirmation():
    game = near_the_finish(60, keys=True)
    warning = "Careful: that is 34 carrots too many to finish from there. You may have to go back."
    assert "Careful" in game.press("*")[-1]
    assert (game.press("5")[-1], game.state.square) == (warning, 58)
    assert warning in game.type("go 5")
    assert game.state.runners[0].squares == (63,)
    assert "Careful" not in " ".join(near_the_finish(25, keys=True).press("5"))


def test_being_stuck_is_explained():
    game = table()
    game.table.submit(Play(hare.PlacePawn(1, 1, 3)))
    game.table.submit(Play(hare.SetCarrots(1, 0)))
    assert game.type("2")[-3:-1] == [
        "Ben has no legal move.",
        "Back to the start, with 68 carrots.",
    ]
    for fix in (hare.PlacePawn(1, 1, 56), hare.PlacePawn(0, 1, 63)):
        game.table.submit(Play(fix))
    assert game.type("2")[-4:-1] == [
        "Ana has too many carrots to finish, and no move.",
        "Ana goes back to square 50, tortoise.",
        "Earns 130 carrots, making 195.",
    ]


def test_the_mistakes_of_beginners_are_explained():
    game = table()
    assert "only reached going back" in game.type("go 8")[0]
    game.type("go 7")
    assert "It pays next turn, but only in third place." in game.type("go 4")
    game.type("go 2", "go 1", "take")
    for line in ("eat", "take", "keep", "0"):
        assert game.type(line)[0].startswith("You cannot eat twice")


def test_undo_puts_the_board_back_and_cannot_fish_for_a_card():
    game = table(seed=seed_that_draws(Card.NEXT_CARROT))
    assert "Ana goes to square 5, carrot." in game.type("go 3")
    assert Earcon.CARD in [each.earcon for each in game.listener.voice.heard]
    assert game.type("undo")[1:3] == ["Put Ana back: the start.", "Ana: 68 carrots, 3 lettuces."]
    assert "Hare card: Ana goes on to the next carrot." in game.type("go 1")


@pytest.mark.parametrize(("keys", "carrots"), [("1", 77), ("2", 57), ("3", 67), ("0", 67)])
def test_the_carrot_card_by_keys(keys, carrots):
    game = table(keys=True, seed=seed_that_draws(Card.CARROTS))
    game.press("1", "enter", keys)
    assert (game.state.runners[0].carrots, game.state.to_act) == (carrots, 1)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (["1", "2", "2", "1", "enter"], "Corrected: Ben, square 21, carrot."),
        (["2", "1", "1", "2", "0", "enter"], "Corrected: Ana has 120 carrots and 3 lettuces."),
        (["3", "3"], "Corrected: it is Chloé’s turn."),
        (["4"], "Ana misses a turn."),
        (["5", "2", "0"], "Corrected: Ben has 68 carrots and no lettuce."),
        (["6", "2", "1", "1"], "Ana leaves the game. Take that pawn off the board."),
        (["6", "5", "1", "3"], "The computer now plays for Ana."),
    ],
)
def test_players_overrule_the_companion_from_the_keypad(keys, said):
    game = table(keys=True)
    before = game.state
    assert said in game.press("/", "6", *keys)
    assert game.state != before
    game.press("backspace")
    assert game.state == before


def test_the_child_works_out_the_price():
    game = table()
    change_settings(game.listener, work_it_out=True)
    assert game.type("go 5") == ["Ana goes 5 squares. How many carrots does that cost?"]
    assert "Going 4 costs 10. One more square adds 5." in game.type("14")
    assert "Paid 15, 53 left." in game.type("15")


def test_an_offer_can_withhold_its_price():
    game = table(keys=True)
    change_settings(game.listener, work_it_out=True)
    assert game.press("5") == ["5 squares: square 5, carrot."]


def test_every_refusal_of_the_rules_has_words():
    folder = EDITION.folder.parents[1] / "games" / "hare"
    source = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
    reasons = {*re.findall(r'Error\("([a-z-]+)"', source), *(f"{a}-first" for a in Awaiting)}
    words = Words("en")
    topics = []
    for reason in reasons:
        with pytest.raises(RefusalError) as refused, refusing("hare", words):
            raise GameError(reason)
        topics.append(refused.value.topic)
    assert len(topics) > 20
    assert [topic for topic in topics if not words.has(topic)] == []


def test_json_and_resume(tmp_path):
    save = tmp_path / "race.jsonl"
    call = ("play", "--game", "hare", "--players", "Ana,Ben", "--rules", "modern", "--json")
    start, refused, chosen, moved = objects(
        run(*call, "--save", save, lines=["pawn 3", "2", "go 2"])
    )
    assert [each["ok"] for each in (start, refused, chosen, moved)] == [True, False, True, True]
    assert (refused["state"], chosen["state"]["awaiting"]) == (start["state"], "move")
    assert moved["state"] == {
        "over": False,
        "awaiting": "pawn",
        "to_act": "Ben",
        "places": [],
        "players": {
            "Ana": {"squares": [0, 2], "carrots": 95, "lettuces": 5},
            "Ben": {"squares": [0, 0], "carrots": 98, "lettuces": 5},
        },
    }
    assert objects(run("resume", save, "--json"))[0]["state"] == moved["state"]
