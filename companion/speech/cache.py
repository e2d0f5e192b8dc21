"""The sound of the sentences used most recently."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from companion.speech.audio import SAMPLE_RATE, Clip

CACHE_FRAMES = 600 * SAMPLE_RATE  # ten minutes of speech, 26 MB


class ClipCache:
    """A thread-safe cache of clips, which drops the least recently used."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._clips: OrderedDict[Hashable, Clip] = OrderedDict()
        self._frames = 0

    def get(self, key: Hashable) -> "Clip | None":
        with self._lock:
            if key in self._clips:
                self._clips.move_to_end(key)
            return self._clips.get(key)

    def put(self, key: Hashable, clip: Clip) -> None:
        with self._lock:
            self._frames += len(clip) - len(self._clips.pop(key, ()))
            self._clips[key] = clip
            while self._frames > CACHE_FRAMES:
                self._frames -= len(self._clips.popitem(last=False)[1])
