"""Sticker practice from its menu: who practises, at which level, and which way."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random, getrandbits

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, Option, choose
from companion.groups.group import GroupView, all_groups
from companion.groups.records import progress
from companion.groups.records.progress import LEVELS, SPOKEN, Direction, Learner, Level, Question
from companion.groups.records.register import Pupil
from companion.learning.practice import cards
from companion.learning.practice.questions import put
from companion.learning.practice.rounds import Q, Round, next_level, spoken_round
from companion.storage.files import StorageError
from companion.text.errors import file_refusal
from companion.text.words import RefusalError

_BY_EAR: dict[str, tuple[Direction, ...]] = {"both": SPOKEN, "read": ("read",), "make": ("make",)}
_WAYS = {f"practice-way-{way}": way for way in (*_BY_EAR, "feel", "key")}


@dataclass
class _Pupil:
    """Whoever is practising, with her totals. With no identity, nothing is saved."""

    id: str | None = None
    learner: Learner = field(default_factory=Learner)


def practise(listener: Listener, chance: Random | None = None) -> Dialogue[None]:
    """Ask who practises, then run rounds at the levels that she chooses until she goes back."""
    words, chance = listener.words, chance or Random(getrandbits(64))
    pupil = yield from _who(listener)
    way = "both"
    while True:
        levels = []
        for each in LEVELS:
            name = words.text(f"practice-level-{each}")
            learnt, felt = each in pupil.learner.learnt, each in pupil.learner.felt
            levels.append(
                Option(words("practice-entry", level=name, learnt=learnt, felt=felt), each)
            )
        suggested = next_level(pupil.learner)
        title = words("practice-which-level", number=LEVELS.index(suggested) + 1)
        try:
            level: Level = yield from choose(title, levels, suggested)
        except BackError:
            return
        with suppress(BackError):
            # Whoever has the cards out goes on with them.
            default = "feel" if way == "feel" else "both"
            while (way := (yield from choose("practice-which-way", _WAYS, default))) == "key":
                listener.say(*(f"practice-key-{part}" for part in ("card", *LEVELS)))
            if way == "feel":
                yield from _by_touch(listener, pupil, level, chance)
            else:
                yield from _by_ear(listener, pupil, level, _BY_EAR[way], chance)


def _who(listener: Listener) -> Dialogue[_Pupil]:
    words = listener.words
    try:
        known = [group for group in all_groups() if group.members]
    except RefusalError as error:
        listener.say(error, "practice-not-kept")
        return _Pupil()
    if not known:
        return _Pupil()
    options = [Option[GroupView | None](words.quote(group.title), group) for group in known]
    options.append(Option("practice-no-group", None))
    at_home = known[0] if len(known) == 1 and known[0].record.is_family else None
    while group := at_home or (yield from choose("practice-which-group", options)):
        listener.pupil_sounds = group.sounds
        names = [Option[Pupil | None](words.quote(n), pupil) for n, pupil in group.members.items()]
        names += [Option("practice-someone-else", None)] * bool(at_home)
        try:
            pupil = yield from choose("practice-who", names)
        except BackError:
            if at_home:
                raise
            continue
        if pupil is None:
            break
        listener.say("practice-hello", name=group.name_of(pupil))
        try:
            return _Pupil(pupil.id, progress.load_progress(pupil).totals())
        except StorageError as error:
            listener.say(file_refusal(error), "practice-not-kept")
            break
    return _Pupil()


def _by_ear(
    listener: Listener, pupil: _Pupil, level: Level, ways: Sequence[Direction], chance: Random
) -> Dialogue[None]:
    explained = set[Direction]()

    def ask(question: Question) -> Dialogue[bool]:
        if question.direction not in explained:
            explained.add(question.direction)
            listener.say(f"practice-how-{question.direction}", level=level)
        return put(listener, question)

    listener.say(f"practice-about-{level}")
    yield from _play(listener, pupil, spoken_round(pupil.learner, level, ways, chance), ask)


def _by_touch(listener: Listener, pupil: _Pupil, level: Level, chance: Random) -> Dialogue[None]:
    sheet = chance.choice([each for each in cards.SHEETS if cards.sheet_level(each) == level])
    listener.say("practice-need-cards")
    yield from cards.find_sheet(listener, sheet)
    listener.say(f"practice-about-{level}", "practice-how-feel")
    questions = cards.cards_of(sheet)
    chance.shuffle(questions)
    round_ = Round(pupil.learner, level, questions)
    yield from _play(listener, pupil, round_, partial(cards.ask_card, listener))


def _play(
    listener: Listener, pupil: _Pupil, round_: Round[Q], ask: Callable[[Q], Dialogue[bool | None]]
) -> Dialogue[None]:
    with suppress(BackError):
        while question := round_.question:
            before = round_.record
            round_.answer((yield from ask(question)))
            if round_.record != before:
                _keep(listener, pupil, round_)
    if round_.answers:
        listener.say("practice-score", right=round_.right, asked=len(round_.answers))
    if round_.passed:
        known = pupil.learner.felt if round_.record.by_touch else pupil.learner.learnt
        listener.say("practice-passed", all=known == LEVELS)


def _keep(listener: Listener, pupil: _Pupil, round_: Round[Q]) -> None:
    """Update the pupil's totals and save the round. After a failure, nothing more is saved."""
    pupil.learner = round_.learner
    if pupil.id:
        try:
            progress.save_round(pupil.id, round_.identity, round_.record)
        except StorageError as error:
            pupil.id = None
            listener.say(file_refusal(error), "practice-not-kept")
