"""The natural voices on this computer: a folder each, which is there whole or not at all."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from companion.speech.natural import CONFIG_FILE, MODEL_FILE, PREFIX
from companion.speech.natural.offers import OFFERS, Offer
from companion.speech.natural.transfer import CHUNK_BYTES, Transfer, VoiceError

_DRAFT = ".draft-"


@dataclass(frozen=True)
class NaturalVoice:
    name: str
    language: str

    @property
    def id(self) -> str:
        return PREFIX + self.name


def title(name: str) -> str:
    """What is said for a voice: `siwis medium` for `fr_FR-siwis-medium`."""
    return re.sub(r"[-_]", " ", re.sub(r"^[a-z]{2}_[A-Z]{2}-", "", name))


def has_piper() -> bool:
    return find_spec("piper") is not None


@dataclass(frozen=True)
class VoiceLibrary:
    """Lists, installs and removes natural voices. Raises VoiceError, or OSError for the disk."""

    folder: Path

    def installed(self) -> list[NaturalVoice]:
        found = []
        for model in sorted(self.folder.glob(f"[!.]*/{MODEL_FILE}")):
            with suppress(VoiceError):
                found.append(NaturalVoice(model.parent.name, _language(model)))
        return found

    def offers(self) -> list[Offer]:
        """The voices that can be fetched and are not installed yet."""
        names = [voice.name for voice in self.installed()]
        return [offer for offer in OFFERS if offer.name not in names]

    def fetch(self, offer: Offer, transfer: Transfer) -> NaturalVoice:
        from companion.speech.natural.download import download  # the page has no urllib

        with self._draft(offer.name, transfer) as draft:
            download(offer.name, draft, transfer)
        return NaturalVoice(offer.name, offer.language)

    def copy(self, model: Path, transfer: Transfer) -> NaturalVoice:
        """Install a model from `models_in` by copying it, as a memory stick will be taken away."""
        voice = NaturalVoice(_name(model), _language(model))
        files = {model: MODEL_FILE, _config(model): CONFIG_FILE}
        if (card := model.with_name("MODEL_CARD")).is_file():
            files[card] = card.name
        transfer.total = sum(path.stat().st_size for path in files)
        with self._draft(voice.name, transfer) as draft:
            for path, own_name in files.items():
                with path.open("rb") as file:
                    transfer.write(iter(partial(file.read, CHUNK_BYTES), b""), draft / own_name)
        return voice

    def remove(self, voice: NaturalVoice) -> None:
        shutil.rmtree(self.folder / voice.name)

    @contextmanager
    def _draft(self, name: str, transfer: Transfer) -> Iterator[Path]:
        """Yield a temporary folder, which becomes the voice's folder on success."""
        self.folder.mkdir(parents=True, exist_ok=True)
        for left in self.folder.glob(f"{_DRAFT}*"):  # by a power cut
            shutil.rmtree(left, ignore_errors=True)
        with tempfile.TemporaryDirectory("", _DRAFT, self.folder, True) as scratch:
            draft, target = Path(scratch, "new"), self.folder / name
            draft.mkdir()
            yield draft
            transfer.check()
            if target.exists():
                target.rename(Path(scratch, "old"))
            draft.rename(target)


def models_in(path: Path) -> list[Path]:
    """The Piper models in a folder, or the one that is named."""
    named = path.with_suffix("") if path.name.endswith(".onnx.json") else path
    found = sorted(path.glob("[!.]*.onnx")) if path.is_dir() else [named]
    if models := [each for each in found if each.suffix == ".onnx" and each.is_file()]:
        return models
    raise VoiceError("none-there" if path.exists() else "no-folder", path.name or str(path))


def _name(model: Path) -> str:
    """A voice's name: its file's, or its folder's if it comes from another computer's library."""
    named = model.absolute().parent.name if model.name == MODEL_FILE else model.stem
    return named.strip(". ") or "piper"


def _config(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")


def _language(model: Path) -> str:
    try:
        config = json.loads(_config(model).read_bytes())
        language = str(config["espeak"]["voice"]).partition("-")[0]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise VoiceError("no-config", _config(model).name) from error
    if language not in ("en", "fr"):
        raise VoiceError("other-language", _name(model))
    return language
