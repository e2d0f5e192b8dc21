"""The live view of the sensors, in the terms that a screen draws and a voice says."""

from collections.abc import Sequence

from companion.dialogue.view import Dial, SensorsView
from companion.text.words import Announcement, Said, Words
from companion.workshop.diagnosis import describe, name_places
from devices.diagnosis import FaultKind, Part, Place
from devices.link import Link, LinkChange
from devices.watching import FELT, GOOD, Gauge, Watcher

_JUDGED = (FaultKind.WEAK, FaultKind.UPSIDE_DOWN)


def sensors_view(
    watcher: Watcher, link: Link, words: Words, chosen: Place | None = None
) -> SensorsView:
    gauges = watcher.gauges() if link.status is LinkChange.CONNECTED else []
    dials = [
        Dial(
            part=each.place.part.value,
            number=each.place.number,
            name=name_places(words, [each.place]),
            strength=each.strength,
            good=GOOD[each.place.part],
            history=each.history,
            noise=each.noise,
            face=each.face,
            fault=words.text(f"watch-fault-{each.fault.kind.value}") if each.fault else "",
            chosen=each.place == chosen,
        )
        for each in gauges
    ]
    notes = [summary(watcher, link, words), *faults(gauges, words)]
    return SensorsView(dials, [each.shown for each in notes])


def summary(watcher: Watcher, link: Link, words: Words) -> Announcement:
    """The frame rate, the supply and the button, in one announcement."""
    if link.status is not LinkChange.CONNECTED:
        return words("watch-no-frames")
    millivolts = link.identity and link.identity.supply
    volts = millivolts // 100 / 10 if millivolts else 0
    return words("watch-summary", rate=round(watcher.frame_rate), number=volts, down=watcher.button)


def faults(gauges: Sequence[Gauge], words: Words) -> Said:
    """Describe the gauges' faults, each with its remedy."""
    found = [gauge.fault for gauge in gauges if gauge.fault]
    judged = [
        words(
            f"watch-{'die' if fault.place.part is Part.WELL else 'piece'}-{fault.kind.value}",
            place=name_places(words, [fault.place]),
        )
        for fault in found
        if fault.kind in _JUDGED
    ]
    return [*describe(words, (fault for fault in found if fault.kind not in _JUDGED)), *judged]


def reading(gauge: Gauge, words: Words) -> Said:
    """Describe what one gauge reads, and any fault."""
    if gauge.fault and gauge.fault.kind not in _JUDGED:
        return faults([gauge], words)
    least, most = (round(100 * each) for each in GOOD[gauge.place.part])
    said = words(
        "watch-empty" if abs(gauge.strength) < FELT else "watch-reading",
        place=name_places(words, [gauge.place]),
        face=gauge.face or 0,
        percent=round(100 * abs(gauge.strength)),
        least=least,
        most=most,
        number=round(gauge.noise, 1),
    )
    return [said, *faults([gauge], words)]
