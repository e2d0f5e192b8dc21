"""Recognising the cells of a class list that are not names: headings, titles and totals."""

import re
from enum import IntEnum

from companion.storage.names import name_key


class Heading(IntEnum):
    """The kinds of column in a class list. Those before ACCOUNT hold names."""

    USUAL_NAME = 1
    FIRST_NAME = 2
    NAME = 3
    PERSON = 4
    SURNAME = 5
    ACCOUNT = 6
    CLASS = 7
    LEVEL = 8
    ROLE = 9
    OTHER = 10


def _set(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


_FILLERS = _set("a d de des du e et and l la le les of s se the")
_PEOPLE = _set(
    "eleve eleves enfant enfants joueur joueurs joueuse joueuses participant participants etudiant "
    "etudiants apprenant pupil pupils student students child children player players learner"
)
_HEADINGS = {
    Heading.USUAL_NAME: _set(
        "prenom_usuel prenom_usage preferred_name preferred_first_name preferred_forename "
        "preferred_given_name chosen_name known_as"
    ),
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
        "legal_surname preferred_surname family_name familyname lname nachname achternaam"
    ),
    Heading.CLASS: _set(
        "classe class libelle_classe nom_classe class_name division section form reg reg_group "
        "homeroom groupe group"
    ),
    Heading.LEVEL: _set("niveau level year year_group grade_level"),
    Heading.ROLE: _set("role roles type statut status profil fonction"),
    Heading.OTHER: _set(
        "grade age sexe sex genre gender date date_naissance dob date_birth birthday no numero "
        "ine number ville city notes note remarques comments"
    ),
}
_ACCOUNTS = _set("id identifiant login user username utilisateur email mail courriel password")
_LABELS = _PEOPLE | _set(
    "liste list classe class roster register ecole school college lycee institut groupe group "
    "annee year grade total effectif effectifs export exporte exported edite imprime printed "
    "generated atelier club cp ce1 ce2 cm1 cm2 ulis trimestre rentree moyenne average "
    "filles garcons girls boys mme madame monsieur mrs mr ms teacher enseignant enseignante "
    "professeur aesh"
)
# Surnames too: PAGE Ana is a child.
_LABELS_ALONE = _set("page sur test points possible moy staff parent guardian")


def heading(cell: str) -> Heading | None:
    """The kind of column that a cell heads, if any.

    `Prénom de l’élève` is a first name; `Prénom du responsable` is no heading that we know.
    """
    words = _words(cell)
    rest = " ".join(word for word in words if word not in _PEOPLE)
    if words and not rest:
        return Heading.PERSON
    if rest in _ACCOUNTS or re.split(r" (?:d['’])?", name_key(cell))[-1] in _ACCOUNTS:
        return Heading.ACCOUNT
    return next((kind for kind, known in _HEADINGS.items() if rest in known), None)


def is_label(cell: str) -> bool:
    """Whether a cell is a title, a total or an adult.

    Only the first word counts, so Ana List stays in her class.
    """
    words = [word for word in _words(cell) if not word.isdecimal()]
    alone = all(word in _LABELS or word in _LABELS_ALONE for word in words)
    return bool(words and (words[0] in _LABELS or alone)) or bool(re.search("^(#|```)|:", cell))


def is_address(cell: str) -> bool:
    """Whether a cell holds an email or web address."""
    return bool(re.search(r"\w@\w|://|^www\.", cell))


def says_pupil(cell: str) -> bool:
    """Whether a cell has a word such as "pupil", "élève" or "player"."""
    return not _PEOPLE.isdisjoint(_words(cell))


def could_be_name(cell: str) -> bool:
    """Whether a cell may be a name, and is not a date, a mark, an address or a lone F or M."""
    letters = sum(map(str.isalpha, cell))
    return letters > cell.isascii() and not re.search(r"[@/]|\d\d|[^\W\d]\d|\d[^\W\d]", cell)


def _words(cell: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", name_key(cell)) if word not in _FILLERS]
