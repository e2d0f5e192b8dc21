"""Which stickers are asked, and what is kept of the answers."""

from collections import deque
from collections.abc import Sequence
from datetime import datetime
from itertools import cycle, islice
from random import Random
from typing import Generic, Protocol, TypeVar

from companion.groups.records.progress import (
    LEVELS,
    NUMBERS,
    SPOKEN,
    DatedRound,
    Direction,
    Learner,
    Level,
    Question,
    level_of,
    totals,
)
from companion.storage.identities import new_identity

ROUND = 8
_MOST_REVIEWED = 3
_MOST_ASKINGS = 3
_GAP = 2
"""How many other questions are asked before a missed one comes back."""


class Askable(Protocol):
    @property
    def direction(self) -> Direction: ...
    @property
    def number(self) -> int: ...


Q = TypeVar("Q", bound=Askable)


def next_level(learner: Learner) -> Level:
    known = {*learner.learnt, *learner.felt}
    return next((level for level in LEVELS if level not in known), LEVELS[-1])


class Round(Generic[Q]):
    """One round of practice: a queue of questions, in which a missed one comes back."""

    def __init__(self, learner: Learner, level: Level, questions: Sequence[Q]) -> None:
        self.level = level
        self.identity = new_identity()
        self.answers: dict[Q, list[bool]] = {}
        self._before, self._started = learner, datetime.now().astimezone()
        self._queue, self._count = deque(questions), len(questions)

    @property
    def question(self) -> Q | None:
        return self._queue[0] if self._queue else None

    @property
    def right(self) -> int:
        """How many questions were answered rightly at the first asking."""
        return sum(answers[0] for answers in self.answers.values())

    @property
    def passed(self) -> bool:
        """Whether the round ended with one slip or skip at most, by touch or both ways by ear."""
        ways = {each.direction for each in self.answers if level_of(each.number) == self.level}
        return not self._queue and ways in ({"feel"}, {*SPOKEN}) and self.right >= self._count - 1

    @property
    def record(self) -> DatedRound:
        """The round as it is saved: first askings only, since a repeated answer proves little."""
        return DatedRound(
            started=self._started,
            answers=tuple((q.direction, q.number, marks[0]) for q, marks in self.answers.items()),
            passed=self.level if self.passed else None,
        )

    @property
    def learner(self) -> Learner:
        """The learner's totals, including this round so far."""
        return totals([self._before], [self.record])

    def answer(self, right: bool | None) -> None:
        """Mark the current question. None skips it, and it then counts neither way."""
        question = self._queue.popleft()
        if right is not None:
            answers = self.answers.setdefault(question, [])
            answers.append(right)
            if not right and len(answers) < _MOST_ASKINGS:
                self._queue.insert(_GAP, question)


def spoken_round(
    learner: Learner, level: Level, directions: Sequence[Direction], chance: Random
) -> Round[Question]:
    """Make a round to practise by ear, starting with questions that were missed before."""
    due = [
        question
        for question in learner.missed
        if question.direction in directions and question.number <= NUMBERS[level][-1]
    ][:_MOST_REVIEWED]
    return Round(learner, level, [*due, *_fresh(level, directions, due, chance)][:ROUND])


def _fresh(
    level: Level, directions: Sequence[Direction], due: Sequence[Question], chance: Random
) -> list[Question]:
    """The level's questions that are not `due`, shuffled.

    The ways alternate, and a number never follows itself: it would give itself away.
    """
    numbers = chance.sample(NUMBERS[level], len(NUMBERS[level]))
    questions = [
        Question(direction=direction, number=number)
        for lap in range(len(directions))
        for number, direction in zip(numbers, islice(cycle(directions), lap, None), strict=False)
    ]
    return [question for question in questions if question not in due]
