import os
import select
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
import serial

from devices import flashing
from devices.flashing import Avrdude, FlashError, FlashFailure, find_avrdude, flash
from tests import needs

pty = pytest.importorskip("pty", reason="the stand-in boards are pseudo-terminals")

UNO_SIGNATURE = b"\x1e\x95\x0f"
# STK500 commands with arguments, and how many bytes those are.
ARGUMENTS = {b"A": 1, b"B": 20, b"E": 5, b"U": 2, b"V": 4, b"d": 3, b"t": 3}


@pytest.fixture
def avrdude():
    return Avrdude(Path(needs.program("avrdude", "avrdude")))


@pytest.fixture
def terminal():
    """A serial port: the board's end, and the path of the host's."""
    board, host = pty.openpty()
    yield board, os.ttyname(host)
    os.close(board)
    os.close(host)


@contextmanager
def answering(board, answer):
    """Calls `answer(read)` for as long as the host writes, and sends back what it returns."""
    over = threading.Event()

    def read(count):
        data = b""
        while len(data) < count and not over.is_set():
            if select.select([board], [], [], 0.05)[0]:
                data += os.read(board, count - len(data))
        return data

    def serve():
        while not over.is_set():
            os.write(board, answer(read))

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def forgetful_bootloader(signature):
    """Accepts every page, and reads back a blank flash."""

    def answer(read):
        command = read(1)
        arguments = read(ARGUMENTS.get(command, 0))
        page = int.from_bytes(arguments[:2], "big")
        read(page + 1 if command == b"d" else 1)
        replies = {b"A": b"\x04", b"V": b"\x00", b"u": signature, b"t": b"\xff" * page}
        return b"\x14" + replies.get(command, b"") + b"\x10"

    return answer


def script(folder, body):
    path = folder / "avrdude"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return Avrdude(path)


def failure(*arguments, **options):
    with pytest.raises(FlashError) as caught:
        flash(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(
    ("signature", "reason"),
    [(b"\x1e\x94\x06", FlashFailure.WRONG_CHIP), (UNO_SIGNATURE, FlashFailure.VERIFICATION_FAILED)],
)
def test_a_faulty_board(avrdude, terminal, signature, reason):
    board, port = terminal
    with answering(board, forgetful_bootloader(signature)):
        error = failure(avrdude, port)
    assert error.reason is reason, error.output


def test_a_device_that_is_no_bootloader(avrdude, terminal):
    board, port = terminal
    with answering(board, lambda read: read(2) and b"?"):
        error = failure(avrdude, port)
    assert error.reason is FlashFailure.NO_ANSWER, error.output


def test_a_configuration_that_avrdude_cannot_read(avrdude, terminal, tmp_path):
    config = tmp_path / "avrdude.conf"
    config.write_text("from another version")
    assert (
        failure(Avrdude(avrdude.program, config), terminal[1]).reason is FlashFailure.AVRDUDE_BROKEN
    )


def test_an_avrdude_that_does_not_start(terminal, tmp_path):
    assert failure(Avrdude(tmp_path / "gone"), terminal[1]).reason is FlashFailure.AVRDUDE_BROKEN


def test_a_port_in_use_is_left_alone(terminal, tmp_path):
    witness = script(tmp_path, f"touch '{tmp_path}/ran'")
    with serial.Serial(terminal[1], exclusive=True):
        assert failure(witness, terminal[1]).reason is FlashFailure.PORT_BUSY
    assert not (tmp_path / "ran").exists()
    flash(witness, terminal[1])
    assert (tmp_path / "ran").exists()


def test_what_is_no_port(tmp_path):
    content = script(tmp_path, "exit 0")
    for port in (str(tmp_path / "unplugged"), str(content.program), "loop://"):
        assert failure(content, port).reason is FlashFailure.PORT_MISSING


@pytest.mark.parametrize(
    ("refusal", "reason"),
    [
        ((13, "could not open port: [Errno 13] Permission denied"), FlashFailure.PORT_DENIED),
        (
            ("could not open port 'COM3': PermissionError(13, 'Accès refusé.')",),
            FlashFailure.PORT_BUSY,
        ),
    ],
)
def test_a_port_the_system_refuses(monkeypatch, tmp_path, refusal, reason):
    def refuse(*_, **__):  # file modes would not stop a test run as root
        raise serial.SerialException(*refusal)

    monkeypatch.setattr(serial, "Serial", refuse)
    assert failure(script(tmp_path, "exit 0"), "port").reason is reason


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("exec sleep 60", FlashFailure.TIMEOUT),
        ("echo 'programmer is not responding' >&2; exec sleep 60", FlashFailure.NO_ANSWER),
    ],
)
def test_an_avrdude_that_never_ends(terminal, tmp_path, body, reason):
    assert failure(script(tmp_path, body), terminal[1], timeout=2).reason is reason


def test_an_unknown_failure_keeps_its_output(terminal, tmp_path):
    error = failure(script(tmp_path, r"printf 'odd \351'; exit 1"), terminal[1])
    assert (error.reason, error.output) == (FlashFailure.UNKNOWN, "odd \N{REPLACEMENT CHARACTER}")


def install(folder, name="avrdude"):
    """Lay out the tools as the Arduino IDE does."""
    program = script(folder / "bin", "exit 0").program.rename(folder / "bin" / name)
    (folder / "etc").mkdir()
    (folder / "etc/avrdude.conf").touch()
    return Avrdude(program, folder / "etc/avrdude.conf")


@pytest.fixture
def bare_home(monkeypatch, tmp_path):
    """An empty home folder, and no avrdude on PATH."""
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(flashing.shutil, "which", lambda name: None)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path / "Programs"))
    return tmp_path


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("linux", ".arduino15/packages/arduino/tools/avrdude/6.3.0-arduino17"),
        ("linux", "arduino-1.8.19/hardware/tools/avr"),
        ("darwin", "Library/Arduino15/packages/arduino/tools/avrdude/6.3.0-arduino17"),
        ("darwin", "Applications/Arduino.app/Contents/Java/hardware/tools/avr"),
        ("win32", "Local/Arduino15/packages/arduino/tools/avrdude/6.3.0-arduino17"),
        ("win32", "Programs/Arduino/hardware/tools/avr"),
    ],
)
def test_the_ide_copy_is_found_with_its_configuration(monkeypatch, bare_home, platform, folder):
    copy = install(bare_home / folder, "avrdude.exe" if platform == "win32" else "avrdude")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = find_avrdude()
    assert found == copy


def test_the_newest_whole_copy_wins_and_path_beats_them_all(monkeypatch, bare_home):
    monkeypatch.setattr(sys, "platform", "linux")
    tools = bare_home / ".arduino15/packages/arduino/tools/avrdude"
    install(tools / "6.3.0-arduino9")
    newer = install(tools / "6.3.0-arduino17")
    install(tools / "8.0.0-arduino1").config.unlink()
    assert find_avrdude() == newer

    monkeypatch.setattr(flashing.shutil, "which", lambda name: str(bare_home / name))
    assert find_avrdude() == Avrdude(bare_home / "avrdude")


def test_no_avrdude_anywhere(monkeypatch, bare_home):
    monkeypatch.delenv("PROGRAMFILES", raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")  # where every folder searched can be redirected
        found = find_avrdude()
    assert found is None
