"""The rule book of each game: browsed by ear, or asked a question."""

from companion.learning.rulebook.book import GAMES, Book, book_of, choose_book
from companion.learning.rulebook.menu import answer_question, answer_to, rule_book

__all__ = ["GAMES", "Book", "answer_question", "answer_to", "book_of", "choose_book", "rule_book"]
