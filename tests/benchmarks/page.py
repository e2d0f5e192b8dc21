"""The page's size, its start beside bare Pyodide's, its answer to a tap, and killing it.

Run with `uv run python -m tests.benchmarks.page`. docs/benchmarks.md explains the figures.
"""

import argparse
import gzip
import random
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from companion.games import hare
from companion.games.hare.advice import best_action
from companion.ui.web.site.python import PYODIDE
from tests.driving import playing
from tests.web import games
from tests.web.browser import PHONE, Host, Tab, build_site, playwright_chromium
from tests.web.killing import kills

BARE_PAGE = """<script type="module">
new Worker("bare.js", { type: "module" }).onmessage = () => (window.readyAt = performance.now());
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
postMessage(0);"""
TIMING = """
window.waits = [];
let tappedAt;
addEventListener("click", (event) => (tappedAt = event.realTime), true);
addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
  window.readyAt ??= performance.now();
  if (tappedAt) waits.push(performance.now() - tappedAt);
  tappedAt = 0;
}).observe(document.getElementById("log") ?? document.head, { childList: true }));
"""
FOUR = "Ana,Ben,Zoé,Dan"


def bare_pyodide(folder: Path) -> Path:
    pack = ["npm", "pack", "--silent", "--prefer-offline", f"pyodide@{PYODIDE}"]
    subprocess.run(pack, cwd=folder, check=True, capture_output=True)
    shutil.unpack_archive(folder / f"pyodide-{PYODIDE}.tgz", folder, filter="data")
    (folder / "package" / "index.html").write_text(BARE_PAGE)
    (folder / "package" / "bare.js").write_text(BARE_WORKER)
    return folder / "package"


def launch_time(chromium, url: str, profile: Path) -> float:
    """In a browser that has just been started, on a profile that has been there before."""
    launcher, options = chromium
    with launcher.launch_persistent_context(profile, **options, **PHONE) as context:
        tab = Tab(context, url, TIMING)
        tab.page.wait_for_timeout(1000)  # the browser's own start is not ours
        tab.page.goto(url)
        return tab.page.wait_for_function("() => window.readyAt", polling=100).json_value()


def starts(chromium, site: Path, work: Path, rounds: int) -> None:
    launcher, options = chromium
    with Host(site) as ours, Host(bare_pyodide(work)) as bare:
        with launcher.launch_persistent_context(work / "ours", **options, **PHONE) as context:
            tab = Tab(context, ours.url)
            tab.open()
            tab.showing("Works offline.")
            tab.tap("Start", "screen reader", "Français")
        launch_time(chromium, bare.url, work / "bare")
        hosts = {"ours": ours, "bare": bare}
        times = {name: [] for name in hosts}
        for _ in range(rounds):
            for name, host in hosts.items():
                times[name].append(launch_time(chromium, host.url, work / name))
    menu, alone = map(statistics.median, times.values())
    print(f"later launch to the menu {menu:.0f} ms, bare Pyodide {alone:.0f}: {menu / alone:.2f}")
    print(f"  the second launch itself: {times['ours'][0] / times['bare'][0]:.2f}")


def hare_places(players: str) -> list[int]:
    terminal, places = playing(players, game="hare", seed=1), []
    while not terminal.state.over:
        action = best_action(terminal.state)
        places.append(hare.legal_actions(terminal.state).index(action) + 1)
        terminal.play(action)
    return places


def taps(chromium, site: Path, work: Path) -> None:
    launcher, options = chromium
    mahe = {"players": FOUR, "seed": 1}
    plays = {
        "Mahé": (mahe, "pad", [step[0] for step in games.mahe_game("fr", mahe)[1]]),
        "Hare and Tortoise": (mahe | {"game": "hare"}, "tap", hare_places(FOUR)),
    }
    profile = launcher.launch_persistent_context(work / "taps", **options, **PHONE)
    with Host(site) as host, profile as context:
        tab = Tab(context, host.url, TIMING)
        for name, (link, act, inputs) in plays.items():
            tab.open(games.link(link, "fr", voice="reader"))
            tab.page.wait_for_timeout(3000)  # the opening is being said
            for each in inputs:
                getattr(tab, act)(each)
                tab.page.wait_for_timeout(150)
            waits = tab.page.evaluate("waits")
            cuts = statistics.quantiles(waits, n=20)
            print(
                f"{name}, {len(waits)} taps: {cuts[9]:.0f} ms, p95 {cuts[18]:.0f}, {max(waits):.0f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="one that is already built")
    parser.add_argument("--launches", type=int, default=9)
    parser.add_argument("--kills", type=int, default=30)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, playwright_chromium() as chromium:
        work = Path(folder)
        site = asked.site or build_site(work / "site")
        files = [path.read_bytes() for path in site.rglob("*.*") if path.name != "kit.bin"]
        packed = sum(len(gzip.compress(data, 6)) for data in files)
        print(f"{packed / 1e6:.2f} MB with gzip, {sum(map(len, files)) / 1e6:.1f} MB without")
        starts(chromium, site, work, asked.launches)
        taps(chromium, site, work)
        chance = random.Random(1)
        waits = [chance.uniform(0, 2) for _ in range(asked.kills)]
        with Host(site) as host:
            counts = list(kills(chromium, host.url, work / "killed", waits))
        whole = sum(kept >= heard for heard, kept in counts)
        print(f"killed {len(counts)} times: every announced input was there {whole} times")


if __name__ == "__main__":
    main()
