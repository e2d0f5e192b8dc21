"""How a text will sound, without a sound device. For checking the catalogues."""

import contextlib
import ctypes.util
import io
import subprocess
from functools import cache

from companion.speech import VoiceSettings
from companion.speech.audio import SAMPLE_RATE
from companion.speech.engines.espeak import Espeak
from companion.speech.french.respelling import respell
from companion.speech.process.playlist import pause_seconds
from companion.speech.process.renderer import Renderer
from companion.speech.text import sentences
from tests import needs


def phonemes(text, language):
    """eSpeak's phonemes for what the voice makes of a text. `(en)` marks a slip into English."""
    spoken = "\n".join(respell(sentence, language) for sentence in sentences(text))
    return raw_phonemes(spoken, language)


def raw_phonemes(text, language):
    """The same without our respelling. Each line is read as a clause of its own."""
    command = [needs.program("espeak-ng", "espeak-ng"), "-v", language, "-x", "-q", "-b", "1"]
    command += ["-s", "440"]  # it makes the sound even when quiet, so let there be less of it
    result = subprocess.run(
        command, input=text + "\n", capture_output=True, encoding="utf-8", check=True
    )
    return " ".join(result.stdout.split())


@cache
def system_espeak():
    """One for the whole process, since the library has a single callback."""
    needs.require(ctypes.util.find_library("espeak-ng"), "espeak-ng")
    return Espeak(bundled=False)


@cache
def _renderer():
    renderer = Renderer([system_espeak])
    renderer.start()
    return renderer


def clips(text, language, rate=175):
    """The sound of each sentence, as the voice plays it."""
    settings = VoiceSettings(rate=rate)
    with contextlib.redirect_stdout(io.StringIO()):  # the driver prints a line a sentence
        return [_renderer().render(sentence, language, settings) for sentence in sentences(text)]


def spoken_seconds(text, language, rate=175):
    """From the first sound to the last, with the pauses between sentences."""
    heard = [clip for clip in clips(text, language, rate) if clip]
    pauses = max(len(heard) - 1, 0) * pause_seconds(rate)
    return sum(map(len, heard)) / SAMPLE_RATE + pauses
