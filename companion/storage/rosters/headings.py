"""Recognising the cells of a class list that are not names: headings, titles and totals."""

import re
from enum import IntEnum

from companion.storage.names import name_key


class Heading(IntEnum):
    """In order of preference, as the column that says what a child is called."""

    USUAL_NAME = 1
    FIRST_NAME = 2
    NAME = 3
    PERSON = 4
    SURNAME = 5
    OTHER = 6


def _set(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


_FILLERS = _set("a d de des du e et and l la le les of s se the")
_PEOPLE = _set(
    "eleve eleves enfant enfants joueur joueurs joueuse joueuses participant participants etudiant "
    "etudiants apprenant pupil pupils student students child children player players learner"
)
_HEADINGS = {
    Heading.USUAL_NAME: _set("prenom_usuel prenom_usage preferred_name preferred_first_name"),
    Heading.FIRST_NAME: _set(
        "prenom prenoms prenom_1 prenom1 premier_prenom 1er_prenom first first_name first_names "
        "firstname firstnames given_name given_names givenname forename forenames legal_forename "
        "legal_first_name christian_name fname vorname voornaam"
    ),
    Heading.NAME: _set(
        "nom noms name names full_name fullname nom_complet nom_prenom noms_prenoms nom_prenoms "
        "prenom_nom first_last_name first_name_last_name last_name_first_name identite"
    ),
    Heading.SURNAME: _set(
        "nom_famille nom_usage nom_naissance patronyme last last_name lastname surname surnames "
        "legal_surname family_name familyname lname nachname achternaam"
    ),
    Heading.OTHER: _set(
        "classe class niveau level grade year age sexe sex genre gender date date_naissance dob "
        "date_birth birthday id ine no numero number email mail courriel groupe group ville city "
        "notes note remarques comments"
    ),
}
_TITLE_WORDS = _PEOPLE | _set(
    "liste list classe class roster register ecole school college lycee institut groupe group "
    "annee year grade total effectif effectifs export exporte exported edite imprime printed "
    "generated atelier club mme madame monsieur mrs mr ms teacher enseignant enseignante "
    "professeur cp ce1 ce2 cm1 cm2 ulis trimestre rentree"
)
_YEAR_OR_FORM = re.compile(r"\b(19|20)\d\d\b|^[3-6] ?(e|eme)\b")


def heading(cell: str) -> Heading | None:
    """`Prénom de l’élève` is a first name; `Prénom du responsable` is no heading that we know."""
    words = [word for word in _words(cell) if word not in _FILLERS]
    rest = " ".join(word for word in words if word not in _PEOPLE)
    if words and not rest:
        return Heading.PERSON
    return next((kind for kind, known in _HEADINGS.items() if rest in known), None)


def is_caption(cell: str) -> bool:
    """A title above the list, or a total under it."""
    return bool(
        _TITLE_WORDS.intersection(_words(cell))
        or _YEAR_OR_FORM.search(name_key(cell))
        or cell.startswith(("#", "```"))
        or cell.endswith(":")
    )


def could_be_name(cell: str) -> bool:
    """Not a date, a mark, an address or the F of a column of sexes."""
    letters = sum(map(str.isalpha, cell))
    return letters > cell.isascii() and not re.search(r"[@/]|\d\d|[^\W\d]\d|\d[^\W\d]", cell)


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W_]+", name_key(cell))
