"""Asks the rule book sets of questions, and judges its answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import product
from pathlib import Path

from companion.editions import games_with
from companion.learning.rulebook.book import book_of
from companion.learning.rulebook.search import find_topic
from companion.text.words import LANGUAGES, Words
from tests.driving import playing

SETS = Path(__file__).parent / "question_sets"
NONE = "none"
VERDICTS = ("answers", "declined", "beside", "misleading")


@dataclass(frozen=True)
class Trial:
    question: str
    expected: tuple[str, ...]
    found: str

    @property
    def outcome(self):
        if self.found in self.expected:
            return "right"
        return "declined" if self.found == NONE else "wrong"


def trials(folder, game, language):
    book = book_of(Words(language), game)
    path = folder / f"{game}-{language}.txt"
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            topics, _, question = line.strip().partition(" ")
            expected = tuple(topics.split("|"))
            if not question or not set(expected) <= {NONE, *book.topics}:
                raise ValueError(f"{path.name}, line {number}: not a topic and a question")
            yield Trial(question, expected, find_topic(question, book, language) or NONE)


def summary(name, tried):
    counts = Counter(trial.outcome for trial in tried)
    off_topic = [trial for trial in tried if trial.expected == (NONE,)]
    return (
        f"{name}: {counts['right']}/{len(tried)} right "
        f"({counts['right'] / max(len(tried), 1):.1%}), "
        f"{counts['declined']} declined, {counts['wrong']} wrong; "
        f"off topic declined {sum(t.outcome == 'right' for t in off_topic)}/{len(off_topic)}"
    )


@dataclass(frozen=True)
class Row:
    question: str
    answer: str = ""
    verdict: str = ""


def asked_in_a_game(question: str, game: str, language: str) -> str:
    """All that is said before the prompt, or nothing if the line is refused."""
    table = playing("Ana,Ben,Chloé", language, game=game)
    prompt, said = table.said[-1], table.type(question)
    table.session.close()
    return _one_line(" ".join(line for line in said if line != prompt)) if table.ok else ""


def heard(path: Path, game: str, language: str, update: bool = False) -> list[Row]:
    """A file's rows with today's answers. A verdict stands only for the answer that it judged."""
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = []
    for at, line in enumerate(lines):
        if not line.strip() or line.startswith("#"):
            continue
        fields = [field.strip() for field in line.rstrip().split("\t")]
        if not fields[0] or fields[2:] not in ([], *([verdict] for verdict in VERDICTS)):
            raise ValueError(f"{path.name}, line {at + 1}: not a question, an answer and a verdict")
        judged = Row(*fields)
        answer = asked_in_a_game(judged.question, game, language)
        if answer == _one_line(judged.answer) and judged.verdict:
            verdict = judged.verdict
        else:
            verdict = "declined" if update and not answer else ""
        rows.append(Row(judged.question, answer, verdict))
        lines[at] = "\t".join(astuple(rows[-1]))
    if update:
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return rows


def _one_line(text: str) -> str:
    # Whoever judges a file may lose the no-break spaces of French.
    return " ".join(text.split())


def verdicts(name: str, rows: Sequence[Row]) -> str:
    counts = Counter(row.verdict for row in rows)
    judged = len(rows) - counts[""]
    shares = (f"{counts[v]} {v} ({counts[v] / max(judged, 1):.1%})" for v in VERDICTS)
    return f"{name}: {judged} judged: {', '.join(shares)}; {counts['']} unjudged"


def score_heard(folder: Path, update: bool) -> None:
    everything: list[Row] = []
    for game, language in product(games_with("book"), LANGUAGES):
        rows = heard(folder / f"{game}-{language}.tsv", game, language, update)
        everything += rows
        print(verdicts(f"{game}-{language}", rows))
        for row in rows:
            if not row.verdict:
                print(f"  unjudged: {row.question} -> {row.answer or '(declined)'}")
    print(verdicts("all", everything))


def topic_list():
    for game, language in product(games_with("book"), LANGUAGES):
        words = Words(language)
        book = book_of(words, game)
        yield f"\n# {game}-{language}.txt"
        for topic in book.topics:
            yield f"{topic}: [{book.heading(topic, words).shown}] {book.answer(topic, words).shown}"
