"""A whole game in Firefox, which is then resumed with no network."""

import json
import os

import pytest

from tests import needs
from tests.sink import wait_for
from tests.web import games
from tests.web.browser import PATIENCE, UNHURRIED

pytestmark = pytest.mark.web


@pytest.fixture
def firefox(tmp_path):
    needs.package("selenium")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(needs.program("firefox-esr", "firefox-esr"))
    options.add_argument("--headless")
    needs.conda(tmp_path / "conda", "linux-64", "geckodriver")
    service = webdriver.FirefoxService(str(tmp_path / "conda" / "bin" / "geckodriver"))
    with webdriver.Firefox(options, service) as browser:
        yield browser


def test_a_game_is_told_as_in_the_terminal_and_resumes_offline(firefox, host):
    def text(selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)"
        return firefox.execute_script(script, selector)

    def wait(until):
        wait_for(until, "the page", PATIENCE / 1000)

    def replied(said):
        wanted = games.without_hints(said, "fr")
        wait(lambda: any("\n".join(wanted) in each for each in text("#log p:nth-last-child(-n+2)")))

    opening, steps = games.mahe_game("fr")
    firefox.get(f"{host.url}#voice=off")
    wait(lambda: "Works offline." in text("#notes")[0])
    host.down = True
    firefox.get(f"{host.url}#{games.link(games.MAHE, 'fr')}")
    replied(opening)
    firefox.execute_script(UNHURRIED)
    for button, said, _ in steps:
        firefox.find_element("css selector", f'#pad [name="{button}"]').click()
        replied(said)
        if button == "undo":
            address = firefox.current_url
            firefox.get("about:blank")
            firefox.get(address)
            wait(lambda: text("#log p"))
            firefox.execute_script(UNHURRIED)
    state = firefox.find_element("tag name", "main").get_attribute("data-state")
    assert json.loads(state) == steps[-1][2]
    assert "undo" in (button for button, *_ in steps)
