"""The settings, and their TOML file. A broken line costs that line only."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from companion.storage.files import (
    StorageError,
    file_errors,
    read_text,
    settings_folder,
    unused,
    write_text,
)
from companion.storage.formats import validated
from companion.storage.locks import data_lock

VERSION: Final = 1
RATES = range(80, 451)
PERCENTS = range(101)
DIGIT_ROW = "1234567890"
_MOST_PROBLEMS = 5

Language = Literal["en", "fr"]
Verbosity = Literal["brief", "normal", "teaching"]
Theme = Literal["dark", "light"]
PageTheme = Literal["device", "dark", "light"]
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
    "sticker",
    "check",
    "verbosity",
    "previous",
    "next",
    "help",
    "quit",
    "where",
    "mend",
]
_Percent = Annotated[int, Field(ge=0, le=100)]
_Text = Annotated[str, Field(min_length=1, max_length=300)]
Pronunciations = dict[_Text, _Text]


class Settings(BaseModel):
    """The user's preferences, with their defaults."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = VERSION
    language: Language | None = None
    voice: Literal["system", "reader", "off"] = "system"
    voices: dict[Language, _Text] = {}
    rate: int = Field(default=175, ge=RATES[0], le=RATES[-1])
    volume: _Percent = 100
    earcon_volume: _Percent = 60
    verbosity: Verbosity = "normal"
    story: bool = True
    work_it_out: bool = False
    knows_tray: bool = False
    """A round has been played at the dice tray, so its convention need not be taught again."""
    theme: Theme = "dark"
    page_theme: PageTheme = "device"
    large_view: bool = False
    plain: bool | None = None
    """Whether plain mode is on. None until it has been chosen or turned down."""
    top_row: str | None = None
    """What the keys from 1 to 0 type without Shift. None until the keyboard has been checked."""
    minus_is_six: bool | None = None
    """The first release's keyboard check. Without `top_row`, either value means an AZERTY row."""
    keys: dict[KeyedVerb, Annotated[str, Field(pattern=r"^[^0-9]$")]] = {}
    pronunciations: Pronunciations = {}

    @field_validator("top_row")
    @classmethod
    def _one_key_a_digit(cls, row: str | None) -> str | None:
        if row is not None:
            pairs = zip(row, DIGIT_ROW, strict=True)
            misplaced = any(sign.isdecimal() and sign != digit for sign, digit in pairs)
            if misplaced or len({sign.lower() for sign in row}) != len(DIGIT_ROW):
                raise ValueError(row)
        return row


@dataclass
class SettingsFile:
    """Loads and saves the settings, and keeps the problems found in their file."""

    path: Path = field(default_factory=lambda: settings_folder() / "settings.toml")
    settings: Settings = field(default_factory=Settings)
    problems: list[StorageError] = field(default_factory=list)

    def load(self) -> "SettingsFile":
        try:
            self.settings, self.problems = _parse(read_text(self.path), self.path)
        except StorageError as error:
            self.problems = [] if error.reason == "missing" else [error]
        return self

    def save(self, **changes: Any) -> None:
        """Save only these changes, keeping the user's comments and what another copy has saved.

        In a setting that is a table, only the entries given change, and None takes one away.
        """
        with data_lock():
            self._save(changes)

    def _save(self, changes: dict[str, Any]) -> None:
        import tomlkit

        saved = self.load().settings.model_dump()
        for name, value in changes.items():
            if isinstance(value, dict):
                changes[name] = {k: v for k, v in (saved[name] | value).items() if v is not None}
        if newer := [problem for problem in self.problems if problem.reason == "newer"]:
            raise newer[0]
        self.settings = Settings.model_validate(saved | changes)
        if self.problems:
            with file_errors(self.path):
                self.path.rename(unused(self.path.with_stem("settings-broken")))
            changes = self.settings.model_dump(exclude_defaults=True) | changes
        document = tomlkit.parse(read_text(self.path) if self.path.is_file() else "")
        for name, value in {"version": VERSION, **changes}.items():
            document[name] = value
        write_text(self.path, tomlkit.dumps(document))


def _parse(text: str, path: Path) -> tuple[Settings, list[StorageError]]:
    """The settings that can be read from this text, and the problems of its first bad lines."""
    if whole := _settings_in(text, path):
        return whole, []
    # Line by line, each under its heading. Of two values for one name, the first counts.
    fields: dict[str, Any] = {}
    heading, under_bad_heading, bad_lines = "", False, []
    for number, line in enumerate(text.split("\n"), 1):
        is_heading, before = line.lstrip().startswith("["), dict(fields)
        alone = _settings_in(line if is_heading else f"{heading}\n{line}", path)
        for name, value in alone.model_dump(exclude_unset=True).items() if alone else ():
            old = fields.get(name, value)
            fields[name] = value | old if isinstance(value, dict) else old
        if is_heading:
            heading, under_bad_heading = line if alone else "", not alone
        repeated = line.partition("#")[0].strip() and fields == before
        if (repeated or not alone) and (is_heading or not under_bad_heading):
            bad_lines.append(number)
    problems = [StorageError("bad-setting", path, line=line) for line in bad_lines or [1]]
    return Settings.model_validate(fields), problems[:_MOST_PROBLEMS]


def _settings_in(text: str, path: Path) -> Settings | None:
    """Parse settings, or return None if any is wrong. Raise StorageError for a newer version."""
    import tomlkit  # late, to speak sooner

    try:
        return validated(Settings, tomlkit.parse(text).unwrap(), path)
    except (StorageError, tomlkit.exceptions.TOMLKitError, ValueError, RecursionError) as error:
        if isinstance(error, StorageError) and error.reason == "newer":
            raise
        return None
