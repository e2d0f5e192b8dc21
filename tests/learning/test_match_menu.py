import pytest

from companion.editions import EDITIONS
from companion.learning.match_menu import match_menu
from tests.driving import Listener, new_host
from tests.speech.hearing import phonemes


def at_the_menu(language="en"):
    host = new_host(language, keys=True)
    listener = Listener(host, match_menu(host))
    if sum(bool(edition.game.styles) for edition in EDITIONS.values()) > 1:
        listener.press("1")
    return listener


def started(games, language="en"):
    listener = at_the_menu(language)
    listener.press("2", "1", "2", "1", *str(games), "enter")
    return listener


def finish(listener, seconds_a_tick=0.02):
    while not listener.conversation.finished:
        listener.wait(seconds_a_tick, seconds_a_tick)


def test_a_match_is_set_up_with_a_keypad_and_names_the_best_first():
    listener = started(4)
    assert listener.said == ["Gentle and Steady play 4 games.", "The match is on. 0 stops it."]
    finish(listener)
    assert listener.said == ["Match over, after 4 games.", "Steady wins 100%.", "Gentle wins 0%."]


def test_a_long_match_lets_keys_through_and_can_be_stopped():
    listener = started(100_000)
    assert listener.wait(0.06) == []
    assert listener.press("0")[0].startswith("Match stopped after")
    assert listener.conversation.finished


@pytest.mark.parametrize(("seconds_a_tick", "counts"), [(0.0001, {0}), (11, {1, 2, 3})])
def test_progress_is_spoken_sparingly(seconds_a_tick, counts):
    listener = started(200)
    finish(listener, seconds_a_tick)
    assert sum(line.endswith("played.") for line in listener.transcript) in counts


def test_going_back_returns_to_the_player_before():
    assert at_the_menu().press("3", "1", "0")[0] == "Player 1 of 3?"


def test_a_french_match_stays_french_in_espeak():
    listener = started(2, "fr")
    finish(listener)
    assert "(en)" not in phonemes(" ".join(u.text for u in listener.host.speaker.voice.heard), "fr")
