"""The rule book of each game: browsed by ear, or asked a question."""

from companion.learning.rulebook.book import Book, book_of, choose_book, games_with_books
from companion.learning.rulebook.menu import answer_question, answer_to, rule_book

__all__ = [
    "Book",
    "answer_question",
    "answer_to",
    "book_of",
    "choose_book",
    "games_with_books",
    "rule_book",
]
