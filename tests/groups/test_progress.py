"""A pupil's practice and sums."""

import shutil
import subprocess
import sys
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.groups.group import erase_group
from companion.groups.records import progress
from companion.groups.records.progress import DatedRound, DatedSums, Progress, merge_progress
from tests.school import class_of, progress_of, pupil

SAMPLES = Path(__file__).parent / "samples"


def round_of(count=1):
    answers = tuple(("read", number, True) for number in range(1, count + 1))
    return DatedRound(started=datetime(2025, 9, 9, tzinfo=UTC), answers=answers)


def asked(record):
    return sum(tally.asked for ways in record.totals().tallies.values() for tally in ways.values())


def test_version_1_opens_whole_and_survives_the_next_save(group_file):
    shutil.copy(SAMPLES / "progress-v1.json", group_file.with_name("progress.json"))
    ana = progress_of("Ana").totals()
    assert (ana.learnt, [each.number for each in ana.missed]) == (("dots",), [7])
    progress.save_round(pupil("Ana").id, "a", round_of())
    assert asked(progress_of("Ana")) == 13 + 1


def test_version_2_opens(group_file):
    shutil.copy(SAMPLES / "progress-v2.json", group_file.with_name("progress.json"))
    chloe = progress_of("Chloé")
    assert (asked(chloe), chloe.totals().felt) == (2, ("dots",))
    assert [(s.day, s.right, s.asked) for s in chloe.sums.values()] == [(date(2025, 9, 16), 4, 5)]


_LENGTHS = st.dictionaries(st.sampled_from("abcd"), st.integers(1, 4))


def device(lengths):
    sums = {key: DatedSums(day=date(2025, 9, 9), asked=n, right=n) for key, n in lengths.items()}
    return Progress(rounds={key: round_of(n) for key, n in lengths.items()}, sums=sums)


@given(_LENGTHS, _LENGTHS)
def test_merging_loses_nothing_and_counts_nothing_twice(first, second):
    ours, theirs = device(first), device(second)
    once = merge_progress(ours, theirs)
    assert once == device(
        {key: max(first.get(key, 0), second.get(key, 0)) for key in first | second}
    )
    assert once == merge_progress(once, theirs) == merge_progress(theirs, once)


def test_two_programs_at_once_lose_nothing():
    group = class_of(["Ana"])
    code = "from companion.groups.records.sums import *\n"
    code += f"sums = SumsCounter(Header.model_construct(group_id={group.id!r}))\n"
    code += f"for _ in range(100): sums.count({pupil('Ana').id!r}, True)"
    programs = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(2)]
    assert [program.wait() for program in programs] == [0, 0]
    assert [sums.asked for sums in progress_of("Ana").sums.values()] == [100, 100]


def test_a_save_does_not_bring_back_an_erased_group():
    group = class_of(["Ana"])
    ana = pupil("Ana").id
    erase_group(group)
    with pytest.raises(progress.StorageError, match="pupil-gone"):
        progress.save_round(ana, "a", round_of())
    progress.save_sums(group.id, ana, "a", DatedSums(day=date.today(), asked=1))
    assert not progress.progress_path(ana).exists()


def test_the_page_saves_without_filelock(monkeypatch):
    class_of(["Ana"])
    ana = pupil("Ana").id
    with monkeypatch.context() as page:
        page.setattr(sys, "platform", "emscripten")
        page.setitem(sys.modules, "filelock", None)
        progress.save_round(ana, "a", round_of(3))
    assert asked(progress_of("Ana")) == 3


def test_years_of_rounds_still_open():
    class_of(["Ana"])
    years = Progress(rounds={str(n): round_of(9) for n in range(6000)})
    progress.add_progress(pupil("Ana").id, years)
    assert progress.progress_path(pupil("Ana").id).stat().st_size > 2**20
    assert asked(progress_of("Ana")) == 54000
