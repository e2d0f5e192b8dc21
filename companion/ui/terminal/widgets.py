"""The widgets. They draw Text objects, never markup, so that names stay as typed."""

from collections.abc import Sequence

from rich.text import Text
from textual.widgets import Static

from companion.dialogue.view import View
from companion.editions.drawing import fitted
from companion.text.words import Announcement

_MENU_ROWS = 10
_BAR = 10
_BAR_COLUMNS = 4
_FONT = {
    "0": "###|# #|# #|# #|###",
    "1": " # |## | # | # |###",
    "2": "###|  #|###|#  |###",
    "3": "###|  #| ##|  #|###",
    "4": "# #|# #|###|  #|  #",
    "5": "###|#  |###|  #|###",
    "6": "###|#  |###|# #|###",
    "7": "###|  #|  #|  #|  #",
    "8": "###|# #|###|# #|###",
    "9": "###|# #|###|  #|###",
    "-": "   |   |###|   |   ",
}


class TextWidget(Static):
    _shown: Text | None = None

    def show(self, text: Text | str) -> None:
        """Redraw only what has changed."""
        text = Text(text) if isinstance(text, str) else text
        if text != self._shown:
            self._shown = text
            self.update(text)


class LargeWidget(TextWidget):
    """Textual's own Digits are three thin rows, too small for low vision."""

    def show_figures(self, figures: Sequence[tuple[str, int | None]]) -> None:
        numbers = ["-" if number is None else str(number) for _, number in figures]
        widths = [max(2, len(number)) * 12 + 4 for number in numbers]
        heading = (label.upper().center(w) for (label, _), w in zip(figures, widths, strict=True))
        lines = ["", "    ".join(heading), ""]
        for row in range(5):
            cells = [" ".join(_FONT[digit].split("|")[row] for digit in n) for n in numbers]
            wide = ("".join(3 * ("█" if dot == "#" else " ") for dot in cell) for cell in cells)
            lines += ["    ".join(c.center(w) for c, w in zip(wide, widths, strict=True))] * 2
        self.show(Text("\n".join(line.center(78) for line in lines), "bold", no_wrap=True))


class PromptWidget(TextWidget):
    def show_prompt(self, view: View) -> None:
        lines = self._entries(view) + _gauges(view)
        self.display = bool(lines)
        self.show(Text("\n").join(lines))

    def _entries(self, view: View) -> list[Text]:
        options, current = view.entries, view.current
        first = max(0, min((current or 0) - _MENU_ROWS // 2, len(options) - _MENU_ROWS))
        lines = [
            Text(
                f"{'▶' if index == current else ' '}{index + 1:>2}. {option}",
                "bold reverse" if index == current else "",
            )
            for index, option in list(enumerate(options))[first : first + _MENU_ROWS]
        ]
        return [*lines, Text("    …")] if first + _MENU_ROWS < len(options) else lines


def _gauges(view: View) -> list[Text]:
    lines = []
    if view.progress:
        done, total = view.progress
        lines.append(Text(f"{_bar(done / total, 60)} {done}/{total}"))
    cells = [f"{fitted(label, 6)} {_bar(share, _BAR)}" for label, share in view.bars]
    rows = (cells[start : start + _BAR_COLUMNS] for start in range(0, len(cells), _BAR_COLUMNS))
    return lines + [Text("  ".join(row)) for row in rows]


def _bar(share: float, width: int) -> str:
    return ("█" * round(width * min(1.0, max(0.0, share)))).ljust(width, "░")


class SaidWidget(TextWidget):
    """The latest words, the newest in bold."""

    _said: Sequence[Text] = ()

    def show_said(self, earlier: Sequence[Announcement], latest: Sequence[Announcement]) -> None:
        said = [Text(each.shown) for each in earlier]
        said += [Text(" ".join(each.shown for each in latest), "bold")] if latest else []
        self._said = said
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.content_size
        console = self.app.console
        lines = [line for text in self._said for line in text.wrap(console, max(width, 20))]
        self.show(Text("\n").join(lines[-max(height, 1) :]))
