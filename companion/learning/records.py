"""A child's own records and milestones. They are worked out from her games, and go with them."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from companion.dialogue.listener import Listener
from companion.dialogue.narrator import Feat
from companion.dialogue.prompts import Dialogue, Option, choose
from companion.editions import EDITIONS
from companion.games import Game, GameState
from companion.games.seats import STYLES
from companion.groups.family import the_family
from companion.groups.group import GroupView
from companion.groups.records.register import Pupil
from companion.setup.replay import read_game
from companion.storage.files import StorageError, data_folder, read_text, write_text
from companion.storage.listing import Listing
from companion.table.history import History, Step
from companion.text.words import Announcement, Priority, RefusalError, Said, Words

Bests = dict[str, int]
"""The best value of each kind of feat."""
_INDEX = "index/records.json"
_INDEX_MEGABYTES = 10
_INDEX_TYPE = TypeAdapter(dict[str, dict[str, Bests]])


def _feats(game: Game[Any], event: object, after: GameState, words: Words) -> list[Feat]:
    """The feats that people achieve by an event, wins included.

    To beat a computer player is to win a game that it lost.
    """
    narrator = EDITIONS[game.name].narrator(words, after)
    found = list(narrator.feats(event))
    if narrator.is_the_end(event):
        kinds = ["win", *(f"beat-{style}" for style in _beaten(game, after))]
        winners = (seat for seat, place in enumerate(game.places(after)) if place == 1)
        found += (Feat(seat, kind) for seat in winners for kind in kinds)
    own = (feat for feat in found if not after.players[feat.seat].computer)
    return [replace(feat, kind=f"{game.name}-{feat.kind}") for feat in own]


def _beaten(game: Game[Any], state: GameState) -> list[str]:
    """The styles of the computer players that did not win, the weakest first."""
    places = zip(state.players, game.places(state), strict=True)
    losers = {player.computer for player, place in places if place > 1}
    return [style for style in STYLES if style in losers]


def _events(steps: Iterable[Step[Any, Any, Any]]) -> Iterator[tuple[object, GameState]]:
    return ((e, each.after) for step in steps for each in step.applied for e in each.events)


def family_bests(family: GroupView, words: Words, but: str = "") -> dict[str, Bests]:
    """Each pupil's bests in the family's games, leaving out the game whose identity is `but`.

    An index keeps the results, so that each game is replayed only once.
    """
    known, index = _read_index(), {}
    bests: dict[str, Bests] = {}
    for game in family.games():
        with suppress(OSError, RefusalError):
            key = f"{game.id} {game.path.stat().st_size}"
            index[key] = known[key] if key in known else _bests_in(game, words)
            for identity, own in index[key].items() if game.id != but else ():
                if pupil := family.register.pupil(identity):
                    for kind, value in own.items():
                        _improve(bests.setdefault(pupil.id, {}), kind, value)
    if index != known:
        with suppress(StorageError):
            write_text(data_folder() / _INDEX, json.dumps(index))
    return bests


def _bests_in(game: Listing, words: Words) -> dict[str, Bests]:
    history = read_game(game.path, words).history
    seats, bests = history.seats(), dict[str, Bests]()
    for feat in (f for told in _events(history.steps) for f in _feats(history.game, *told, words)):
        if pupil := seats[feat.seat].pupil:
            _improve(bests.setdefault(pupil, {}), feat.kind, feat.value)
    return bests


def _improve(bests: Bests, kind: str, value: int) -> None:
    bests[kind] = max(value, bests.get(kind, 0))


def _read_index() -> dict[str, dict[str, Bests]]:
    with suppress(StorageError, ValueError):
        return _INDEX_TYPE.validate_json(read_text(data_folder() / _INDEX, _INDEX_MEGABYTES))
    return {}


def records_menu(listener: Listener) -> Dialogue[None]:
    if not ((family := the_family()) and family.members):
        raise RefusalError("records-nobody")
    names = [Option(listener.words.quote(name), pupil) for name, pupil in family.members.items()]
    pupil = (yield from choose("records-whose", names)) if names[1:] else names[0].value
    listener.say(*tell_records(family, pupil, listener.words))


def tell_records(family: GroupView, pupil: Pupil, words: Words) -> Said:
    """Tell one pupil's records. They are hers alone: nobody is compared with anybody."""
    bests, name = family_bests(family, words).get(pupil.id, {}), family.name_of(pupil)
    said = [words("records-of" if bests else "records-none", name=name)]
    for game in EDITIONS:
        if own := sorted(kind for kind in bests if kind.startswith(f"{game}-")):
            said.append(words("records-in", game=words.text(f"{game}-title")))
            said += (_worded(words, kind, bests[kind]) for kind in own)
            said += _suggest_next_rival(game, bests, words)
    return said


def _worded(words: Words, kind: str, value: int, new: bool = False, name: str = "") -> Announcement:
    shared, _, style = kind.partition("-")[2].partition("-")
    topic = f"records-{shared if shared in ('win', 'beat') else kind}{'-new' * new}"
    rival = words.text(f"table-computer-{style}") if shared == "beat" else ""
    return words(topic, priority=Priority.NEWS, value=value, rival=rival, name=name)


def _suggest_next_rival(game: str, bests: Bests, words: Words) -> Said:
    """Suggest the computer player just above the strongest that she has beaten, if any."""
    beaten = [n for n, style in enumerate(STYLES) if f"{game}-beat-{style}" in bests]
    higher = STYLES[max(beaten) + 1 :] if beaten else ()
    return [words("records-next", rival=words.text(f"table-computer-{s}")) for s in higher[:1]]


class Cheering:
    """Announces each milestone, and each earlier record beaten, as it happens in a game."""

    def __init__(self, family: GroupView, history: History[Any, Any, Any], words: Words) -> None:
        self._family, self._history = family, history
        self._earlier = family_bests(family, words, but=history.header.id)
        self._best: dict[str, Bests] = {}
        self._step: object = None
        """The last step that was cheered."""

    def __call__(self, event: object, after: GameState, words: Words) -> Said:
        """Announce what was achieved by an event of the history's last step."""
        steps = self._history.steps
        if not any(self._step is each for each in steps[-2:]):  # at first, and after an undo
            self._best = {pupil: dict(bests) for pupil, bests in self._earlier.items()}
            for earlier in _events(steps[:-1]):
                self._cheer(*earlier, words)
        self._step = steps[-1]
        return self._cheer(event, after, words)

    def _cheer(self, event: object, after: GameState, words: Words) -> Said:
        said: Said = []
        for feat in _feats(self._history.game, event, after, words):
            seat = self._history.seats()[feat.seat]
            if (pupil := self._family.register.pupil(seat.pupil)) is None:
                continue
            best = self._best.setdefault(pupil.id, {})
            is_new = feat.kind not in best or feat.value > best[feat.kind]
            _improve(best, feat.kind, feat.value)
            if is_new and (not feat.value or feat.kind in self._earlier.get(pupil.id, ())):
                said.append(_worded(words, feat.kind, feat.value, new=True, name=seat.name))
                if "-beat-" in feat.kind and feat.kind.endswith(
                    _beaten(self._history.game, after)[-1]
                ):
                    said += _suggest_next_rival(self._history.game.name, best, words)
        return said
