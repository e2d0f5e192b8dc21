"""Latecomers, the playing order, names, and taking a computer's seat."""

from random import Random

import pytest

from companion.editions import EDITIONS
from companion.games import GameError, hare, mahe
from companion.games.seats import HandOver, Join, Leave, Rename, Reorder
from companion.groups.group import erase_group, existing_group
from companion.kit.trace.table import journal_entry
from companion.learning.reports.facts import gather
from companion.menus import new_game
from companion.setup.replay import read_game
from companion.table.events import Played
from companion.text.words import Words
from tests.driving import Driver, new_session, objects, plan, playing, run
from tests.school import members, mentions, of_group

GAMES = pytest.mark.parametrize("name", ["mahe", "hare"])
THREE = "Ana,Ben,Chloé"


def names(state):
    return [state.players[seat].name for seat in state.playing]


def change(game, *lines):
    game.type("menu", "Correct the game", "Change the players")
    return game.type(*lines)


def turns(game, count):
    """Who plays, over so many of the shortest moves."""
    seen = []
    for _ in range(count):
        seen.append(game.state.players[game.state.seat].name)
        game.play(mahe.SkipTurn())
    return seen


@GAMES
@pytest.mark.parametrize(
    ("lines", "said", "order"),
    [
        ([1, "Zoé"], "Zoé joins the game, and plays after Chloé.", "Ana Ben Chloé Zoé"),
        ([1, "ok"], "Coco joins the game, and plays after Chloé.", "Ana Ben Chloé Coco"),
        ([3, 1, 2], "The order is now Ana, Chloé, then Ben.", "Ana Chloé Ben"),
        ([4, 2, "Benoît"], "Ben is now called Benoît.", "Ana Benoît Chloé"),
    ],
)
def test_each_change_is_told_saved_followed_and_undone(name, lines, said, order):
    game = playing(THREE, game=name)
    before = game.state
    assert change(game, *lines)[0] == said
    assert read_game(game.table.journal.path, Words("en")).history.state == game.state
    assert turns(game, len(order.split()) + 1) == [*order.split(), "Ana"]
    game.type(*["undo"] * (len(order.split()) + 2))
    assert game.state == before


@GAMES
def test_a_child_who_takes_a_computers_seat_plays_under_her_own_name(name):
    game = playing("Ana,Ben,@steady", game=name)
    assert change(game, 5, 3, "Zoé")[0] == "Zoé takes Steady’s seat."
    assert turns(game, 3) == ["Ana", "Ben", "Zoé"]
    [report] = gather(game.session.words, [game.table.journal.path]).games
    assert [(each.name, each.computer) for each in report.results][2] == ("Zoé", False)


@GAMES
@pytest.mark.parametrize("line", ["join Zoé", "arrivée Zoé"])
def test_a_program_can_add_a_player(name, line):
    last = objects(run("play", "--game", name, "--players", THREE, "--json", lines=[line]))[-1]
    assert last["ok"] and list(last["state"].get("eggs") or last["state"]["players"])[3] == "Zoé"


@GAMES
@pytest.mark.parametrize(
    "line",
    [
        "join",
        "join ana",
        "join us",
        "join in, Tom",
        "join @steady",
        "join 4",
        "arrivée dans 3 cases",
    ],
)
def test_nobody_joins_by_a_doubtful_line(name, line):
    game = playing(THREE, game=name)
    game.type(line)
    assert names(game.state) == THREE.split(",")


@pytest.mark.parametrize("line", ["undo", "cancel", "non", "never mind", "scores", "who is it?"])
def test_what_is_said_to_the_companion_is_no_name(line):
    game = playing(THREE)
    change(game, 1, line)
    assert names(game.state) == THREE.split(",")


@GAMES
@pytest.mark.parametrize(
    ("action", "said"),
    [
        (Join("Zoé"), "Zoé is out of the game again"),
        (Leave(1), "Ben is back in the game"),
        (Rename(1, "Bob"), "the name is Ben again"),
        (Reorder((0, 2, 1)), "the order is again Ana, Ben, then Steady"),
        (HandOver(2, None, "Zoé"), "the computer plays for Steady again"),
    ],
)
def test_undo_says_how_the_table_is_again(name, action, said):
    game = playing("Ana,Ben,@steady", game=name)
    game.play(action)
    assert game.type("undo")[0] == f"Undone: {said}."


def test_the_french_word_alone_still_asks_for_the_distance():
    game = playing(THREE, "fr")
    assert game.type("arrivée") == game.type("distance")


@pytest.mark.parametrize(
    ("name", "players", "options", "room"),
    [
        ("mahe", THREE, {}, 4),
        ("mahe", "Ana,Ben", {"rules": "publisher"}, 2),
        ("hare", THREE, {}, 3),
        ("hare", "Ana,Ben", {}, 1),
    ],
)
def test_latecomers_are_taken_while_there_are_pieces(name, players, options, room):
    game = playing(players, game=name, **options)
    game.type(*(f"join {late}" for late in ("Dan", "Eva", "Fay", "Gus")[:room]))
    assert len(names(game.state)) == len(players.split(",")) + room
    assert game.type("join Hal")[0] == "There is no piece left for another player."


@GAMES
@pytest.mark.parametrize("seed", range(6))
def test_a_table_that_keeps_changing_still_finishes_and_is_drawn(name, seed):
    rng, edition, words = Random(seed), EDITIONS[name], new_session().words
    rules = rng.choice(edition.choices["rules"])
    options = {"deck": 4, "cards": "virtual"} if name == "mahe" else {}
    game, module = edition.game, {"mahe": mahe, "hare": hare}[name]
    state = module.new_game(["Ana", "Ben", "Chloé"][: 2 + seed % 2], rules=rules, **options)
    for n in range(6):
        order, seat = (
            tuple(rng.sample(state.playing, len(state.playing))),
            rng.choice(state.playing),
        )
        for action in (Join(f"Late {n}"), Reorder(order), Rename(seat, f"New {n}"), Leave(seat)):
            try:
                state = game.apply(state, action)[0] if rng.random() < 0.4 else state
            except GameError:
                continue
            assert edition.drawing()(state, words, None).board(120, 40)
            assert edition.picture(state, words, None).pieces()
    for seat in state.playing:
        state = game.apply(state, HandOver(seat, "steady"))[0]
    while action := game.automatic(state, seed):
        state = game.apply(state, action)[0]
    assert state.over and len(game.places(state)) == len(state.players)


def test_the_table_as_it_now_is_plays_again():
    game = playing(deck=1, cards="virtual")
    game.type("join Zoé")
    game.play(Reorder((2, 0, 1)))
    while not game.state.over:
        game.type(1, 2, 4)
    game.type("menu", 1)
    assert names(game.state) == ["Zoé", "Ana", "Ben"]
    assert game.state.options.turtles == ((3,), (1,), (2,))


def test_a_latecomer_is_in_the_report_and_is_erased_with_the_group():
    session = new_session()
    game = Driver(session, new_game.start(session, of_group(plan(session), "Owls")))
    game.type(3, "stop", "join Zoé", 2, "stop", 1, 2, 4, 5)
    [report] = gather(session.words, group=existing_group("Owls")).games
    assert [(each.name, each.score) for each in report.results][2] == ("Zoé", 5)
    assert {len(row) for row in report.course} == {3}
    game.session.close()
    assert members("Owls") == ["Ana", "Ben", "Zoé"]
    erase_group(existing_group("Owls"))
    assert mentions("Zoé") == []


def test_a_trace_holds_no_name_given_during_the_game():
    game = playing("Ana,@steady")
    for action in (Join("Zoé"), Rename(0, "Anaïs"), HandOver(1, None, "Tom")):
        game.play(action)
    history = game.table.history
    entries = [journal_entry(Played(step), history).actions[0]["name"] for step in history.steps]
    assert entries == ["P3", "P1", "P2"]
