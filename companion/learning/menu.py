"""The learning menu: a first game, the stickers, the rule book and working out moves."""

from functools import partial
from itertools import chain, repeat

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, Option, Task, browse
from companion.learning.lessons import SCRIPTS, lesson
from companion.learning.practice.menu import practise
from companion.learning.rulebook import rule_book


def learn_menu(host: Host, game: str | None = None) -> Dialogue[None]:
    """With `game`, only that game's lesson is offered."""

    def tasks() -> list[Option[Task]]:
        words = host.words
        options: list[Option[Task]] = [
            Option(
                words("learn-lesson", game=words.text(f"{name}-title")),
                partial(lesson, host, script),
            )
            for name, script in SCRIPTS.items()
            if game in (name, None)
        ]
        working = words("learn-work-it-out", on=host.settings.work_it_out)
        return [
            *options,
            Option(words("learn-stickers"), partial(practise, host)),
            Option(words("learn-rule-book"), partial(rule_book, host, game)),
            Option(working, partial(_toggle_working_out, host)),
        ]

    # After a whole lesson nobody remembers the entries, which `browse` does not read again.
    titles = chain(["learn-title"], repeat("learn-next"))
    return browse(lambda: host.words(next(titles), keys=host.keys), tasks)


def _toggle_working_out(host: Host) -> None:
    host.change(work_it_out=not host.settings.work_it_out)
    host.say("learn-working-out", on=host.settings.work_it_out)
