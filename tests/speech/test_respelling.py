import pytest

from companion.speech.french.respelling import respell
from companion.speech.text import MAX_SENTENCE, plain, sentences
from tests.speech.hearing import clips, phonemes, raw_phonemes, spoken_seconds

# Written, then phonemes that eSpeak gives only once it is respelled
TRAPS = [
    ("sur le dos de Ben", "d'o"),
    ("Mahe", "ma'e"),
    ("1 carte", "yn k'art"),
    ("21 cases", "e yn k'az"),
    ("81 carottes", "yn kar'Ot"),
    ("101 parties", "yn part'i"),
    ("1\N{NO-BREAK SPACE}seule erreur", "yn s'Wl"),
    ("1 carte œuf", "yn k'art"),
    ("1 œuf", "W~n 'Wf"),
    ("21 œufs", "W~n 'Y"),
    ("2e", "zj'Em"),
    ("1re", "pr@mj'Er"),
    ("3 plus 4", "pl'ys"),
    ("6 plus 10 plus 1", "s'is pl'ys d'is pl'ys"),
    ("le plus d'œufs", "pl'ys"),
    ("Qui a le plus ?", "pl'ys"),
    ("Plus pour lancer", "pl'ys"),
    ("3 x 7", "fw'a"),
    ("3 + 4 = 7", "eg'al"),
    ("tortue 6 relance", "s'is"),
    ("tortue 3 avance", "trw'a av"),
    ("case 18 sur Ben", "y'it"),
    ("1,2", "'W~ d'Y"),
    ("ex æquo", "egalit'e"),
    ("n° 3", "nymer'o"),
]


@pytest.mark.parametrize(("written", "sound"), TRAPS)
def test_a_french_trap_is_avoided(written, sound):
    assert sound in phonemes(written, "fr")
    assert sound not in raw_phonemes(written, "fr")


@pytest.mark.parametrize(
    "text",
    [
        "11 cartes, 71 cases, 91 carottes, 2 œufs, 6 cases",
        "Il n'y a plus de cartes. Ana ne joue plus. Plus tard. Le plus proche. Moi non plus.",
        "16,7 %, 1,5 seconde",
        "tortue 4 relance, case 1 avec Ben, la tortue 6 cases devant",
        "dossier, Max, 2 de suite",
    ],
)
def test_what_espeak_says_well_is_left_alone(text):
    assert respell(text, "fr") == text


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("tortue 1 case 5", "tortue 1, case 5"),
        ("80e, 21e, 2de, 1er", "quatre-vingtième, vingt et unième, seconde, premier"),
        ("1,2,3 cases", "1, 2, 3 cases"),
        ("Ana ne joue pas, Ben a 1 carte de plus.", "Ana ne joue pas, Ben a une carte de plusse."),
    ],
)
def test_rules_together(written, spoken):
    assert respell(written, "fr") == spoken


def test_borrowed_words_stay_french():
    words = "dos, firmware, joker, JAWS, VoiceOver, Windows"
    assert raw_phonemes(words, "fr").count("(en)") == 6
    assert "(en)" not in phonemes(words, "fr")


def test_english_gets_no_french():
    assert respell("1 minute plus 2e", "en") == "1 minute plus 2e"


@pytest.mark.parametrize("name", ['<rate speed="9">', "[[h@l'oU]]", "\x01450S\x1b\0", "`vs9"])
def test_a_name_cannot_command_an_engine(name):
    assert not set(plain(name)) & set("<>[]`\x01\x1b\0")
    assert spoken_seconds(f"{name} Ana goes to square 17", "en") > spoken_seconds(
        "Ana goes to square 17", "en"
    )


def test_phonemes_in_a_name_are_read_as_letters():
    assert "h@l'oU" in raw_phonemes("[[h@l'oU]]", "en")
    assert "h@l'oU" not in phonemes("[[h@l'oU]]", "en")


def test_sentences():
    text = "\u2068Ana\u2069, 1.5 ! Et\nBen\N{NARROW NO-BREAK SPACE}? « Oui. » Fin."
    assert sentences(text) == ["Ana, 1.5 !", "Et Ben ?", "« Oui. » Fin."]
    assert sentences(" ") == []
    assert max(map(len, sentences("a" * 5000))) == MAX_SENTENCE


def test_a_clip_starts_with_sound_and_its_length_follows_the_rate():
    text = "Ana avance de 12 cases. À Chloé."
    assert all(abs(clip[0]) > 0 for clip in clips(text, "fr"))
    slow, normal, fast = (spoken_seconds(text, "fr", rate) for rate in (80, 175, 450))
    assert slow > 1.8 * normal > 3.6 * fast > 0
