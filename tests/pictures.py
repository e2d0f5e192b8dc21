"""Remakes the manual's pictures of the page and of the terminal, from the real product.

Run with `uv run --group ci python -m tests.pictures`.
"""

import asyncio
import base64
import os
import tempfile
from pathlib import Path

from companion.ui.terminal.app import CompanionApp
from tests.driving import playing
from tests.web.browser import Host, Tab, build_site, playwright_chromium

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PLAYERS = "Ana,Ben,Chloé,Dan"
DICE = "2 4 stop 5 stop 3 3 stop 3 1 stop 1 2 stop 4 1".split()  # noqa: SIM905
ROW = "<body style='display:flex;gap:16px;width:max-content;background:#0b4f6c;padding:16px'>"


def phone_screens(tab):
    tab.open("lang=en")
    yield
    tab.follow(f"players={PLAYERS}&deck=8&lang=en&voice=off")
    tab.pad(*DICE)
    yield
    tab.page.emulate_media(color_scheme="dark")
    tab.follow("game=hare&players=Léa,Noé,Zoé&seed=1&lang=en&voice=off")
    tab.tap(5, 4, 2)
    yield
    tab.page.emulate_media(color_scheme="light")
    tab.follow("lang=en&voice=off")
    tab.tap("Learn", "stickers", 3, "From the number")
    tab.pad("0", "5", "1")
    yield


async def terminal():
    game = playing(PLAYERS, keys=True, deck=8)
    app = CompanionApp(game.session)
    async with app.run_test(size=(100, 30)) as pilot:
        for key in DICE:
            await pilot.press(key.replace("stop", "0"))
            await pilot.pause(0.1)
        return app.export_screenshot(title="Mahé")


def main(work):
    screen = asyncio.run(terminal())
    with playwright_chromium() as (launcher, options), Host(build_site(work / "site")) as host:
        browser = launcher.launch(**options)
        tab = Tab(browser.new_context(**PHONE, reduced_motion="reduce"), host.url)
        shots = [base64.b64encode(tab.page.screenshot()).decode() for _ in phone_screens(tab)]
        row = (f"<img style='border-radius:20px' src='data:image/png;base64,{n}'>" for n in shots)
        sheet = browser.new_context(offline=True).new_page()
        for name, markup in (
            ("page", ROW + "".join(row)),
            ("screen", f"<body style='display:grid;width:1100px'>{screen}"),
        ):
            sheet.set_content(markup)
            sheet.locator("body").screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAHE_HOME"]:
        main(Path(os.environ["MAHE_HOME"]))
