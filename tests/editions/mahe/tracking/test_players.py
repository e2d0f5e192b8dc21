"""A small seeded run of the benchmark in tests/benchmarks/hands."""

import pytest

from tests.benchmarks.hands import play_game


@pytest.mark.parametrize("habit", ["tidy", "counting", "hurried"])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_is_followed_without_a_key_a_question_or_a_false_alarm(habit, seed):
    tally = play_game(seed, habit)
    assert tally.counts["moves"] > 60
    assert [tally.failed(kind) for kind in ("differs", "key", "question", "false prompt")] == [
        0
    ] * 4


@pytest.mark.parametrize("seed", [1, 2])
def test_clumsy_players_are_put_right_in_time(seed):
    tally = play_game(seed, "clumsy")
    assert tally.counts["wrong boards told in time"] > 0
    assert [tally.failed(kind) for kind in ("differs", "late", "false prompt")] == [0] * 3


def test_exploring_players_are_recorded_rightly():
    tally = play_game(1, "exploring")
    assert (tally.differs, tally.counts["moves"] > 60) == (False, True)


def test_a_turtle_is_not_sent_to_and_fro_when_play_went_on_through_a_spill():
    tally = play_game(4894, "clumsy")
    assert (tally.counts["mistake: spill"] > 0, tally.differs) == (True, False)
