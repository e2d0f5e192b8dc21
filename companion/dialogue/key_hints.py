"""A newcomer who hesitates at the keys is told which to press.

At the end of a game everyone is told how to go on.
"""

from typing import Any

from companion.dialogue.host import Host
from companion.table.table import Table

_HESITATION = 6.0


class Coach:
    def __init__(self, host: Host, table: Table) -> None:
        self._host = host
        self._table = table
        self._known: set[str] = set()
        """The kinds of moment that the players have got through, or been told about."""
        self._has_spoken = False
        self._moment = ""
        self._state: Any = None
        self._quiet_since = host.clock()

    def watch(self) -> None:
        host, table, now = self._host, self._table, self._host.clock()
        if table.state is not self._state:
            self._known.add(self._moment)
            self._moment, self._state = table.narrator().help(host.keys)[0].topic, table.state
            self._quiet_since = now
            if table.state.over:  # however often an undo leads back here
                self._known.discard(self._moment)
        if self._moment in self._known:
            return
        doubt = table.tracker and (table.board != "agrees" or table.tracker.question)
        if host.speaker.voice.busy or table.entry or table.riddling or doubt:
            self._quiet_since = now
        hesitating = now - self._quiet_since > _HESITATION and host.settings.verbosity != "brief"
        # An unasked line would break into one being typed, or read in braille.
        if (hesitating and host.keys) or table.state.over:
            said = table.narrator().help(host.keys)
            if not (table.state.over or self._has_spoken):
                said.append(host.words("ask-keys-always"))
            host.tell(*(each.in_passing() for each in said))
            self._known.add(self._moment)
            self._has_spoken = True
