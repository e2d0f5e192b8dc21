"""From a seated die to its announcement, in Chromium, with the real firmware in the emulator.

Run with `uv run python -m tests.benchmarks.kit_in_page`. docs/benchmarks.md explains the figure.
"""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path

from companion.storage.formats import write_model
from devices.ports import kit_id
from devices.simulated.kit import SimulatedKit
from devices.simulated.volunteer import calibrate
from tests.firmware.emulator import Uno, build_emulator
from tests.web.browser import Host, build_site, playwright_chromium
from tests.web.kit import PageVolunteer

SEED = 3
NEXT_REPLY = """() => { window.next = new Promise((resolve) => new MutationObserver(
  () => resolve(Date.now())).observe(document.getElementById("log"), { childList: true })) }"""


def waits(ana: PageVolunteer, count: int) -> list[float]:
    page, dice, found = ana.tab.page, random.Random(SEED), []
    ana.open("players=Ana,Ben,Zoé,Dan&cards=virtual&deck=24&voice=off")
    ana.hear("Here is how we play")
    for _ in range(count):
        ana.shake()
        page.evaluate(NEXT_REPLY)
        ana.kit.seat(1, face := dice.randint(1, 6))
        seated = 1000 * time.time()
        ana.show()
        found.append(page.evaluate("next") - seated)
        ana.hear(f"{face}, for ")
        ana.finish_move()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path)
    parser.add_argument("--dice", type=int, default=60)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, playwright_chromium() as (launcher, options):
        work = Path(folder)
        calibration = calibrate(SimulatedKit(SEED, board=False))
        write_model(calibration, work / "data" / "calibrations" / f"{kit_id('USB')}.json")
        with (
            Host(asked.site or build_site(work / "site")) as host,
            Uno(build_emulator(work / "emulator")) as uno,
            launcher.launch(**options) as browser,
        ):
            ana = PageVolunteer(browser.new_context(), host.url, uno, SEED)
            ana.cable.granted = True
            ana.tab.store(work / "data")
            found = waits(ana, asked.dice)
    median, p95 = statistics.median(found), statistics.quantiles(found, n=20)[-1]
    print(f"{len(found)} dice: {median:.0f} ms at the median, {p95:.0f} ms at p95")


if __name__ == "__main__":
    main()
