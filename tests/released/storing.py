"""Uses a release as a club would, until it has written every kind of file.

Run from a release's checkout, `python -m tests.released.storing FOLDER` writes the samples to pin.
"""

import json
import os
import shutil
import sys
from pathlib import Path
from random import Random

from companion.learning.practice.menu import practise
from companion.menus import game
from companion.setup import opening
from companion.storage import presets
from companion.storage.settings import SettingsFile
from companion.workshop.doctor import Doctor
from companion.workshop.trace import save_trace
from devices.simulated.kit import SimulatedKit
from tests import school
from tests.driving import Driver, new_session, plan, run
from tests.learning.test_practice import finish
from tests.released import stored
from tests.workshop.volunteer import Volunteer, remembered, wired

SETTINGS = {
    "language": "en",
    "rate": 210,
    "story": False,
    "page_theme": "light",
    "top_row": "&é\"'(-è_çà",
    "keys": {"where": "y"},
    "pronunciations": {"Gaïa": "Gaya"},
}
GAMES = {
    "--players Ana,Chloé --group CM1 --deck 1": "1,2,4,3,1,2,4",
    "--players Ana,Bram,@steady --group CM1 --rules publisher": "4,stop,undo,redo,2,6,3",
    "--players Eva,@expert --no-board --dice virtual": "roll,stop",
    "--game hare --players Ana,Bram,Chloé --group CM1": "7,3,1,2",
}


def use_a_kit(folder):
    kit = SimulatedKit(3)
    Volunteer(kit).work(until="Now . on top").session.close()
    shutil.copytree(folder / "data" / "drafts", folder / "drafts")
    shutil.rmtree(folder / "data" / "drafts")
    kit = SimulatedKit(3)
    volunteer = Volunteer(kit).work()
    (folder / "drafts").rename(folder / "data" / "drafts")
    assert remembered().exists(), volunteer.text

    kit = SimulatedKit(3)
    session, _ = wired(kit)
    planned = plan(session, "Félix,Gaïa,Hugo")
    table = Driver(session, game.play(session, opening.new_table(session, planned)))
    table.wait(1)
    kit.seat(1, 4)
    table.wait(1)
    table.type("stop", "quit")
    save_trace(session, folder / "trace.jsonl")

    session, _ = wired(kit)
    session.listener.update_front_end(scripted=True)
    Driver(session, Doctor(session, folder / "recording.jsonl", 1).consult(stay=False)).wait(60)


def teach(folder):
    school.class_of(school.PUPILS[:6])
    teacher = school.at_home()
    school.choose(teacher, "Groups", "CM1", "Start a session")
    teacher.type("ok", "ok")
    school.choose(teacher, "Send a table", "Table 1")
    next((folder / "data").glob("*.zip")).rename(folder / "table.zip")

    for seed, (call, lines) in enumerate(GAMES.items(), 10):
        run("play", *call.split(), "--seed", seed, "--port", "none", lines=lines.split(","))
    school.released_progress()
    session = new_session(keys=True)
    child = Driver(session, practise(session.listener, Random(1)))
    child.press("1", "1", "4", "enter", "7", "enter")
    finish(child)
    school.record_sum("Ana")
    presets.save_preset(presets.Preset(name="Récré", game="mahe", options={"deck": 4}))
    run("export", "--out", folder / "everything.zip")


if __name__ == "__main__":
    samples = Path(sys.argv[1]).resolve()
    os.environ["MAHE_HOME"] = str(samples / "data")
    SettingsFile().load().save(**SETTINGS)
    use_a_kit(samples)
    teach(samples)
    (samples / "data" / ".lock").unlink()
    found = stored.described(samples)
    (samples / "described.json").write_text(json.dumps(found, ensure_ascii=False, indent=1) + "\n")
