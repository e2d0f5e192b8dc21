"""The one widget, which fills the screen with ready-made lines."""

from itertools import zip_longest

from rich.console import Console
from rich.style import Style
from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip
from textual.theme import Theme
from textual.widget import Widget

from companion.editions.drawing.blocks import Block
from companion.ui.terminal.themes import text_styles


class LinesWidget(Widget):
    """Shows lines that are already laid out, one to a row."""

    def __init__(self) -> None:
        super().__init__()
        self._strips: list[Strip] = []

    def show(self, lines: Block, theme: Theme) -> None:
        """Redraw only the rows that have changed."""
        console = Console(theme=text_styles(theme))
        strips = [Strip(Text.assemble(line).render(console)) for line in lines]
        before, self._strips = self._strips, strips
        for row, (old, new) in enumerate(zip_longest(before, strips)):
            if old != new:
                self.refresh(Region(0, row, self.size.width, 1))

    def render_line(self, y: int) -> Strip:
        strip = self._strips[y] if y < len(self._strips) else Strip([])
        return strip.adjust_cell_length(self.size.width, Style()).apply_style(self.rich_style)
