"""The trace of a game on a simulated kit: kept, saved and replayed."""

import codecs
import errno
import shutil
from concurrent.futures import Executor, Future
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.cli.main import main
from companion.kit.trace import store, table
from companion.kit.trace.reading import read_start, read_trace
from companion.menus import game
from companion.menus.home import resume
from companion.menus.kit import kit_menu
from companion.setup import opening
from companion.storage import journal
from companion.storage.formats import write_model
from companion.table.events import LinkChanged
from companion.text.words import RefusalError, Words
from companion.workshop.recording import read_recording
from companion.workshop.trace import save_trace
from devices.link import LinkChange
from devices.recording import Replay
from devices.simulated.kit import SimulatedKit
from tests.devices.bench import calibration_of
from tests.driving import Driver, new_session, plan
from tests.replaying import Replayed, cut
from tests.school import of_group
from tests.workshop.volunteer import remembered, wired


class Game(Driver):
    def __init__(self, plugged=True, worker=None, players="Zoé,Barnabé,Quentin"):
        self.kit = SimulatedKit(3)
        session, self.cable = wired(self.kit)
        self.cable.plugged = plugged
        if worker:
            session.platform.new_worker = worker
        write_model(calibration_of(3), remembered())
        planned = of_group(plan(session, players, cards="virtual"), "Coquelicots")
        super().__init__(session, game.play(session, opening.new_table(session, planned)))
        self.wait(2)

    def turn(self, face):
        """A first move, from the raft."""
        self.kit.seat(1, face)
        self.wait(1)
        self.kit.put(face)
        self.kit.clear(1)
        self.wait(1)
        self.kit.press()
        self.wait(2)

    def record(self):
        return [entry for _, entry in journal.read(self.table.journal.path).entries]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "trace.jsonl"


def saved(file):
    save_trace(new_session(), file)
    return file


def test_a_game_is_saved_without_names_and_replays_to_the_same_record(file, home, capsys):
    played = Game()
    played.turn(4)
    played.cable.plugged = False
    played.wait(3)
    played.type(2, "stop", "undo", "redo", "Zoé")
    played.kit.put(2)
    played.cable.plugged = True
    played.wait(4)
    played.kit.press()
    played.wait(1)
    played.type(3)
    played.turn(6)
    record = played.record()
    assert {entry.by for entry in record} == {"board", "keys"}

    # The game is still open, as if it had been killed.
    assert main(["doctor", "--trace", str(file), "--plain", "--voice", "off"]) == 0
    assert str(file) in capsys.readouterr().out
    for kept in (file, *(home / "trace").iterdir()):
        for name in ("Zo", "Barnab", "Quentin", "Coquelicots", home.parent.name, "/"):
            assert name.encode() not in kept.read_bytes()
    replayed = Replayed(file)
    assert replayed.entries == replayed.traced == record
    assert LinkChanged("lost") in replayed.remarks


def test_the_keys_of_a_halt_are_replayed(file):
    played = Game()
    played.kit.seat(2, 4)
    played.wait(1)
    played.type(9, 3, 0, 9)
    played.kit.clear(2)
    played.wait(1)
    played.kit.seat(1, 2)
    played.wait(1)
    played.type(0)
    played.wait(1)
    assert (played.state.square_of(1), played.state.square_of(2)) == (3, 2)
    assert Replayed(saved(file)).entries == played.record()


def test_the_board_is_replayed_from_its_frames_alone(file):
    Game().turn(4)
    lines = saved(file).read_bytes().splitlines(keepends=True)
    file.write_bytes(b"".join(line for line in lines if b'"frame"' not in line))
    replayed = Replayed(file)
    assert replayed.traced
    assert replayed.entries == []


def test_a_long_game_keeps_its_end_and_the_position_there(file, home, monkeypatch):
    monkeypatch.setattr(table, "PART_BYTES", 100_000)
    monkeypatch.setattr(store, "PARTS", 3)
    played = Game()
    played.turn(4)
    played.type(2, "undo")
    played.wait(45)
    played.type("redo", "stop")
    played.kit.put(2)
    played.wait(3)
    played.turn(6)
    assert sum(part.stat().st_size for part in (home / "trace").iterdir()) < 370_000
    replayed = Replayed(saved(file))
    assert len(replayed.entries) < len(played.record())
    assert replayed.entries[0].entry == "redo"
    assert replayed.entries == played.record()[-len(replayed.entries) :]
    assert replayed.table.state.stacks == played.state.stacks


def test_a_computer_player_is_replayed(file):
    played = Game(players="Zoé,@steady")
    played.turn(4)
    assert Replayed(saved(file)).entries == played.record()
    assert played.state.to_act == 0


@pytest.fixture
def second_turn(file, tmp_path):
    """A game, and a trace of it that begins with a turtle already on square 4."""
    played = Game()
    played.turn(4)
    start = played.session.platform.clock() - 1
    played.turn(6)
    cut(saved(file), start, start + 60, tmp_path / "cut.jsonl")
    return played, tmp_path / "cut.jsonl"


def test_a_cut_trace_begins_at_the_position_there(second_turn):
    played, path = second_turn
    assert read_start(path)[1].state.stacks[4]
    replayed = Replayed(path)
    assert replayed.entries == replayed.traced == played.record()[2:] != []


def test_a_resumed_trace_follows_the_simulated_kit_and_writes_nothing(second_turn, home):
    played, path = second_turn
    session, _ = wired(Replay(read_recording(path)))
    remembered().unlink()
    files = {each: each.read_bytes() for each in home.parent.rglob("*.jsonl")}
    driver = Driver(session, resume(session, path))
    driver.wait(13)
    assert "This is a trace" in driver.transcript[0]
    assert driver.state.stacks == played.state.stacks
    session.close()
    assert {each: each.read_bytes() for each in home.parent.rglob("*.jsonl")} == files


@pytest.mark.parametrize(
    ("call", "good", "bad", "cause"),
    [
        ("simulate --replay", b'"connected"', b'"Connected"', "line 3"),
        ("simulate --replay", b'"tray":true', b'"tray":7', "tray"),
        ("simulate --replay", b'"version":1', b'"version":2', "newer version"),
        ("resume", b'"game":"mahe"', b'"game":"go"', "does not know"),
        ("resume", b'"deck":20', b'"deck":99', "first line"),
        ("resume", b'"entries":[]', b'"entries":[{"entry":"redo"}]', "entries 1"),
    ],
)
def test_a_spoilt_trace_is_refused_with_its_cause(file, capsys, call, good, bad, cause):
    Game()
    file.write_bytes(saved(file).read_bytes().replace(good, bad, 1))
    assert main([*call.split(), str(file), "--voice", "off"]) == 2
    assert cause in capsys.readouterr().err


def test_a_trace_saved_again_by_a_windows_editor_is_the_same(file):
    Game()
    before = read_trace(saved(file))
    file.write_bytes(codecs.BOM_UTF8 + file.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert read_trace(file) == before


def test_only_a_game_whose_kit_answers_replaces_the_trace(tmp_path):
    Game().turn(4)
    Game(plugged=False).type(3)
    assert Replayed(saved(tmp_path / "first")).traced
    Game()
    assert not Replayed(saved(tmp_path / "second")).traced


def test_leaving_closes_the_kit_and_keeps_the_last_input(file):
    played, closed = Game(), []
    played.cable.close = lambda: closed.append(True)
    played.type(3)
    played.session.close()
    assert len(Replayed(saved(file)).entries) == 1
    assert closed


class Stalled(Executor):
    jobs = 0

    def submit(self, *job):
        self.jobs += 1
        return Future()


def test_a_stalled_disk_holds_up_nothing_and_fills_no_memory():
    worker = Stalled()
    played = Game(worker=lambda: worker)
    played.turn(4)
    played.wait(90)
    assert played.state.stacks[4]
    assert worker.jobs < 130


def refuse_writing(monkeypatch, folder, code):
    real = Path.open

    def opened(path, mode="r", *rest, **named):
        if path.parent == folder and mode != "rb":
            raise OSError(code, "refused")
        return real(path, mode, *rest, **named)

    monkeypatch.setattr(Path, "open", opened)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_ends_the_trace_and_not_the_game(file, home, monkeypatch, code):
    played = Game()
    with monkeypatch.context() as patch:
        refuse_writing(patch, home / "trace", code)
        played.turn(4)
    played.turn(2)
    assert played.state.stacks[4]
    assert played.state.stacks[2]
    assert Replayed(saved(file)).traced == []


def test_the_last_free_space_is_left_to_the_journal(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
    Game().turn(4)
    assert store.latest_parts() == []


def test_a_line_torn_by_a_kill_is_left_out(file):
    Game().turn(4)
    [part] = store.latest_parts()
    part.write_bytes(part.read_bytes()[:-30])
    assert Replayed(saved(file)).entries


def test_a_damaged_trace_says_so(file):
    Game()
    store.latest_parts()[0].write_bytes(b"\0" * 99)
    with pytest.raises(RefusalError) as error:
        saved(file)
    assert error.value.topic == "trace-damaged"
    assert not file.exists()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_doctor_says_why_it_saves_nothing(file, language, capsys):
    def refusal(path):
        assert main(["doctor", "--trace", str(path), "--lang", language, "--voice", "off"]) == 2
        return capsys.readouterr().err.strip()

    words = Words(language)
    assert refusal(file) == words.text("trace-none")
    Game()
    assert refusal(file / "x") == words.text("file-no-folder", file="x")
    file.write_text("mine")
    assert refusal(file) == words.text("file-exists", file=file.name)
    assert file.read_text() == "mine"


def test_the_menu_saves_it_with_the_recordings(home):
    session = new_session()
    menu = Driver(session, kit_menu(session))
    assert menu.type(9)[0].startswith("There is no trace")
    Game()
    assert menu.type(9)[0].startswith("The trace is saved")
    [file] = (home / "recordings").iterdir()
    assert LinkChange.CONNECTED in [line.link for line in read_trace(file)[1]]
