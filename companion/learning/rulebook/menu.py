"""The rule book by ear."""

import re
from collections.abc import Sequence
from functools import partial

from companion.dialogue.host import Host
from companion.dialogue.prompts import BackError, Dialogue, Option, Task, ask, browse
from companion.games.hare.board import FINISH, price
from companion.learning.rulebook.book import Book, book_of, choose_book
from companion.learning.rulebook.search import find_topic
from companion.text.words import Announcement, RefusalError, Words


def rule_book(host: Host, game: str | None = None, rules: str | None = None) -> Dialogue[None]:
    """What is not given is taken from the game in progress, or else asked for."""
    words, table = host.words, host.table
    if table and game in (None, table.edition.game.name):
        game = table.edition.game.name
        rules = rules or table.edition.game.options(table.state)["rules"]
    try:
        book = book_of(words, game, rules) if game else (yield from choose_book(words))
    except BackError:
        return
    entries = _entries(host, book, book.contents)
    entries.append(Option(words("rulebook-ask"), partial(_take_question, host, book)))
    yield from browse(words("rulebook-title-of", game=book.title(words).shown), lambda: entries)


def answer_question(host: Host, question: str, game: str, rules: str | None = None) -> bool:
    """Say the answer, or that there is none and what the topics are."""
    known, said = answer_to(question, book_of(host.words, game, rules), host.words)
    host.tell(said)
    return known


def answer_to(question: str, book: Book, words: Words) -> tuple[bool, Announcement]:
    topic = find_topic(_not_blank(question), book, words.language)
    if topic is None:
        headings = (book.heading(entry, words).shown for entry in book.contents)
        return False, words("rulebook-unknown", topics=". ".join(headings))
    return True, _worked_out(question, book, topic, words) or book.answer(topic, words)


def _worked_out(question: str, book: Book, topic: str, words: Words) -> Announcement | None:
    """The price of the very move that was asked about."""
    distances = re.findall(r"\b[0-9]+\b", question)
    if (book.game, topic) != ("hare", "price") or len(distances) != 1:
        return None
    distance = int(distances[0])
    # "How far can I go with 10 carrots?" holds no distance.
    if not 1 <= distance <= FINISH or re.search(r"(?i)[0-9]\s*[ck]ar", question):
        return None
    return words("rules-hare-price-worked", number=distance, price=price(distance))


def _entries(host: Host, book: Book, names: Sequence[str]) -> list[Option[Task]]:
    return [Option(book.heading(n, host.words), partial(_open, host, book, n)) for n in names]


def _open(host: Host, book: Book, entry: str) -> Dialogue[None]:
    if entry in book.chapters:
        topics = partial(_entries, host, book, book.chapters[entry])
        yield from browse(book.heading(entry, host.words), topics)
    else:
        host.tell(book.answer(entry, host.words))


def _take_question(host: Host, book: Book) -> Dialogue[None]:
    question = yield from ask(host.words("rulebook-question"), _not_blank)
    host.tell(answer_to(question, book, host.words)[1])


def _not_blank(question: str) -> str:
    if not question.strip():
        raise RefusalError("rulebook-empty")
    return question
