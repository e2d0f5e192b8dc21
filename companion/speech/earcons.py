"""Short synthesised sounds. They differ in rhythm, contour and timbre, not in pitch alone."""

import math
from array import array
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from companion.speech.audio import SAMPLE_RATE, Clip
from companion.speech.voice import TONES, Earcon

LOUDNESS = 3000  # root mean square at full volume, about that of eSpeak's speech
_EDGE = 0.003 * SAMPLE_RATE  # a fade at each end of a note, so that it does not click

# Overtones, as (multiple of the pitch, strength)
_PURE = ((1.0, 1.0),)
_WOOD = ((1.0, 1.0), (2.3, 0.5))
_BELL = ((1.0, 1.0), (2.0, 0.3))
_REED = ((1.0, 1.0), (2.0, 0.5), (3.0, 0.6), (5.0, 0.3))


class _Note(NamedTuple):
    start_ms: int
    length_ms: int
    hertz: float
    overtones: tuple[tuple[float, float], ...] = _PURE
    glide: float = 1.0  # the pitch at the end, as a multiple of that at the start
    decay: float = 0.0  # 0 holds the note, 5 is a knock


_SCORES: dict[Earcon, tuple[_Note, ...]] = {
    Earcon.DIE: tuple(_Note(at, 22, 1900, _WOOD, decay=3) for at in (0, 40, 70)),
    Earcon.CHOICE: (_Note(0, 70, 660), _Note(90, 100, 990)),
    Earcon.LANDED: (_Note(0, 100, 330, _WOOD, glide=0.8, decay=3),),
    Earcon.STACKED: (_Note(0, 70, 440, _WOOD, decay=3), _Note(110, 80, 590, _WOOD, decay=3)),
    Earcon.BUST: (_Note(0, 340, 900, _BELL, glide=0.25, decay=1),),
    Earcon.EGGS: tuple(
        _Note(60 * step, 110, hertz, _BELL, decay=3)
        for step, hertz in enumerate((1047, 1319, 1568, 2093))
    ),
    Earcon.REFUSED: (_Note(0, 70, 150, _REED), _Note(100, 70, 150, _REED)),
    Earcon.BOARD_LOST: tuple(
        _Note(90 * step, 75, hertz, _REED) for step, hertz in enumerate((780, 550, 780, 550))
    ),
    # A doorbell, since a halt is no one's fault.
    Earcon.HALT: (_Note(0, 150, 659, _BELL, decay=2), _Note(150, 195, 523, _BELL, decay=2)),
    Earcon.BUTTON: (_Note(0, 60, 1200, _BELL, decay=2),),
    Earcon.CARD: (_Note(0, 110, 2400, glide=1.7),),
    Earcon.TURTLE: (_Note(0, 150, 240, _BELL, glide=2.0),),
    **{tone: (_Note(0, 70, 300 * 1.26**step),) for step, tone in enumerate(TONES)},
    Earcon.FANFARE: (
        *(_Note(130 * step, 95, 392, _REED) for step in range(3)),
        _Note(390, 240, 523, _REED),
        _Note(660, 110, 659, _REED),
        *(_Note(800, 600, hertz, _REED, decay=2) for hertz in (523, 659, 784)),
    ),
}


@cache
def sound(earcon: Earcon) -> Clip:
    """Synthesise an earcon's clip."""
    notes = _SCORES[earcon]
    mix = [0.0] * max(_frames(note.start_ms) + _frames(note.length_ms) for note in notes)
    for note in notes:
        for index, sample in enumerate(_play(note), _frames(note.start_ms)):
            mix[index] += sample
    gain = LOUDNESS / math.sqrt(sum(sample * sample for sample in mix) / len(mix))
    return array("h", [int(sample * gain) for sample in mix])


def _frames(milliseconds: int) -> int:
    return milliseconds * SAMPLE_RATE // 1000


def _play(note: _Note) -> list[float]:
    """The samples of one note."""
    frames = _frames(note.length_ms)
    step = math.tau * note.hertz / SAMPLE_RATE
    phases = list(accumulate(step * note.glide ** (index / frames) for index in range(frames)))
    wave = [0.0] * frames
    for multiple, strength in note.overtones:
        wave = [w + strength * math.sin(multiple * p) for w, p in zip(wave, phases, strict=True)]
    samples = [w * math.exp(-note.decay * index / frames) for index, w in enumerate(wave)]
    for index in range(math.ceil(_EDGE)):
        samples[index] *= index / _EDGE
        samples[-1 - index] *= min(1.0, (index + 1) / _EDGE)
    return samples
