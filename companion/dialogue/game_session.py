"""A game in progress, as one session plays and hears it."""

from collections import deque
from collections.abc import Iterator
from itertools import dropwhile
from typing import Any, Generic, cast

from companion.dialogue.awaited.base import Awaited
from companion.dialogue.awaited.halt import AwaitedRelease
from companion.dialogue.awaited.move import AwaitedMove
from companion.dialogue.awaited.piece import AwaitedPiece
from companion.dialogue.awaited.shapes import AwaitedShapes
from companion.dialogue.awaited.sum import AwaitedSum
from companion.dialogue.names import new_name
from companion.dialogue.narrator import Mend, Narrator, refusing
from companion.dialogue.passages import Passage
from companion.dialogue.questions import Questions
from companion.dialogue.rehearsal import Rehearsal
from companion.dialogue.table_listener import TableListener
from companion.games.protocol import A, E, S
from companion.games.seats import Join
from companion.groups.records.sums import SumsCounter
from companion.input.controls import Controls
from companion.input.lines import Gesture, read_sticker
from companion.input.verbs import VERBS, verb_of
from companion.speech import Earcon
from companion.table import events
from companion.table.commands import Ask, CheckBoard, Command, Play, TrustBoard
from companion.table.history import AppliedAction, Step
from companion.table.table import Table
from companion.table.tracker import Activity
from companion.text.words import Announcement, RefusalError, Said, as_prompt
from sticker_codes import describe

_QUESTIONS_THEN_PROMPT = ("where", "player", "last")
"""Questions whose answers may name another player, so that the prompt is said again after them."""


class GameSession(Generic[S, A, E]):
    """Holds what is awaited, and gives each key or line to it or to a verb.

    Moves are played and saved at once: a sum or a computer's piece holds back only their telling.
    Whatever is refused raises RefusalError, and changes nothing.
    """

    def __init__(self, news: TableListener[S, A, E], controls: type[Controls[S, A]]) -> None:
        self.news = news
        self.table, self.listener = news.table, news.listener
        self.questions = Questions(self)
        self.untold: deque[Passage[S]] = deque()
        """The news that is held back until a sum is answered or a computer's piece is moved."""
        self.waits_for_pieces = not self.listener.front_end.json_mode
        self.in_menu = False
        self.sums = SumsCounter(self.table.history.header)
        self._controls = controls(self.table.history)
        self._controls.scripted = self.listener.front_end.scripted
        self._awaited: Awaited = AwaitedMove(self)
        self._rehearsal = Rehearsal(self)
        self._moved_on = False

    @property
    def awaited(self) -> Awaited:
        halt = self.table.halt
        return AwaitedRelease(self, halt) if halt else self._awaited

    @property
    def piece(self) -> Passage[S] | None:
        """The computer's move whose piece is awaited."""
        return self._awaited.piece

    @property
    def awaits_move(self) -> bool:
        return type(self.awaited) is AwaitedMove

    @property
    def told(self) -> S:
        """The state of the game as far as it has been told, which may lag behind the table's."""
        return self.piece.state if self.piece else self.table.state

    @property
    def controls(self) -> Controls[S, A]:
        self._controls.withholding = self._works_out(self.table.state)
        return self._controls

    def _works_out(self, state: S) -> bool:
        """Whether the player who is to act works out her moves. A program's numbers are moves."""
        own = None if state.to_act is None else self.news.seat(state.to_act).works_out
        wanted = self.listener.settings.work_it_out if own is None else own
        return wanted and not self.listener.front_end.json_mode

    def narrator(self) -> Narrator[S, A, E]:
        return self.news.narrator(self.told)

    def told_backwards(self) -> Iterator[AppliedAction[S, A, E]]:
        """The actions that have been told so far, latest first."""
        state = self.told
        return dropwhile(lambda a: a.after is not state, self.table.history.applied_backwards())

    def uses(self, verb: str) -> bool:
        """Whether a verb applies to this game."""
        own = {*self._controls.verbs, *self.narrator().questions()}
        return verb in own or not VERBS[verb].optional

    def open(self, resumed: bool = False) -> None:
        """Subscribe to the table's events, say the opening and start the table."""
        self.table.subscribe(self._on_event, self._activity)
        self.listener.say(*self.news.opening(resumed))
        if not self.table.start():
            self.listener.say(self.prompt())

    def close(self) -> None:
        self.table.unsubscribe(self._on_event)

    def tick(self) -> bool:
        """Advance the table by one tick. True if the players have played on at the kit."""
        self._moved_on = False
        self.table.tick()
        self.news.tick()
        self._rehearsal.prepare_replies()
        return self._moved_on

    # Saying what is awaited

    def prompt(self) -> Announcement:
        """The current prompt, short or full as it was last said."""
        return as_prompt([self.awaited.prompt()])[0]

    def prompt_in_full(self) -> Said:
        self._awaited.follows_news = False
        return as_prompt(self.awaited.in_full())

    def prompt_after_aside(self) -> Said:
        """The prompt to say after an answer or a refusal.

        Once the game is over it is the help, since the result is told again only on request.
        """
        if self.table.state.over and self.awaits_move:
            return as_prompt(self.awaited.help())
        self._awaited.follows_news = False
        return [self.prompt()]

    def move_prompt(self, follows_news: bool) -> Announcement:
        state = self.table.state
        return (
            self.news.news_narrator(state).follow_up() if follows_news else self.narrator().prompt()
        )

    def say_aside(self, topic: str) -> None:
        """Say a message, and then the prompt again."""
        self.listener.say(topic, *self.prompt_after_aside())

    # Input

    def handle(self, gesture: Gesture) -> None:
        """Offer a key or a line to what is awaited, then to its verb, and lastly as a move."""
        self.table.on_input()
        awaited, verb = self.awaited, verb_of(gesture.verb, gesture.rest)
        reflex = awaited.reflex
        if reflex and gesture.number is not None and reflex.number == gesture.number:
            raise RefusalError("board-halted-again", number=gesture.number)
        awaited.reflex = None
        habit = reflex and gesture.keyed and gesture.verb and reflex.verb == gesture.verb
        if not habit and (awaited.take_key if gesture.keyed else awaited.take_line)(gesture):
            return
        if habit or not gesture.text:  # which has cut the reply short
            self.listener.repeat(then=self.prompt_in_full())
            return
        self._controls.clear()  # or a later Enter would play what is long forgotten
        if verb.at_table:
            verb.at_table(self, gesture.rest)
        elif not gesture.rest and gesture.verb in self.narrator().typed_questions():
            self.ask(gesture.verb or "")
        else:
            awaited.play(gesture)

    def submit(self, command: Command[A]) -> None:
        """Answer a question or pass a command to the table, unless it must be refused for now."""
        say = self.listener.say
        match command:
            case Ask():
                say(*self.questions.answer(command))
                if command.question in _QUESTIONS_THEN_PROMPT and not (
                    self.in_menu or self.told.over
                ):
                    say(*self.prompt_after_aside())
            case Play() if refusal := self.awaited.refusal:
                raise RefusalError(refusal)
            case CheckBoard() | TrustBoard() if self.table.history.header.no_board:
                raise RefusalError("table-no-board")
            case CheckBoard() | TrustBoard() if not self.table.senses_squares:
                say("board-none", *self.narrator().questions()["positions"]())
            case _:
                self.submit_to_table(command)

    def submit_to_table(self, command: Command[A]) -> None:
        """Pass a command straight to the table whatever is awaited, as for a correction."""
        with refusing(self.table.game.name, self.listener.words):
            self.table.submit(command)

    def ask(self, question: str, about: str = "") -> None:
        self.submit(self.questions.read(question, about))

    def walk(self, stride: int) -> None:
        """Move the cursor `stride` squares round the board, and describe that square."""
        squares = self.narrator().squares()
        index = ((self.questions.cursor or 0) - squares[0] + stride) % len(squares)
        self.submit(Ask("square", squares[index]))

    def read_sticker(self, description: str) -> None:
        """Say the number of a described sticker. With no description, read it shape by shape."""
        if description:
            number, words = read_sticker(description), self.listener.words
            said = words("sticker-is", number=number, shapes=describe(number, words.language))
            return self.listener.say(said, *self.prompt_after_aside())
        if refusal := self.awaited.refusal:
            raise RefusalError(refusal)
        if not isinstance(self._awaited, AwaitedShapes):
            self.wait_for(AwaitedShapes(self))
        return self.listener.say(self.prompt())

    def wait_for(self, awaited: Awaited) -> None:
        self._awaited = awaited

    def join(self, name: str) -> None:
        """Add a latecomer to the game."""
        if "join" not in self.table.game.actions or not name:
            raise RefusalError("table-join-whom" if not name else "table-refused-action")
        taken = (player.name for player in self.table.state.players)
        self.submit_to_table(Play(cast(A, Join(new_name(name, taken)))))

    def mendable(self) -> Mend[A] | None:
        """The correction for a forgotten input, if the last inputs allow one."""
        return self.news.narrator(self.table.state).mend(self.table.history)

    def mend(self, name: str = "") -> None:
        """Put a forgotten input back into the game. `name` is whoever is said to have forgotten."""
        if (mend := self.mendable()) is None or name not in ("", mend.name):
            raise RefusalError("table-nothing-to-mend")
        self.listener.say(*mend.said)
        self.submit_to_table(mend.rewrite)

    # Telling

    def go_on(self) -> None:
        """Tell what was held back, up to the next piece that must be moved for a computer."""
        follows_news = bool(self.untold) or not self.piece
        self._awaited = AwaitedMove(self)
        while self.untold and not self.piece:
            self.news.tell(passage := self.untold.popleft())
            if self._waits_after(passage):
                self._awaited = AwaitedPiece(self, passage)
        self._awaited.follows_news = follows_news
        if self.piece or not self.table.state.over:
            self.listener.say(self.prompt())

    def catch_up(self) -> None:
        """Tell all that was held back."""
        self._awaited = AwaitedMove(self)
        while self.untold:
            self.news.tell(self.untold.popleft())

    def _waits_after(self, passage: Passage[S]) -> bool:
        """Whether to pause after this passage, for someone to move a computer's piece."""
        state = self.table.state
        someone = not all(player.computer for player in state.players)
        more = bool(self.untold) or not state.over
        waits = self.waits_for_pieces and not self.table.halt
        return bool(passage.piece_instruction) and waits and someone and more

    def _on_event(self, event: events.Event[S, A, E]) -> None:
        troubles = events.LinkChanged | events.SensorsFailed | events.SavingChanged
        self._moved_on |= not isinstance(event, troubles)
        if isinstance(event, events.Played | events.Undone | events.Halted):
            self._controls.clear()
        match event:
            case events.Played(step, redone):
                self._played(step, redone)
            case events.Undone():
                self._undone(event)
            case events.SavingChanged():
                self.news.saving_changed(event)
            case events.Remark():
                self._remarked(event)

    def _played(self, step: Step[S, A, E], redone: bool) -> None:
        """Tell a step that has been played, or first set its sum to a child who works out moves."""
        listener, first, sensed = self.listener, step.applied[0], step.by == "board" and not redone
        if sensed:
            self.news.drop_stale_speech()
        self.catch_up()  # the hands went on
        if redone:
            listener.say("table-redone")
        self.untold += self.news.played(step, sensed)
        asking = self._works_out(step.before) and step.by != "companion" and not self.table.halt
        if asking and (quiz := self.news.narrator(first.after, step.before).quiz(first.events)):
            self._awaited = AwaitedSum(self, quiz, step.before)
            listener.say(self.prompt())
        else:
            self.go_on()

    def _undone(self, undone: events.Undone[S, A, E]) -> None:
        on_the_board = self.piece.state if self.piece else undone.step.after
        self.untold.clear()
        self._awaited = AwaitedMove(self)
        self.news.undone(undone, on_the_board)
        if not undone.rewriting:
            self.listener.say(*self.prompt_in_full())

    def _remarked(self, remark: events.Remark) -> None:
        """Tell a remark from the kit, and go on or say the prompt again if it calls for that."""
        listener = self.listener
        if isinstance(remark, events.Halted):
            self.catch_up()
        if isinstance(remark, events.BoardMatched) and self.piece:  # in place of the key
            listener.chime(Earcon.LANDED)
            self.go_on()
        elif isinstance(remark, events.Pressed):
            busy = listener.voice.busy  # with news, or with the reply to a first press
            listener.chime(Earcon.BUTTON)
            listener.say(*() if busy else self.prompt_after_aside())
        elif self.news.remark(remark):
            listener.say(self.prompt())
        elif isinstance(remark, events.HaltEnded | events.TraySwitched):
            listener.say(*self.prompt_in_full())

    def _activity(self) -> Activity:
        """What this session is busy with, for the tracker to take into account."""
        activity = Activity.SPEAKING if self.listener.voice.busy else Activity.NONE
        activity |= Activity.KEYING if self._awaited.entry or self.in_menu else Activity.NONE
        return activity | (Activity.WORKING_OUT if self.untold else Activity.NONE)


AnyGameSession = GameSession[Any, Any, Any]
AnyTable = Table[Any, Any, Any]
