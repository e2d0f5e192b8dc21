"""The learning menu: a first game, the stickers, the rule book and working out moves."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat

from companion.dialogue.listener import Listener
from companion.dialogue.preferences import change_settings
from companion.dialogue.prompts import Dialogue, Option, Task, browse
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.learning.lesson import lesson
from companion.learning.practice.menu import practise
from companion.learning.records import records_menu
from companion.learning.rulebook.book import book_of
from companion.learning.rulebook.menu import rule_book
from companion.learning.tour import tour


def learn_menu(
    session: Session, game: str | None = None, more: Sequence[Option[Task]] = ()
) -> Dialogue[None]:
    """Run the learning menu. With `game`, only that game's lesson is offered."""
    listener = session.listener

    def tasks() -> list[Option[Task]]:
        words = listener.words
        options: list[Option[Task]] = [
            Option(
                words("learn-lesson", game=words.text(f"{name}-title")),
                partial(lesson, session, edition),
            )
            for name, edition in EDITIONS.items()
            if edition.lesson and game in (name, None)
        ]
        working = words("learn-work-it-out", on=listener.settings.work_it_out)
        return [
            *options,
            Option("learn-stickers", partial(practise, listener)),
            Option(
                "learn-rule-book",
                partial(rule_book, session, book_of(words, game) if game else None),
            ),
            Option(working, partial(_toggle_working_out, listener)),
            Option("learn-tour", partial(tour, session)),
            Option("records-title", partial(records_menu, listener)),
            *more,
        ]

    # After a whole lesson nobody remembers the entries, which `browse` does not read again.
    titles = chain(["learn-title"], repeat("learn-next"))
    return browse(lambda: listener.words(next(titles)), tasks)


def _toggle_working_out(listener: Listener) -> None:
    change_settings(listener, work_it_out=not listener.settings.work_it_out)
    listener.say("learn-working-out", on=listener.settings.work_it_out)
