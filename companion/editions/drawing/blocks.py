"""Blocks of lines, and ways to join them. Widths are in cells, of which a character may take two.

Lines are Text objects, never markup, so that names stay as typed.
"""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

Block = list[Text]

MARKED = "marked"
"""The style of whatever is in play. The theme gives it a colour."""


def fitted(text: str, width: int) -> str:
    """The text padded, or cut with an ellipsis, to exactly so many cells."""
    if cell_len(text) > width > 0:
        text = set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, max(width, 0))


def width_of(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def blank(height: int) -> Block:
    return [Text() for _ in range(height)]


def styled(block: Block, style: str) -> Block:
    return [Text.assemble(line, style=style) for line in block]


def centred_line(line: Text | str, width: int, filler: str = " ") -> Text:
    spare = width - cell_len(str(line))
    return Text.assemble(filler * (spare // 2), line, filler * (spare - spare // 2))


def centred(block: Block, width: int, height: int = 0) -> Block:
    """The block in the middle of a larger one."""
    spare, own = height - len(block), width_of(block)
    lines = [*blank(spare // 2), *block, *blank(spare - spare // 2)]
    return [centred_line(_padded(line, own), width) for line in lines]


def stacked(blocks: Iterable[Block], gap: int = 0) -> Block:
    """The blocks one above another, with `gap` blank lines between them."""
    return [line for block in blocks for line in (*blank(gap), *block)][gap:]


def beside(blocks: Sequence[Block], gap: int = 0) -> Block:
    """The blocks side by side, with `gap` cells between them."""
    height = max(map(len, blocks), default=0)
    columns = []
    for block in blocks:
        width = width_of(block)
        columns.append([_padded(line, width) for line in block + blank(height - len(block))])
    return [Text(" " * gap).join(row) for row in zip(*columns, strict=True)]


def divided(blocks: Sequence[Block], gap: int = 0) -> Block:
    """The blocks side by side, with a line between each and the next."""
    line = [Text("│")] * max(map(len, blocks))
    return beside([part for block in blocks for part in (line, block)][1:], gap)


def boxed(
    block: Block,
    width: int,
    height: int,
    top: Text | str = "",
    bottom: Text | str = "",
    marked: bool = False,
) -> Block:
    """A frame with a label in its top and bottom edges. A marked one has a double line."""
    across, down, *corners = list("═║╔╗╚╝" if marked else "─│┌┐└┘")
    lines = [
        Text.assemble(corners[0], centred_line(top, width - 2, across), corners[1]),
        *(Text.assemble(down, line, down) for line in centred(block, width - 2, height - 2)),
        Text.assemble(corners[2], centred_line(bottom, width - 2, across), corners[3]),
    ]
    return styled(lines, MARKED) if marked else lines


def _padded(line: Text, width: int) -> Text:
    return Text.assemble(line, " " * (width - line.cell_len))
