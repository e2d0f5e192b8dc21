"""Spellings that make eSpeak say the right thing. Never shown, and only for it and for Piper.

`espeak-ng -v fr -x -q TEXT` prints the phonemes; `(en)` among them is a slip into English.
"""

import re
from collections.abc import Callable

from num2words import num2words

from companion.speech.french.first_names import respell_name
from companion.speech.text import AS_WRITTEN


def _any_of(words: str) -> str:
    return "(?:" + "|".join(words.split()) + ")"


_FEMININE = _any_of("""
    carte case tortue carotte salade laitue partie minute seconde heure chance ligne place
    question erreur face mesure étape joueuse touche forme barre croix étoile fois manche course
    pile personne réponse leçon règle page feuille pastille gommette étiquette lettre voix
    victoire défaite chute faute phrase action option colonne valeur série équipe trame lecture
    seule autre dernière première nouvelle bonne mauvaise petite grande
""")
# Counted nouns that take a liaison, which eSpeak drops after the digit 1.
_LIAISON = _any_of("œuf oeuf aimant an ordinateur élève essai arrêt octet emplacement autocollant")
# A number after one of these names a thing, and is said in full: "tortue six", not "si".
_LABEL = _any_of("""
    tortue case carte pion dé puits joueur joueuse numéro ligne étape face touche total capteur
    question leçon page place choix
""")
# A number before one of these counts nothing either.
_NOT_COUNTED = _any_of("""
    plus moins sur sous puis pour par contre dans de du donc mais si font fait vaut donne
""")
_UNIT = _any_of(r"% pour\scent secondes? minutes? [mc]m\b ms\b volts? œufs? cases? millimètres?")

_WORDS = {
    "fr": {
        "dos": "dô",
        "mahe": "Mahé",
        "sticker": "stickeur",
        "stickers": "stickeurs",
        "firmware": "firmouère",
        "joker": "jokère",
        "jaws": "djôze",
        "voiceover": "voïsse oveur",
        "creative": "criétive",
        "commons": "comonze",
        "windows": "ouindôze",
    },
    "en": {"mahe": "Mahé"},
}
# Any other word in capitals that has a vowel is a name, and is not to be spelled out.
_ACRONYMS = frozenset(["CE", "IDE", "IME", "JSON", "NVDA", "OK", "URL", "US", "USB", "UTF"])
_FULL_ENDINGS = {"six": "sisse", "dix": "disse", "huit": "huite"}


def respell(text: str, language: str) -> str:
    """Rewrite the words, names and numbers that eSpeak would mispronounce."""
    if language == "fr":
        for pattern, replacement in _FRENCH:
            text = pattern.sub(replacement, text)
    return re.sub(rf"{AS_WRITTEN}?\w+", lambda word: _word(word[0], language), text)


def _word(word: str, language: str) -> str:
    if word.startswith(AS_WRITTEN):
        return word.removeprefix(AS_WRITTEN)
    if listed := _WORDS.get(language, {}).get(word.lower()):
        return listed
    if len(word) < 2 or not word.isalpha() or word in _ACRONYMS:
        return word
    if word.isupper() and re.search("[AEIOUYÀ-Ü]", word):
        word = word.capitalize()
    return respell_name(word) if language == "fr" else word


def _in_words(digits: str) -> str:
    return str(num2words(int(digits), lang="fr"))


def _ordinal(match: re.Match[str]) -> str:
    number, ending = int(match[1]), match[2].lower()
    if number == 1:
        return "première" if ending.endswith("re") else "premier"
    if number == 2 and "d" in ending:
        return "seconde" if ending.endswith("e") else "second"
    # num2words leaves the plural of "quatre-vingts" and "deux cents" inside the word.
    return re.sub(r"(vingt|cent)sième$", r"\1ième", num2words(number, lang="fr", to="ordinal"))


def _label(match: re.Match[str]) -> str:
    """Put a comma after a number that names a thing, only if the next word would change it."""
    spoken, next_letter = _in_words(match[2]), match[3].lower()
    if next_letter in "aeiouyhàâéèêîôœ":
        changes = spoken.endswith(("s", "x", "vingt", "cent"))
    else:
        changes = spoken.endswith(tuple(_FULL_ENDINGS))
    changes = changes or bool(re.match(rf"{_FEMININE}\b", match.string[match.start(3) :], re.I))
    return f"{match[1]} {match[2]}{',' * changes} {match[3]}"


def _in_full(match: re.Match[str]) -> str:
    """Spell a number so that the last consonant of six, dix or huit is heard."""
    spoken = _in_words(match[0])
    for ending, full in _FULL_ENDINGS.items():
        if spoken.endswith(ending):
            return spoken.removesuffix(ending) + full
    return match[0]


def _one(suffix: str) -> Callable[[re.Match[str]], str]:
    """A replacement that spells out a number ending in "un", and adds `suffix`."""

    def spell(match: re.Match[str]) -> str:
        spoken = _in_words(match[0])
        return spoken + suffix if spoken.endswith("un") else match[0]  # not 11, 71 or 91

    return spell


def _plus(match: re.Match[str]) -> str:
    """Spell "plus" so that its s is heard, except in a negation."""
    clause = re.split(r"[,.;:!?]", match.string[: match.start()])[-1]
    negated = re.search(r"\b(?:ne\s|n['’]|non\s$)", clause, re.I)
    comparing = re.search(r"\b(?:le|de|en|touche|sur)\s$", clause, re.I)
    return match[0] if negated and not comparing else "plusse"


def _list_or_decimal(match: re.Match[str]) -> str:
    """Space out digits and commas as a list, unless a unit shows them to be a decimal."""
    measured = re.match(rf"\s?{_UNIT}", match.string[match.end() :])
    return match[0] if measured and match[0].count(",") == 1 else match[0].replace(",", ", ")


_NUMBER = r"(?<!\d[,.])\b\d{1,9}"  # whole, and not the end of a decimal
_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\bex[\s-](?:æ|ae)quo\b", "à égalité"),
    (r"\bn°\s?", "numéro "),
    (r"(?<=\d)\s?[x×]\s?(?=\d)|(?<!\w)(?:×\s?|x)(?=\d)", " fois "),
    (r"(?<=\d)\s?\+\s?(?=\d)", " plus "),
    (r"(?<=\d)\s?=\s?(?=\d)", " égale "),
    (r"(?<![\d/])(\d+)/(\d+)(?![\d/])", r"\1 sur \2"),
    (r"\d+(?:,\d+)+", _list_or_decimal),
    (rf"({_NUMBER})(er|ère|re|ème|nde?|de|e)s?\b", _ordinal),
    (rf"\b({_LABEL})\s({_NUMBER})\s(?!{_LIAISON}s?\b|{_FEMININE}s\b|{_NOT_COUNTED}\b)(\w)", _label),
    (rf"{_NUMBER}(?=\s{_NOT_COUNTED}\b)", _in_full),
    (rf"{_NUMBER}(?=\s{_FEMININE}s?\b)", _one("e")),
    (rf"{_NUMBER}(?=\s{_LIAISON}s?\b)", _one("")),
    # The s is heard in a sum, in "the most", in "more" at the end, and in the key's name.
    (
        r"\bplus(?=\s(?:\d|(?:sisse|disse|huite|une?|vingt|pour|ou|lance)\b)|\s?(?:[,.;:!?]|$))",
        _plus,
    ),
    (r"(?<=\ble\s)plus(?=\s(?:de\b|d['’]))|(?<=\btouche\s)plus\b|(?<=\bde\s)plus(?=\squ)", _plus),
]
_FRENCH = [(re.compile(pattern, re.IGNORECASE), replacement) for pattern, replacement in _RULES]
