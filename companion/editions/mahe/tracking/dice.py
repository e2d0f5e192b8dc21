"""From seated dice to the actions that the players meant."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.editions.mahe.tracking import remarks
from companion.editions.mahe.tracking.roll_classifier import (
    ONLY_FELT,
    QUICKEST_ROLL,
    Guess,
    Moment,
    RollClassifier,
)
from companion.editions.mahe.tracking.stop_evidence import StopEvidence
from companion.editions.mahe.tracking.tray import DiceTray, DiePlaced
from companion.games import mahe
from companion.games.mahe import Action, Awaiting, State
from companion.games.mahe.events import Event
from companion.table.commands import Play, Undo
from companion.table.history import History, Step
from companion.table.tracker import Doubt, Proposal

_WAIT_FOR_THE_TURTLE = 4.2
_A_TURTLE_IN_THE_AIR = 2.8
_A_HURRIED_TURN = 7.0
_ASKEW_FOR = 1.5


@dataclass(eq=False)
class _Waiting:
    placed: DiePlaced
    guess: Guess
    unseen: bool
    """It was seated while the link was down, and much else may have happened."""
    mentioned: bool = False
    found_changed: bool = False
    overlapping: bool = False
    """It was seated while the last player's turtle was on its way, as hurried players do."""
    evidence: tuple[State, StopEvidence] | None = None


class Dice:
    """Dice wait in order until the game can take them, so that none is lost."""

    def __init__(
        self,
        history: History[State, Action, Event],
        tray: DiceTray,
        evidence_for: Callable[[State, float], StopEvidence],
        propose: Callable[[Proposal[Action]], None],
    ) -> None:
        self._history = history
        self._tray = tray
        self._evidence_for = evidence_for
        self._propose = propose
        self._waiting: list[_Waiting] = []
        self._keyed: dict[int, int] = {}
        self._knocked: dict[int, int] = {}
        """By well, the face that a die had before it was found changed."""
        self.classifier = RollClassifier()
        self.counting: DiePlaced | None = None
        """The die that has been proposed, until the table has applied it."""
        self.doubt: Doubt[Action] | None = None

    @property
    def withdrawable(self) -> State | None:
        """The choice before a stop that was only inferred, while its dice still lie there."""
        steps = self._history.steps
        if not steps or steps[-1].by != "board" or not isinstance(steps[-1].action, mahe.Stop):
            return None
        before = steps[-1].before
        faces = enumerate(before.dice, 1)
        lying = all(face in (self._tray.face(well), self._keyed.get(well)) for well, face in faces)
        return before if lying else None

    def add(self, placed: DiePlaced, unseen: bool, moment: Moment) -> None:
        keyed = self._keyed.get(placed.well) == placed.face
        if unseen and keyed:
            return
        state = self._history.state
        awaited = placed.well == len(state.dice) + 1
        roller = state.seat if awaited else _next_seat(state)
        guess = Guess.UNSURE if unseen else self.classifier.guess(placed, roller, moment)
        if guess is Guess.KNOCKED and awaited and (state.dice or not moment.untouched):
            guess = Guess.ROLLED  # however quick: the move that it belonged to has been made
        put_right = self._knocked.pop(placed.well, None) == placed.face and not placed.swept
        seated_late = keyed and moment.untouched and not (state.dice or placed.same_face)
        if guess is Guess.ROLLED and (put_right or seated_late):
            guess = Guess.UNSURE if placed.well == 1 or awaited else Guess.PERHAPS_FELT
        last = next((w for w in self._waiting if w.placed.well == placed.well), None)
        if last and self._settles(last, placed, guess, awaited):
            return
        if guess is Guess.FELT or (guess is Guess.PERHAPS_FELT and placed.well > 1 and not awaited):
            self.classifier.felt()
        if guess is not Guess.FELT:
            self._waiting.append(_Waiting(placed, guess, unseen, overlapping=moment.early))

    def _settles(self, last: _Waiting, placed: DiePlaced, guess: Guess, awaited: bool) -> bool:
        """A well is filled again while its last die waits. True if nothing new has been rolled."""
        state = self._history.state
        rolling = awaited and state.awaiting in (Awaiting.DIE, Awaiting.CHOICE)
        hurried = self.classifier.brisk(state.seat) or not self.classifier.ever_felt
        if rolling and (hurried or last.overlapping) and self._moved_by(last, state, placed):
            last.guess = Guess.ROLLED  # its move was made, and this is the next player's die
            return False
        if placed.same_face and guess is not Guess.ROLLED:
            # Pressing a die home again is how people insist on it.
            if awaited or self.withdrawable:
                last.guess = Guess.UNSURE if last.guess is Guess.PERHAPS_FELT else Guess.ROLLED
            elif guess is not Guess.FELT:
                last.placed, last.guess = placed, guess
            return True
        if last.guess is Guess.ROLLED and state.awaiting is not Awaiting.CHOICE:
            return False
        if rolling and placed.well == 1 and self._may_be_in_hand(last, state, placed):
            return False
        if last.guess is Guess.PERHAPS_FELT and last.placed.same_face:
            self.classifier.felt()
        self._drop(last)
        counted = state.dice[placed.well - 1 : placed.well] == (placed.face,)
        return counted and not placed.same_face  # knocked, and put back as it was

    def _moved_by(self, die: _Waiting, state: State, next_die: DiePlaced) -> bool:
        if die.guess is Guess.KNOCKED:
            return False
        evidence = self._evidence_with(die, state)
        early = die.overlapping and self._unseen_stop(next_die, evidence)
        return early or evidence.under_way(next_die.at)

    def _may_be_in_hand(self, die: _Waiting, state: State, next_die: DiePlaced) -> bool:
        """A turtle lifted from the raft shows only once it lands, so both dice must wait."""
        hurried = self.classifier.brisk(state.seat) or not self.classifier.leisurely
        soon = next_die.at - die.placed.at < _A_HURRIED_TURN
        hidden = not self._evidence_with(die, state).origin_shows
        return hurried and soon and hidden and die.guess is not Guess.KNOCKED

    def stepped(self, step: Step[State, Action, Event]) -> None:
        """A keyed die and the die in its well are the same die."""
        self.doubt = None
        action = step.action
        if isinstance(action, mahe.Die | mahe.ChangeDie) and not self.counting:
            well = action.die if isinstance(action, mahe.ChangeDie) else len(step.before.dice) + 1
            self._keyed[well] = action.face
            self._waiting = [each for each in self._waiting if each.placed.well != well]
        self.counting = None

    def board_settled(self) -> None:
        for die in self._waiting:
            die.evidence = None

    def forget(self) -> None:
        self._waiting, self.doubt = [], None

    def advance(
        self, evidence: StopEvidence | None, now: float, still_for: float, keying: bool
    ) -> bool:
        """Deal with the oldest die if its time has come. True if anything was settled."""
        self._mention_askew(now)
        if not self._waiting:
            return False
        first, state = self._waiting[0], self._history.state
        well, before = first.placed.well, self.withdrawable
        if before and well == len(before.dice) + 1:
            return self._withdraw(first, before)
        if state.seven is not None:
            return self._drop(first)
        if well == len(state.dice) + 1:
            if state.awaiting in (Awaiting.DIE, Awaiting.CHOICE):
                return self._take(first, state, now)
            return self._hold(first, state, keying)
        if evidence and well <= len(state.dice):
            return self._reseated(first, evidence, now, still_for)
        return self._stray(first, state, now)

    def _withdraw(self, die: _Waiting, before: State) -> bool:
        """She walked her turtle there to feel the distance, and rolls on after all."""
        at = die.placed.at
        if die.guess is not Guess.ROLLED and not self._evidence_for(before, at).left_again(at):
            return len(self._waiting) > 1 and self._drop(die)
        self._propose(remarks.StopWithdrawn())
        self._propose(Undo())
        return self._count(die, before)

    def _take(self, die: _Waiting, state: State, now: float) -> bool:
        """The die that is awaited. In doubt, hands can answer: by rolling on, or by moving."""
        placed = die.placed
        if die.guess is Guess.ROLLED:
            return self._count(die, state)
        if die.guess is not Guess.KNOCKED and self._evidence_with(die, state).landed():
            return self._count(die, state)
        following = self._waiting[1] if self._waiting[1:] and not die.unseen else None
        if following and following.placed.well == placed.well + 1:
            if self._rolled_on_from(die, following, state):
                return self._count(die, state)
            if following.guess is Guess.ROLLED or self._waiting[2:]:
                return self._drop(die)
            following = None  # in doubt itself, so it tells nothing
        if following and following.placed.well == 1 and die.guess is not Guess.KNOCKED:
            # The next player may be off already. Where the turtle lands will tell, if it shows.
            if now - following.placed.at < _A_TURTLE_IN_THE_AIR:
                return False
            shows = self._evidence_with(die, state).landing_shows
            unrolled = shows or die.guess is Guess.PERHAPS_FELT
            return self._drop(die) if unrolled else self._count(die, state)
        if following:
            return self._drop(die)
        if die.guess is not Guess.PERHAPS_FELT and not self.doubt and not die.mentioned:
            self._ask(remarks.DieInDoubt(placed.well, placed.face), mahe.Die(placed.face))
        return False

    def _rolled_on_from(self, die: _Waiting, following: _Waiting, state: State) -> bool:
        if die.guess is Guess.KNOCKED:
            return False
        if following.guess is not Guess.ROLLED:
            both = replace(state, dice=(*state.dice, die.placed.face))
            third = any(each.placed.well == 3 for each in self._waiting[2:])
            moved = self._evidence_with(following, both).under_way(following.placed.at)
            return third or moved or (die.overlapping and following.guess is Guess.UNSURE)
        if die.guess is Guess.PERHAPS_FELT and not die.overlapping and self.withdrawable:
            # Or is it she who rolls on?
            return not (self.classifier.ever_felt or self.classifier.leisurely)
        return True

    def _evidence_with(self, die: _Waiting, state: State) -> StopEvidence:
        """Kept with the die, since a landing on a stack shows only against the level before."""
        if not (die.evidence and die.evidence[0] == state):
            rolled = replace(state, dice=(*state.dice, die.placed.face))
            die.evidence = state, self._evidence_for(rolled, die.placed.at)
        return die.evidence[1]

    def _hold(self, die: _Waiting, state: State, keying: bool) -> bool:
        """A first die while a card or a turtle is awaited."""
        went_on = len(self._waiting) > 1
        if die.guess is not Guess.ROLLED:
            return went_on and self._drop(die)
        if went_on and state.drawing is not None and not keying:
            return self._play(mahe.LeaveCard())
        if not die.mentioned:
            die.mentioned = True
            self._propose(remarks.DieWaits(die.placed.face))
        return False

    def _reseated(
        self, die: _Waiting, evidence: StopEvidence, now: float, still_for: float
    ) -> bool:
        """A well whose die is counted: the next player's roll, or the same die felt or knocked."""
        placed = die.placed
        counted = evidence.state.dice[placed.well - 1]
        brisk = self.classifier.brisk(_next_seat(evidence.state))
        next_roll = placed.well == 1 and die.guess is Guess.ROLLED
        if placed.well == 1 and not evidence.origin_shows:  # her turtle may be in the air
            die.overlapping |= not (self.classifier.ever_felt or self.classifier.leisurely)
        if next_roll and (evidence.under_way(now) or self._unseen_stop(placed, evidence)):
            return self._play(mahe.Stop())
        if len(self._waiting) > 1:
            return self._overtaken(die, evidence, now)
        if placed.face == counted:
            if placed.well > 1 or self._keyed.pop(1, None) == counted:
                return self._drop(die)
            rolled = brisk or not (placed.unturned or self.classifier.ever_felt)
            if not evidence.under_way(now) and (evidence.origin_shows or not rolled):
                die.guess = Guess.PERHAPS_FELT
            return False
        could_be_next = next_roll and placed.away >= QUICKEST_ROLL
        keyed = self._keyed.get(placed.well) == counted  # then this is that very die
        perhaps_in_hand = not (keyed or evidence.origin_shows)
        early = could_be_next and perhaps_in_hand and still_for < _WAIT_FOR_THE_TURTLE
        if not (die.mentioned or die.found_changed or early):
            die.found_changed = True
            # A roll that came early is asked about again once the turtle is down; a knock is not.
            die.guess = Guess.UNSURE if could_be_next or die.unseen else Guess.KNOCKED
            die.mentioned = die.guess is Guess.KNOCKED
            self._knocked[placed.well] = counted
            if not self.doubt:
                question = remarks.DieInDoubt(placed.well, placed.face, counted)
                self._ask(question, mahe.ChangeDie(placed.well, placed.face))
        return False

    def _unseen_stop(self, placed: DiePlaced, evidence: StopEvidence) -> bool:
        hidden = not (evidence.origin_shows or evidence.landing_shows)
        return hidden and placed.away >= QUICKEST_ROLL

    def _overtaken(self, die: _Waiting, evidence: StopEvidence, now: float) -> bool:
        """Another die follows one that was still in doubt."""
        following = self._waiting[1]
        plausible = die.placed.well == 1 and die.guess is not Guess.KNOCKED
        # A second die makes no sense to a mover who has two already, or whose turtle is off.
        next_players = len(evidence.state.dice) == 2 or evidence.under_way(now)
        brisk = self.classifier.brisk(_next_seat(evidence.state))
        if plausible and next_players and following.placed.well == 2 and brisk:
            return self._play(mahe.Stop())
        return self._drop(die)

    def _stray(self, die: _Waiting, state: State, now: float) -> bool:
        """A die in a well whose turn it is not."""
        placed = die.placed
        if self._keyed.pop(placed.well, None) == placed.face or len(self._waiting) > 1:
            return self._drop(die)
        if now - placed.at < ONLY_FELT:  # the die before may be in her other hand
            return False
        rolled = die.guess is Guess.ROLLED and placed.away >= QUICKEST_ROLL
        if rolled and not placed.same_face and self._tray.face(placed.well):
            self._propose(remarks.WrongWell(placed.well, len(state.dice) + 1))
        return self._drop(die)

    def _mention_askew(self, now: float) -> None:
        for well, since in list(self._tray.unclear_since.items()):
            if now - since > _ASKEW_FOR:
                del self._tray.unclear_since[well]
                if well in (1, len(self._history.state.dice) + 1):
                    self._propose(remarks.DieAskew(well))

    def _count(self, die: _Waiting, state: State) -> bool:
        self._drop(die)
        self._keyed.pop(die.placed.well, None)
        self.classifier.learn(die.placed, state.seat)
        self.counting = die.placed
        return self._play(mahe.Die(die.placed.face))

    def _play(self, action: Action) -> bool:
        self._propose(Play(action))
        return True

    def _drop(self, die: _Waiting) -> bool:
        self._waiting.remove(die)
        self.doubt = None
        return True

    def _ask(self, question: remarks.DieInDoubt, action: Action) -> None:
        self.doubt = Doubt(question, action)
        self._propose(question)


def _next_seat(state: State) -> int:
    return (state.seat + 1) % len(state.players)
