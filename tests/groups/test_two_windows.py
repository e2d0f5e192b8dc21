"""Two copies of the program on one data folder."""

import subprocess
import sys

import pytest

from companion.storage.settings import SettingsFile
from tests.school import (
    WHOLE_GAME,
    at_home,
    choose,
    class_of,
    members,
    mentions,
    progress_of,
    sitting,
    titles,
)


def delete():
    choose(at_home(), "Groups", "CM1", "Export", "Erase the group", "Yes, for good")


def test_each_keeps_the_others_names():
    class_of(["Ana", "Chloé"])
    one, two, three = at_home(), at_home(), at_home()
    for user in (one, two):
        choose(user, "Groups", "CM1", "Add", "Type")
    choose(three, "Groups", "CM1", "Pupils", "Ana", "Take out")
    one.type("Omar")
    two.type("Zoé")
    one.type("Yves")
    choose(three, "Yes")
    assert members() == ["Chloé", "Omar", "Zoé", "Yves"]


def test_real_processes_lose_no_name():
    class_of([])
    script = (
        "import sys; from companion.groups.group import *\n"
        "for n in range(25): add_members(existing_group('CM1'), [Seat(name=f'{sys.argv[1]}{n}')])"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, letter]) for letter in "abc"]
    assert [copy.wait() for copy in copies] == [0, 0, 0] and len(members()) == 75


def test_each_keeps_the_others_pronunciations_and_what_is_forgotten_stays_so():
    SettingsFile().save(pronunciations={"Old": "Auld"})
    one, two = at_home(), at_home()
    for user, answers in ((one, ("Ana", "Ahna")), (one, ("Old", "ok")), (two, ("Bram", "Bramm"))):
        choose(user, "Settings", "How a name")
        user.type(*answers, 0)
    assert SettingsFile().load().settings.pronunciations == {"Ana": "Ahna", "Bram": "Bramm"}


def test_a_sum_in_a_game_is_recorded_for_its_pupil_once():
    class_of(["Ana", "Chloé"])
    sitting(work_it_out=True).type(1, 2, 9, 6, "stop", 2, 2, 8)
    learners = {name: progress_of(name) for name in members()}
    counted = {
        name: [(s.asked, s.right) for s in learners[name].sums.values()] for name in learners
    }
    assert counted == {"Ana": [(1, 0)], "Chloé": [(1, 1)]}


@pytest.mark.parametrize(
    ("labels", "lines"),
    [
        (["Add", "Type"], ["Omar"]),
        (["Pupils", "Anaëlle", "Take out"], [1]),
        (["Pupils", "Anaëlle", "Detail"], [1]),
        ([], [4]),
    ],
)
def test_a_deleted_group_does_not_come_back(labels, lines):
    class_of(["Anaëlle", "Chloé"])
    late = at_home()
    choose(late, "Groups", "CM1", *labels)
    delete()
    assert "has been erased" in " ".join(late.type(*lines))
    assert titles() == mentions("Anaëlle") == []


def test_a_game_that_starts_after_its_group_was_deleted_has_no_group():
    class_of(["Ana", "Chloé"])
    late = at_home()
    choose(late, "Groups", "CM1", "One table: play", "Mahé")
    delete()
    assert "has been erased" in late.type(1)[0]
    assert late.table.history.header.group is None and titles() == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses to delete an open game")
@pytest.mark.parametrize("lines", [[], [3], WHOLE_GAME])
def test_a_game_whose_group_was_deleted_never_says_that_it_is_saved(lines):
    class_of(["Anaëlle", "Chloé"])
    game = sitting("Anaëlle,Chloé")
    delete()
    game.type(*lines, "quit")
    assert "The game is saved." not in game.transcript
    assert any("deleted in another window" in line for line in game.transcript)
    assert mentions("Anaëlle") == []
