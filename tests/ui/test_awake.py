import contextlib
import threading

from companion.cli.bootstrap import desktop_platform
from companion.dialogue.session import Session
from companion.menus import new_game
from companion.ui import awake
from tests.driving import Driver, new_session, plan


def test_the_computer_is_kept_awake_for_the_length_of_a_game(monkeypatch):
    held, released = threading.Event(), threading.Event()

    @contextlib.contextmanager
    def presenting(on_fail):
        held.set()
        yield
        released.set()

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    monkeypatch.setattr(awake, "_DELAY", 0)
    session = Session(new_session().listener, desktop_platform(port="none"))
    game = Driver(session, new_game.start(session, plan(session)))
    assert held.wait(30)
    assert not released.is_set()
    game.type("quit")
    assert released.wait(30)
