"""Faults in plain words: the place, then the remedy."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from companion.text.words import Announcement, Priority, Words
from devices.diagnosis import Fault, FaultKind, Part, Place
from devices.wiring import SQUARES, square_channel

_MULTIPLEXERS = "ABC"
_INPUTS = 16
_WHOLE_MULTIPLEXER = 5
_INPUTS_WORTH_NAMING = 2


def describe(words: Words, faults: Iterable[Fault]) -> list[Announcement]:
    """Put faults into words, grouped by kind so that a loose cable is not 16 sentences."""
    alike: dict[tuple[Part, FaultKind], list[Fault]] = defaultdict(list)
    for fault in faults:
        alike[fault.place.part, fault.kind].append(fault)
    said = []
    for (part, kind), group in alike.items():
        sockets = [fault.socket for fault in group if fault.socket is not None]
        own = f"diagnosis-{'plug-in' if sockets else part.value}-{kind.value}"
        topic = own if words.has(own) else f"diagnosis-sensor-{kind.value}"
        said.append(words(topic, place=name_places(words, [fault.place for fault in group])))
        said += (words("diagnosis-socket", socket=socket) for socket in sockets)
        channels = [fault.channel for fault in group if fault.channel is not None]
        if kind is FaultKind.DEAD and len(channels) >= _WHOLE_MULTIPLEXER:
            said.append(words("diagnosis-multiplexer"))
        elif len(channels) <= _INPUTS_WORTH_NAMING:
            said += (_wire(words, channel) for channel in channels)
    return [replace(each, priority=Priority.NEWS) for each in said]


def _wire(words: Words, channel: int) -> Announcement:
    """Name a channel's multiplexer input and hub socket. Sockets are numbered as squares are."""
    socket = next((n for n in SQUARES if square_channel(n) == channel), 0)
    letter, number = _MULTIPLEXERS[channel // _INPUTS], channel % _INPUTS
    return words("diagnosis-input", letter=letter, input=number, socket=socket)


def name_places(words: Words, places: Iterable[Place]) -> str:
    """Name places in one phrase, as in "Squares 2 to 9 and 12, Well 3"."""
    places = set(places)
    names = []
    for part in Part:
        if numbers := sorted(place.number for place in places if place.part is part):
            facts = {"count": len(numbers), "numbers": _runs(words, numbers)}
            names.append(words.text(f"diagnosis-place-{part.value}", **facts))
    return ", ".join(names)


def _runs(words: Words, numbers: list[int]) -> str:
    """List sorted numbers, with three or more in a row as a range."""
    items: list[object] = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        items += [words.text("diagnosis-run", first=run[0], last=run[-1])] if len(run) > 2 else run
    return words.join(items)
