"""The settings, and their TOML file. A broken line costs that line only."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field

from companion.storage.files import StorageError, read_text, settings_folder, unused, write_text
from companion.storage.formats import validated

VERSION: Final = 1
RATES = range(80, 451)
PERCENTS = range(101)
_MOST_PROBLEMS = 5

Language = Literal["en", "fr"]
Verbosity = Literal["brief", "normal", "teaching"]
Theme = Literal["dark", "light"]
KeyedVerb = Literal[
    "roll",
    "stop",
    "undo",
    "redo",
    "repeat",
    "menu",
    "turn",
    "scores",
    "positions",
    "last",
    "odds",
    "stack",
    "distance",
    "cards",
    "hint",
    "check",
    "verbosity",
    "previous",
    "next",
    "help",
    "quit",
]
_Percent = Annotated[int, Field(ge=0, le=100)]
_Text = Annotated[str, Field(min_length=1, max_length=300)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = VERSION
    language: Language | None = None
    voice: Literal["system", "reader", "off"] = "system"
    voices: dict[Language, _Text] = {}
    rate: int = Field(default=175, ge=RATES[0], le=RATES[-1])
    volume: _Percent = 100
    earcon_volume: _Percent = 60
    verbosity: Verbosity = "normal"
    work_it_out: bool = False
    theme: Theme = "dark"
    large_view: bool = False
    minus_is_six: bool | None = None
    """None until the key check has been done."""
    keys: dict[KeyedVerb, Annotated[str, Field(pattern=r"^[^0-9]$")]] = {}
    pronunciations: dict[_Text, _Text] = {}


@dataclass
class SettingsFile:
    path: Path = field(default_factory=lambda: settings_folder() / "settings.toml")
    settings: Settings = field(default_factory=Settings)
    problems: list[StorageError] = field(default_factory=list)

    def load(self) -> "SettingsFile":
        try:
            self.settings, self.problems = _parse(_tidied(read_text(self.path)), self.path)
        except StorageError as error:
            self.problems = [] if error.reason == "missing" else [error]
        return self

    def save(self, **changes: Any) -> None:
        """Change only these, keeping the user's comments and what another copy has saved."""
        import tomlkit

        self.load()
        if newer := [problem for problem in self.problems if problem.reason == "newer"]:
            raise newer[0]
        self.settings = Settings.model_validate(self.settings.model_dump() | changes)
        if self.problems:
            self._set_aside()
            changes = self.settings.model_dump(exclude_defaults=True) | changes
        document = tomlkit.parse(_tidied(read_text(self.path)) if self.path.is_file() else "")
        for name, value in {"version": VERSION, **changes}.items():
            document[name] = value
        write_text(self.path, tomlkit.dumps(document))

    def _set_aside(self) -> None:
        try:
            self.path.rename(unused(self.path.with_stem("settings-broken")))
        except OSError as error:
            raise StorageError.of(error, self.path) from error


def _tidied(text: str) -> str:
    """Undo what word processors and TextEdit do to quotation marks and spaces."""
    text = re.sub(r'(?m)^([^"\n]*)[“«]\s*(.*?)\s*[”»]', r'\1"\2"', text)
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def _parse(text: str, path: Path) -> tuple[Settings, list[StorageError]]:
    try:
        return validated(Settings, _toml(text, path), path), []
    except StorageError as error:
        if error.reason == "newer":
            raise
    fields, bad_lines = _line_by_line(text, path)
    problems = [StorageError("bad-setting", path, line=line) for line in bad_lines or [1]]
    return Settings.model_validate(fields), problems[:_MOST_PROBLEMS]


def _line_by_line(text: str, path: Path) -> tuple[dict[str, Any], list[int]]:
    """The values of the lines that are right under their heading, and the others' numbers."""
    fields: dict[str, Any] = {}
    heading, bad_lines = "", []
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("["):
            heading, line = line, ""
        elif not line.partition("#")[0].strip():
            continue
        try:
            found = _toml(f"{heading}\n{line}", path)
            validated(Settings, found, path)
        except StorageError as error:
            if error.reason == "newer":
                raise
            bad_lines.append(number)
            continue
        for name, value in found.items():
            if isinstance(value, dict):
                bad_lines += [number] if fields.get(name, {}).keys() & value.keys() else []
                fields[name] = value | fields.get(name, {})
            elif name in fields:
                bad_lines.append(number)
            else:
                fields[name] = value
    return fields, bad_lines


def _toml(text: str, path: Path) -> dict[str, Any]:
    import tomlkit  # late, to speak sooner

    try:
        return tomlkit.parse(text).unwrap()
    except (tomlkit.exceptions.TOMLKitError, ValueError, RecursionError) as error:
        raise StorageError("damaged", path) from error
