"""Sticker practice from its menu: who practises, at which level, and which way."""

from dataclasses import dataclass, field
from random import Random

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, Option, choose
from companion.learning.practice.questions import put
from companion.learning.practice.rounds import Round, next_level
from companion.setup.groups import storage_refusal
from companion.storage import groups, progress
from companion.storage.files import StorageError
from companion.storage.progress import DIRECTIONS, LEVELS, Direction, Learner, Level

_WAYS: dict[str, tuple[Direction, ...]] = {"both": DIRECTIONS, "read": ("read",), "make": ("make",)}


@dataclass
class _Pupil:
    """With no group, nothing reaches the disk."""

    group: str | None = None
    name: str = ""
    learner: Learner = field(default_factory=Learner)


def practise(listener: Listener, chance: Random | None = None) -> Dialogue[None]:
    words, chance = listener.words, chance or Random()
    pupil = yield from _who(listener)
    while True:
        levels = [
            Option(
                words(
                    "practice-entry",
                    level=words.text(f"practice-level-{level}"),
                    learnt=level in pupil.learner.learnt,
                ),
                level,
            )
            for level in LEVELS
        ]
        suggested = next_level(pupil.learner)
        title = words(
            "practice-which-level", number=LEVELS.index(suggested) + 1, keys=listener.keys
        )
        try:
            level: Level = yield from choose(title, levels, suggested)
        except BackError:
            return
        ways = [Option(words(f"practice-way-{way}"), way) for way in _WAYS]
        try:
            way = yield from choose(words("practice-which-way"), ways, "both")
        except BackError:
            continue
        yield from _play(listener, pupil, Round(pupil.learner, level, _WAYS[way], chance))


def _who(listener: Listener) -> Dialogue[_Pupil]:
    words = listener.words
    known = [group for group in groups.list_groups() if group.players]
    if not known:
        return _Pupil()
    options = [Option[groups.Group | None](words.quote(group.name), group) for group in known]
    options.append(Option(words("practice-no-group"), None))
    while group := (yield from choose(words("practice-which-group"), options)):
        names = [Option(words.quote(seat.name), seat.name) for seat in group.players]
        try:
            name = yield from choose(words("practice-who"), names)
        except BackError:
            continue
        listener.say("practice-hello", name=name)
        try:
            return _Pupil(group.name, name, progress.read_progress(group.name).get(name, Learner()))
        except StorageError as error:
            _not_kept(listener, error)
            break
    return _Pupil()


def _play(listener: Listener, pupil: _Pupil, round_: Round) -> Dialogue[None]:
    listener.say(f"practice-about-{round_.level}")
    explained = set[Direction]()
    while question := round_.question:
        if question.direction not in explained:
            explained.add(question.direction)
            listener.say(
                f"practice-how-{question.direction}", keys=listener.keys, level=round_.level
            )
        try:
            round_.answer((yield from put(listener, question)))
        except BackError:
            break
        _keep(listener, pupil, round_.learner)
    if round_.answers:
        listener.say("practice-score", right=round_.right, asked=len(round_.answers))
    if round_.passed:
        listener.say("practice-passed", all=set(round_.learner.learnt) == set(LEVELS))


def _keep(listener: Listener, pupil: _Pupil, learner: Learner) -> None:
    changed, pupil.learner = learner != pupil.learner, learner
    if pupil.group and changed:
        try:
            progress.save_learner(pupil.group, pupil.name, learner)
        except StorageError as error:
            pupil.group = None
            _not_kept(listener, error)


def _not_kept(listener: Listener, error: StorageError) -> None:
    listener.say(listener.words.refusal(storage_refusal(error)), "practice-not-kept")
