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

from companion.storage.files import StorageError
from companion.storage.journal import Seat
from companion.storage.names import name_key
from companion.storage.rosters.columns import (
    RosterError,
    WhichColumnError,
    parse_roster,
    read_roster,
)
from companion.storage.rosters.names import Pupil, told_apart
from companion.text.words import LANGUAGES, Words

FILE = Path("class.csv")
THREE = ("Ana", "Ben", "Chloé")


def names(text):
    return parse_roster(text, FILE).names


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
        ("Ana\nChloÃ©\n", "accents", "2"),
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
    with pytest.raises(WhichColumnError) as refused:
        names(text)
    assert refused.value.columns == {0: ["Dupont", "Roux"], 1: ["Léa", "Léa"]}
    assert parse_roster(text, FILE, 1).names == ("Léa D", "Léa R", "Ben")


def test_a_row_that_is_left_out_is_reported():
    roster = parse_roster("Nom;Prénom\nDupont;Ana\nRoux;\nPetit;Chloé\n", FILE)
    assert roster.names == ("Ana", "Chloé")
    assert [(row.line, row.filled) for row in roster.skipped] == [(3, ["Roux"])]


def test_names_stay_text():
    odd = ("[b]Ana[/]", "{ $x }", "=1+1", "<b>", "@steady", "O'Neil", "明")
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
    assert told_apart([Pupil(*pupil) for pupil in pupils]) == expected


def test_a_workbook_is_named_as_such(tmp_path):
    (tmp_path / "class.xlsx").write_bytes(b"PK\x03\x04\0\0")
    with pytest.raises(RosterError, match="not-csv"):
        read_roster(tmp_path / "class.xlsx")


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
    assert read_roster(path).names == tuple(children)


ACCENTED = "Léa Anaïs Loïc Maël Inès Éloïse François Jérôme Benoît Côme Théo Zoé Adèle Andrée"


@pytest.mark.parametrize("name", [*ACCENTED.split(), *ACCENTED.upper().split(), "Šimon", "Sœur"])
def test_the_accents_that_excel_writes_on_windows_are_read(tmp_path, name):
    (tmp_path / "class.csv").write_bytes(f"Ben\r\n{name}\r\nTom".encode("cp1252"))
    assert read_roster(tmp_path / "class.csv").names == ("Ben", name, "Tom")


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("name", [*ACCENTED.split(), "LÉA", "ZOÉ"])
def test_accents_taken_for_those_of_windows_are_refused(tmp_path, name, encoding):
    (tmp_path / "class.csv").write_bytes(f"Ben\r\n{name}\r\nTom".encode(encoding))
    with pytest.raises(RosterError, match="accents"):
        read_roster(tmp_path / "class.csv")


def test_accents_taken_for_those_of_a_mac_are_refused(tmp_path):
    (tmp_path / "class.csv").write_bytes("Chloé\rLéa\r".encode("cp1252"))
    with pytest.raises(RosterError, match="accents") as refused:
        read_roster(tmp_path / "class.csv")
    assert refused.value.facts["name"] == "Chlo?"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["Sa‘id", "Ka‘iulani", "Ana…", "MiloŠ"])
def test_a_list_in_unicode_is_never_doubted(tmp_path, name, encoding):
    (tmp_path / "class.csv").write_text(f"Ben\n{name}\nTom", encoding)
    assert read_roster(tmp_path / "class.csv").names == ("Ben", name, "Tom")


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
            found = read_roster(path).names
        except WhichColumnError as error:
            assert all(error.columns.values())
            found = read_roster(path, max(error.columns)).names
    except StorageError as error:
        subject = "roster" if isinstance(error, RosterError) else "file"
        assert Words("en").has(f"{subject}-{error.reason}")
    else:
        assert found
        assert len({name_key(Seat(name=name).name) for name in found}) == len(found)


def test_a_table_with_a_line_for_each_mark_is_no_class_list():
    text = "Player,Score\n" + "".join(f"Ana,{n}\nBen,{n}\n" for n in range(5))
    with pytest.raises(RosterError, match="repeats"):
        parse_roster(text, Path("marks.csv"))
