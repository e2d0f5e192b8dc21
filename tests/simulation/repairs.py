"""How the players answer the voice, and how they repair a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from companion.games.mahe import board
from devices.dice import FACES
from tests.simulation.ears import Ears
from tests.simulation.habits import Habit
from tests.simulation.hands import Hands
from tests.simulation.judge import SETTLING, Judge, Result, is_halt
from tests.simulation.kits import FastKit, KitMaker
from tests.simulation.pieces import Pieces, Truth
from tests.simulation.room import STOP, Line, Room, Script

_MOST_UNDOS = 4
_MOST_ANSWERS = 8
GLANCE = 0.25


@dataclass(frozen=True)
class Setup:
    kit: KitMaker | None = FastKit
    """With None, the dice and the stops are keyed."""
    ring: bool = False
    cup: bool = True
    deck: int = 20
    thoughtless: float = 0.02
    """Of releases."""
    loose_dice: float = 0.0
    """Before each roll or stop."""
    typos: float = 1 / 200
    """Of keyed dice and stops."""


class StartAgainError(Exception):
    """The table now goes on from the record, so what it was doing is dropped."""


class Repairers:
    """What the players know, and all that they do because of something that was said."""

    def __init__(self, room: Room, habits: Sequence[Habit], setup: Setup, result: Result) -> None:
        self._room, self._habits, self._setup, self._seed = room, habits, setup, result.seed
        self._truth, self._ears = Truth(room), Ears(room)
        self._pieces = Pieces(room, result.seed, setup.ring, setup.cup and bool(setup.kit))
        self.judge = Judge(room, self._truth, self._pieces, result)
        self._turns = 0
        self._hands = self._hands_of(0, "turn")
        self._answering = self._hands_of(0, "answers")
        self._due = self._truth.state.stacks
        """What the hands have last meant the board to be."""
        self._at_tray = self._at_board = False
        """Whether the last player has yet to finish there."""
        self._late_presses = 0
        self._uncounted: int | None = None
        """A face that is to be seated again."""

    def _hands_of(self, seat: int, purpose: str) -> Hands:
        rng = Random(f"{self._seed} {self._turns} {purpose}")
        return Hands(seat, self._habits[seat], rng, self._pieces, self.judge)

    def _key(self, hands: Hands, play: int) -> None:
        if hands.slips(self._setup.typos, "typo"):
            play = hands.rng.choice([n for n in (STOP, *FACES) if n != play])
        self._room.key(play)

    # Listening

    def _let_finish(self) -> Script:
        while self._room.voice.busy:
            yield self._room.voice.silent_from - self._room.now + 0.01
        self._ears.listen()

    def _hands_free(self) -> Script:
        while self._at_board or self._at_tray:
            yield GLANCE

    def _wait(self, done: Callable[[], bool], patience: float) -> Script:
        """Until it is done, or the voice has been silent for so long."""
        room, since = self._room, self._room.now
        while True:
            yield GLANCE
            yield from self._attend()
            if done() or room.now > max(since, room.voice.silent_from) + patience:
                return

    def _attend(self) -> Script:
        ears, hands = self._ears, self._answering
        ears.listen()
        while ears.remarks:
            line = ears.remarks.popleft()
            if line.topic in ("board-die", "mahe-die", "mahe-moved", "mahe-stopped"):
                yield from self._compare(line)
            elif is_halt(line.topic):
                if ears.halted and not hands.slips(hands.habit.ignores, "ignored a halt"):
                    yield from self._release()
            elif not hands.happens(hands.habit.ignores):
                yield from self._obey(line)

    def _obey(self, line: Line) -> Script:
        hands = self._answering
        yield from self._let_finish()
        if line.sound.cut_at:
            return
        yield hands.draw(hands.habit.react)
        if line.topic in SETTLING:
            yield from self._settle(line)
        elif line.topic == "board-stop-by-key":
            if self._truth.holds((*self._ears.plays, STOP)) and not self._ears.halted:
                self._room.key(STOP)
        elif line.topic == "board-take-from":
            yield from hands.take_out(line.wells)
        elif line.topic.startswith("board-step"):
            yield from self._correct(line)
        elif line.topic == "mahe-mend-offer":
            if not self._truth.holds(line.plays) and line.plays == self._ears.plays:
                self._room.key("f")
        elif not self._truth.state.dice:  # else the next move has begun, and it is not for her
            while self._at_tray:
                yield GLANCE
            self._ears.listen()
            if self._room.kit or self._ears.dice:
                yield from self._stop_again()

    def _settle(self, line: Line) -> Script:
        hands, pieces = self._answering, self._pieces
        lying = [n for n, die in pieces.wells.items() if die.askew or n > len(line.state.dice) + 1]
        if not lying:
            return
        self._ears.answered = False
        yield from hands.settle(max(lying), len(line.state.dice) + 1)
        yield 2 * GLANCE
        self._ears.listen()

    def _stop_again(self) -> Script:
        hands = self._answering
        if self._room.kit:
            yield from hands.take_out()
            yield hands.reach()
            yield from self._pieces.press()
        else:
            self._key(hands, STOP)

    def _correct(self, line: Line) -> Script:
        yield from self._hands_free()
        hands, stacks = self._answering, self._pieces.stacks
        turtles, source, square = (line.said.facts[k] for k in ("turtles", "source", "square"))
        if not turtles:
            turtles = stacks[source][-1:]  # she feels whose it is, and has heard where each goes
            square = line.state.square_of(turtles[0]) if turtles else square
        if turtles and square != board.RAFT:
            turtles = board.group_of(line.state.stacks, turtles[0])
        if not turtles or (stacks[square] == line.state.stacks[square] and square != board.RAFT):
            return
        if square != board.RAFT and hands.happens(hands.habit.botches):
            self.judge.board_slip("botched a correction")
            square = board.destination(square, hands.rng.choice((-1, 1)))
        yield from hands.fetch(turtles, square)
        self.judge.board_left(self._due)

    # Repairs

    def _release(self) -> Script:
        ears, hands, number = self._ears, self._answering, self._hands.seat + 1
        thoughtless = hands.slips(self._setup.thoughtless, "thoughtless release")
        yield from self._hands_free()
        self._pieces.move_cup(False, hands.reach())
        if thoughtless:
            yield from self._release_at_once(number)
            return
        for _ in range(_MOST_ANSWERS):
            yield from self._let_finish()
            if not ears.halted:
                yield from self._compare_after_halt()
                yield from self._go_on_from_the_record()
            yield hands.draw(hands.habit.react)
            asked = ears.asked and ears.asked.topic
            if asked == "board-halted-take-out":
                yield from hands.take_out(ears.asked.wells)
                yield 2 * GLANCE
                ears.asked = None
            else:
                self._room.key(
                    ears.asked.state.seat + 1 if asked == "board-halted-other" else number
                )
        self.judge.count("releases that failed", str(asked))

    def _release_at_once(self, number: int) -> Script:
        """She does only what it takes to have her number accepted, and listens to no more."""
        ears, hands = self._ears, self._answering
        yield hands.draw(hands.habit.react)
        self._room.key(number)
        yield hands.draw(hands.habit.react)
        ears.listen()
        if ears.halted and (uncounted := [n for n in self._pieces.wells if n > ears.dice]):
            yield from hands.take_out(uncounted)
            yield hands.draw(hands.habit.react)
            self._room.key(number)
        ears.remarks.clear()

    def _compare_after_halt(self) -> Script:
        hands = self._answering
        if not self._truth.holds(self._ears.plays) and hands.happens(hands.habit.notices):
            yield from self._undo()

    def _compare(self, line: Line) -> Script:
        """A wrong record may be noticed. Once it is too far from the table, they go along."""
        truth, ears, hands = self._truth, self._ears, self._answering
        if truth.holds(line.plays) or truth.holds(ears.plays):
            return
        too_far = len(ears.plays) - truth.shared(ears.plays) > _MOST_UNDOS or ears.over
        noticed = hands.happens(hands.habit.notices)
        if not (noticed or too_far):
            return
        yield from self._hands_free()
        yield from self._let_finish()
        if ears.halted:
            return
        if noticed:
            yield from self._undo()
        if not self._room.kit and truth.holds(ears.plays):
            for play in truth.plays[len(ears.plays) :]:
                yield hands.draw(hands.habit.react)
                self._key(hands, play)
            ears.remarks.clear()
        else:
            yield from self._go_on_from_the_record()

    def _undo(self) -> Script:
        hands, plays = self._answering, self._ears.plays
        undos = len(plays) - self._truth.shared(plays)
        if undos > _MOST_UNDOS:
            return
        for _ in range(undos - hands.slips(hands.habit.botches, "undid too little")):
            yield hands.draw(hands.habit.react)
            self._room.key("backspace")
        yield from self._let_finish()

    def _go_on_from_the_record(self) -> Script:
        """Give up what did not count, but for a stop, which is simply given again."""
        truth, ears, hands = self._truth, self._ears, self._answering
        lost, stops = (), False
        if truth.holds(ears.plays):
            lost = truth.plays[len(ears.plays) :]
            stops = lost[:1] == (STOP,)
        else:
            self.judge.went_along()
        moves = truth.state.moves
        truth.become(ears.plays + (STOP,) * stops)
        self._give_up([play for play in lost if play != STOP], moves - truth.state.moves)
        self._room.note("table  goes on from the record")
        ears.called = True
        ears.remarks.clear()
        if stops:
            if ears.key_stops and not hands.slips(hands.habit.ignores, "pressed, not keyed"):
                yield hands.draw(hands.habit.react)
                self._room.key(STOP)
            ears.key_stops = False
            yield from self._stop_again()
        self.judge.tray_in_order()
        yield from self._put_back(hands)
        raise StartAgainError

    def _give_up(self, dice: Sequence[int], moves: int) -> None:
        hands = self._answering
        if dice:
            self._uncounted = dice[0] if hands.happens(hands.habit.seats_again) else None
        self.judge.count("dice given up", times=len(dice) - bool(dice and self._uncounted))
        if len(dice) > 1 and moves > 0:
            self.judge.count("moves given up", times=moves)

    def _put_back(self, hands: Hands) -> Script:
        """Only the turtles whose moves have changed: nobody knows of other mistakes."""
        before, due = self._due, self._truth.state.stacks
        self._due = due
        if before == due:
            return
        self.judge.board_slip("turtles not put back")
        if not hands.happens(hands.habit.botches):
            for square, (was, stack) in enumerate(zip(before, due, strict=True)):
                if square == board.RAFT:
                    stack = tuple(turtle for turtle in stack if turtle not in was)
                if stack and stack != was[: len(stack)]:
                    yield from hands.fetch(stack, square)
        self.judge.board_left(due)
