"""Games on the simulated kit. The table learns of them only from raw frames."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from companion.dialogue.game_session import AnyTable
from companion.dialogue.hands import Hands
from companion.dialogue.session import Session
from companion.setup.opening import new_table
from companion.setup.plan import Plan
from companion.storage import saved_games
from companion.text.words import Priority, RefusalError
from devices.kit import Kit
from devices.link import Link
from devices.simulated.cable import SimulatedCable
from devices.simulated.kit import SimulatedKit
from devices.simulated.volunteer import calibrate

_LEAP = 0.4


def _simulated_table(session: Session, plan: Plan) -> tuple[AnyTable, SimulatedKit, SimulatedCable]:
    if not plan.edition.demo:
        raise RefusalError("workshop-demo-unsensed")
    seed = random.getrandbits(32) if plan.seed is None else plan.seed
    save = plan.save or saved_games.new_path(plan.edition.game.name, datetime.now(), "demos")
    plan = replace(plan, seed=seed, save=save, options={"cards": "virtual", **plan.options})
    pieces = SimulatedKit(seed)
    cable = SimulatedCable(pieces, session.platform.clock)
    return new_table(session, plan, Kit(Link(cable), calibrate(pieces))), pieces, cable


def with_hands(session: Session, plan: Plan) -> tuple[AnyTable, Hands]:
    """A table on a simulated kit that the user works."""
    table, pieces, cable = _simulated_table(session, plan)
    assert plan.edition.hands
    hands = plan.edition.hands(table, pieces, cable, session.listener)
    session.listener.say("hands-welcome", *hands.help())
    return table, hands


def demonstrate(
    session: Session, plan: Plan, fast: bool
) -> tuple[AnyTable, Callable[[], bool | None]]:
    """A table that plays itself, and what to call at each tick until it gives True."""
    listener, platform, simulated, due = session.listener, session.platform, 0.0, 0.0
    if fast:
        platform.clock, platform.tick_seconds = lambda: simulated, 0.0
    listener.say(*["workshop-demo"] * bool(plan.edition.demo))
    table, pieces, _ = _simulated_table(session, plan)
    assert plan.edition.demo
    gestures = plan.edition.demo(table, pieces, table.history.header.seed)

    def next_gesture() -> bool | None:
        nonlocal simulated, due
        simulated += _LEAP
        now = platform.clock()
        if now < due or not table.ready or (listener.voice.busy and not fast):
            return None
        pause = next(gestures, None)
        if pause is None:
            return True
        if fast and not table.state.over:
            listener.say(priority=Priority.URGENT)  # the voice cannot keep up
        due = now + pause - 1e-6
        return None

    return table, next_gesture
