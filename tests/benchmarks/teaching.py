"""A teacher's weekly tasks with 100 saved games and with 1,000, in the terminal and on the page.

Run with `uv run --group ci python -m tests.benchmarks.teaching [--site FOLDER]`.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from companion.groups.group import existing_group
from companion.menus import new_game
from companion.storage import journal, saved_games
from companion.storage.identities import new_identity
from companion.storage.settings import SettingsFile
from tests.driving import Driver, launch, new_session, plan
from tests.editions.mahe.test_narrator import played_out
from tests.school import PUPILS, class_of, of_group
from tests.web.browser import PHONE, Host, Tab, playwright_chromium

COUNTS, RUNS = (100, 1000), 5
GROUP = ["3", "1"]
TASKS = {
    "start a session and roll": ([*GROUP, "1", "4", "13", "4", "1", "3"], "rolls 3"),
    "resume the last game": (["2", "3"], "second die"),
    "correct a name": ([*GROUP, "5", "1", "2", "Anna"], "is now Anna"),
    "erase a child": ([*GROUP, "5", "1", "9", "2"], "Ana is erased"),
    "a pupil's report": ([*GROUP, "5", "1", "1", "ok"], "Progress of Ana"),
    "the group's report": ([*GROUP, "7"], "Group CM1"),
    "export the group": ([*GROUP, "8", "1"], "games"),
}
"""The lines, and what shows that they did their work."""


def fill(home, count):
    """Whole games of four from a class of twelve, and one that is not finished."""
    os.environ["MAHE_HOME"] = str(home)
    SettingsFile().save(language="en")
    seats, chance, session = class_of().seats, Random(1), new_session()
    game = Driver(
        session, new_game.start(session, of_group(plan(session, ",".join(PUPILS[:4])), "CM1"))
    )
    played_out(game, 1)
    game.type("quit")
    data = (path := session.last_table.journal.path).read_bytes()
    header = journal.header_in(data)
    path.unlink()
    for number in range(count):
        began = datetime(2020, 1, 1).astimezone() + timedelta(hours=number)
        changes = {
            "id": new_identity(),
            "started": began,
            "players": tuple(chance.sample(seats, 4)),
        }
        text = journal.rewritten(data, header.model_copy(update=changes), lambda seat: seat)
        saved_games.new_path("mahe", began).write_bytes(text)
    saved_games.mark_not_resumable(game.path for game in existing_group("CM1").games())
    launch("play", "--group", "CM1", "--lang", "en", lines=[2])


def in_terminal(home, lines, done):
    """From launch to exit."""
    os.environ["MAHE_HOME"] = str(copy := shutil.copytree(home, home.with_name("copy")))
    began = time.perf_counter()
    result = launch("--lang", "en", "--port", "none", lines=lines)
    assert result.returncode == 0 and done in result.stdout, result.stdout
    took = time.perf_counter() - began
    shutil.rmtree(copy)
    return took


def on_page(browser, url, home, lines, done):
    """From opening the page to the last reply, and the slowest reply alone."""
    with browser.new_context(**PHONE) as context:
        tab = Tab(context, url)
        tab.store(home)
        began, waits = time.perf_counter(), []
        tab.open("lang=en&voice=off")
        for line in lines:
            waits.append(-time.perf_counter())
            said = tab.type(line)
            waits[-1] += time.perf_counter()
        assert done in " ".join(said), said
        return time.perf_counter() - began, max(waits)


def main(work, site):
    homes = [work / str(count) for count in COUNTS]
    for home, count in zip(homes, COUNTS, strict=True):
        fill(home, count)
    for name, task in TASKS.items():
        runs = [[in_terminal(home, *task) for home in homes] for _ in range(RUNS)]
        few, many = map(statistics.median, zip(*runs, strict=True))
        print(f"{name}: {few:.2f} and {many:.2f} s, x{many / few:.2f}", flush=True)
    if site:
        with playwright_chromium() as (launcher, options), Host(site) as host:
            browser = launcher.launch(**options)
            for name, task in TASKS.items():
                (few, quick), (many, slow) = (on_page(browser, host.url, h, *task) for h in homes)
                times = f"{few:.2f} and {many:.2f} s, x{many / few:.2f}"
                print(f"page, {name}: {times}; slowest reply {quick:.2f} and {slow:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a built page, to measure too")
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), parser.parse_args().site)
