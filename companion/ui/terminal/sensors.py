"""The live view of the sensors: the ring as it lies, with the tray inside it."""

from rich.text import Text

from companion.dialogue.view import RING, Dial, SensorsView
from companion.editions.drawing.blocks import Block, fitted
from companion.ui.terminal.wrapping import wrapped

_LEVELS = "_▁▂▃▄▅▆▇█"
_FULL = 1.5
"""The strength of a full bar."""
_CELL, _COLUMNS, _ROWS = 9, 8, 5
_BAR = 15


def sensors_block(view: SensorsView, width: int, height: int) -> Block:
    """Draw the sensors as a ring, or with no room as a list: chosen, faulty and strongest first."""
    squares = [dial for dial in view.dials if dial.part == "square"]
    tray = [_line(dial) for dial in view.dials if dial.part != "square"]
    notes = [line for note in view.notes for line in wrapped(note, width)]
    if squares and width >= _CELL * _COLUMNS and height > _ROWS:
        lines = _ring(squares, tray, 2 if height >= 2 * _ROWS + min(len(notes), 2) else 1)
    else:
        ranked = sorted(view.dials, key=lambda d: (not d.chosen, not d.fault, -abs(d.strength)))
        lines = [*map(_line, ranked if squares else view.dials)][: max(1, height - 2)]
    cut = (Text(fitted(line.plain, width)) if line.cell_len > width else line for line in lines)
    return [*cut, *notes][:height]


def _ring(squares: list[Dial], tray: Block, high: int) -> Block:
    cells = {RING[dial.number]: _cell(dial) for dial in squares}
    inside, lines = iter(tray), []
    for row, part in ((row, part) for row in range(_ROWS) for part in range(high)):
        drawn = [cells.get((n, row), [Text(" " * _CELL)] * 2)[part] for n in range(_COLUMNS)]
        if 0 < row < _ROWS - 1:
            middle = next(inside, Text())
            middle.truncate(_CELL * (_COLUMNS - 2), pad=True)
            drawn[1:-1] = [middle]
        lines.append(Text().join(drawn))
    return [*lines, *inside]


def _cell(dial: Dial) -> list[Text]:
    value = f"!{dial.fault}" if dial.fault else f" {_percent(dial):>4}{_spark(dial)[-1]}"
    first = Text(f"{dial.number:>2}{value}"[: _CELL - 1], _style(dial))
    second = Text(f"{_spark(dial)[-4:]}±{dial.noise:.1f}"[: _CELL - 1])
    return [line + Text(" " * (_CELL - line.cell_len)) for line in (first, second)]


def _line(dial: Dial) -> Text:
    low, high, now = (round(_BAR * each / _FULL) for each in (*dial.good, abs(dial.strength)))
    bar = "".join("█" if n < now else "▒" if low <= n < high else "·" for n in range(_BAR))
    face = f"[{dial.face or ' '}]" if dial.part == "well" else "   "
    rest = f"!{dial.fault}" if dial.fault else f"±{dial.noise:.1f} {_spark(dial)}"
    return Text.assemble(
        (f"{dial.name:<10}", _style(dial)), f" {face} {bar} {_percent(dial):>4} {rest}"
    )


def _percent(dial: Dial) -> str:
    return f"{round(100 * dial.strength)}%"


def _spark(dial: Dial) -> str:
    """A sparkline of the sensor's recent readings."""
    return "".join(_LEVELS[min(8, round(8 * abs(each) / _FULL))] for each in dial.history)


def _style(dial: Dial) -> str:
    return "bold reverse" if dial.fault else "bold underline" if dial.chosen else ""
