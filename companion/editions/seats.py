"""The corrections about seats, which are asked for and told alike in every game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from companion.dialogue.names import new_name, spare_name
from companion.dialogue.prompts import (
    BackError,
    Dialogue,
    Option,
    ask,
    choose,
    choose_task,
    confirm,
)
from companion.games import GameState, seats
from companion.input import plain_speech
from companion.input.lines import read_line
from companion.text.words import Said, Words

T = TypeVar("T")


def choose_seat(
    words: Words, question: str, state: GameState, among: Iterable[int], then: Callable[[int], T]
) -> Dialogue[T]:
    """Ask for one of these seats by its player's name, and give `then(seat)`."""
    options = [Option(words.quote(state.players[seat].name), then(seat)) for seat in among]
    return choose(question, options)


def choose_style(styles: Iterable[str]) -> Dialogue[str]:
    return choose("table-which-style", {f"table-style-{style}": style for style in styles})


@dataclass(frozen=True)
class PlayerChanges:
    """The dialogues by which the table changes in the middle of a game."""

    words: Words
    state: GameState
    playing: Sequence[int]
    """The seats in playing order, without those who have left."""

    def menu(self) -> Dialogue[seats.Correction]:
        tasks: dict[str, Callable[[], Dialogue[seats.Correction]]] = {
            "table-players-join": self._join,
            "table-players-leave": self._leave,
            "table-players-order": self._reorder,
            "table-players-rename": self._rename,
            "table-players-computer": self._hand_over,
        }
        change: seats.Correction = yield from choose_task("table-players", tasks)
        return change

    def _seat(self, question: str, then: Callable[[int], T]) -> Dialogue[T]:
        return choose_seat(self.words, question, self.state, self.playing, then)

    def _name(self, question: str, default: str, taken: Iterable[str]) -> Dialogue[str]:
        others = list(taken)

        def read(text: str) -> str:
            meant = plain_speech.for_a_game(read_line(text), self.words, None, (), "")
            if meant.verb in ("no", "undo", "mistake") and not meant.rest:  # a change of mind
                raise BackError
            return new_name(text, others) if text else default

        return ask(self.words(question, name=default), read)

    def _names(self, but: int | None = None) -> list[str]:
        return [player.name for seat, player in enumerate(self.state.players) if seat != but]

    def _join(self) -> Dialogue[seats.Join]:
        spare = spare_name(self._names(), self.words)
        return seats.Join((yield from self._name("table-who-joins", spare, self._names())))

    def _leave(self) -> Dialogue[seats.Leave]:
        seat = yield from self._seat("table-who-leaves", int)
        if not (yield from confirm(self.words("table-really-leave", name=self._names()[seat]))):
            raise BackError
        return seats.Leave(seat)

    def _reorder(self) -> Dialogue[seats.Reorder]:
        left, order = list(self.playing), list[int]()
        while left[1:]:
            last = self.state.players[order[-1]].name if order else ""
            question = self.words("table-who-follows" if order else "table-who-first", name=last)
            options = [Option(self.words.quote(self.state.players[n].name), n) for n in left]
            order.append((yield from choose(question, options)))
            left.remove(order[-1])
        return seats.Reorder((*order, *left))

    def _rename(self) -> Dialogue[seats.Rename]:
        seat = yield from self._seat("table-whose-name", int)
        name = self.state.players[seat].name
        return seats.Rename(
            seat, (yield from self._name("table-new-name", name, self._names(seat)))
        )

    def _hand_over(self) -> Dialogue[seats.HandOver]:
        seat = yield from self._seat("table-whose-seat", int)
        player = self.state.players[seat]
        if not player.computer:
            return seats.HandOver(seat, (yield from choose_style(seats.STYLES)))
        name = yield from self._name("table-who-takes-seat", player.name, self._names(seat))
        return seats.HandOver(seat, None, None if name == player.name else name)


def undone_change(action: object, words: Words, state: GameState, order: Sequence[int]) -> Said:
    """Say how the players sit again after an undo. Nothing if the action was not about seats."""
    match action:
        case seats.Join(name):
            return [words("table-undone-join", name=name)]
        case seats.Reorder():
            names = words.join((state.players[seat].name for seat in order), "then")
            return [words("table-undone-reorder", names=names)]
        case seats.Leave(seat) | seats.Rename(seat) | seats.HandOver(seat):
            player, kind = state.players[seat], type(action).__name__.lower()
            return [words(f"table-undone-{kind}", name=player.name, computer=bool(player.computer))]
    return []


def seat_news(game: str, event: seats.Event, words: Words, state: GameState, pieces: int) -> Said:
    """Announce an event about seats. `pieces` is how many pieces a player has."""
    if isinstance(event, seats.Reordered):
        names = words.join((state.players[seat].name for seat in event.seats), "then")
        return [words("table-reordered", names=names)]
    name = state.players[event.seat].name
    match event:
        case seats.TurnGiven():
            return [words(f"{game}-turn-given", name=name)]
        case seats.PlayerLeft():
            return [words(f"{game}-player-left", name=name, count=pieces)]
        case seats.Joined():
            return [words("table-joined", name=name, after=state.players[event.after].name)]
        case seats.Renamed():
            return [words("table-renamed", name=name, old=event.old)]
        case seats.HandedOver() if event.old:
            return [words("table-took-seat", name=name, old=event.old)]
    return [words("table-handed-over" if event.style else "table-handed-back", name=name)]
