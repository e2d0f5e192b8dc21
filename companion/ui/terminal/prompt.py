"""What is asked: the question, what is being typed, a menu's entries and the gauges."""

from rich.cells import cell_len, chop_cells
from rich.text import Text

from companion.dialogue.view import View
from companion.editions.drawing.blocks import Block, fitted
from companion.ui.terminal.wrapping import head, wrapped


def question_and_typing(view: View, width: int) -> tuple[Block, Block]:
    """The lines of the question, and those of the typed text. If both fit, they share one line."""
    if not (view.typed or view.takes_text):
        return wrapped(view.awaited, width), []
    typed = f"> {view.typed}_"
    if cell_len(both := f"{view.awaited}  {typed}") <= width:
        return [], [Text(both)]
    return wrapped(view.awaited, width), [Text(line) for line in chop_cells(typed, width)]


def menu_entries(view: View, width: int) -> list[Block]:
    entries = []
    for index, label in enumerate(view.entries):
        current = index == view.current
        number = f"{'▶' if current else ' '}{index + 1:>{max(2, len(str(len(view.entries))))}}. "
        lines = wrapped(label, max(width - len(number), 2)) or [Text()]
        margins = [number, *[" " * len(number)] * (len(lines) - 1)]
        texts = [margin + line.plain for margin, line in zip(margins, lines, strict=True)]
        widest = max(map(cell_len, texts))
        entries.append([Text(fitted(text, widest), "bold reverse" * current) for text in texts])
    return entries


def menu_window(entries: list[Block], current: int, width: int, height: int) -> Block:
    """The whole entries that fit round the current one. An arrow counts those out of view."""
    first, end = current, current + 1

    def rows(first: int, end: int) -> int:
        return sum(map(len, entries[first:end])) + (end - first < len(entries))

    if sum(map(len, entries)) <= height:
        return [line for entry in entries for line in entry]
    if rows(first, end) > height:
        return head(entries[current], width, height)
    while True:
        wider = [(first, end + 1), (first - 1, end)]
        if end - 1 - current > current - first:
            wider.reverse()
        fitting = [
            (a, b) for a, b in wider if a >= 0 and b <= len(entries) and rows(a, b) <= height
        ]
        if not fitting:
            break
        first, end = fitting[0]
    hidden = (f"{arrow} {n}" for arrow, n in (("↑", first), ("↓", len(entries) - end)) if n)
    lines = [line for entry in entries[first:end] for line in entry]
    return [*lines, Text("     " + "  ".join(hidden))]


def progress_bar(view: View, width: int) -> Block:
    if not view.progress:
        return []
    done, total = view.progress
    count = f"{done}/{total} "
    return [Text(count + _bar(done / total, width - len(count), "■", "·"), "bold")]


def gauges(view: View, width: int, height: int) -> Block:
    """A labelled bar for each of the view's `bars` that fits."""
    bars = ((label, min(1.0, max(0.0, share))) for label, share in view.bars[:height])
    return [
        Text(f"{label} {_bar(share, max(0, width - cell_len(label) - 1))}") for label, share in bars
    ]


def _bar(share: float, width: int, full: str = "█", empty: str = "░") -> str:
    return (full * round(width * share)).ljust(width, empty)
