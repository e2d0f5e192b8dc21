"""A tour of the kit by touch, and then the lesson."""

from companion.dialogue.prompts import Dialogue, Option, choose, confirm
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.learning.lesson import lesson, lesson_seats
from companion.setup.layout import lay_out
from companion.setup.plan import Plan


def tour(session: Session) -> Dialogue[None]:
    listener = session.listener
    options = [
        Option[AnyEdition | None](f"{name}-title", edition)
        for name, edition in EDITIONS.items()
        if edition.layout and edition.lesson
    ]
    options.append(Option("home-tour-no", None))
    edition = yield from choose("home-which-game", options)
    if edition and edition.layout and (script := edition.lesson):
        plan = Plan(edition, lesson_seats(listener.words, script), script.options)
        yield from lay_out(edition.layout, listener, plan)
        if (yield from confirm("home-lesson-offer", harmless=True)):
            yield from lesson(session, edition)
