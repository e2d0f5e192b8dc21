"""Lines as people say them. tests/benchmarks/phrases.py measures many more."""

import pytest

from companion.editions import EDITIONS
from companion.games.mahe import GiveTurn, PlaceTurtle
from companion.input import plain_speech
from companion.input.lines import read_line
from companion.input.verbs import QUESTION
from companion.menus import home
from companion.text.words import LANGUAGES, Words
from tests.driving import Driver, new_session, objects, playing, run
from tests.simulation.phrases import rows, verdict


@pytest.mark.parametrize(
    ("moment", "line", "meaning"),
    [
        ("die", "quatre", "die 4"),
        ("die", "j'ai fait un 3", "die 3"),
        ("die", "J’ai fait un.", "die 1"),
        ("die", "I rolled a six!", "die 6"),
        ("choice", "je m'arrête.", "stop"),
        ("choice", "je ne relance pas", "stop"),
        ("choice", "non, j'ai fait 4", "correct 4"),
        ("choice", "en fait c'est 4", "correct 4"),
        ("choice", "actually it was a 4", "correct 4"),
        ("choice", "oh non, j'ai fait 6", "die 6"),
        ("choice", "I'll stop on 7", "stop"),
        ("choice", "relancer", "again"),
        ("choice", "encore", "again"),
        ("choice", "je ne m'arrête pas", "again"),
        ("choice", "don't stop", "again"),
        ("choice", "c'est à qui ?", "turn"),
        ("choice", "qui gagne ?", "scores"),
        ("choice", "qui gagne en cas d'égalité ?", "rule"),
        ("choice", "que se passe-t-il si je dépasse 7", "rule"),
        ("card", "j'ai un rond et un point", "card 6"),
        ("card", "le rond ça vaut combien ?", "rule"),
        ("move", "je vais à la case 16", "go 3"),
        ("move", "donne-moi dix carottes", "take"),
        ("move", "deux salades sur la même case ?", "rule"),
    ],
)
def test_it_is_understood(moment, line, meaning):
    assert verdict(moment, line, meaning, "fr")[0] == "right"


@pytest.mark.parametrize(
    ("moment", "line"),
    [
        ("die", "Tom a fait 4"),
        ("die", "j'ai 3 œufs"),
        ("die", "j'ai fait 3 et 4"),
        ("die", "j'ai fait -3"),
        ("die", "j'ai fait 3,5"),
        ("die", "lance pas pour moi"),
        ("choice", "j'ai fait 3 et je m'arrête"),
        ("choice", "je m'arrête ?"),
        ("choice", "est-ce que je m'arrête"),
        ("choice", "no stop"),
        ("choice", "oui"),
        ("choice", "non"),
        ("choice", "that makes 5"),
        ("choice", "ça fait 5"),
        ("choice", "I'm on 3"),
        ("choice", "nice one"),
        ("choice", "j'ai fait un euh"),
        ("choice", "j'ai fait un..."),
        ("choice", "I got a 5 and then a 4"),
        ("choice", "it was a 4"),
        ("choice", "oops, a six"),
        ("choice", "I'll stop on 5"),
        ("choice", "relancer"),
        ("choice", "[bold]{ $x }[/"),
        ("die", "non, j'ai fait 4"),
        ("card", "nice one"),
        ("choice", "ça va"),
        ("choice", "c'est bon"),
        ("move", "I'm on square 5"),
        ("move", "non, j'avance de 5"),
        ("move", "no, I go 3"),
        ("move", "actually I go 3"),
        ("move", "go 3 instead"),
        ("move", "I'm back"),
        ("move", "je reviens"),
        ("move", "retour"),
        ("card", "le dé fait 3"),
        ("move", "j'avance de 3 ou 4"),
    ],
)
def test_a_doubtful_line_changes_nothing(moment, line):
    assert verdict(moment, line, "nothing", "fr")[0] == "right"


NEGATIONS = {"fr": ["pas", "jamais", "si", "ou"], "en": ["not", "never", "don't", "if", "or"]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_negation_anywhere_in_a_move_never_leaves_the_same_move(language):
    def meant(moment, line):
        own = EDITIONS["hare" if moment == "move" else "mahe"].controls.sayings
        found = plain_speech.for_a_game(read_line(line), Words(language), own, ["Léa"], "Léa")
        return found.verb, found.rest, found.number

    kinds = ("die", "stop", "again", "roll", "card", "go", "back", "take", "give", "undo")
    moves = [row for row in rows("tuning", language) if row[2].split()[0] in kinds]
    same = []
    for moment, line, _ in moves:
        words, plain = line.split(), meant(moment, line)
        if plain[0] in (QUESTION, "mistake", None) and plain[2] is None:
            continue
        for at in range(len(words) + 1):
            for negation in NEGATIONS[language]:
                negated = " ".join([*words[:at], negation, *words[at:]])
                if meant(moment, negated) == plain:
                    same.append(negated)
    assert len(moves) > 200 and same == []


def test_again_rolls_only_where_the_companion_does():
    assert len(playing(dice="virtual", seed=2).type("roll", "encore")) > 1
    game = playing(seed=2)
    game.type("+", "encore")
    assert len(game.table.history.steps) == 2
    game = playing()
    assert game.type(2, "encore") == ["Roll the die, and give me its face."]


def test_what_is_not_played_is_told_why():
    game = playing()
    assert game.type(3, "I'll stop on 5")[0] == "This stop is on square 3, not 5."
    assert game.type("je me suis trompée")[0] == "To take back the last thing played, type undo."
    assert game.type("[bold]{ $x }[/")[0].startswith("I do not understand")
    assert game.type("non, j'ai fait 4")[:2] == ["Corrected.", "Ana rolls 4."]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_tuning_line_that_is_not_a_move_is_read_as_one(language):
    plays = {"die", "stop", "eggs", "shapes", "go", "reach", "roll-for-me", "correct", "undo"}
    played = []
    for moment, line, meaning in rows("tuning", language):
        own = EDITIONS["hare" if moment == "move" else "mahe"].controls.sayings
        given = read_line(line)
        found = plain_speech.for_a_game(given, Words(language), own, ["Léa"], "Léa")
        moves = found is not given and (found.verb in plays or found.number is not None)
        if meaning == "nothing" and moves:
            played += [line] * (verdict(moment, line, meaning, language)[0] != "right")
    assert played == []


def test_a_correction_never_changes_a_computers_die():
    game = playing("Ana,@steady,Ben,Chloé", rules="publisher", cards="virtual", seed=0)
    for action in (PlaceTurtle(2, 4), PlaceTurtle(1, 4), GiveTurn(1)):
        game.play(action)
    before = game.state
    assert (before.seat, before.to_act, len(before.dice)) == (1, 0, 1)
    game.type("no, I got a 1")
    assert (game.ok, game.state) == (False, before)


def test_menus_take_it_too():
    session = new_session("fr")
    user = Driver(session, home.home(session))
    assert user.type("numéro 1")[0] == "Quel jeu ?"
    assert user.type("le 1", "on est trois")[0].startswith("Prénom 1 sur 3")
    assert user.type("Encore")[0] == "Encore."


def test_leaving_in_plain_speech_is_confirmed():
    game = playing(language="fr")
    assert game.type("on arrête de jouer")[0].startswith("Quitter ?")
    game.type("ouais")
    assert game.session.finished


def test_a_program_gets_a_refusal_for_what_the_book_cannot_answer():
    lines = ["what is the raft?", "what is the capital of Peru?"]
    answers = objects(run("play", "--players", "Ana,Ben", "--json", "--lang", "en", lines=lines))
    assert [each["ok"] for each in answers] == [True, True, False]
