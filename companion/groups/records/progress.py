"""A pupil's practice and sums, in a file that goes by her identity and does not name her.

The file holds dated rounds, each under an identity. Totals are worked out from them, so that two
files can be merged. Only one run of the program ever adds to a round, so its longer copy is the
later one.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from functools import reduce
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar, get_args

from pydantic import (
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    model_validator,
)

from companion.groups.records.register import Pupil
from companion.groups.records.store import groups_folder, read_register
from companion.storage.files import StorageError, write_text
from companion.storage.formats import read_model
from companion.storage.locks import data_lock
from sticker_codes import HIGHEST, LOWEST

Level = Literal["dots", "circle", "square", "tens"]
Direction = Literal["read", "make", "feel"]
"""From spoken shapes to their number, from a number to its shapes, or from a printed card."""
LEVELS: tuple[Level, ...] = get_args(Level)
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
SPOKEN: tuple[Direction, ...] = ("read", "make")
NUMBERS: dict[Level, range] = {
    "dots": range(1, 5),
    "circle": range(5, 10),
    "square": range(10, 20),
    "tens": range(20, 100),
}
MOST_MEGABYTES = 30
_Count = Annotated[int, Field(ge=0, le=10**9, strict=True)]
_Number = Annotated[int, Field(ge=LOWEST, le=HIGHEST, strict=True)]
_Identity = Annotated[str, Field(min_length=1, max_length=64)]
T = TypeVar("T", bound=BaseModel)


def _iso(value: object) -> object:
    """Parse an ISO date strictly: pydantic would take any number for seconds since 1970."""
    return value if isinstance(value, date) else datetime.fromisoformat(str(value))


def level_of(number: int) -> Level:
    return next(level for level in LEVELS if number in NUMBERS[level])


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Question(_Record):
    direction: Direction
    number: _Number


class Tally(_Record):
    asked: _Count = 0
    right: _Count = 0

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if self.right > self.asked:
            raise ValueError("right")
        return self


class Learner(_Record):
    """One pupil's sticker totals, which is all that version 1 kept."""

    tallies: dict[Level, dict[Direction, Tally]] = {}
    learnt: tuple[Level, ...] = ()
    felt: tuple[Level, ...] = ()
    """The levels learnt by touch."""
    missed: tuple[Question, ...] = Field(default=(), max_length=len(DIRECTIONS) * HIGHEST)
    """The missed questions to come back to, the oldest first."""


class DatedRound(_Record):
    """One round of sticker practice, as it is saved."""

    started: Annotated[AwareDatetime, BeforeValidator(_iso)]
    answers: tuple[tuple[Direction, _Number, StrictBool], ...]
    """The first answer to each question: its direction, its number, and whether it was right."""
    passed: Level | None = None

    @property
    def by_touch(self) -> bool:
        return any(direction == "feel" for direction, _, _ in self.answers)


class DatedSums(Tally):
    """The moves worked out in games, on one day in one run of the program."""

    day: Annotated[date, BeforeValidator(_iso)]


class Progress(_Record):
    """One pupil's progress file: her rounds of practice and her sums, each under an identity."""

    format: Literal["mahe-progress"] = "mahe-progress"
    version: Literal[3] = 3
    undated: dict[_Identity, Learner] = {}
    """Totals from files of version 1, which kept no dates."""
    rounds: dict[_Identity, DatedRound] = {}
    sums: dict[_Identity, DatedSums] = {}

    def totals(self) -> Learner:
        rounds = sorted(self.rounds.values(), key=lambda each: each.started)
        return totals(self.undated.values(), rounds)

    def count_answers(self) -> int:
        """Count the answers in rounds and sums, leaving out the undated totals."""
        practised = sum(len(each.answers) for each in self.rounds.values())
        return practised + sum(each.asked for each in self.sums.values())


def totals(earlier: Iterable[Learner], rounds: Iterable[DatedRound]) -> Learner:
    """Add these rounds, in order, to the earlier totals."""
    asked, right = Counter[tuple[Level, Direction]](), Counter[tuple[Level, Direction]]()
    learnt, felt = set[Level](), set[Level]()
    missed: dict[tuple[Direction, int], None] = {}
    for learner in earlier:
        for level, ways in learner.tallies.items():
            asked.update({(level, way): tally.asked for way, tally in ways.items()})
            right.update({(level, way): tally.right for way, tally in ways.items()})
        learnt.update(learner.learnt)
        felt.update(learner.felt)
        missed |= {(each.direction, each.number): None for each in learner.missed}
    for round_ in rounds:
        for way, number, correct in round_.answers:
            asked[level_of(number), way] += 1
            right[level_of(number), way] += correct
            missed.pop((way, number), None)
            if not correct:
                missed[way, number] = None
        if round_.passed:
            (felt if round_.by_touch else learnt).add(round_.passed)
    tallies: dict[Level, dict[Direction, Tally]] = {}
    for (level, way), count in asked.items():
        tallies.setdefault(level, {})[way] = Tally(asked=count, right=right[level, way])
    return Learner(
        tallies=tallies,
        learnt=tuple(level for level in LEVELS if level in learnt),
        felt=tuple(level for level in LEVELS if level in felt),
        missed=tuple(Question(direction=way, number=number) for way, number in missed),
    )


def merge_progress(ours: Progress, theirs: Progress) -> Progress:
    """Merge two records, keeping the longer copy of each round or day of sums that both have."""
    return Progress(
        undated=dict(sorted((theirs.undated | ours.undated).items())),
        rounds=_united(ours.rounds, theirs.rounds, lambda r: 2 * len(r.answers) + bool(r.passed)),
        sums=_united(ours.sums, theirs.sums, lambda sums: sums.asked),
    )


def _united(
    ours: Mapping[str, T], theirs: Mapping[str, T], length: Callable[[T], int]
) -> dict[str, T]:
    longer = {key: max(ours.get(key, each), each, key=length) for key, each in theirs.items()}
    return dict(sorted({**ours, **longer}.items()))


def progress_folder() -> Path:
    return groups_folder() / "progress"


def progress_path(pupil: str) -> Path:
    return progress_folder() / f"{pupil}.json"


def load_progress(pupil: Pupil) -> Progress:
    """Load a pupil's progress, merging the file of each identity that was joined into hers."""
    return reduce(merge_progress, map(_read, pupil.ids))


def _read(pupil: str) -> Progress:
    try:
        return read_model(Progress, progress_path(pupil), MOST_MEGABYTES)
    except StorageError as error:
        if error.reason == "missing":
            return Progress()
        raise


def save_round(pupil: str, identity: str, round_: DatedRound) -> None:
    with data_lock():
        if not read_register().pupil(pupil):
            raise StorageError("pupil-gone", progress_path(pupil))
        add_progress(pupil, Progress(rounds={identity: round_}))


def save_sums(group: str, pupil: str, identity: str, sums: DatedSums) -> None:
    """Save a pupil's sums, unless she or her group has been erased.

    She may be a latecomer, whom the group only takes in once the game is left.
    """
    with data_lock():
        register = read_register()
        if register.group(group) and pupil not in register.erased_pupils:
            add_progress(pupil, Progress(sums={identity: sums}))


def add_progress(pupil: str, added: Progress) -> None:
    """Merge progress into a pupil's file.

    It keeps what another window has saved, and never writes over a file that it cannot read.
    """
    with data_lock():
        saved = _read(pupil)
        if (merged := merge_progress(saved, added)) != saved:
            write_text(progress_path(pupil), progress_text(merged))


def progress_text(progress: Progress) -> str:
    """Progress as JSON with a line for each round: indenting would make it five times as long."""
    return progress.model_dump_json().replace('":{"started":', '":\n{"started":') + "\n"
