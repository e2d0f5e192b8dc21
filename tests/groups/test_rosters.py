"""Class lists as schools save them."""

import csv
import io
import re
import unicodedata
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.groups.class_lists.errors import DoubtError, RosterError
from companion.groups.class_lists.names import ListedName, told_apart
from companion.groups.class_lists.roster import EVERY_CLASS, ClassList
from companion.storage.accents import looks_garbled
from companion.storage.files import StorageError
from companion.storage.journal import Seat
from companion.storage.names import name_key
from companion.text.words import LANGUAGES, Words

FILE = Path("class.csv")
THREE = ("Ana", "Ben", "Chloé")


def names(text, **answers):
    return tuple(told_apart(ClassList.parse(text, FILE).roster(answers, unasked=35).pupils))


def names_in(path, **answers):
    return tuple(told_apart(ClassList.read(path).roster(answers).pupils))


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nBen\nChloé",
        "Ana,Ben,Chloé\n",
        "Ana;\nBen;\n;\nChloé;\n",
        "1. Ana\n2. Ben\n3. Chloé\n",
        "name\nAna\n\nBen\nChloé\n",
        "Nom;Classe\nAna;CM1\nBen;CM1\nChloé;CM2\n",
        "Nom;Prénom\nDupont;Ana\nRoux;Ben\nPetit;Chloé\n",
        "sep=|\nLast name|First name\nDupont|Ana\nRoux|Ben\nPetit|Chloé\n",
        "Name,Surname\nAna,Dupont\nBen,Roux\nChloé,Petit\n",
        "FirstName\tLastName\nAna\tDupont\nBen\tRoux\nChloé\tPetit\n",
        "Élèves\n\nNOM;PRENOM\nDupont;Ana\nRoux;Ben\nNOM;PRENOM\nPetit;Chloé\nTotal;3\n",
        "Prénom du responsable;Prénom de l’élève\nEva;Ana\nLuc;Ben\nMax;Chloé\n",
        "Prénom;Prénom usuel\nAnastasia;Ana\nBenjamin;Ben\nChloé;Chloé\n",
        "Prénom 1;Prénom 2\nAna;Eva\nBen;Luc\nChloé;\n",
        "Élève;Né(e) le\nDUPONT Ana;01/02/2016\nde LA TOUR Ben;03/04/2016\nPETIT Chloé;\n",
        "Student\nDupont, Ana\nRoux, Ben\nPetit, Chloé\n",
        '"Dupont, Ana"\n"Roux, Ben"\n"Petit, Chloé"\n',
        "1;DUPONT;Ana;F;CM1\n2;ROUX;Ben;M;CM1\n3;PETIT;Chloé;F;CM1\n",
        "Classe de Mme Roux, 2026\nAna\nBen\nChloé\n3 élèves\n",
        "```csv\nAna\nBen\nChloé\n```\n",
        "CM1,Ana\nCM1,Ben\nCM2,Chloé\n",
        "Classe;Prénom;Remarques\nCM1;Ana;braille\nCM1;Ben;\nCM1;Chloé;\n",
        "Liste de classe;2026\nAna;9\nBen;10\nChloé;9\n",
        "Les petites tortues\n\nAna\nBen\nChloé\n",
        "Classe;CM1\nAna;9\nBen;10\nChloé;9\n",
        "Liste des élèves, CM1, salle 4\nPrénom;Âge\nAna;9,5\nBen;10\nChloé;9,5\n",
        'Prénom,Remarques\nAna,"braille,\nloupe"\nBen,\nChloé,\n',
        "1 DUPONT Ana\n2 ROUX Ben\n3 LE GALL Chloé\n",
        "01 - Ana\n02 - Ben\n03 - Chloé\n",
        "DUPONT Ana (CM1)\nROUX Ben (CM1)\nPETIT Chloé (CM2)\n",
        "Ana (CM1)\nBen\nChloé\n",
        "DUPONT Ana CM1\nROUX Ben - CM1\nPETIT Chloé 6e B\n",
        "DUPONT Ana 01/02/2016;12\nROUX Ben 03/04/2016;9\nPETIT Chloé 05/06/2016;11\n",
        "Nom;Prénom(s)\nDUPONT;Ana, Marie, Jeanne\nROUX;Ben\nPETIT;Chloé, Eva\n",
        "Prénoms;Âge\nAna, Marie;9\nBen;9\nChloé, Eva;9\n",
        "Élève\nDUPONT Ana, Marie\nRoux, Ben, Luc\nPARENT Chloé\n",
        "Legal Forename,Preferred Surname,Preferred Forename\nAnne,A,Ana\nBen,B,\nClo,C,Chloé\n",
        'Nom;Sexe;;Entrée\n"DUPONT Ana";F;;Début\n"ROUX Ben";M;;Janvier\n"PETIT Chloé";F;;Mars\n',
        "Nom;Régime\nAna;Externe\nBen;Externe\nChloé;Externe\n",
        "NOM;PRENOM\nDUPONT;ANA\nROUX;BEN\nPETIT;CHLOÉ\n",
        "Prénom;Accompagnement\nAna;AESH\nBen;\nChloé;Parent\n",
        "Prénom;Statut\nAna;Externe\nBen;Interne\nChloé;\n",
        "Prénom\n\u200bAna\u00a0\n Ben \n" + unicodedata.normalize("NFD", "Chloé"),
    ],
)
def test_the_first_names_are_found(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    ("text", "reason", "line"),
    [
        ("", "empty", None),
        ("Nom;Prénom\n;\n", "empty", None),
        ("1;2\n3;4\n", "no-names", None),
        ("Dupont;Ana\nRoux;Ben\n", "no-heading", None),
        ("Prénom;Prénom\nAna;Eva\nBen;Luc\n", "two-headings", None),
        ("Nom;Petit nom\nDupont;Ana\nRoux;Ben\n", "two-headings", None),
        ("Nom,Prénom\nDupont,Ana\nRoux, fils,Ben\n", "ragged", "3"),
        ('Nom;Prénom\nDupont;"Ana\nRoux;Ben\n', "open-quote", "2"),
        ('Ana\n"Ben\nChloé\n', "open-quote", "2"),
        ("Ana\nBen\n" + "x" * 61, "long-name", "3"),
        ("SIS ID,School SIS ID,Username\n1,7,ADupont\n2,7,BRoux\n", "no-names", None),
        ("Nom d’utilisateur\nadupont\nbroux\n", "no-names", None),
        ("Login;Classe\nadupont;CM1\nbroux;CM1\n", "no-names", None),
        ("Ana\n" * 5001, "huge", None),
        ("Ana\n" * 201, "too-many", None),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(text, reason, line):
    with pytest.raises(RosterError) as refused:
        names(text)
    assert (refused.value.reason, refused.value.facts.get("line")) == (reason, line)
    assert all(Words(language).has(f"roster-{reason}") for language in LANGUAGES)


def test_the_column_can_be_chosen():
    text = "Dupont;Léa\nRoux;Léa\nPetit;Ben\n"
    with pytest.raises(DoubtError) as refused:
        names(text)
    assert refused.value.choices == {0: ["Dupont", "Roux"], 1: ["Léa", "Léa"]}
    assert names(text, column=1) == ("Léa D", "Léa R", "Ben")


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Nom;Prénom\nA;Ana\nRoux;\nB;Ben\nC;Chloé\n", {3: "Roux"}),
        ("Zoé\nPrénom\nAna\nBen\nChloé\n", {1: "Zoé"}),
        ("CM1\nAna\nBen\nCM2\nChloé\n", {1: "CM1", 4: "CM2"}),
        ("Ana\nMme Roux\nBen\nChloé\nMardi 12 mai\n", {2: "Mme Roux", 5: "Mardi 12 mai"}),
        (
            "Élève\nDUPONT Ana\nROUX Ben\nPETIT Chloé\n2 filles, 1 garçon\nPage 1/1\n",
            {5: "2 filles, 1 garçon", 6: "Page 1/1"},
        ),
        ("1 Ana\n2 Ben\n3 Chloé\n3 élèves\nPage 1 sur 2", {4: "3 élèves", 5: "Page 1 sur 2"}),
        ("1 Ana\n2 Ben\n3 Chloé\nMardi 12 mai", {4: "Mardi 12 mai"}),
        ("Les tortues\n\nDUPONT Ana\nROUX Ben\nLE GALL Chloé", {1: "Les tortues"}),
        ("Ana\nBen\nChloé\n3 inscrits\n", {4: "3 inscrits"}),
        (
            "3 élèves;Moyenne\n;1\nDUPONT Ana;12,5\nROUX Ben;9\nPETIT Chloé;8\nMoy. classe :;10\n",
            {1: "3 élèves", 2: "", 6: "Moy. classe :"},
        ),
        (
            'Student,ID,Section\n  Points Possible,,\n"Day, Ana",1,Room 4\n"Fox, Ben",2,Room 4\n'
            '"Student, Test",9,Room 4\n"Page, Chloé",3,Room 4\n',
            {2: "Points Possible", 5: "Student, Test"},
        ),
        ("givenName,role\nAna,student\nEva,proctor\nBen,student\nChloé,student", {3: "Eva"}),
        ("Prénom;Fonction\nEva;Enseignante\nAna;\nBen;\nChloé;Déléguée\n", {2: "Eva"}),
        ("Ana;Élève\nBen;Élève\nChloé;Élève\nEva;AESH\n", {4: "Eva"}),
    ],
)
def test_a_row_that_is_no_child_is_left_out_and_named(text, left_out):
    assert names(text) == THREE
    assert dict(ClassList.parse(text, FILE).roster({}).left_out) == left_out


def test_notes_tell_namesakes_apart_and_short_capitals_are_kept():
    assert names("Léa (CM1)\nLéa (CM2)\nAJ\nTom 2") == ("Léa CM1", "Léa CM2", "AJ", "Tom 2")
    assert names("JO\nJEAN-NOËL\nN'GOLO") == ("Jo", "Jean-Noël", "N'Golo")


def school(size):
    children = ["".join(letters).title() for letters in product("bdfgjk", "aiou", "lmnprstvz", "o")]
    rows = (f"{name};CM1;Classe {n % 3}" for n, name in enumerate(children[:size]))
    return children[:size], "Prénom élève;Niveau;Libellé classe\n" + "\n".join(rows)


@pytest.mark.parametrize(("size", "whole"), [(36, True), (210, False)])
def test_a_school_is_asked_for_its_class(size, whole):
    children, text = school(size)
    with pytest.raises(DoubtError) as doubt:
        names(text)
    assert doubt.value.choices[1] == ["Classe 1", str(size // 3)]
    assert (EVERY_CLASS in doubt.value.choices) is whole
    assert list(names(text, **{"class": 1})) == children[1::3]


def test_a_class_of_several_groups_is_taken_whole():
    children, text = school(35)
    assert list(names(text)) == children


def test_names_stay_text():
    odd = ("[b]Ana[/]", "{ $x }", "=A", "<b>", "@steady", "O'Neil", "明")
    assert names("First name\n" + "\n".join(odd)) == odd


@pytest.mark.parametrize(
    ("pupils", "expected"),
    [
        ([("Léa", "MARTIN"), ("Lea", "Roux")], ["Léa M", "Lea R"]),
        ([("Léa", "MARTIN"), ("Léa", "Morel")], ["Léa Martin", "Léa Morel"]),
        ([("Léa", "*Martin"), ("Léa", "Roux")], ["Léa M", "Léa R"]),
        ([("Léa", "Roux"), ("Léa", "Roux")], ["Léa 1", "Léa 2"]),
        ([("Léa", ""), ("léa", ""), ("Léa 1", "")], ["Léa 2", "léa 3", "Léa 1"]),
    ],
)
def test_equal_names_are_told_apart(pupils, expected):
    assert told_apart([ListedName(*pupil) for pupil in pupils]) == expected


FIRST_NAMES = ["Ana", "Ben", "Chloé", "Jean-Noël", "Marie Lou", "Éloïse", "N'Golo", "Zoé", "Li"]


@given(
    children=st.lists(st.sampled_from(FIRST_NAMES), min_size=2, unique=True),
    columns=st.permutations(["Prénom", "Nom", "Né le", "Remarques"]),
    separator=st.sampled_from(",;\t|"),
    saved=st.sampled_from(
        [
            *product(["utf-8", "utf-8-sig", "utf-16"], ["\n", "\r\n", "\r"]),
            *product(["cp1252"], ["\n", "\r\n"]),
            ("mac-roman", "\r"),
        ]
    ),
    quoting=st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
    title=st.sampled_from([[], ["École Braille, CM1"], ["Élèves", "", ""], ["Classe", "6e B"]]),
    remark=st.text(' ,;|"\nab1', max_size=8),
    blanks=st.booleans(),
)
def test_however_it_is_saved_the_same_children_come_back(
    tmp_path, children, columns, separator, saved, quoting, title, remark, blanks
):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting)
    writer.writerows([title, columns])
    for child in children:
        cells = {"Prénom": child, "Nom": "Dupont, fils", "Né le": "01/02/2016", "Remarques": remark}
        writer.writerows([[cells[column] for column in columns], *[["", ""]] * blanks])
    path = tmp_path / "class.csv"
    encoding, ending = saved
    path.write_bytes(re.sub("\r?\n", ending, text.getvalue()).encode(encoding))
    assert names_in(path) == tuple(children)


ACCENTED = "Léa Anaïs Loïc Maël Inès Éloïse François Jérôme Benoît Côme Théo Zoé Adèle Andrée"


@pytest.mark.parametrize("name", [*ACCENTED.split(), *ACCENTED.upper().split(), "Šimon", "Sœur"])
def test_the_accents_that_excel_writes_on_windows_are_read(tmp_path, name):
    (tmp_path / "class.csv").write_bytes(f"Ben\r\n{name}\r\nTom".encode("cp1252"))
    assert names_in(tmp_path / "class.csv") == ("Ben", name.title(), "Tom")
    assert not looks_garbled(name)


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("name", [*ACCENTED.split(), "LÉA", "ZOÉ"])
def test_accents_taken_for_those_of_windows_are_noticed(tmp_path, name, encoding):
    (tmp_path / "class.csv").write_bytes(f"Ben\r\n{name}\r\nTom".encode(encoding))
    assert list(map(looks_garbled, names_in(tmp_path / "class.csv"))) == [False, True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["Sa‘id", "Ka‘iulani", "Miloš", "Jean-Éric", "McKay", "Đức"])
def test_a_rare_name_is_not_doubted(tmp_path, name, encoding):
    (tmp_path / "class.csv").write_text(f"Ben\n{name}\nTom", encoding)
    assert names_in(tmp_path / "class.csv") == ("Ben", name, "Tom")
    assert not looks_garbled(name)


PIECES = [*FIRST_NAMES, *",;\t|\"'\n\n\n #=«»", "Nom", "Prénom", "Total", "DUPONT", "de", "1. "]
PIECES += ["sep=;", "x" * 58, "ß", "\u0301", "\u200b", "Classe", "Élève"]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map(
        lambda pieces: "".join(pieces).encode()
    )
    | st.binary(max_size=60)
)
def test_any_bytes_give_distinct_seats_or_a_reason(tmp_path, data):
    path = tmp_path / "class.csv"
    path.write_bytes(data)
    try:
        try:
            found = names_in(path)
        except DoubtError as error:
            assert all(error.choices.values())
            found = names_in(path, **{error.doubt: max(error.choices)})
    except StorageError as error:
        subject = "roster" if isinstance(error, RosterError) else "file"
        assert Words("en").has(f"{subject}-{error.reason}")
    else:
        assert found
        assert len({name_key(Seat(name=name).name) for name in found}) == len(found)


def test_a_table_with_a_line_for_each_mark_is_no_class_list():
    text = "Player,Score\n" + "".join(f"Ana,{n}\nBen,{n}\n" for n in range(5))
    with pytest.raises(RosterError, match="repeats"):
        names(text)


@pytest.mark.parametrize("heading", ["", "Prénom\n"])
def test_addresses_are_no_names(tmp_path, heading):
    path = tmp_path / "class.csv"
    path.write_text(f"{heading}ana.dupont@ecole.example\nben.petit@ecole.example\n", "utf-8")
    with pytest.raises(RosterError, match="addresses"):
        ClassList.read(path).roster({})
