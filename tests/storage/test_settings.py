from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.storage.files import StorageError
from companion.storage.settings import Settings, SettingsFile

SAMPLE = (Path(__file__).parent / "samples" / "settings-1.toml").read_text(encoding="utf-8")
STORED = Settings(
    language="fr",
    voice="reader",
    voices={"fr": "roa/fr-be"},
    rate=300,
    volume=80,
    earcon_volume=0,
    verbosity="brief",
    work_it_out=True,
    theme="light",
    large_view=True,
    minus_is_six=True,
    keys={"scores": "x"},
    pronunciations={"Chloé": "Kloé", "Anaïs": "Anaïsse"},
)


def loaded(tmp_path, content):
    path = tmp_path / "settings.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return SettingsFile(path).load()


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        *(SAMPLE.encode(e) for e in ("utf-8-sig", "utf-16", "cp1252")),
        SAMPLE.replace("\n", "\r").encode("mac-roman"),
    ],
    ids=range(7),
)
def test_version_1_opens_whole_however_it_was_saved(tmp_path, content):
    file = loaded(tmp_path, content)
    assert (file.settings, file.problems) == (STORED, [])


@pytest.mark.parametrize(
    "bad",
    [
        "rate = 9000",
        "rate = fast",
        'rate = "',
        "rate = [",
        "speed = 3",
        "rate",
        'theme = "pink"',
        'keys = { scores = "5" }',
        'keys.dance = "d"',
        'language = "en"',
    ],
)
def test_a_broken_line_is_named_and_costs_nothing_else(tmp_path, bad):
    file = loaded(tmp_path, f'# mine\nlanguage = "fr"\n{bad}\nvolume = 40\n')
    assert [problem.facts["line"] for problem in file.problems] == [3]
    assert file.settings == Settings(language="fr", volume=40)


@pytest.mark.parametrize(
    ("lines", "wrong", "keys"),
    [
        ('[keys]\nroll = "x"\n[keys]\nstop = "y"', 4, {"roll": "x", "stop": "y"}),
        ('keys = {}\n[keys]\nstop = "y"', 3, {"stop": "y"}),
        ('[key]\nroll = "x"\nstop = "y"', 2, {}),
        ("\f", 2, {}),
    ],
)
def test_a_wrong_heading_is_named_once(tmp_path, lines, wrong, keys):
    file = loaded(tmp_path, f"rate = 200\n{lines}\n")
    assert [problem.facts["line"] for problem in file.problems] == [wrong]
    assert file.settings == Settings(rate=200, keys=keys)


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_misread_accents_are_refused(tmp_path, encoding):
    file = loaded(tmp_path, '[pronunciations]\n"Chloé" = "Kloé"\n'.encode(encoding))
    assert ([problem.reason for problem in file.problems], file.settings) == (
        ["accents"],
        Settings(),
    )


def test_saving_keeps_comments_and_tables(tmp_path):
    file = loaded(tmp_path, "# mine\n[keys]\nscores = 'x'\n")
    file.save(rate=200)
    assert "# mine" in file.path.read_text()
    assert file.load().settings == Settings(rate=200, keys={"scores": "x"})


def test_saving_sets_a_broken_file_aside_and_keeps_its_good_lines(tmp_path):
    file = loaded(tmp_path, "volume = 40\nrate = fast\n")
    file.save(theme="light")
    assert (tmp_path / "settings-broken.toml").read_text() == "volume = 40\nrate = fast\n"
    assert (file.load().settings, file.problems) == (Settings(volume=40, theme="light"), [])


def test_a_newer_file_is_left_alone(tmp_path):
    file = loaded(tmp_path, "version = 2\nrate = 300\n")
    assert [problem.reason for problem in file.problems] == ["newer"]
    with pytest.raises(StorageError):
        file.save(rate=200)
    assert file.path.read_text() == "version = 2\nrate = 300\n"


NAMES = st.sampled_from([*Settings.model_fields, "keys.stop", "voices.de", "pronunciations.A"])
VALUES = st.sampled_from(["1", "-5", '""', '"fr"', "[1]", "{a = 1}", "{fr = 2}", "true", "nan"])
LINES = st.one_of(st.text(max_size=12), st.builds("{} = {}".format, NAMES, VALUES))


@given(st.lists(LINES, max_size=6))
def test_any_file_loads_and_can_be_saved_over(tmp_path, lines):
    (tmp_path / "settings-broken.toml").unlink(missing_ok=True)  # or examples pile up
    file = loaded(tmp_path, "\n".join(lines))
    file.save(rate=222)
    assert (file.load().settings.rate, file.problems) == (222, [])


def test_a_word_processors_quotes_cost_only_their_line_which_is_named(tmp_path):
    (path := tmp_path / "settings.toml").write_text("rate = 200\nlanguage = “fr”\n", "utf-8")
    file = SettingsFile(path).load()
    assert (file.settings.rate, [each.facts["line"] for each in file.problems]) == (200, [2])
