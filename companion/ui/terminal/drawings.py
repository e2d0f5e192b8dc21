"""Each game's board on screen."""

from companion.editions.drawing import AnyDrawing
from companion.editions.hare.drawing import HareDrawing
from companion.editions.mahe.drawing import MaheDrawing

DRAWINGS: dict[str, AnyDrawing] = {"mahe": MaheDrawing, "hare": HareDrawing}
