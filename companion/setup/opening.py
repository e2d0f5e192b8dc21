"""Opening a table: a new game, or one from its journal."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from companion.dialogue.host import Host
from companion.dialogue.narrator import Edition
from companion.dialogue.prompts import BackError, Dialogue, confirm
from companion.editions import EDITIONS
from companion.games import GameError
from companion.setup.kits import open_kit
from companion.setup.review import Plan
from companion.storage import journal, saved_games
from companion.storage.files import StorageError
from companion.storage.journal import Contents, Header
from companion.storage.journal_writer import JournalWriter
from companion.table.history import History
from companion.table.table import Table
from companion.text.errors import file_refusal
from companion.text.words import Announcement, RefusalError, Words, excerpt

if TYPE_CHECKING:
    from devices.kit import Kit


@dataclass(frozen=True)
class SavedGame:
    path: Path
    edition: Edition
    history: History
    contents: Contents
    """Cut down to the entries that made sense."""

    def label(self, words: Words) -> Announcement:
        """Enough to tell it from another game of the same players on the same day."""
        header, narrator = self.history.header, self.edition.narrator(words, self.history.state)
        applied = self.history.applied_backwards()
        return words(
            "home-saved-game",
            game=words.text(f"{header.game}-title"),
            names=words.join(seat.name for seat in header.players),
            day=words.day(header.started),
            hour=header.started.hour,
            minute=f"{header.started.minute:02}",
            moves=sum(any(map(narrator.is_move, each.events)) for each in applied),
        )


def read_game(path: Path, contents: Contents | None = None) -> SavedGame:
    try:
        contents = contents or journal.read(path)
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


def unfinished_games(most: int) -> list[SavedGame]:
    """The latest first."""
    games: list[SavedGame] = []
    for path in saved_games.latest_first():
        try:
            game = read_game(path)
        except RefusalError:
            continue
        # A damaged journal whose good part has a newer copy is not offered again.
        if any(game.history.header == newer.history.header for newer in games):
            continue
        games.append(game)
        if sum(not each.history.state.over for each in games) == most:
            break
    return [game for game in games if not game.history.state.over]


def new_table(host: Host, plan: Plan, kit: "Kit | None" = None) -> Table:
    edition = plan.edition
    plan.opening(host.words)
    kit = kit or (open_kit(host) if edition.sensed else None)
    if edition.sensed:
        plan = _with_tray(host, plan, bool(kit and kit.calibration.has_tray))
    header = Header(
        game=edition.game.name,
        players=plan.seats,
        options=edition.game.options(plan.opening(host.words)),
        seed=secrets.randbits(48) if plan.seed is None else plan.seed,
        started=datetime.now().astimezone().replace(microsecond=0),
        group=plan.group,
    )
    try:
        writer = _create(header, plan.save)
    except RefusalError:
        if kit:
            kit.close()
        raise
    table = Table(edition, History(edition.game, header), host.speaker, writer)
    _follow(host, table, kit, tray=header.options.get("dice") == "board")
    table.open()
    return table


def resume_table(host: Host, path: Path, tray: bool = True) -> Dialogue[Table]:
    try:
        writer, contents = JournalWriter.reopen(path)
    except StorageError as error:
        raise file_refusal(error) from error
    try:
        saved = read_game(path, contents)
        if saved.contents.damaged_line:
            writer.close()
            writer = yield from _rescue(host, saved)
        kit = open_kit(host) if saved.edition.sensed else None
    except BaseException:
        writer.close()
        raise
    if saved.contents.torn:
        host.say("table-torn")
    saved_games.remember(writer.path)
    table = Table(saved.edition, saved.history, host.speaker, writer)
    _follow(host, table, kit, tray and saved.history.header.options.get("dice") != "virtual")
    table.open(resumed=True)
    return table


def _rescue(host: Host, saved: SavedGame) -> Dialogue[JournalWriter]:
    """Offer the good part of a damaged journal, in a new file."""
    header, line = saved.history.header, saved.contents.damaged_line
    offer = host.words("table-damaged", file=saved.path.name, line=str(line))
    if not (yield from confirm(host.words, offer, harmless=True)):
        raise BackError
    writer = _create(header)
    for _, entry in saved.contents.entries:
        writer.append(entry)
    return writer


def _create(header: Header, named: Path | None = None) -> JournalWriter:
    """A bad name from the user is refused. A disk's trouble never stops a game."""
    path = named or saved_games.new_path(header.game, header.started)
    writer = JournalWriter.create(path, header)
    if named and writer.trouble and writer.trouble.reason not in ("denied", "full"):
        if writer.trouble.reason == "missing":
            raise RefusalError("file-no-folder", file=path.name)
        raise file_refusal(writer.trouble)
    saved_games.remember(path)
    return writer


def _with_tray(host: Host, plan: Plan, has_tray: bool) -> Plan:
    dice = plan.options.get("dice", "board" if has_tray else "keys")
    if dice == "board" and not has_tray:
        host.say("board-no-tray")
        dice = "keys"
    return replace(plan, options={**plan.options, "dice": dice})


def _follow(host: Host, table: Table, kit: "Kit | None", tray: bool) -> None:
    if kit:
        from companion.editions.mahe.tracking import MaheTracker

        table.tracker = MaheTracker(table, kit, host.clock, tray)
