"""Saved games, replayed from their journals."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from companion.dialogue.prompts import Option
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.games import GameError
from companion.groups.records.register import Register
from companion.groups.records.seating import with_current_names
from companion.groups.records.store import read_register
from companion.storage import journal, saved_games
from companion.storage.files import StorageError
from companion.storage.journal import Contents
from companion.storage.listing import Listing
from companion.table.history import History
from companion.text.errors import file_refusal
from companion.text.words import Announcement, RefusalError, Words, excerpt


@dataclass(frozen=True)
class SavedGame:
    """A journal, replayed into a history."""

    path: Path
    edition: AnyEdition
    history: History[Any, Any, Any]
    contents: Contents
    """The journal, cut down to the entries that could be replayed."""

    def moves(self, words: Words) -> int:
        """Count the moves that have been played."""
        narrator, applied = (
            self.edition.narrator(words, self.history.state),
            self.history.applied_backwards(),
        )
        return sum(any(map(narrator.is_move, each.events)) for each in applied)

    def label(self, words: Words) -> Announcement:
        """A menu label that tells this game from another of the same players on the same day."""
        header = self.history.header
        return words(
            "home-saved-game",
            game=words.text(f"{header.game}-title"),
            names=words.join(seat.name for seat in self.history.seats()),
            day=words.day(header.started),
            hour=header.started.hour,
            minute=f"{header.started.minute:02}",
            moves="damaged" if self.contents.damaged_line else self.moves(words),
        )


def read_game(
    path: Path, words: Words, contents: Contents | None = None, register: Register | None = None
) -> SavedGame:
    """Replay a journal, giving its pupils the names that they now have in the register."""
    try:
        contents = contents or journal.read(path)
        register = register or _register_for(contents)
        nameless = partial(_nameless, words)
        contents = with_current_names(contents, register, nameless)
        edition = EDITIONS.get(contents.header.game)
        if edition is None:
            raise StorageError("unknown-game", path, game=excerpt(contents.header.game))
        history = History(edition.game, contents.header)
    except StorageError as error:
        raise file_refusal(error) from error
    except GameError as error:
        raise file_refusal(StorageError("bad-header", path)) from error
    if line := history.replay(contents.entries):
        good = tuple(entry for entry in contents.entries if entry[0] < line)
        contents = replace(contents, entries=good, damaged_line=line, torn=False)
    return SavedGame(path, edition, history, contents)


def _register_for(contents: Contents) -> Register:
    """The register for a group's game. If it is unreadable, an empty one: the saved names stand."""
    with suppress(StorageError):
        if contents.header.group_id:
            return read_register()
    return Register()


def _nameless(words: Words, number: int) -> str:
    return words.text("table-nameless", number=number)


def readable_games(words: Words, games: Iterable[Listing] | None = None) -> Iterator[SavedGame]:
    """Replay these games, or else all, latest first. Skip unreadable ones and waiting tables."""
    for game in saved_games.latest_first(games):
        with suppress(RefusalError):
            if not game.is_waiting_table:
                yield read_game(game.path, words)


def latest_games(words: Words, most: int) -> list[Option[Path]]:
    """The latest saved games, finished or not, as a menu's entries. Refused if there are none."""
    if games := list(islice(readable_games(words), most)):
        return [Option(game.label(words), game.path) for game in games]
    raise RefusalError("report-no-games")


@dataclass
class Unfinished:
    """The games that can be resumed, and the files that were passed over in finding them."""

    games: list[SavedGame] = field(default_factory=list)
    """The latest first."""
    unreadable: list[RefusalError] = field(default_factory=list)
    """Why files more recent than the first of `games` were passed over."""
    newer: list[RefusalError] = field(default_factory=list)
    """The earlier files that only a later release can open."""
    more: bool = False
    """Whether there are older files that have not been looked at."""


def unfinished_games(words: Words, most: int) -> Unfinished:
    """The latest games that can be resumed. A finished one is replayed only once."""
    found, headers = Unfinished(), set()
    settled: list[Path] = []
    for listing in saved_games.latest_first(g for g in saved_games.listings() if not g.settled):
        path = listing.path
        if listing.is_waiting_table and not saved_games.was_opened_last(path):
            continue
        if len(found.games) == most:
            found.more = True
            break
        try:
            game = read_game(path, words)
        except RefusalError as error:
            if not found.games:
                found.unreadable.append(error)
            elif error.topic == "file-newer":
                found.newer.append(error)
            continue
        header = game.history.header.id
        rescued = game.contents.damaged_line and header in headers  # its good part has a copy
        headers.add(header)
        if game.history.state.over or rescued:
            settled.append(path)
        else:
            found.games.append(game)
    saved_games.mark_not_resumable(settled)
    return found
