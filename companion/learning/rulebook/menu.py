"""The rule book by ear."""

from collections.abc import Sequence
from functools import partial

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import BackError, Dialogue, Option, Task, ask, browse
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.learning.rulebook.book import Book, choose_book
from companion.learning.rulebook.search import find_topic
from companion.text.words import Announcement, RefusalError, Words


def rule_book(session: Session, book: Book | None = None) -> Dialogue[None]:
    """Let the user browse a rule book or ask it a question. With no book, first ask which."""
    listener, words = session.listener, session.words
    try:
        book = book or (yield from choose_book(words))
    except BackError:
        return
    entries = _entries(listener, book, book.contents)
    entries.append(Option("rulebook-ask", partial(_take_question, listener, book)))
    session.open_book = book.game, book.rules
    try:
        yield from browse(words("rulebook-title-of", game=book.title(words).shown), entries)
    finally:
        session.open_book = None


def answer_to(question: str, book: Book, words: Words) -> tuple[bool, Announcement]:
    """Return whether the book knows the answer to a question, and what to say either way."""
    topic = find_topic(_not_blank(question), book, words.language)
    if topic is None:
        return False, words("rulebook-unknown")
    own = EDITIONS[book.game].book
    return True, (own and own.worked_out(question, topic, words)) or book.answer(topic, words)


def _entries(listener: Listener, book: Book, names: Sequence[str]) -> list[Option[Task]]:
    words = listener.words
    return [Option(book.heading(n, words), partial(_open, listener, book, n)) for n in names]


def _open(listener: Listener, book: Book, entry: str) -> Dialogue[None]:
    if entry in book.chapters:
        topics = partial(_entries, listener, book, book.chapters[entry])
        yield from browse(book.heading(entry, listener.words), topics)
    else:
        listener.say(book.answer(entry, listener.words))


def _take_question(listener: Listener, book: Book) -> Dialogue[None]:
    question = yield from ask("rulebook-question", _not_blank)
    listener.say(answer_to(question, book, listener.words)[1])


def _not_blank(question: str) -> str:
    if not question.strip():
        raise RefusalError("rulebook-empty")
    return question
