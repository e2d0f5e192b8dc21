"""Events to announcements: what changed first, and why only when teaching."""

from typing import Any

from companion.editions.mahe.finding import Finding
from companion.editions.seats import seat_news
from companion.games import seats
from companion.games.mahe import board, events, rules
from companion.games.mahe.state import LIMIT, MOST_DICE
from companion.speech import Earcon
from companion.text.words import Announcement, Priority, Said
from sticker_codes import describe


class News(Finding):
    """Turns Mahé's events into announcements."""

    def tell(self, event: events.Event) -> Said:  # noqa: C901 (a case for each event)
        match event:
            case events.Rolled():
                return self._rolled(event)
            case events.TurtleChosen():
                chosen = self.words("mahe-turtle-chosen", Earcon.TURTLE, number=event.turtle)
                return [] if self._is_computers(event.turtle) else [chosen]
            case events.Moved():
                return self._moved(event)
            case events.Bust():
                return self._bust(event)
            case events.CardWon():
                return self._card_won(event)
            case events.EggsCounted():
                return self._eggs(event)
            case events.CardLeft():
                return [self._news("mahe-card-left", Earcon.CARD, name=self.name(event.seat))]
            case events.CardTurnedUp():
                return [self._turned_up(event.eggs)]
            case events.TooManyAlike():
                return [self._news("mahe-too-many", eggs=event.eggs, count=event.in_box)]
            case events.LastRace():
                return [self._news("mahe-last-race")]
            case events.SevenWon():
                return self._seven(event)
            case events.GameOver():
                return self._over(event)
            case events.TurtlePlaced():
                return self._placed(event)
            case events.CardCorrected():
                name, eggs = self.name(event.seat), event.eggs or 0
                return [self.words("mahe-card-corrected", name=name, eggs=eggs, total=event.total)]
            case events.TurnSkipped():
                return [self.words("mahe-turn-skipped", name=self.name(event.seat))]
            case seats.Joined(seat):
                turtles = self.state.options.turtles[seat]
                ready = [*map(self.feel, turtles), self.words("mahe-joined", count=len(turtles))]
                return [*self._seat_news(event), *ready * self.words.board]
        return self._seat_news(event)

    def _seat_news(self, event: seats.Event) -> Said:
        turtles = self.state.options.turtles[getattr(event, "seat", 0)]
        return seat_news("mahe", event, self.words, self.state, len(turtles))

    def _news(self, topic: str, earcon: Earcon | None = None, /, **facts: Any) -> Announcement:
        """An announcement at NEWS priority, which is not dropped when it goes stale."""
        return self.words(topic, earcon, Priority.NEWS, **facts)

    def _rolled(self, event: events.Rolled) -> Said:
        dice, total = event.dice, sum(event.dice)
        usual = self.state.options.dice == "virtual" or self.state.players[event.seat].computer
        topic = "mahe-virtual-die" if event.virtual and not usual else "mahe-die"
        said = [
            self.words(topic, Earcon.DIE, face=dice[-1], die=len(dice), name=self.name(event.seat))
        ]
        if len(dice) > 1 and total <= LIMIT:
            steps = rules.steps(dice)
            said.append(self.words("mahe-sum", total=total, dice=len(dice), steps=steps))
            if rules.ends_rolling(dice):
                said.append(self.words("mahe-rolling-ends", third=len(dice) == MOST_DICE))
        return said

    def piece_instruction(self, event: events.Event) -> Said:
        if not isinstance(event, events.Moved | events.Bust):
            return []
        mover, name = event.group[0], self.name(self.state.owner(event.group[0]))
        if not self._is_computers(mover):
            return []
        fetch = self._news("mahe-fetch", number=mover, name=name, origin=event.origin)
        if isinstance(event, events.Moved):
            return [fetch, *self._moved(event, "mahe-set-down")]
        put = self._news("mahe-set-on-raft")
        return [] if event.origin == board.RAFT else [*self._bust(event), fetch, put]

    def _moved(self, event: events.Moved, topic: str = "mahe-moved") -> Said:
        mover, *riders = event.group
        place, earcon = self.place(event.square, event.onto), Earcon.STACKED if event.onto else None
        unprompted = rules.ends_rolling(event.dice) or self._is_computers(mover)
        words = self._news if unprompted else self.words  # else a prompt has named this square
        # A lone turtle's stop, which the prompt has just named, is only told as fingers find it.
        by_touch = self.words.familiar and self.words.board and not (unprompted or riders)
        by_touch &= not self.state.turtles_of(self.state.owner(mover))[1:]
        said = [words(topic, earcon, who=self.turtle(mover), place=place)]
        if by_touch:
            found = self.place_by_touch(event.square, event.onto)
            said = [words("mahe-stopped", earcon, landmark=found[:1].upper() + found[1:])]
        if riders:
            said.append(words("mahe-carrying", riders=self.turtles(riders)))
        if event.square == event.origin:
            said.append(self.words("mahe-full-lap"))
        is_told = by_touch or (self.words.familiar and event.square in board.STICKERS)
        if self.words.board and not is_told:
            landmark = self.landmark(event.square)
            said.append(self.words("mahe-directions", landmark=landmark[:1].upper() + landmark[1:]))
        if event.onto:
            said.append(self.words("mahe-why-stacked", who=self.turtle(event.onto[-1])))
        return said

    def _is_computers(self, turtle: int) -> bool:
        return self.state.players[self.state.owner(turtle)].computer is not None

    def _bust(self, event: events.Bust) -> Said:
        mover, *riders = event.group
        topic = "mahe-bust-stays" if event.origin == board.RAFT else "mahe-bust"
        said = [self._news(topic, Earcon.BUST, who=self.turtle(mover), total=sum(event.dice))]
        if riders:
            said.append(self._news("mahe-fall", riders=self.turtles(riders), count=len(riders)))
        return said

    def _card_won(self, event: events.CardWon) -> Said:
        name = self.name(event.seat)
        return [self._news("mahe-card-won", Earcon.EGGS, name=name, riding=event.riding)]

    def _eggs(self, event: events.EggsCounted) -> Said:
        read = (self.state.options.rules, self.state.options.cards) == ("kit", "keys")
        shapes = describe(event.eggs, self.words.language)
        counted = self._news(
            "mahe-eggs-read" if read and self.words.board else "mahe-eggs",
            Earcon.CARD,
            name=self.name(event.seat),
            eggs=event.eggs,
            total=event.total,
            shapes=shapes if self.words.board else None,
            sticker=shapes.capitalize(),
            first=event.total == event.eggs,
        )
        return [counted]

    def _turned_up(self, eggs: int) -> Announcement:
        read = self.words.board and self.state.options.cards == "keys"
        sticker = describe(eggs, self.words.language).capitalize()
        topic = "mahe-face-up-read" if read else "mahe-face-up"
        return self._news(topic, Earcon.CARD, eggs=eggs, sticker=sticker)

    def _seven(self, event: events.SevenWon) -> Said:
        won = self._news("mahe-seven", Earcon.EGGS, name=self.name(event.seat))
        return [won, self._news("mahe-final-count", count=event.unread)] if event.unread else [won]

    def _over(self, event: events.GameOver) -> Said:
        names = self.words.join(map(self.name, event.winners))
        eggs, ranked = max(event.eggs), sorted(enumerate(event.eggs), key=lambda each: -each[1])
        others = [
            self._news("mahe-score", name=self.name(seat), eggs=own)
            for seat, own in ranked
            if seat not in event.winners
        ]
        if self.words.story is None:
            return [self._news(f"mahe-won-{event.by}", names=names, eggs=eggs), *others]
        topic = "mahe-story-won" if event.by == "eggs" else f"mahe-won-{event.by}"
        won = self._news(topic, Earcon.FANFARE, names=names, eggs=eggs, lead=eggs - ranked[1][1])
        return [self._news("mahe-story-count"), *reversed(others), won]

    def _placed(self, event: events.TurtlePlaced) -> Said:
        place = self.place(event.square, event.onto)
        said = [self.words("mahe-placed", who=self.turtle(event.turtle), place=place)]
        if event.beneath:
            said.append(self.words("mahe-carrying", riders=self.turtles(event.beneath)))
        return said
