"""From a newcomer's name to her first roll."""

from companion.dialogue.names import spare_name
from companion.dialogue.prompts import Dialogue, Option, TextPrompt, choose
from companion.dialogue.session import Session
from companion.editions import EDITIONS
from companion.editions.edition import AnyEdition
from companion.groups.family import in_the_family
from companion.learning.first_game import join_first_game
from companion.menus import new_game
from companion.setup.layout import find_by_touch, step_through
from companion.setup.plan import Plan
from companion.setup.seats import next_seat, seats_of
from companion.text.words import RefusalError


def first_game(session: Session, question: str = "home-which-game") -> Dialogue[None]:
    listener, words = session.listener, session.words
    options = [
        Option[AnyEdition | None](f"{n}-title", e) for n, e in EDITIONS.items() if e.first_game
    ]
    options.append(Option("home-tour-no", None))
    edition = yield from choose(question, options)
    if not (edition and (script := edition.first_game)):
        return
    game, spare = edition.game, spare_name((), words)

    def read(text: str) -> str:
        if (seat := next_seat(text or spare, (), game, words)).computer:
            raise RefusalError("newcomer-not-a-name")
        return seat.name

    offers = [Option(words.quote(spare), spare)]
    name = yield TextPrompt(words("newcomer-name", spare=spare), read, offers=offers)
    seats = seats_of([name, *(f"@{style}" for style in script.opponents)], game, words)
    rivals = words.join(seat.name for seat in seats[1:])
    listener.say(f"newcomer-{game.name}-goal", name=name, rivals=rivals)
    yield from step_through(listener, [words(f"newcomer-{game.name}-{n}") for n in script.feel])
    plan = Plan(edition, seats, script.options)
    for option in script.asks:
        plan = yield from find_by_touch(listener, plan, option)
    yield from new_game.start(session, in_the_family(listener, plan), join_first_game)
