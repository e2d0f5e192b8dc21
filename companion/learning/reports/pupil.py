"""What one pupil's report holds.

Nothing here can name a classmate: no other seat, no file's name, and not the group's name, which
may be "Ana and Ben".
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, get_args

from companion.groups.group import GroupView
from companion.groups.records import progress
from companion.groups.records.changing import open_register
from companion.groups.records.progress import LEVELS, Level, Progress, Tally
from companion.groups.records.register import Pupil
from companion.learning.reports.facts import GameReport, game_reports, readable
from companion.storage import saved_games
from companion.storage.files import StorageError
from companion.text.errors import file_refusal, storing
from companion.text.words import RefusalError, Words

Skill = Literal["touch", "shapes", "moves"]
"""Reading printed cards, adding up spoken shapes, and working out moves in games."""
SKILLS: tuple[Skill, ...] = get_args(Skill)
_Dated = tuple[date, Skill, Tally]


@dataclass(frozen=True)
class Week:
    monday: date
    tallies: Mapping[Skill, Tally]
    """The week's answers, for each skill that was practised."""
    games: int


@dataclass(frozen=True)
class Milestone:
    day: date
    level: Level
    by_touch: bool


@dataclass(frozen=True)
class GamePlayed:
    day: date
    game: str
    score: int
    outcome: Literal["won", "finished", "joined"]


@dataclass(frozen=True)
class PupilReport:
    """The facts of a report on one pupil, over a period."""

    name: str
    since: date | None
    until: date
    weeks: Sequence[Week]
    milestones: Sequence[Milestone]
    games: Sequence[GamePlayed]
    knew: Sequence[Level]
    """The levels learnt before the report starts."""
    undated: Tally
    incomplete: bool

    @property
    def skills(self) -> list[Skill]:
        return [skill for skill in SKILLS if self.by_week(skill)]

    def by_week(self, skill: Skill) -> list[Tally]:
        """One skill's tally for each week in which it was practised."""
        return [week.tallies[skill] for week in self.weeks if skill in week.tallies]


def added(tallies: Iterable[Tally]) -> Tally:
    """The sum of these tallies."""
    every = list(tallies)
    return Tally(asked=sum(each.asked for each in every), right=sum(each.right for each in every))


def percent(tally: Tally) -> int:
    return round(100 * tally.right / tally.asked)


def gather_pupil(
    words: Words, group: GroupView, pupil: Pupil, since: date | None = None
) -> PupilReport:
    """Build a pupil's report, with her games in every group that she has been in."""
    with storing():
        register = open_register()
    left_out: list[RefusalError] = []
    hers = (
        game
        for game in saved_games.listings()
        if set(pupil.ids).intersection(game.pupils) or (group.record.owns(game) and not game.id)
    )
    played = game_reports(readable(hers, words, register, left_out), words)
    try:
        record = progress.load_progress(pupil)
    except StorageError as error:
        record = Progress()
        left_out.append(file_refusal(error))
    start = since or date.min
    games = [each for each in _games(played, pupil) if each.day >= start]
    answers = [each for each in _answers(record) if each[0] >= start]
    milestones = _milestones(record)
    undated = progress.totals(record.undated.values(), ())
    knew = {*undated.learnt, *(each.level for each in milestones if each.day < start)}
    earlier = added(tally for ways in undated.tallies.values() for tally in ways.values())
    return PupilReport(
        name=pupil.name,
        since=since,
        until=date.today(),
        weeks=_weeks(answers, games),
        milestones=[each for each in milestones if each.day >= start],
        games=games,
        knew=[level for level in LEVELS if level in knew],
        undated=Tally() if since else earlier,
        incomplete=bool(left_out),
    )


def _games(games: Sequence[GameReport], pupil: Pupil) -> Iterator[GamePlayed]:
    """Yield the pupil's result in each game that she played, the earliest first."""
    for game in reversed(games):
        if result := next((each for each in game.ranking if each.pupil in pupil.ids), None):
            day = game.started.date()
            if game.over and not result.left:
                won = result.place == 1
                yield GamePlayed(day, game.game, result.score, "won" if won else "finished")
            else:
                yield GamePlayed(day, game.game, result.score, "joined")


def _answers(record: Progress) -> Iterator[_Dated]:
    for each in record.rounds.values():
        tally = Tally(asked=len(each.answers), right=sum(right for _, _, right in each.answers))
        yield each.started.date(), "touch" if each.by_touch else "shapes", tally
    for sums in record.sums.values():
        yield sums.day, "moves", sums


def _milestones(record: Progress) -> list[Milestone]:
    """The first time that each level was passed, by ear and by touch."""
    reached = {(level, False) for each in record.undated.values() for level in each.learnt}
    milestones = []
    for each in sorted(record.rounds.values(), key=lambda each: each.started):
        if each.passed and (each.passed, each.by_touch) not in reached:
            reached.add((each.passed, each.by_touch))
            milestones.append(Milestone(each.started.date(), each.passed, each.by_touch))
    return milestones


def _weeks(answers: Sequence[_Dated], games: Sequence[GamePlayed]) -> list[Week]:
    played = [_monday(game.day) for game in games]
    tallies: dict[tuple[date, Skill], list[Tally]] = {}
    for day, skill, tally in answers:
        if tally.asked:
            tallies.setdefault((_monday(day), skill), []).append(tally)
    return [
        Week(
            monday,
            {
                skill: added(tallies[monday, skill])
                for skill in SKILLS
                if (monday, skill) in tallies
            },
            played.count(monday),
        )
        for monday in sorted({*played, *(monday for monday, _ in tallies)})
    ]


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())
