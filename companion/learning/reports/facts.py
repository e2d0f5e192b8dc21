"""What a report holds, whichever game was played."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from companion.games.seats import PlayerLeft
from companion.groups.group import GroupView
from companion.groups.records import copies
from companion.groups.records.changing import open_register
from companion.groups.records.progress import Learner, load_progress
from companion.groups.records.register import Pupil, Register
from companion.setup.replay import SavedGame, read_game
from companion.storage.files import StorageError
from companion.storage.listing import Listing
from companion.text.errors import file_refusal, storing
from companion.text.words import RefusalError, Words


@dataclass(frozen=True)
class Result:
    name: str
    computer: bool
    place: int
    score: int
    left: bool = False
    pupil: str | None = None


@dataclass(frozen=True)
class GameReport:
    """What a report says of one game: its results, and the scores after each move."""

    game: str
    started: datetime
    group: str | None
    over: bool
    damaged_line: int | None
    results: tuple[Result, ...]
    """Each player's result, in seat order."""
    course: tuple[tuple[int, ...], ...]
    """Every seat's score at the start, and after each move."""

    @property
    def moves(self) -> int:
        return len(self.course) - 1

    @property
    def ranking(self) -> list[Result]:
        return sorted(self.results, key=lambda result: result.place)

    @property
    def status(self) -> str:
        return "damaged" if self.damaged_line else "finished" if self.over else "unfinished"

    def changes(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Yield the move and the scores at the start, at each change of a score, and at the end."""
        for move, scores in enumerate(self.course):
            if move in (0, self.moves) or scores != self.course[move - 1]:
                yield move, scores


@dataclass
class PlayerRecord:
    """How many games one person has played, finished and won."""

    played: int = 0
    finished: int = 0
    won: int = 0


@dataclass(frozen=True)
class Report:
    """The facts of a report on some games, or on a group."""

    games: Sequence[GameReport]
    """The latest first."""
    group: str | None = None
    learners: Mapping[str, Learner] = field(default_factory=dict)
    left_out: Sequence[RefusalError] = ()
    """Why some of a group's files could not be read."""
    erased: frozenset[str | None] = frozenset()
    """The pupils whose seats have no name, and no record."""

    def records(self) -> dict[str, PlayerRecord]:
        """Count each person's games and wins, by name."""
        records: dict[str, PlayerRecord] = {}
        for game in self.games:
            for result in game.results:
                if not (result.computer or result.pupil in self.erased):
                    record = records.setdefault(result.name, PlayerRecord())
                    record.played += 1
                    record.finished += game.over
                    record.won += game.over and result.place == 1
        return records


def gather(words: Words, files: Sequence[Path] = (), group: GroupView | None = None) -> Report:
    """Build the report on these files, or on a group.

    A file asked for by name must be readable. An unreadable one of a group's is only left out.
    """
    problems: list[StorageError] = []
    with storing():
        register = open_register(problems if group else None)
    left_out = [*map(file_refusal, problems)]
    saved = [read_game(path, words, register=register) for path in files]
    saved += readable(group.games() if group else (), words, register, left_out)
    games = game_reports(saved, words)
    learners = {}
    for name, pupil in _pupils(register, group, games).items():
        try:
            learners[name] = load_progress(pupil).totals()
        except StorageError as error:
            error.facts["file"] = f"{error.facts['file']} ({name})"
            left_out.append(file_refusal(error))
    if not group:
        learners = {name: learner for name, learner in learners.items() if learner.tallies}
    title = group.title if group else None
    return Report(games, title, learners, left_out, frozenset(register.erased_pupils))


def readable(
    games: Iterable[Listing], words: Words, register: Register, left_out: list[RefusalError]
) -> Iterator[SavedGame]:
    """Replay these games, skipping those that were only set up. Failures go in `left_out`."""
    for each in games:
        try:
            game = read_game(each.path, words, register=register)
        except RefusalError as error:
            left_out.append(error)
        else:
            if game.history.steps or game.contents.damaged_line:
                yield game


def game_reports(saved: Iterable[SavedGame], words: Words) -> list[GameReport]:
    """Report on each game once, by its longest copy, the latest first."""
    found = defaultdict(list)
    for game in saved:
        found[game.history.header.id].append(game)
    reports = (game_report(_longest(each), words) for each in found.values())
    return sorted(reports, key=lambda game: game.started.replace(tzinfo=None), reverse=True)


def _longest(saved: Sequence[SavedGame]) -> SavedGame:
    if not saved[1:]:
        return saved[0]
    longest = copies.ways(copies.Copy.of(game.path, game.contents) for game in saved)[0]
    return next(game for game in saved if game.path == longest.path)


def game_report(saved: SavedGame, words: Words) -> GameReport:
    history, game = saved.history, saved.edition.game
    narrator = saved.edition.narrator(words, history.state)
    scores = [game.progress(history.opening)]
    for step in history.steps:
        for each in step.applied:
            # What follows a move, such as reading its card, counts with that move.
            if any(map(narrator.is_move, each.events)):
                scores.append(game.progress(each.after))
            else:
                scores[-1] = game.progress(each.after)
    happened = (event for each in history.applied_backwards() for event in each.events)
    gone = {event.seat for event in happened if isinstance(event, PlayerLeft)}
    standings = zip(history.seats(), game.places(history.state), scores[-1], strict=True)
    return GameReport(
        game=game.name,
        started=history.header.started,
        group=history.header.group,
        over=history.state.over,
        damaged_line=saved.contents.damaged_line,
        results=tuple(
            Result(player.name, bool(player.computer), place, score, seat in gone, player.pupil)
            for seat, (player, place, score) in enumerate(standings)
        ),
        course=tuple((*row, *[0] * (len(scores[-1]) - len(row))) for row in scores),
    )


def _pupils(
    register: Register, group: GroupView | None, games: Sequence[GameReport]
) -> dict[str, Pupil]:
    """The pupils to report on: a group's members, or else only those who played.

    Others are left out because the page may be passed on.
    """
    if group:
        return group.members
    seated = ((r.name, register.pupil(r.pupil)) for game in games for r in game.results)
    return {name: pupil for name, pupil in seated if pupil}
