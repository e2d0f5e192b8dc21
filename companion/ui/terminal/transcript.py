"""The words that stay on screen after they are said."""

from collections import deque
from collections.abc import Sequence

from companion.editions.drawing.blocks import Block
from companion.text.words import Announcement
from companion.ui.terminal.wrapping import head, wrapped

_REMEMBERED = 100


class Transcript:
    """Keeps the latest words and some earlier ones, and fits them into the rows available."""

    def __init__(self) -> None:
        self.latest: Sequence[Announcement] = ()
        self.wants_reading = False
        """Whether the latest words are an answer or a lesson, which outranks a board or a menu."""
        self._earlier: deque[str] = deque(maxlen=_REMEMBERED)

    def add(self, news: Sequence[Announcement], moved: bool) -> None:
        """Note the words that an input has brought. `moved` is whether the board changed too."""
        teaches = any(each.topic.startswith("lesson-") for each in news)
        self.wants_reading = bool(news) and (teaches or not moved)
        if news:
            if lasting := [each for each in self.latest if each.in_history]:
                self._earlier.append(_joined(lasting))
            self.latest = news

    def latest_height(self, width: int) -> int:
        return len(wrapped(_joined(self.latest), width))

    def lines(self, width: int, height: int) -> Block:
        """The latest words in bold, after as many whole earlier ones as fit."""
        lines = wrapped(_joined(self.latest), width, "bold")
        if len(lines) > height:
            return self._shortened(width, height)
        for text in reversed(self._earlier):
            earlier = wrapped(text, width)
            if len(earlier) + len(lines) > height:
                break
            lines[:0] = earlier
        return lines

    def _shortened(self, width: int, height: int) -> Block:
        """Cut the latest words to fit, keeping the start of an answer or the end of game news."""
        if self.wants_reading or len(self.latest) == 1:
            return head(wrapped(_joined(self.latest), width, "bold"), width, height)
        lines: Block = []
        for first in range(len(self.latest) - 1, 0, -1):
            longer = wrapped(f"… {_joined(self.latest[first:])}", width, "bold")
            if lines and len(longer) > height:
                break
            lines = longer
        return head(lines, width, height)


def _joined(said: Sequence[Announcement]) -> str:
    return " ".join(each.shown for each in said)
