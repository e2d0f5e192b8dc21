"""The players' scores, as a table or in big digits."""

import math
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from companion.editions.drawing.big_text import DIGIT_HEIGHT, big, width_for
from companion.editions.drawing.blocks import (
    MARKED,
    Block,
    beside,
    centred,
    centred_line,
    divided,
    fitted,
    stacked,
    styled,
)
from companion.editions.standings import PLAYING, WINNER, Score, Standings

_SHORTEST_NAME = 4
_GAP = 2
_ROOMY_TILE = 16
_APART = 4
"""The cells that each step of scale adds between tiles, or 40 and 53 would read as 4053."""


def style_of(player: Score) -> str:
    return MARKED if player.mark.strip() else ""


def label_of(player: Score, width: int) -> Text:
    """A player's mark, piece and name, at most so many cells wide."""
    name = fitted(f" {player.name}", width - 1 - len(player.piece)).rstrip()
    return Text.assemble(player.mark, (player.piece, "bold reverse"), (name, "bold"))


class Scores(Standings):
    """Lays out the standings for the terminal, as a table or as tiles of big digits."""

    @property
    def digits(self) -> int:
        """The digits in the longest score: at least two, so that the layout holds at ten points."""
        return max(2, *(len(player.values[0]) for player in self.players))

    def in_front(self) -> list[Score]:
        """The player whose turn it is, or else the winners."""
        playing = [player for player in self.players if player.mark == PLAYING]
        return playing or [player for player in self.players if player.mark == WINNER]

    def table(self, width: int, height: int) -> Block:
        """The scores as a table, in as many columns as the height needs. Empty if it cannot fit."""
        if height < 1:
            return []
        count = math.ceil(len(self.players) / max(height - 1, 1))
        each = (width + _GAP) // count - _GAP
        if self._name_width(1, each, headed=False) < _SHORTEST_NAME:
            return []
        columns = [self._column(part, each) for part in self._split(count)]
        if count == 1 and 2 * len(self.players) <= height:
            return stacked([columns[0][:2], *([line] for line in columns[0][2:])], gap=1)
        return beside(columns, _GAP)[-height:]

    def tile_scale(self, width: int, height: int) -> int:
        """How big the digits of `tiles` are. 0 if they cannot fit."""
        return self._grid(width, height)[0]

    def tiles(self, width: int, height: int) -> Block:
        """Each score in big digits under its name. Empty if they cannot fit."""
        scale, each, count = self._grid(width, height)
        if not scale:
            return []
        firsts = range(0, len(self.players), count)
        tiles = [self._tile(player, each, scale, height // len(firsts)) for player in self.players]
        bands = [divided(tiles[first : first + count]) for first in firsts]
        return stacked(bands, gap=int(len(stacked(bands, 1)) <= height))

    def _grid(self, width: int, height: int) -> tuple[int, int, int]:
        """The scale, the width of a tile and how many go across."""
        grids, players, number = [], len(self.players), width_for(self.digits, 1)
        for count in {math.ceil(players / rows) for rows in range(1, players + 1)}:
            each, high = (width + 1) // count - 1, height // math.ceil(players / count)
            scale = min((each + _APART) // (number + _APART), (high - 1) // DIGIT_HEIGHT)
            grids.append((max(scale, 0), each, count))
        label = max(cell_len(each.piece + each.name) + 2 for each in self.players)
        return max(grids, key=lambda grid: (grid[0], min(grid[1], label, _ROOMY_TILE), grid[2]))

    def _tile(self, player: Score, width: int, scale: int, height: int) -> Block:
        noted = bool(player.note) and height > 1 + DIGIT_HEIGHT * scale
        room = min(height - 1 - noted, DIGIT_HEIGHT * scale + 1)
        number = centred(big(player.values[0], scale, room), width, room)
        lines = [centred_line(label_of(player, width), width), *number]
        if noted:
            lines.append(centred_line(player.note * (len(player.note) <= width), width))
        return styled(lines, style_of(player))

    def _split(self, count: int) -> list[Sequence[Score]]:
        rows = math.ceil(len(self.players) / count)
        return [self.players[first : first + rows] for first in range(0, len(self.players), rows)]

    def _column(self, players: Sequence[Score], width: int) -> Block:
        wanted = min(12, max(cell_len(player.name) for player in self.players))
        counts = range(len(self.headings), 1, -1)
        count = next((n for n in counts if self._name_width(n, width) >= wanted), 1)
        widths = self._widths(count, headed=count > 1)

        def values(texts: Sequence[str]) -> str:
            return "".join(text.rjust(w) for text, w in zip(texts, widths, strict=False))

        lines = [Text(fitted(values(self.headings).rjust(width), width), "bold")]
        for player in players:
            shown = values(player.values)
            label = label_of(player, width - len(shown))
            gap = " " * (width - len(shown) - label.cell_len)
            lines.append(Text.assemble(label, gap, shown, style=style_of(player)))
        return lines

    def _widths(self, count: int, headed: bool) -> list[int]:
        """The widths of the first `count` value columns. A lone heading may overhang the names."""
        columns = zip(self.headings, *(player.values for player in self.players), strict=False)
        return [1 + max(map(len, column if headed else column[1:])) for column in columns][:count]

    def _name_width(self, count: int, width: int, headed: bool = True) -> int:
        piece = max(len(player.piece) for player in self.players)
        return width - 2 - piece - sum(self._widths(count, headed))
