"""A sentence to samples, with Piper. Only `piper_process` imports this."""

import io
import json
import os
import wave
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from companion.speech.audio import Clip, decode, silence, trim
from companion.speech.french.respelling import respell
from companion.speech.natural import CONFIG_FILE, MODEL_FILE
from companion.speech.voice import VoiceSettings

USUAL_RATE = VoiceSettings().rate  # at which a model keeps its own pace
MOST_THREADS = 4
BREATH = 400  # of 32767: a model's silence is not as quiet as eSpeak's


class PiperEngine:
    """A loaded Piper model, whose rendering can be abandoned from another thread."""

    def __init__(self, folder: Path, language: str) -> None:
        options = onnxruntime.SessionOptions()
        # One core is left for the sound and the screen.
        options.intra_op_num_threads = min(max((os.cpu_count() or 1) - 1, 1), MOST_THREADS)
        self._session = onnxruntime.InferenceSession(
            folder / MODEL_FILE, options, ["CPUExecutionProvider"]
        )
        self._config = PiperConfig.from_dict(json.loads((folder / CONFIG_FILE).read_bytes()))
        self._language = language
        self._run = onnxruntime.RunOptions()
        if not self.render("1", USUAL_RATE, self._run):
            raise ValueError("the model loads, but is mute")

    def new_run(self) -> object:
        """Abandon the current `render`, from any thread, and return the `run` for the next."""
        self._run.terminate = True
        self._run = onnxruntime.RunOptions()
        return self._run

    def render(self, sentence: str, rate: int, run: Any) -> "Clip | None":
        """Render a sentence; None if `new_run` abandoned it."""
        # Piper passes no run options of its own.
        session = SimpleNamespace(run=partial(self._session.run, run_options=run))
        pace = SynthesisConfig(length_scale=self._config.length_scale * USUAL_RATE / rate)
        # Piper gets its phonemes from eSpeak, so it needs the same spellings.
        text = respell(sentence, self._language)
        try:
            chunks = list(PiperVoice(session, self._config).synthesize(text, pace))
        except Exception:  # onnxruntime's errors have no base class
            if run.terminate:
                return None
            raise
        return self._clip(b"".join(chunk.audio_int16_bytes for chunk in chunks))

    def _clip(self, samples: bytes) -> Clip:
        """Resample the model's output through a WAV file, and trim it."""
        if not samples:
            return silence(0)
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, self._config.sample_rate, 0, "NONE", ""))
            sound.writeframes(samples)
        return trim(decode(file.getvalue()), BREATH)
