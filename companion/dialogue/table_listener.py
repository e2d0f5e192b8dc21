"""Words a table's events for one listener."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from companion.dialogue.listener import Listener
from companion.dialogue.narrator import Narrator
from companion.dialogue.passages import Passage, passages
from companion.games.protocol import A, E, S
from companion.speech import Earcon
from companion.storage.journal import NO_NAME, Seat
from companion.table import events
from companion.table.history import Step
from companion.table.table import Table
from companion.text.errors import file_refusal
from companion.text.words import Priority, Said, Words

_GOOD_NEWS = ("connected", "back", "replaced", "wells-back")


class TableListener(Generic[S, A, E]):
    """Says what has happened. What is awaited next is for the `GameSession` to say."""

    def __init__(
        self, listener: Listener, table: Table[S, A, E], narrator: type[Narrator[S, A, E]]
    ) -> None:
        self.listener = listener
        self.table = table
        self.opens_briefly = False
        self.cheer: Callable[[E, S, Words], Said] = lambda event, after, words: []
        """Words a player's new records, each time that an event is really played."""
        self._narrator = narrator
        self._move: Said = []
        self._move_ended = False
        self._dropped_stale = False

    def narrator(self, state: S, before: S | None = None) -> Narrator[S, A, E]:
        """The narrator for a state, at the verbosity of the player who was to act `before` it."""
        header, words = self.table.history.header, self.listener.words
        seat = self._narrator(words, state if before is None else before).addressee()
        words = words.at(self.seat(seat).verbosity if seat is not None else None)
        has_story = self.listener.settings.story and words.verbosity != "brief"
        moment = f"{header.seed} {self.table.game.summary(state)}"
        story = zlib.crc32(moment.encode()) if has_story else None
        return self._narrator(replace(words, board=not header.no_board, story=story), state)

    def seat(self, number: int) -> Seat:
        """The seat with this number, or a nameless one if its latecomer has been undone."""
        return [*self.table.history.seats()[number : number + 1], Seat(name=NO_NAME)][0]

    def news_narrator(self, state: S, before: S | None = None) -> Narrator[S, A, E]:
        """The narrator for news and the prompt after it, which is briefer once play is familiar.

        Answers use `narrator`, and are always in full.
        """
        narrator = self.narrator(state, before)
        familiar = narrator.is_familiar() and narrator.words.verbosity == "normal"
        return self._narrator(replace(narrator.words, familiar=familiar), state)

    def opening(self, resumed: bool) -> Said:
        narrator, history = self.narrator(self.table.state), self.table.history
        if (number := history.header.table) and not history.steps:
            return [self.listener.words("tables-opening", number=number), *narrator.opening()]
        if self.opens_briefly:
            brief = self._narrator(narrator.words.at("brief"), self.table.state)
            return brief.questions()["positions"]() if resumed else brief.opening()
        if resumed:
            return [
                self.listener.words("table-resumed"),
                *narrator.reminder(),
                *self._last_piece_instructions(),
            ]
        return narrator.opening()

    def _last_piece_instructions(self) -> Said:
        """The last step's requests to move a computer's piece, in case the game was left first."""
        steps = () if self.table.state.over else self.table.history.steps[-1:]
        told = (each for step in steps for each in self.passages(step, sensed=False))
        instructions = [said for passage in told for said in passage.piece_instruction]
        return instructions and [self.listener.words("table-if-not-moved"), *instructions]

    def passages(self, step: Step[S, A, E], sensed: bool) -> list[Passage[S]]:
        """The words for a step, whether it has been played or is only a preview."""
        told = passages(step, self.news_narrator, self._move_ended)
        if sensed and (said := told[0].said):
            said[0] = self.narrator(step.applied[0].after, step.before).sensed(said[0])
        return told

    def played(self, step: Step[S, A, E], sensed: bool) -> list[Passage[S]]:
        """The words for a step that has been played, each to be given to `tell`."""
        told = self.passages(step, sensed)
        for passage in told:
            cheers = [
                (at, self.cheer(e, after, self.listener.words)) for e, after, at in passage.events
            ]
            for at, cheer in reversed(cheers):
                passage.said[at:at] = cheer
        self._move_ended = told[-1].ends_move
        return told

    def tell(self, passage: Passage[S]) -> None:
        self._move = [] if passage.begins_move else self._move
        self.listener.say(*passage.said, passage=self._move)

    def undone(self, undone: events.Undone[S, A, E], on_the_board: S) -> None:
        """Say what was undone, and how to put the board back."""
        step = undone.step
        self._move, self._move_ended = [], False
        if undone.rewriting:  # which gives its own reason
            return
        said = self.narrator(self.table.state).undone(step.action, on_the_board)
        seats = dict.fromkeys(each.after.to_act for each in step.applied[:-1])
        if names := [step.after.players[seat].name for seat in seats if seat is not None]:
            words = self.listener.words
            said.insert(1, words("table-undone-too", names=words.join(names), count=len(names)))
        self.listener.say(*said)

    def saving_changed(self, change: events.SavingChanged) -> None:
        if change.trouble:
            self.listener.say(file_refusal(change.trouble), "table-unsaved", priority=Priority.NEWS)
        else:
            self.listener.say("table-saving-again", priority=Priority.NEWS)

    def remark(self, remark: events.Remark) -> bool:
        """Say a remark from the kit. True if the prompt should be said again after it."""
        listener, say, words = self.listener, self.listener.say, self.listener.words
        kit = "board" if self.table.senses_squares else "tray"
        match remark:
            case events.LinkChanged("reset"):
                say("board-reset", kit=kit)
            case events.LinkChanged(change):
                earcon = None if change in _GOOD_NEWS else Earcon.BOARD_LOST
                say(f"board-{change}", kit=kit, earcon=earcon, priority=Priority.NEWS)
            case events.SensorsFailed(part, numbers):
                listed, topic = words.join(numbers), f"board-failed-{part}"
                say(topic, numbers=listed, count=len(numbers), priority=Priority.NEWS)
            case events.BoardChecked(outcome):
                say(f"board-{outcome}", kit=kit)
                return outcome != "lost"
            case events.BoardMatched():
                return self._matched(remark)
            case events.HowToRoll(cup, button):
                known = listener.settings.knows_tray and words.verbosity != "teaching"
                say("board-convention" if known else "board-teach", cup=cup, button=button)
                return True
            case events.PieceLanded():
                listener.chime(Earcon.LANDED)
            case _:
                if self.table.halt:
                    self.drop_stale_speech()
                say(*self._narrator(words, self.table.state).remark(remark))
        return remark.recalls_prompt

    def drop_stale_speech(self) -> None:
        """Drop outdated speech, at most once a tick so that this tick's own words are kept."""
        if not self._dropped_stale:
            self._dropped_stale = True
            self.listener.say(priority=Priority.NOW)

    def tick(self) -> None:
        """Let stale speech be dropped again. Call it after the table's own tick."""
        self._dropped_stale = False

    def _matched(self, remark: events.BoardMatched) -> bool:
        """Signal that the board matches the game. True if the prompt should be said again."""
        listener = self.listener
        # Once the next player has begun, what the voice is saying is not stale.
        cut = listener.voice.busy and not remark.overtaken and not self._dropped_stale
        if cut:
            self.drop_stale_speech()
        listener.chime(Earcon.LANDED)
        if remark.corrected:  # else she may still be counting, and the sound is enough
            listener.say("board-in-place", in_history=False)
        return cut or remark.corrected  # by now they may have lost the thread
