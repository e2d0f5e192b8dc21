"""How many replies start as fast with a natural voice as with eSpeak, recorded from a null sink.

Run with `uv run python -m tests.benchmarks.natural_voice`. docs/benchmarks.md explains the figures.
"""

import argparse
import contextlib
import os
import statistics
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from companion.cli.bootstrap import desktop_platform, open_voice
from companion.dialogue.front_end import FrontEnd
from companion.dialogue.listener import Listener
from companion.dialogue.session import Session
from companion.games import hare, mahe
from companion.input.keymap import Key
from companion.menus import new_game
from companion.speech.natural.library import models_in
from companion.speech.natural.offers import OFFERS
from companion.speech.natural.transfer import Transfer
from companion.storage.settings import Settings
from tests.driving import plan
from tests.sink import Sink

PLAYERS = "Ana,Ben,Chloe,Dan"
OPENING_SECONDS = 6.0  # before the first key
NEXT_DIGIT_SECONDS = 0.7
PAWN_SECONDS = 2.5  # more, after the Enter that moves a pawn
HUSH_SECONDS = 0.12  # before each key, so that the last reply cannot pass for the next
MARGIN_MS = 10  # about one period of the sound device


def keys_for(action, state):
    """The keys of an action, each with whether a player hears its reply out before the next."""
    match action:
        case mahe.Die(number) | mahe.ChooseTurtle(number) | hare.ChoosePawn(number):
            return [(str(number), True)]
        case mahe.Stop():
            return [("0", True)]
        case hare.Go(number):
            *first, last = str(number)
            return [*((digit, False) for digit in first), (last, True), ("enter", True)]
        case _ if state.awaiting is hare.Awaiting.CARROTS:
            return [(str([hare.Take(), hare.Give(), hare.Keep()].index(action) + 1), True)]
    steps = hare.legal_actions(state)[::-1].index(action) + 1
    return [("0", True)] * steps + [("enter", True)]


def game_keys(table, seed):
    """Each person plays as the steady computer player would."""
    while not table.state.over:
        state = table.state
        twins = tuple(replace(each, computer="steady") for each in state.players)
        action = table.game.automatic(replace(state, players=twins), seed)
        yield from keys_for(action, state)


def play(recorder, game, voices, seed, pace, seconds=None, keys=None):
    """Milliseconds from each key to its first sound, with what was said. The cache starts empty."""
    settings = Settings(language="en", earcon_volume=0, voices=voices)
    listener = Listener(settings, FrontEnd(keys=True), open_voice)
    session, replies, heard = Session(listener, desktop_platform("none")), [], []

    def wait(until):
        while time.monotonic() < until:
            session.tick()
            time.sleep(0.02)

    with contextlib.closing(listener.voice), contextlib.closing(session):
        options = {"cards": "virtual"} if game == "mahe" else {}
        session.start(new_game.start(session, plan(session, PLAYERS, game, seed, **options)))
        began = time.monotonic()
        due = began + (OPENING_SECONDS if voices else 1.5)
        for key, heard_out in game_keys(session.game.table, seed):
            if len(replies) == keys or (seconds and due > began + seconds):
                break
            wait(due - HUSH_SECONDS)
            listener.voice.hush()
            time.sleep(HUSH_SECONDS)
            heard += listener.take()
            mark, pressed = recorder.mark(), time.monotonic()
            assert session.handle(Key(key)), listener.take()
            said = listener.take()[0].spoken
            session.tick()
            delay = recorder.time_of(recorder.wait_for_sound(mark)) - pressed
            replies.append((1000 * delay, said))
            gap = pace if heard_out else min(pace, NEXT_DIGIT_SECONDS)
            gap += PAWN_SECONDS if voices and key == "enter" else 0
            due = max(pressed + gap, time.monotonic() + HUSH_SECONDS)
        troubles = [
            each.shown for each in heard + listener.take() if each.topic.startswith("voice-")
        ]
        assert not troubles, troubles  # the usual voice must not be timed as the natural one
    return replies


def report(game, usual, natural):
    times = [[delay for delay, _ in replies] for replies in (usual, natural)]
    limit = np.percentile(times[0], 95) + MARGIN_MS
    late = [(delay, said) for delay, said in natural if delay > limit]
    print(f"{game}: {len(natural) - len(late)} of {len(natural)} replies within {limit:.0f} ms")
    for name, delays in zip(("eSpeak", "Piper"), times, strict=True):
        print(f"  {name}: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")
    for delay, said in late:
        print(f"  late, {delay:.0f} ms: {said}")
    return len(natural) - len(late), len(natural)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pace", type=float, default=2.5, help="seconds between two keys")
    parser.add_argument("--seconds", type=float, default=95, help="of each game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--model", type=Path, help="an English voice's folder, to fetch none")
    options = parser.parse_args()
    counts = []
    with Sink(buffered=False) as sink, sink.recording() as recorder:
        os.environ.update(sink.env, MAHE_HOME=str(sink.folder / "mahe"))
        library = desktop_platform().voices
        if options.model:
            voice = library.copy(models_in(options.model)[0], Transfer())
        else:
            voice = library.fetch(next(o for o in OFFERS if o.language == "en"), Transfer())
        print(f"a key every {options.pace} s, or {NEXT_DIGIT_SECONDS} s within a number")
        print(f"and {PAWN_SECONDS} s more to move a pawn")
        for game in ("mahe", "hare"):
            chosen = {"en": voice.id}
            natural = play(recorder, game, chosen, options.seed, options.pace, options.seconds)
            # eSpeak has prepared everything within a few milliseconds, so it needs no pace.
            usual = play(recorder, game, {}, options.seed, 0.35, keys=len(natural))
            counts.append(report(game, usual, natural))
    fast, replies = map(sum, zip(*counts, strict=True))
    print(f"both: {fast / replies:.0%} as fast as eSpeak, against a target of 90%")
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
