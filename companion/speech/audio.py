"""Clips: mono 16-bit samples at one rate, and how an engine's file becomes one."""

from array import array
from typing import TypeAlias

import miniaudio

SAMPLE_RATE = 22050  # eSpeak's own, so its sound is never resampled here
_QUIET = 100  # of 32767

Clip: TypeAlias = "array[int]"


def silence(frames: int) -> Clip:
    return array("h", bytes(2 * frames))


def trim(clip: Clip, quiet: int = _QUIET) -> Clip:
    """Cut the silence at either end, which an engine adds and a listener waits through."""
    start = next((i for i, sample in enumerate(clip) if abs(sample) > quiet), len(clip))
    tail = next((i for i, sample in enumerate(reversed(clip)) if abs(sample) > quiet), 0)
    return clip[start : len(clip) - tail]


def decode(data: bytes) -> Clip:
    """Decode a WAV or AIFF file of any layout. An empty or broken one gives an empty clip."""
    if data[8:12] == b"AIFC":
        # macOS calls plain big-endian samples "twos", a name miniaudio does not know.
        codec = data.find(b"COMM") + 26
        if data[codec : codec + 4] == b"twos":
            data = data[:codec] + b"NONE" + data[codec + 4 :]
    try:
        clip: Clip = miniaudio.decode(data, nchannels=1, sample_rate=SAMPLE_RATE).samples
    except miniaudio.MiniaudioError:
        return silence(0)
    return clip
