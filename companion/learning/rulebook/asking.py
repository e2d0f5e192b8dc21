"""A rule question, at any prompt."""

from companion.dialogue.session import Session
from companion.editions import EDITIONS, games_with
from companion.learning.rulebook.book import Book, book_of
from companion.learning.rulebook.menu import answer_to
from companion.text.words import Said


def book_in_use(session: Session) -> Book | None:
    """The rule book that is open, or else that of the game in progress."""
    if session.open_book:
        return book_of(session.words, *session.open_book)
    table = session.game and session.game.table
    if table and EDITIONS[table.game.name].book:
        return book_of(session.words, table.game.name, table.game.options(table.state).get("rules"))
    return None


def look_up(session: Session, question: str) -> Said:
    """Answer a rule question, or return nothing if the answer is not known.

    Outside a game, each book that knows answers under its title.
    """
    words = session.words
    if session.game or session.open_book:
        book = book_in_use(session)
        known, answer = answer_to(question, book, words) if book else (False, None)
        return [answer] if known and answer else []
    said: Said = []
    for book in (book_of(words, game) for game in games_with("book")):
        known, answer = answer_to(question, book, words)
        said += [words("rulebook-in", game=book.title(words).shown), answer] if known else []
    return said
