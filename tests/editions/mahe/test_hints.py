import re

import pytest

from companion.editions.mahe.narrator import MaheNarrator
from companion.games.mahe import Awaiting, Die, Stop, advice, apply, events
from companion.text.words import Words, catalogue_texts
from tests.games.mahe.positions import position, states
from tests.speech.hearing import phonemes

TWO_EACH = {"players": 2, "rules": "publisher"}


@pytest.mark.parametrize(
    ("state", "sentence"),
    [
        (position({17: (1,)}), "Roll: the first die is always safe, and the beach is 4 squares"),
        (position({17: (1,)}, (1, 2)), "Stop: you win a card for sure."),
        (position({9: (1,)}, (6,)), "Stop: on another die, 5 faces in 6 send you back"),
        (position({10: (1,), 16: (2,)}, (1, 2)), "Stop: you land on Ben, who can carry you."),
        (position({14: (1, 2)}, (2,), 2), "Stop: going further could lay eggs for Ben"),
        (position({17: (1, 2)}, (2, 2)), "Roll on: stopping here lays eggs for Ben"),
        (position({14: (1,)}, (1,)), "Roll on: 4 faces in 6 take you to the beach."),
        (position({17: (1,)}, (5,), cards_left=0), "Stop: you take the last 7 eggs."),
        (position({3: (2, 1)}, **TWO_EACH), "Start with turtle 2: it carries your turtle 1"),
        (position({}, drawing=0), "Nothing to choose yet"),
        (position({}, seven=0), "The game is over"),
    ],
)
def test_a_hint_gives_the_choice_and_its_reason(state, sentence):
    assert _hint(Words("en"), state)[0].shown.startswith(sentence)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("rules", ["kit", "publisher"])
def test_every_hint_is_one_true_sentence_with_the_experts_choice(rules, language):
    for seed in range(24):
        for state in states(seed, ["steady"] * (2 + seed % 6), rules):
            (said,) = _hint(Words(language), state)
            assert re.fullmatch(r"[^.{}]+\.", said.shown)
            assert "none" not in said.shown
            if state.awaiting is Awaiting.TURTLE:
                assert said.facts["first"] == advice.first_turtle(state, "expert")
            if state.awaiting is Awaiting.CHOICE:
                assert said.topic.startswith("hint-roll") == advice.rolls_on(state, "expert")
                assert the_rules_bear_out(said, state)


def the_rules_bear_out(said, state):
    def faces(test):
        return sum(any(map(test, apply(state, Die(face))[1])) for face in range(1, 7))

    stopped, (move, *_) = apply(state, Stop())
    winner = state.owner(move.group[-1]) if move.lays else None
    busts = faces(lambda event: isinstance(event, events.Bust))
    return {
        "hint-stop-card": winner == state.to_act,
        "hint-stop-seven": stopped.seven == state.to_act,
        "hint-stop-ride": bool(move.onto),
        "hint-stop-gift": winner is None and state.owner(move.group[-1]) != state.to_act,
        "hint-stop-risk": said.facts["faces"] == busts > 0,
        "hint-roll-further": said.facts["faces"] == 6 - busts,
        "hint-roll-gift": winner not in (None, state.to_act),
        "hint-roll-drop": len(move.group) > 1 and busts > 0,
    }.get(said.topic, True)


def test_french_hints_stay_french_in_espeak():
    topics = re.findall(r"(?m)^hint-\S+", "".join(catalogue_texts("fr", "hint")))
    facts = {"who": "Ana", "square": 12, "steps": 4, "first": 1, "other": 2}
    text = " ".join(Words("fr")(t, faces=n, **facts).spoken for t in topics for n in (1, 3, 6))
    assert "(en)" not in phonemes(text, "fr")


def _hint(words, state):
    return MaheNarrator(words, state).questions()["hint"]()
