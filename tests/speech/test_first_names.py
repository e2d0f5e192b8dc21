import ctypes.util
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import companion.editions  # noqa: F401 (it adds the games' catalogues)
from companion.speech.french import first_names
from companion.speech.french.first_names import respell_name
from companion.speech.french.respelling import respell
from companion.speech.text import sentences
from companion.text.words import CATALOGUES
from tests import needs

# In a process of its own, since a library keeps its state and each has the same symbols.
LIBRARY = """
import ctypes, json, sys
library = ctypes.CDLL(sys.argv[1])
library.espeak_Initialize(2, 0, sys.argv[2].encode() or None, 0)
library.espeak_SetVoiceByName(b"fr")
library.espeak_TextToPhonemes.restype = ctypes.c_char_p
texts = [ctypes.c_char_p(text.encode()) for text in json.load(sys.stdin)]
sounds = [library.espeak_TextToPhonemes(ctypes.byref(text), 1, 0).decode() for text in texts]
json.dump(sounds, sys.stdout)
"""
# Model-labelled, in eSpeak's notation.
SOUNDS = """
    Noah:noa Arthur:artyr Eden:edEn Mohamed:moamEd Ethan:etan Nathan:natA~ Mathis:matis Romy:romi
    Agathe:agat Emy:emi Yanis:janis Inès:inEs Ines:inEs Ilyes:iljEs Younes:junEs Anas:anas
    Imran:imran Inaya:inaja Rayan:rajan Walid:walid Yassin:jasin Enzo:Enzo Kylian:kiljan
    Mathias:matjas Ewen:ewEn Gwenaël:gwenaEl Azilis:azilis Bintou:bintu Djeneba:dZeneba
    Thiago:tjago Pedro:pedro Carlos:karlOs Yusuf:jusuf Mehmet:mEmEt Emre:Emre William:wiljam
    Jason:dZezOn Thanh:tan Kenji:kEnZi Lily-Rose:lilirOz Mohamed-Amine:moamEdamin Chloe:klOe
    Leo:leo yanis:janis agathe:agat
    Jean:ZA~ Jeanne:Zan Thomas:toma Lucas:lyka Louis:lwi Alexis:alEksi Mathieu:matjY Tristan:tristA~
    Gabin:gabE~ Jean-Baptiste:ZA~batist Fatoumata:fatumata
"""


def names(kind):
    text = (Path(__file__).parent / "names" / f"{kind}.txt").read_text(encoding="utf-8")
    return re.sub(r"#.*", "", text).split()


@pytest.fixture(params=["system", "bundled"])
def sounds(request):
    """The phonemes of each text, without stress or pauses."""
    if request.param == "system":
        where = [ctypes.util.find_library("espeak-ng"), ""]
        needs.require(where[0], "espeak-ng")
    else:
        loader = pytest.importorskip("espeakng_loader")
        where = [loader.get_library_path(), loader.get_data_path()]

    def sounds(texts):
        call = [sys.executable, "-c", LIBRARY, *where]
        given = subprocess.check_output(call, input=json.dumps(list(texts)), text=True)
        return [re.sub(r"[-',_|! ]", "", each) for each in json.loads(given)]

    return sounds


def slips(sounds, words, spell=lambda word: respell(word, "fr")):
    heard = zip(words, sounds(map(spell, words)), strict=True)
    return [word for word, sound in heard if "(en)" in sound or "aksA~tEgy" in sound]


def test_no_common_name_slips_into_english(sounds):
    common = names("common")
    assert len(slips(sounds, common, str)) > 150
    assert slips(sounds, common) == []
    assert slips(sounds, [name.upper() for name in common]) == []
    assert slips(sounds, [name.lower() for name in common]) == []


def test_few_names_slip_among_those_kept_apart(sounds):
    unseen = names("unseen")
    assert not set(unseen) & set(names("common"))
    assert len(slips(sounds, unseen)) <= 5 < 30 < len(slips(sounds, unseen, str))


def test_names_keep_their_endings(sounds):
    expected = dict(pair.split(":") for pair in SOUNDS.split())
    heard = sounds(respell(name, "fr") for name in expected)
    assert dict(zip(expected, heard, strict=True)) == expected


def test_a_name_in_capitals_is_not_spelled_out(sounds):
    loud = ["À LEA de jouer", "TOM avance", "Sur ZOE"]
    quiet = sounds(["À Léa de jouer", "Tom avance", "Sur Zoé"])
    assert sounds(loud)[:2] != quiet[:2]
    assert sounds(respell(text, "fr") for text in loud) == quiet
    assert respell("TOM to roll", "en") == "Tom to roll"


@pytest.mark.parametrize("language", ["fr", "en"])
def test_acronyms_are_left_alone(language):
    text = "USB, CSV, PDF, NVDA, UTF-8, URL, GPL, CM1, CE2, CP, A4"
    assert respell(text, language) == text


def test_our_own_french_sounds_as_it_did(sounds):
    files = [path for folder in CATALOGUES for path in folder.glob("fr/*.ftl")]
    text = " ".join(path.read_text(encoding="utf-8") for path in files)
    text = re.sub(r"(?m)^(#.*|\s*[\w.-]+ =)|\{[^{}]*?(\}|->)|\[\w+\]", " ", text)
    words = set(re.findall(r"[^\W\d_]{2,}", text)) - set(names("common"))
    assert len(words) > 1500
    changed = sorted(word for word in words if respell_name(word) != word)
    both = zip(changed, sounds(changed), sounds(map(respell_name, changed)), strict=True)
    assert [word for word, old, new in both if old != new and "(en)" not in old] == []


def test_the_users_own_pronunciation_is_not_respelled():
    [sentence] = sentences("Yanis passe Anas et TOM.", as_written=["Yanis", "TOM"])
    assert respell(sentence, "fr") == "Yanis passe Anasse et TOM."


def test_a_name_is_listed_once():
    text = Path(first_names.__file__).with_suffix(".txt").read_text(encoding="utf-8")
    listed = re.sub(r"(?m)^#.*|^.*:", "", text).split()
    assert len(listed) == len(set(listed))
