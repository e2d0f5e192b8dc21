"""A newcomer's own first game: a real one, in which each thing is taught when it first happens."""

from dataclasses import replace
from typing import Any

from companion.dialogue.game_session import AnyGameSession, AnyTable
from companion.dialogue.listener import Listener
from companion.dialogue.narrator import Narrator
from companion.dialogue.passages import Passage
from companion.dialogue.table_listener import TableListener
from companion.editions import EDITIONS
from companion.editions.edition import FirstGame
from companion.table.history import Step
from companion.text.words import Announcement, Said


def join_first_game(table: AnyTable, listener: Listener) -> AnyGameSession:
    """Make the game session that teaches a newcomer as she plays at this table."""
    edition = EDITIONS[table.game.name]
    assert edition.first_game
    news = _ExplainingNews(listener, table, edition.narrator)
    news.script, news.unheard = edition.first_game, frozenset(edition.first_game.explained)
    news.opens_briefly = True
    return _TippingSession(news, edition.controls)


class _ExplainingNews(TableListener[Any, Any, Any]):
    """Tells each kind of event at the teaching level, the first time."""

    script: FirstGame[Any]
    unheard: frozenset[str]

    def opening(self, resumed: bool) -> Said:
        return super().opening(resumed) if resumed else []

    def narrator(self, state: Any, before: Any | None = None) -> Narrator[Any, Any, Any]:
        usual = super().narrator(state, before)
        return type(usual)(replace(usual.words, explained=self.unheard), state)

    def played(self, step: Step[Any, Any, Any], sensed: bool) -> list[Passage[Any]]:
        told = super().played(step, sensed)
        heard = {each.topic for passage in told for each in passage.said}
        self.unheard -= {self.narrator(step.before).prompt().topic, *heard}
        return told


class _TippingSession(AnyGameSession):
    """Puts a tip before each of her first few prompts."""

    news: _ExplainingNews

    def move_prompt(self, follows_news: bool) -> Announcement:
        prompt, state, steps = (
            super().move_prompt(follows_news),
            self.table.state,
            self.table.history.steps,
        )
        times = sum(step.before.awaiting == state.awaiting for step in steps)
        if state.over or not (name := self.news.script.tip(state, times)):
            return prompt
        topic = f"newcomer-{self.table.game.name}-{name}"
        tip = self.listener.words.text(topic, tray=self.table.reads_dice)
        return replace(prompt, shown=f"{tip} {prompt.shown}", spoken=f"{tip} {prompt.spoken}")
