"""A whole game in Chromium and in Firefox, under real Orca with a virtual braille display."""

import re
import time

import pytest
from filelock import FileLock

from tests import needs
from tests.orca.desktop import CELLS, CUT, PATIENCE, Desktop, Orca
from tests.sink import wait_for
from tests.web import games
from tests.web.browser import QUIET

pytestmark = pytest.mark.web
GAME = {"players": "Ana,Ben,Zoé,Dan", "deck": 1, "seed": 5}
FLASH_SECONDS = 6
"""Orca takes a live message off the display after 5."""
# By X's key codes, since xdotool would switch Num Lock for each named key.
KEYPAD = dict(zip("123456", ("87", "88", "89", "83", "84", "85"), strict=True))
KEYPAD |= {"stop": "90", "roll": "86", "ok": "104", "repeat": "63", "menu": "106", "undo": "22"}
# No first-run pages, and no request but to the page's host.
FIREFOX = (
    '"browser.aboutwelcome.enabled", false',
    '"browser.shell.checkDefaultBrowser", false',
    '"browser.startup.homepage_override.mstone", "ignore"',
    '"browser.preonboarding.enabled", false',
    '"datareporting.policy.dataSubmissionEnabled", false',
    '"termsofuse.bypassNotification", true',
    '"dom.storageManager.prompt.testing", true',
    '"network.dns.disabled", true',
)


def words(texts):
    return " ".join(re.findall(r"\w+", " ".join(texts)))


class User:
    def __init__(self, desktop):
        self.desktop, self.orca = desktop, Orca(desktop)

    def hear(self, act, reply):
        """All that is spoken after the last cut, once the reply is in it."""
        mark = len(self.orca.spoken())

        def heard():
            return words(" ".join(self.orca.spoken()[mark:]).split(CUT)[-1:])

        act()
        wait_for(lambda: words(reply) in heard(), reply, PATIENCE)
        return heard()

    def press(self, key, reply):
        return self.hear(lambda: self.desktop.press(KEYPAD.get(key, key)), reply)

    def feel(self, text):
        braille = self.orca.braille
        wait_for(lambda: braille.cells.strip().startswith(text[: CELLS - 2]), text, PATIENCE)


def chromium(desktop):
    call = [needs.program("chromium", "chromium"), "--force-renderer-accessibility", *QUIET]
    return [*call, "--no-first-run", "--no-sandbox", "--user-data-dir=chromium"]


def firefox(desktop):
    profile = desktop.new_folder(desktop.folder / "firefox")
    (profile / "user.js").write_text("".join(f"user_pref({each});\n" for each in FIREFOX))
    return [needs.program("firefox-esr", "firefox-esr"), "--no-remote", "--profile", profile]


@pytest.mark.parametrize("browser", [chromium, firefox])
def test_every_reply_is_spoken_once_and_can_stay_under_the_fingers(host, browser, tmp_path):
    opening, steps = games.mahe_game(options=GAME)
    # Orca refuses to run twice for one user.
    with FileLock(tmp_path.parents[1] / "orca.lock"), Desktop() as desktop:
        user = User(desktop)
        link = f"{host.url}#{games.link(GAME, voice='reader')}"
        user.hear(lambda: desktop.spawn(*browser(desktop), link), opening)
        assert any("Loading the companion" in each for each in user.orca.spoken())
        desktop.press("Num_Lock")
        for button, reply, _ in steps[:15]:
            assert user.press(button, reply) == words(reply)

        user.press("Tab", reply)
        for button, reply, _ in steps[15:]:
            assert user.press(button, reply).count(words(reply)) == 1
            user.feel(reply[0])
        time.sleep(FLASH_SECONDS)
        user.feel(reply[0])
        assert " ".join(user.orca.spoken()).count(reply[0]) == 1

        user.press("Tab", ["Type or dictate"])
        for _ in range(2):
            desktop.write("turn")
            user.press("Return", ["The race is over."])
        user.press("Escape", ["Game menu", "1. Play again"])
        desktop.press("shift+Tab")
        user.press("Return", ["Main menu", "1. Play Mahé again"])
