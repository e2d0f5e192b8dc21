"""Earcons, the playlist and the device's feeding, sample by sample."""

import time
from array import array
from collections import deque
from itertools import combinations

import numpy as np
import pytest

from companion.speech import Earcon, Utterance, VoiceSettings, earcons
from companion.speech.audio import SAMPLE_RATE
from companion.speech.process import device
from companion.speech.process.playlist import Item, Playlist
from companion.speech.voice import TONES
from tests.speech.hearing import clips


def item(number, *sounds, earcon=None, keep=False):
    made = Item(number, Utterance("", "fr", keep=keep), VoiceSettings(), deque())
    made.clips.extend(array("h", sound) for sound in sounds)
    if earcon:
        made.earcon = earcons.sound(earcon)
    return made


def queue(*items):
    playlist = Playlist(on_progress=lambda: None)
    for each in items:
        playlist.add(each)
    return playlist


def play(playlist):
    sound = array("h")
    while playlist.numbers():
        sound += playlist.read(100)
    return np.array(sound, float)


def picture(earcon):
    """Strength by third of an octave and by 20 ms."""
    sound, start = np.zeros(441 * 20), earcons.sound(earcon)[: 441 * 20]
    sound[: len(start)] = start
    power = np.abs(np.fft.rfft(sound.reshape(20, 441) * np.hanning(441), 4410)) ** 2
    edges = (20 * 2 ** (np.arange(18) / 3)).astype(int)  # a bin is 5 Hz
    bands = np.sqrt(np.add.reduceat(power, edges, axis=1))
    return bands / np.linalg.norm(bands)


@pytest.mark.parametrize("earcon", Earcon)
def test_an_earcon_is_short_and_does_not_click(earcon):
    sound = earcons.sound(earcon)
    assert 0.05 < len(sound) / SAMPLE_RATE <= (1.5 if earcon is Earcon.FANFARE else 0.35)
    assert max(abs(sound[0]), abs(sound[-1])) < 300


def test_no_two_earcons_are_alike_however_they_are_lined_up():
    pictures = {earcon: picture(earcon) for earcon in Earcon}
    for a, b in combinations(set(Earcon) - set(TONES), 2):
        likeness = max(np.sum(np.roll(pictures[a], lag, 0) * pictures[b]) for lag in range(20))
        assert likeness < 0.6, (a, b)


@pytest.mark.parametrize("earcon", Earcon)
def test_an_earcon_neither_delays_nor_masks_the_first_word(earcon):
    [words] = clips("Ana avance de 12 cases, et gagne la partie.", "fr")
    alone, mixed = play(queue(item(1, words))), play(queue(item(1, words, earcon=earcon)))
    length = len(earcons.sound(earcon))
    assert np.array_equal(alone[length:], mixed[length:])
    added = (mixed - alone)[:length]
    assert 20 * np.log10(alone[:length].std() / added.std()) > 6


def test_an_earcon_alone_does_not_delay_the_next_utterance():
    sound = play(queue(item(1, earcon=Earcon.BUST), item(2, [9000] * 100)))
    assert sound[:100].mean() > 8000


def test_an_earcon_with_no_words_sounds_over_the_speech_before_it():
    sound = play(queue(item(1, [7] * 500), item(2, earcon=Earcon.DIE)))
    assert np.abs(sound[:500]).max() > 1000


def test_an_earcon_waits_for_the_speech_before_it():
    sound = play(queue(item(1, [7] * 500), item(2, [0] * 100, earcon=Earcon.DIE)))
    assert set(sound[:500]) == {7}
    assert np.abs(sound[500:]).max() > 1000


def test_sound_rendered_after_a_cut_is_never_heard():
    late = item(1)
    late.unrendered.append("Late.")
    playlist = queue(late)
    playlist.cut(spare_kept=False)
    playlist.extend(late, array("h", [5] * 100))
    assert not any(playlist.read(100))


def test_news_goes_on_from_where_it_was():
    playlist = queue(item(1, range(300), keep=True), item(2, [9] * 100))
    playlist.read(100)
    playlist.cut(spare_kept=True)
    assert list(play(playlist)) == list(range(100, 300))


def test_what_follows_a_cut_does_not_wait_out_the_pause():
    playlist = queue(item(1, [1] * 100, [2] * 100))
    playlist.read(100)
    playlist.cut(spare_kept=True)
    playlist.add(item(2, [3] * 100))
    assert set(playlist.read(100)) == {3}


def test_choppy_sound_gets_a_longer_period_once_the_speech_is_over(sink):
    class Slow(Playlist):
        def read(self, frames):
            if self.numbers():
                time.sleep(3 * device.PERIOD_MS / 1000)
            return super().read(frames)

    playlist = Slow(on_progress=lambda: None)
    playlist.add(item(1, [1000] * 2500))
    output = device.Device(playlist, on_change=lambda: None)
    output.run_stream()
    assert playlist.numbers() == []
    assert (output.present, output.period_ms) == (True, 2 * device.PERIOD_MS)
