"""The natural voices that the settings name, each loaded when its language is first spoken."""

from collections.abc import Callable, Mapping
from pathlib import Path

from companion.speech.natural import PREFIX
from companion.speech.natural.model import Model
from companion.speech.voice import Notice

PATIENCE_SECONDS = 4.0  # someone who has just chosen a voice wants to hear that one


class ChosenModels:
    """Holds the chosen Piper model of each language, and loads it on first use."""

    def __init__(self, folder: Path | None, on_change: Callable[[], None]) -> None:
        self._folder = folder
        self._on_change = on_change
        self._voices: Mapping[str, str] | None = None
        self._just_chosen: set[str] = set()
        self._models: dict[str, Model] = {}

    @property
    def faults(self) -> set[Notice]:
        return {model.fault for model in list(self._models.values()) if model.fault}

    def choose(self, voices: Mapping[str, str]) -> None:
        """Take the settings' voices, and close the models that are no longer chosen.

        A model that has failed is tried again only once another has been chosen in between.
        """
        before = voices if self._voices is None else self._voices
        self._voices = voices
        for language in {*before, *voices}:
            if before.get(language) != voices.get(language):
                self._just_chosen.add(language)
                if model := self._models.pop(language, None):
                    model.close()

    def is_chosen(self, language: str) -> bool:
        return (self._voices or {}).get(language, "").startswith(PREFIX)

    def working(self, language: str) -> Model | None:
        """A language's model, started if need be; None where the usual voice is to speak."""
        if not (self._folder and self._voices and self.is_chosen(language)):
            return None
        if language not in self._models:
            patience = PATIENCE_SECONDS if language in self._just_chosen else 0.0
            folder = self._folder / self._voices[language].removeprefix(PREFIX)
            self._models[language] = Model(folder, language, patience, self._on_change)
        model = self._models[language]
        return None if model.fault else model
