"""The settings, and their TOML file. A broken line costs that line only."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from companion.storage.files import StorageError, read_text, settings_folder, unused, write_text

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
            self.settings, self.problems = _parse(read_text(self.path), self.path)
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
    lines = _tidied(text).split("\n")
    fields, bad_lines = _readable(lines, path)
    if isinstance(fields.get("version"), int) and fields["version"] > VERSION:
        raise StorageError("newer", path, version=str(fields["version"]))
    try:
        settings = Settings.model_validate(fields)
    except ValidationError as invalid:
        for error in invalid.errors():
            name, *inner = map(str, error["loc"])
            bad_lines.append(_line_of(inner[0] if inner else name, lines))
            (fields[name] if inner else fields).pop(inner[0] if inner else name, None)
        settings = Settings.model_validate(fields)
    numbers = sorted(set(bad_lines))[:_MOST_PROBLEMS]
    return settings, [StorageError("bad-setting", path, line=number) for number in numbers]


def _readable(lines: list[str], path: Path) -> tuple[dict[str, Any], list[int]]:
    """The file's values without the lines that are not TOML, and those lines' numbers."""
    kept, bad_lines = list(lines), list[int]()
    while len(bad_lines) <= 4 * _MOST_PROBLEMS:
        try:
            return tomllib.loads("\n".join(kept) + "\n"), bad_lines
        except (ValueError, RecursionError) as error:
            found = re.search(r"at line (\d+)", str(error))
            number = min(int(found[1]) if found else len(kept), len(kept))
            # A bracket or a quote left open is only noticed further down.
            number = next((n for n in range(1, number) if not _stands_alone(kept[n - 1])), number)
            bad_lines.append(number)
            kept[number - 1] = ""
    raise StorageError("bad-setting", path, line=bad_lines[0])


def _stands_alone(line: str) -> bool:
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _line_of(name: str, lines: list[str]) -> int:
    pattern = re.compile(rf"""(^|[\s\[.{{,"']){re.escape(name)}["']?\s*[=\].]""")
    found = (n for n, line in enumerate(lines, 1) if pattern.search(line.split("#")[0]))
    return next(found, 1)
