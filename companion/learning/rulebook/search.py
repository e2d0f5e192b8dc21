"""Which topic a question is about: the one whose cue accounts for most of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from math import hypot, log

from companion.learning.rulebook.book import Book, book_of
from companion.learning.rulebook.vocabulary import ReadQuestion, vocabulary
from companion.storage.settings import Language
from companion.text.words import LANGUAGES, Words


def _ideas(names: str) -> frozenset[str]:
    return frozenset(names.split())


# These shape a question about anything.
_GRAMMAR = _ideas("""
    how what who when where why which howmany may must should not do happen work mean with too
    only own each all from one number after before get other game play purpose
""")
# These all but name their topic.
_TELLING = _ideas("""
    mistake tie author version advice risk direction sticker shape decide flag hare stuck lap
    faceup multiply setup alone carrotsquare bust goal classic long onbeach headcount
    knocked rebuild whereami mislaid nostop misdealt
""")
# These ask for an explanation.
_ASKING = _ideas("""
    how what when where why which howmany may must cannot happen work mean explain purpose
""")
# These are heard all the time round a table.
_TABLE_TALK = _ideas("move stay stop end start restart roll win myturn turn play climb")
# These show that a question is about a game, whichever topic it has.
_AT_HOME = _ideas("""
    turtle raft beach egg card die roll square stack carrot lettuce hare flag pawn board sticker
    myturn mahe title move game faces rules
""")
# These ask about the game as a whole.
_WHOLE_GAME = _ideas("explain rules mahe title")
# These ask about past play or the companion's keys, whatever rule they mention.
_NOT_RULES = _ideas("record controls")
_GRAMMAR_WEIGHT = 0.5
_TELLING_WEIGHT = 1.8
_LIKENESS_WEIGHT = 2
_CLEAR_LEAD = 0.3  # over the next topic; a closer call is declined
_SURE_LEAD = 3  # which needs no second opinion
_BEYOND_DOUBT = 3  # the weight of a cue that stands against the book's `unanswered`
# Support for a question's being about the game, and doubt of it: an everyday word is 1.
_AWAY_FROM_HOME = 0.5
_USUAL_LENGTH = 9
_RAMBLING = 0.2  # for each word beyond the usual length
_UNKNOWN_DOUBT = 0.45  # it may be a name, a bad slip, or a word of the game that we lack
_FOREIGN_DOUBT = 3.5


def find_topic(question: str, book: Book, language: Language) -> str | None:
    """Find the topic that answers a question, or None if no topic clearly does.

    The question may be in any language; `language` is tried first.
    """
    reading = _read(question, language)
    if reading.ideas & _NOT_RULES and "nostop" not in reading.ideas:
        return None
    met = {
        topic: ideas
        for topic, cues in book.cues.items()
        if (ideas := max((_met(cue, reading.ideas) for cue in cues), key=_weight))
    }
    # "How is Mahé played with two?" names the game, and asks about one part of it.
    if any(ideas - _GRAMMAR - _WHOLE_GAME for ideas in met.values()):
        met = {topic: ideas for topic, ideas in met.items() if ideas - _GRAMMAR - _WHOLE_GAME}
    if not met:
        return None
    likeness = _likeness(book.cues, reading.ideas)
    scores = {topic: _weight(met[topic]) + _LIKENESS_WEIGHT * likeness[topic] for topic in met}
    best, *rivals = sorted(scores, key=scores.__getitem__, reverse=True)
    lead = scores[best] - (scores[rivals[0]] if rivals else 0)
    if rivals and lead < _CLEAR_LEAD:
        return None
    if not _accounts_for(met[best], book.cues[best], reading):
        return None
    if lead < _SURE_LEAD and _another_says_more(best, reading, book, language):
        return None
    # A colour or a mishap may be only the setting of a question that is well accounted for.
    if _weight(met[best]) < _BEYOND_DOUBT and any(
        _met(cue, reading.ideas) - met[best] for cue in book.unanswered
    ):
        return None
    return best if _is_about_the_game(met[best], reading) else None


def _read(question: str, language: str) -> ReadQuestion:
    """Read a question in whichever language recognises most of its words."""
    first = vocabulary(language).read(question)
    if not first.unknown and not first.guessed:
        return first  # which spares loading the other vocabularies
    others = (vocabulary(code).read(question) for code in LANGUAGES if code != language)
    return min(first, *others, key=lambda each: 2 * each.unknown + each.guessed)


def _met(cue: str, ideas: frozenset[str]) -> frozenset[str]:
    """The ideas that meet a cue, a different one for each part; none if a part is unmet."""
    met: set[str] = set()
    for part in cue.split():
        if part.startswith("-"):
            if part[1:] in ideas:
                return frozenset()
        elif found := [idea for idea in part.split("|") if idea in ideas and idea not in met]:
            met.add(max(found, key=_weight_of))
        else:
            return frozenset()
    return frozenset(met)


def _likeness(cues: Mapping[str, Sequence[str]], ideas: frozenset[str]) -> dict[str, float]:
    """How typical the ideas are of each topic's cues as a whole, by TF-IDF: for close calls."""
    by_topic = zip(cues, _typical(tuple(map(tuple, cues.values()))), strict=True)
    return {
        topic: sum(weights[i] for i in weights if i in ideas) / hypot(*weights.values())
        for topic, weights in by_topic
    }


@cache
def _typical(cues: tuple[tuple[str, ...], ...]) -> list[dict[str, float]]:
    """The weight of each idea in each topic."""
    counts = [Counter(_named(each)) for each in cues]
    spread = Counter(idea for count in counts for idea in count)
    return [
        {i: (1 + log(n)) * log(len(cues) / spread[i]) for i, n in count.items()} for count in counts
    ]


def _accounts_for(met: frozenset[str], cues: Sequence[str], reading: ReadQuestion) -> bool:
    """Whether the met cue is the point of the question, and not a word dropped on the way."""
    stray = reading.ideas - _GRAMMAR - _WHOLE_GAME - set(_named(cues))
    if met & _WHOLE_GAME:
        return True
    # "How do I play faster?" is not "how do I play?".
    if stray and met <= _GRAMMAR:
        return False
    if _weight(stray & (_AT_HOME | _TELLING)) >= _weight(met):
        return False
    # "How do I move?" asks for a rule, and "are you moving?" does not.
    if len(met) == 1 and met <= _TABLE_TALK:
        return bool(reading.ideas & _ASKING) and _weight(stray) <= 1
    return True


def _another_says_more(topic: str, reading: ReadQuestion, book: Book, language: Language) -> bool:
    """Whether the question goes beyond this topic's cues, and another topic's text covers more."""
    asked = sorted(idea for idea in reading.ideas - _GRAMMAR - _WHOLE_GAME if not idea.isdigit())
    if set(asked) <= set(_named(book.cues[topic])):
        return False
    subjects = _subjects(book.game, book.rules, language)
    covered = {each: sum(ideas.get(i, 0) for i in asked) for each, ideas in subjects.items()}
    return covered[topic] < max(covered.values())


@cache
def _subjects(game: str, rules: str, language: Language) -> dict[str, dict[str, float]]:
    """The ideas in each topic's heading and answer, weighted by how few topics have them."""
    words = Words(language)
    book = book_of(words, game, rules)
    texts = {
        t: f"{book.heading(t, words).shown} {book.answer(t, words).shown}" for t in book.topics
    }
    ideas = {topic: vocabulary(language).read(text).ideas for topic, text in texts.items()}
    spread = Counter(idea for each in ideas.values() for idea in each)
    return {t: {i: log((len(ideas) + 1) / spread[i]) for i in each} for t, each in ideas.items()}


def _named(cues: Sequence[str]) -> list[str]:
    """Every idea that these cues ask for, leaving out those that they forbid."""
    return [idea for idea in " ".join(cues).replace("|", " ").split() if idea[0] != "-"]


def _is_about_the_game(met: frozenset[str], reading: ReadQuestion) -> bool:
    """Whether the question's words about the game outweigh its unknown and unrelated ones."""
    # "Who won the general election?" meets a cue, but has more strange words than familiar ones.
    at_home = reading.ideas & _AT_HOME
    support = _weight((met - _GRAMMAR) | at_home) - (0 if at_home else _AWAY_FROM_HOME)
    if at_home and len(met | at_home) == 1:
        support = 0  # to name a hare is not yet to ask about the game
    # A child who rambles mentions other things on the way.
    support += _RAMBLING * max(reading.length - _USUAL_LENGTH, 0)
    doubt = _UNKNOWN_DOUBT * reading.unknown + reading.everyday + _FOREIGN_DOUBT * reading.foreign
    return not doubt or doubt < support


def _weight(ideas: frozenset[str]) -> float:
    return sum(map(_weight_of, sorted(ideas)))


def _weight_of(idea: str) -> float:
    return _GRAMMAR_WEIGHT if idea in _GRAMMAR else _TELLING_WEIGHT if idea in _TELLING else 1
