"""The page's Python, with no browser. `pytest -m web` has the rest."""

import base64
import json
import os
import signal
import socket
import subprocess
import urllib.request
from contextlib import closing
from pathlib import Path

import pytest

from companion.games.mahe import Mahe
from companion.storage.settings import SettingsFile
from companion.ui.web.page import Page
from companion.ui.web.site import build, declarations, python
from tests.driving import MAHE, objects, run

FOUR = "players=Ana,Ben,Zoé,Dan&voice=off"
AIDS = ["Read a sticker", "Forgotten stop"]
ENGLISH_VOICE = {"id": "d", "name": "Daniel", "language": "en-GB"}


class Script:
    """Stands for the page's script. Each input gives what was said."""

    def __init__(self, fragment, voices=(), **more):
        self.page, self.view = Page(), {}
        self.said = self.send("open", fragment=fragment, voices=list(voices), touch=True, **more)

    def send(self, kind, trouble="", **fields):
        self.page.receive(json.dumps({"type": kind, **fields}))
        self.reply = json.loads(self.page.reply(trouble) or "{}")
        self.view |= self.reply
        self.said = [text for text, _ in self.reply.get("said", [])]
        return self.said

    def pad(self, *names):
        return [self.send("button", name=name) for name in names][-1]

    def tap(self, *starts):
        for start in starts:
            index = next(n for n, each in enumerate(self.labels) if each.startswith(start))
            self.send("entry", index=index, serial=self.view["serial"])
        return self.said

    def open_file(self, path):
        self.send("open", fragment="lang=en&voice=off", voices=[], touch=True)
        self.tap("Files", "Open")
        said = self.send("file", path=str(path))
        return self.tap("Yes") if "Yes" in self.labels else said

    @property
    def labels(self):
        return [entry["label"] for entry in self.view["entries"]]

    @property
    def state(self):
        return json.loads(self.view["state"])


@pytest.fixture
def opened():
    SettingsFile().save()  # as after a first launch
    scripts = []
    yield lambda *call, **more: scripts.append(Script(*call, **more)) or scripts[-1]
    for script in scripts:
        script.page._session.close()


@pytest.mark.parametrize(
    ("fragment", "reason"),
    [
        ("players=Ana,Ben&deck=8x", "deck doit être un nombre entier."),
        ("players=Ana,Ben&deck=99", "--deck doit être un nombre de 1 à 24."),
        ("game=chess", "game doit valoir mahe ou hare."),
        ("players=Tom&Jerry,Ana", "Le lien contient une option que je ne connais pas : Jerry,Ana."),
        ("players=Ana,Ben&save=x", "Le lien contient une option que je ne connais pas : save."),
        ("players=Zo%E9,Ben", "Les accents du lien sont illisibles."),
        ("resume", "Il n’y a pas de partie en cours."),
        ("resume=../settings.toml", "Je ne trouve pas le fichier settings.toml."),
    ],
)
def test_a_bad_link_is_explained_in_its_language_and_starts_no_game(opened, fragment, reason):
    script = opened(f"{fragment}&lang=fr&voice=off")
    assert (script.said[0], script.state) == (reason, None)
    assert "Menu principal" in script.said


def test_a_second_tap_on_a_list_that_has_gone_plays_nothing(opened):
    script = opened(f"{FOUR}&game=hare")
    serial = script.view["serial"]
    assert script.send("entry", index=1, serial=serial)[0].startswith("Ana, square 2")
    state = script.state
    assert (script.send("entry", index=1, serial=serial), script.state) == ([], state)


def test_a_sum_is_answered_by_touch_and_the_pad_stays(opened, home):
    (home / "settings.toml").write_text("work_it_out = true")
    script = opened(FOUR)
    script.pad("1")
    pad, pieces = script.view["pad"], script.view["players"]
    script.pad("1")
    assert (script.labels, script.view["players"]) == ([*"7890"], pieces)
    script.tap("8")
    assert script.pad("ok")[0] == "Not 8."
    assert script.pad("4", "ok")[0] == "Yes!"
    assert (script.view["pad"], script.labels) == (pad, AIDS)


def test_turtle_7_can_be_chosen_by_touch(opened, tmp_path):
    journal = tmp_path / "game.jsonl"
    objects(
        run("play", "--players", "Ana,Ben", "--rules", "publisher", "--save", journal, "--json")
    )
    header = json.loads(journal.read_text())
    header["options"]["turtles"] = [[1, 7], [2, 3]]
    journal.write_text(json.dumps(header))
    script = opened("voice=off")
    script.open_file(journal)
    script.pad("2", "ok")  # the face-up card
    assert script.tap("Turtle 7")[0] == "Turtle 7."


def test_instructions_follow_the_last_input(opened):
    script = opened(FOUR)
    assert script.send("key", name="f1")[0].endswith("Plus or R has me roll instead.")
    assert "redo" in script.send("line", text="help")[-2]
    script.pad("menu")
    assert script.tap("Help", "Help for this")[0].endswith("Or tap Roll, and I roll for you.")


def test_a_name_is_said_as_it_sounds_and_shown_as_it_is_written(opened, home):
    (home / "settings.toml").write_text('rate = 350\n[pronunciations]\nAna = "Ah na"')
    script = opened("players=Ana,Ben,Zoé,Dan&voice=system", [ENGLISH_VOICE])
    assert script.pad("repeat")[-1] == "Ana to roll."
    utterance = script.reply["sounds"]["utterances"][-1]
    assert (utterance["sentences"], script.reply["sounds"]["rate"]) == (["Ah na to roll."], 2)


def test_with_the_devices_voice_a_move_is_heard_before_it_is_played(opened):
    script = opened("game=hare&players=Ana,Ben,Zoé&voice=system", [ENGLISH_VOICE])
    start = script.state
    script.tap("5 squares")
    said = script.tap("2 squares")
    assert (said[0][:9], said[1], script.state) == ("2 squares", "Tap it again to play it.", start)
    assert script.tap("2 squares")[0].startswith("Ana, square 2")


def test_a_game_is_set_up_with_no_keyboard_and_no_button_is_silent(opened):
    script = opened("lang=en&voice=off")
    script.tap("New game", "Mahé")
    script.pad("2")
    script.tap("Coco", "A computer", "Gentle")
    assert "ok" not in script.view["idle"]
    script.pad("ok")
    assert list(script.state["eggs"]) == ["Coco", "Gentle"]
    assert script.pad("ok") == ["Coco to roll."]


def test_a_setting_that_was_changed_leaves_the_address(opened):
    script = opened("lang=en&voice=off")
    script.tap("Settings", "Language", "Français")
    assert script.view["fragment"] == "voice=off"


def test_a_fault_leads_to_the_menu_and_loses_no_move(opened, monkeypatch, capsys):
    script = opened(f"{FOUR}&lang=en")
    script.pad("4")
    state = script.state
    with monkeypatch.context() as broken:
        broken.setattr(Mahe, "apply", None)
        assert script.pad("stop")[0].startswith("Something went wrong. Here is the main menu")
    assert "TypeError" in capsys.readouterr().err
    script.tap("Resume")
    assert script.state == state


def test_quitting_leads_to_the_menu(opened):
    script = opened(f"{FOUR}&lang=en")
    assert {"The game is saved.", "Main menu"} < set(script.send("line", text="quit"))
    assert script.view["fragment"] == "lang=en&voice=off"


def test_a_file_adds_moves_and_never_takes_any_away(opened, home, tmp_path):
    def saved():
        return sorted(len(path.read_text().splitlines()) - 1 for path in home.glob("games/*"))

    script = opened(f"{FOUR}&lang=en")
    script.pad("4", "menu")
    script.tap("Save and leave", "Files", "Save", "Mahé")
    early, ahead, apart = (tmp_path / f"{name}.jsonl" for name in ("early", "ahead", "apart"))
    for path in (early, ahead, apart):
        path.write_bytes(base64.b64decode(script.reply["download"]["base64"]))
    objects(run("resume", ahead, "--json", lines=["stop", "2"]))
    objects(run("resume", apart, "--json", lines=["1"]))
    (home / "saved-elsewhere.txt").unlink()  # the terminal shares this test's folder

    for path, counts in (
        (early, [1]),
        (ahead, [3]),
        (early, [3]),
        (apart, [2, 3]),
        (apart, [2, 3]),
    ):
        script.open_file(path)
        assert saved() == counts
    (tmp_path / "notes.txt").write_text("hello")
    assert script.open_file(tmp_path / "notes.txt") == [
        "notes.txt is not a saved game.",
        "Which file?",
    ]
    assert saved() == [2, 3]


def test_it_hands_over_what_it_made_and_leaves_the_documents_alone(opened, tmp_path, monkeypatch):
    documents = tmp_path / "Documents"
    (documents / "thesis").mkdir(parents=True)
    (documents / "thesis" / "draft.txt").write_text("years of work")
    monkeypatch.setenv("MAHE_DOCUMENTS", str(documents))
    script = opened(f"{FOUR}&lang=en")
    assert script.reply["download"] is None
    script.pad("4", "menu")
    script.tap("Save and leave")
    for taps, suffix in (
        (("Files", "Save", "Mahé"), ".jsonl"),
        (("For educators", "Reports", "The last game", "Save it as a web"), ".html"),
        (("For educators", "Sheets", "Mahé", "", "Everything", "On swell", "A4"), ".zip"),
    ):
        script.send("open", fragment="lang=en&voice=off", voices=[], touch=True)
        assert script.reply["download"] is None
        script.tap(*taps)
        assert Path(script.reply["download"]["name"]).suffix == suffix
    assert [path.name for path in documents.rglob("*")] == ["thesis", "draft.txt"]
    assert (documents / "thesis" / "draft.txt").read_text() == "years of work"


def test_the_pages_packages_are_the_locked_ones():
    locked = (Path(__file__).parents[2] / "requirements.lock").read_text("utf-8").split()
    pins = (python.HERE / "pins.txt").read_text("utf-8").split()
    assert (len(pins) > 10, [pin for pin in pins if pin not in locked]) == (True, [])


def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = run("web", "--out", tmp_path / "site", "--lang", "fr")
    assert (done.returncode, "il faut Node.js, avec npm" in done.stderr) == (2, True)
    assert not (tmp_path / "site").exists()


def test_another_site_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = run("web", "--out", tmp_path)
    assert (done.returncode, "never overwrite" in done.stderr) == (2, True)
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.skipif(os.name != "posix", reason="it sends Ctrl+C, and its browser is a command")
def test_it_is_served_on_loopback_and_a_taken_port_is_said(tmp_path):
    build.cached_site().mkdir(parents=True)
    (build.cached_site() / "a.wasm").write_text("built")
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        call = [*MAHE, "web", "--voice", "off", "--port", str(taken.getsockname()[1])]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(call, env=os.environ | {"BROWSER": "echo"}, **pipes) as server:
            url, opened = server.stdout.readline().strip(), server.stdout.readline().strip()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{url}a.wasm") as answer:
                served = answer.read(), answer.headers["Content-Type"]
            server.send_signal(signal.SIGINT)
            assert "is taken" in server.communicate(timeout=60)[1]
    assert (url.startswith("http://127.0.0.1:"), opened, server.returncode) == (True, url, 0)
    assert served == (b"built", "application/wasm")


def test_a_computers_move_waits_for_a_button_and_a_missed_face_is_no_die(opened):
    script = opened("players=Ana,@steady&lang=en&voice=off&seed=1")
    assert script.pad("4", "stop")[-1] == "Then tap Continue."
    assert script.labels == ["Continue"]
    before = script.state
    assert script.pad("3")[-1] == "Tap Continue once the piece is in place."
    assert (script.pad("ok"), script.state) == (["Ana to roll."], before)
    assert script.labels == AIDS


def test_a_link_can_do_without_the_board(opened):
    script = opened("players=Ana,@steady&lang=en&voice=off&seed=1&no-board")
    assert script.pad("4", "stop")[-1] == "Ana to roll."
    assert "takes no value" in opened("players=Ana,Ben&lang=en&no-board=false").said[0]


def test_a_sticker_and_a_forgotten_stop_each_have_a_button(opened):
    script = opened(FOUR)
    script.pad("1", "2")
    assert script.tap("Forgotten stop")[0] == "Corrected: Ana had stopped."
    script.pad("1", "4")
    script.tap("Read a sticker", "Circle", "Dot")
    assert script.pad("ok")[0] == "A pointed circle and a dot: 6 eggs for Ben, 6 in all."


def test_the_scripts_types_are_those_of_the_messages():
    assert declarations.PATH.read_text("utf-8") == declarations.declarations()


def test_a_key_that_answers_a_prompt_which_has_gone_plays_nothing(opened):
    script = opened(FOUR)
    serial = script.view["serial"]
    for _ in range(2):
        script.send("button", name="3", serial=serial)
    assert script.pad("stop")[0] == "Ana, square 3."


def test_the_picture_agrees_with_the_words(opened):
    def marked():
        return [each["name"] for each in script.view["players"] if each["mark"]]

    script = opened(FOUR)
    assert (script.view["idle"], marked()) == (["stop", "ok"], ["Ana"])
    script.pad("1", "2", "4")
    assert "stop" in script.view["idle"] and marked() == ["Ana"]  # her card is awaited
    script.pad("3", "2")
    assert (script.view["idle"], marked()) == (["ok"], ["Ben"])


def test_a_piece_goes_along_the_ring_but_is_undone_at_once(opened):
    script = opened(FOUR)
    script.pad("4", "stop")
    assert len(script.view["routes"]["1"]) == 3
    script.pad("undo")
    assert script.view["routes"] == {}


def test_a_set_up_outlasts_going_back_and_a_reload(opened):
    script = opened("lang=en&voice=off")
    script.tap("New game", "Mahé")
    script.pad("3")
    script.send("line", text="Ana")
    script = opened("lang=en&voice=off", draft=script.view["draft"])
    assert script.said[-1].startswith("Name 2 of 3")
    for name in ("Ben", "Zoé"):
        script.send("line", text=name)
    cards = next(
        n for n, each in enumerate(script.view["entries"]) if "20" in each.get("choices", "")
    )
    script.send("entry", index=cards, serial=script.view["serial"], choice=7)
    script.pad("back", "ok")
    script = opened("lang=en&voice=off", draft=script.view["draft"])
    script.pad("ok")
    assert (list(script.state["eggs"]), script.state["cards_left"]) == (["Ana", "Ben", "Zoé"], 8)
    assert script.view["draft"] == ""


def test_the_ending_has_the_ranking_and_plays_again(opened):
    script = opened("players=Ana,Ben&deck=1&lang=en&voice=off")
    script.pad(*"1243124")
    assert [each["place"] for each in script.view["players"]] == [2, 1]
    script.tap("Play again")
    assert (script.view["screen"], script.state["over"]) == ("game", False)


def test_the_risk_of_erasing_is_told_once_and_only_with_something_to_lose(opened):
    def at_the_menu():
        script = opened("lang=en&voice=off", facts={"erasable": True})
        return script, "may erase" in " ".join(script.said)

    script, told = at_the_menu()
    assert (told, script.view["copy"]) == (False, "")
    opened(FOUR).send("line", text="quit")
    assert [at_the_menu()[1] for _ in range(2)] == [True, False]
    script, _ = at_the_menu()
    script.pad("copy")
    assert script.reply["download"]["mime"] == "application/zip"


def voice(identity, language):
    return {"id": identity, "name": identity, "language": language, "default": True}


@pytest.mark.parametrize(
    ("languages", "chosen"), [(["fr"], "com.apple.voice.Thomas"), (["fr-CA"], "canadian")]
)
def test_the_likeliest_voice_is_chosen_where_all_are_the_default(opened, languages, chosen):
    voices = [voice("com.apple.eloquence.fr-FR.Grandma", "fr-FR"), voice("canadian", "fr_CA")]
    voices.append(voice("com.apple.voice.Thomas", "fr_FR"))
    script = opened("lang=fr&voice=system", voices, facts={"languages": languages})
    assert script.reply["sounds"]["utterances"][0]["voice"] == chosen


def test_every_rate_differs_in_webkit(opened):
    rates = []
    for rate in (175, 350, 400, 450):
        SettingsFile().load().save(rate=rate)
        script = opened("lang=en&voice=system", [ENGLISH_VOICE], facts={"apple": True})
        rates.append(script.reply["sounds"]["rate"])
    assert rates == sorted(set(rates)) and (rates[0], rates[-1]) == (1, 2)


def test_a_screen_that_cannot_be_kept_lit_is_told_once(opened):
    script = opened(f"{FOUR}&lang=en", facts={"dims": True})
    assert "Auto-Lock" in script.said[-1] and "Auto-Lock" not in " ".join(script.pad("3"))
