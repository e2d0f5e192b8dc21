"""Makes a held key act once. Terminals report no release, so repeats are told by their timing."""

import math

_REPEAT_GAP = 0.11
"""The gap in seconds below which a key is auto-repeating: fingers are not that fast."""
_FIRST_REPEAT_WITHIN = 0.8


class HeldKeys:
    """Filters a keyboard's auto-repeats out of a stream of key presses."""

    def __init__(self) -> None:
        self._key = ""
        self._at = -math.inf
        self._run = 0
        self._undecided = False

    def press(self, key: str, now: float, typing: bool = False) -> list[str]:
        """The keys to act on now. In `typing`, a double letter may be as quick as it likes."""
        gap, self._at = now - self._at, now
        if key == self._key and gap < _REPEAT_GAP:
            self._run += 1
            self._undecided = False
            return [key] if typing and self._run == 2 else []
        earlier = [self._key] if self._undecided else []
        # The first repeat comes late, like a second press. Only what follows tells them apart.
        self._undecided = key == self._key and gap < _FIRST_REPEAT_WITHIN
        self._key, self._run = key, 2 if self._undecided else 1
        return earlier if self._undecided else [*earlier, key]

    def due(self, now: float) -> list[str]:
        """A second press that was held back, once it has proved not to be an auto-repeat."""
        if self._undecided and now - self._at >= _REPEAT_GAP:
            self._undecided = False
            return [self._key]
        return []
