"""Breaking sentences into lines."""

import re
from functools import lru_cache

from rich.console import Console
from rich.text import Text

from companion.editions.drawing.blocks import Block, fitted

_CONSOLE = Console()
_FRENCH_SPACE = re.compile(r" (?=[?!:;»])|(?<=«) ")
_GLUE = "\ue000"
"""A stand-in for a space that must not break, since Rich breaks even at a no-break space."""


def wrapped(text: str, width: int, style: str = "") -> Block:
    return [Text(line, style) for line in _lines(text, width)]


@lru_cache(maxsize=1024)
def _lines(text: str, width: int) -> tuple[str, ...]:
    glued = Text(_FRENCH_SPACE.sub(_GLUE, text))
    lines = glued.wrap(_CONSOLE, width, overflow="fold") if text else ()
    return tuple(line.plain.replace(_GLUE, " ").rstrip() for line in lines)


def head(block: Block, width: int, height: int) -> Block:
    """The first lines, with an ellipsis if there were more."""
    if len(block) <= height or not height:
        return block[:height]
    last = block[height - 1]
    return [*block[: height - 1], Text(fitted(f"{last.plain.rstrip()} …", width), last.style)]


def tail(block: Block, height: int) -> Block:
    """The last lines, with an ellipsis if there were more."""
    if len(block) <= height or not height:
        return block[:height]
    return [Text.assemble("…", block[-height][1:]), *block[len(block) - height + 1 :]]
