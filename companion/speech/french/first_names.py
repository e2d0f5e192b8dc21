"""First names, spelled so that French eSpeak says them as they are said in France.

We are not told which words are names. So the rules are about spellings that ordinary French
words lack, or in which they sound the same, and `first_names.txt` has the other names.
"""

import re
import unicodedata
from functools import cache
from pathlib import Path

_C = "[bcdfghjklmnpqrstvwxzç]"
_RULES = [
    # Endings whose consonant is heard: Mohamed, Ilyès, Elyas, Mathys, Eden, Kylian, Yassin.
    (r"(?<!i)ed$", "ède"),
    (rf"(?<={_C})y[eè]ss?$", "ièsse"),
    (rf"(?<={_C})yas$", "iasse"),
    (rf"(?<={_C})ys$", "isse"),
    (r"ess$", "èsse"),
    (r"(?<=[dw])enn?$", "ène"),
    (r"(?:(?<=[oëï])|(?<=[^c]h)(?<!th))ann?$", "ane"),
    (rf"^(.*[kwy].*(?<![rs])an|.*y.*{_C}in|.*{_C}yn)$", r"\1e"),
    (r"ell$", "èl"),
    # Accents that are often left out: Elena, Leo, Lea, Zoe, Timothee.
    (r"^e(?=[dlmnvw][aeéioy]|lé)(?!n[io][vrb])", "é"),
    (r"(?<![gj])e(?=o(?!i)|a$|an)", "é"),
    (r"(?<=[ao])e$|ee$", "é"),
    (rf"^({_C}+)e(?=[lmn][iy](?:a|n[ae]|ss?a))", r"\1é"),
    (r"(?<=l)e(?=na$)", "é"),
    # Sounds from other languages: Inaya, Enzo, Giulia, Imran.
    (r"ay(?=ah?$|an+[ea]?$|oub|am)", "aï"),
    (r"enz(?=[oa])", "ènz"),
    (r"^gi(?=[ao])", "dji"),
    (r"^giu", "djou"),
    (r"^imr", "imer"),
    # What eSpeak takes for English: Agathe, Noah, Loan, Romy, Walid.
    (r"(?<=a)th(?=i[ae])", "tt"),  # or Mathias would rhyme with patience
    (r"th", "t"),
    (r"(?<=.[aeio])h$", ""),
    (r"oa(?=[mn]|$)", "oha"),
    (rf"([aeiouyéèëï].*{_C}|^{_C}{{1,2}})y$", r"\1i"),
    (r"^w(?=[aeéiy])(?!ag|att|eb)", "ou"),
    (r"(?<=[aéo])w(?=[aeéè])", "ou"),
]
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in _RULES]


def respell_name(word: str) -> str:
    """Respell a first name for eSpeak. Any other word is left as it is, or sounds the same."""
    spoken = word.lower()
    if listed := _listed().get(spoken) or _listed().get(_unaccented(spoken)):
        spoken = listed
    else:
        for pattern, replacement in _COMPILED:
            spoken = pattern.sub(replacement, spoken)
    if spoken == word.lower():
        return word
    return spoken.capitalize() if word[0].isupper() else spoken


def _unaccented(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


@cache
def _listed() -> dict[str, str]:
    """The spoken spelling of each name in `first_names.txt`."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    rows = (line.partition(":") for line in lines if not line.startswith("#"))
    return {name: spoken for spoken, _, names in rows for name in names.split()}
