"""A session at several tables."""

from datetime import datetime
from itertools import combinations
from random import Random

import pytest

from companion.groups import sessions
from companion.groups.group import existing_group
from companion.groups.mixing import familiarity, split
from companion.groups.pupils import edit_pupil, erase_pupil, place_pupil
from companion.setup.replay import read_game
from companion.storage.files import data_folder
from companion.text.words import Words
from tests.driving import assert_transcript, run
from tests.school import PUPILS, at_home, choose, class_of, games_of, members, mentions, progress_of

EN = Words("en")


def tables():
    group = existing_group("CM1")
    return sessions.tables_of(group, sessions.todays_session(group), EN)


def seated():
    return [[seat.name for seat in table.seats] for table in tables()]


def states():
    return [table.status for table in tables()]


def options():
    return [read_game(table.path, EN).history.state.options for table in tables()]


def in_session(away=(), minutes="30", **settings):
    user = at_home(**settings)
    choose(user, "Groups", "CM1", "Start a session", *away, "That is everyone", minutes)
    return user


def todays():
    user = at_home()
    choose(user, "Groups", "CM1", "Today’s session")
    return user


def finish(user):
    while not user.state.over:
        user.type(*([3] if user.state.awaiting_card else [1, 2, 4]))


def test_a_term_mixes_partners():
    games, met, repeats = [], set(), []
    for week in range(12):
        made = split(PUPILS, 3, familiarity(games), Random(week))
        pairs = {frozenset(pair) for table in made for pair in combinations(table, 2)}
        last = {frozenset(pair) for _, table in games[-3:] for pair in combinations(table, 2)}
        repeats.append(len(pairs & last))
        met |= pairs
        games += [(week * 7 * 24 * 3600, table) for table in made]
    # With three tables of four, three pairs must meet again. Chance gives about five.
    assert len(met) == 66 and max(repeats) <= 4


@pytest.mark.parametrize("language", ["en", "fr"])
def test_with_one_of_twelve_away_eight_keys_lead_to_the_first_die(language):
    class_of()
    user = at_home(language=language, keys=True)
    user.press("escape")  # the first launch checks the keyboard
    user.transcript.clear()
    user.press("3", "1", "1", "4", "enter", "enter", "enter", "1")
    user.press("3")
    assert user.state.dice == (3,)
    assert sorted(name for table in seated() for name in table) == PUPILS[:3] + PUPILS[4:]
    assert_transcript(f"session-{language}", user.transcript)


@pytest.mark.parametrize("count", [2, 3, 5, 9, 12])
def test_those_present_sit_at_even_tables(count):
    class_of()
    in_session(PUPILS[count:])
    assert sorted(name for table in seated() for name in table) == PUPILS[:count]
    sizes = sorted(map(len, seated()))
    assert sizes[-1] - sizes[0] <= 1 and sizes[0] >= 2 and sizes[-1] <= 4


def test_the_games_fit_the_time():
    class_of()
    user = in_session(minutes="10")
    short = options()[0].deck
    choose(user, "Start a new session", "That is everyone", "30")
    assert short < options()[0].deck and len(tables()) == 3


def test_the_teacher_changes_the_tables_and_the_game():
    class_of(PUPILS[:5])
    user = in_session()
    three, two = seated()
    first, second = three[0], two[0]
    choose(user, "Change the tables", "Swap", first, second)
    assert first in seated()[1] and second in seated()[0]
    assert "Swap two people" in choose(user, "Change the tables", "Move", first, "Table 1")[0]
    choose(user, "Change the tables", "Move", second, "Table 2")
    choose(user, "Change the tables", "Change the game", "Hare", "Board", "modern", "Keep")
    assert [len(table) for table in seated()] == [2, 3] and {first, second} < set(seated()[1])
    assert {each.rules for each in options()} == {"modern"}


def test_a_table_that_has_not_begun_is_no_game():
    class_of()
    user = in_session()
    assert games_of() == [] and run("resume").returncode == 2
    choose(user, "Table 1")
    user.type(3, "quit")
    assert states() == ["playing", "waiting", "waiting"]
    choose(todays(), "Start a new session", "Yes", "That is everyone", "30")
    assert states() == ["waiting"] * 3 and len(games_of()) == 1


def test_whoever_has_gone_leaves_the_tables_that_are_waiting():
    group = class_of()
    in_session()
    first, second, *others = seated()[0]
    erase_pupil(group, group.members[first].id)
    place_pupil(group, group.members[second].id, inside=False)
    choose(user := todays(), "Table 1")
    assert [player.name for player in user.state.players] == seated()[0] == others


def test_a_latecomer_gets_a_seat_and_nobody_else_moves():
    class_of()
    user = in_session(["Ana", "Bram"])
    before = seated()
    choose(user, "Seat a latecomer", "Ana", "Table 2")
    choose(user, "Seat a latecomer", "Someone who is new")
    user.type("Omar")
    choose(user, "Table 2")
    choose(user, "Table 3")
    user.type(3, "stop", "quit")
    user = todays()
    choose(user, "Seat a latecomer", "Bram", "Table 3")
    user.type("quit")
    assert seated() == [before[0], [*before[1], "Ana", "Omar"], [*before[2], "Bram"]]
    assert members() == [*PUPILS, "Omar"]


def test_a_table_made_under_a_wrong_clock_hides_nothing():
    class_of()
    user = in_session()
    choose(user, "Table 1")
    user.type(3, "quit")
    for path in (*data_folder().glob("games/*"), *data_folder().glob("groups/*.json")):
        year = datetime.now().year
        path.write_bytes(path.read_bytes().replace(b'"%d-' % year, b'"%d-' % (year + 10)))
    user = in_session()
    choose(user, "Table 2")
    user.type(5, "quit")
    assert states() == ["waiting", "playing", "waiting"]
    assert "Stop on square 5" in run("resume").stdout


def test_a_table_goes_to_another_device_and_comes_back_with_its_games_and_sums(on, downloads):
    group = class_of()
    for name, pupil in group.members.items():
        edit_pupil(group, pupil.id, sound=f"{name}e", works_out=True)
    choose(in_session(minutes="10"), "Send a table", "Table 2")
    table, sent = seated()[1], next(data_folder().glob("*.zip"))
    assert sent.name.startswith("mahe-cm1-table-2-") and states() == ["waiting", "away", "waiting"]
    sent.rename(downloads / "table.zip")
    assert "left this device" in choose(todays(), "Open a table", "table")[0]

    on("phone")
    away = at_home()
    said = " ".join(choose(away, "For educators", "Files", "Open", "table", "Yes"))
    assert "resumed" not in said
    assert all(f"{name} has turtle {n}." in said for n, name in enumerate(table, 1))
    assert away.listener.voice.heard[-1].text == f"{table[0]}e to roll."
    assert [name for name in PUPILS[1:] if name not in table and mentions(name)] == []
    away.type(4, 1, 10, "stop", "menu", 9)
    assert "Send table 2 back" in away.said[1]
    choose(away, "Yes")
    back = next(data_folder().glob("*.zip"))
    assert back.name.startswith("mahe-cm1-table-2-played-")
    back.rename(downloads / "back.zip")

    on("home")
    said = choose(todays(), "Open a table", "back")
    assert said[0].startswith(f"Table 2 of CM1, Mahé, with {table[0]}") and "1 answer" in said[1]
    assert states() == ["waiting", "playing", "waiting"] and len(games_of()) == 1
    assert progress_of(table[0]).count_answers() == 1


def test_a_stray_die_on_a_table_that_is_played_elsewhere_is_asked_about(on, downloads):
    class_of()
    user = in_session()
    choose(user, "Send a table", "Table 1")
    next(data_folder().glob("*.zip")).rename(downloads / "table.zip")
    choose(user, "Table 1", "Yes")
    user.type(6, "quit")
    on("phone")
    away = at_home()
    choose(away, "For educators", "Files", "Open", "table", "Yes")
    away.type(2, "stop", 3, "stop", "menu", 9)
    choose(away, "Yes")
    next(data_folder().glob("*.zip")).rename(downloads / "back.zip")
    on("home")
    user = todays()
    assert "went one way here" in " ".join(choose(user, "Open a table", "back"))
    choose(user, "The one with 2 moves")
    [kept] = games_of()
    assert read_game(kept, EN).moves(EN) == 2
