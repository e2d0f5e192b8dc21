"""The page under stand-in voices that fail as phones' do, and in a browser that is too old."""

from pathlib import Path

import pytest

from tests.web.browser import Tab
from tests.web.test_hearing import SPIES, live

pytestmark = pytest.mark.web
VOICES = Path(__file__).with_name("phone_voices.js").read_text("utf-8")
GAME = "players=Ana,Ben,Zoé,Dan&lang=fr&voice=system"
# Counts the waits that the page itself asks for, so that a busy machine cannot fail the test.
WAITS = """() => {
  const wait = setTimeout;
  window.waited = 0;
  window.setTimeout = (then, delay = 0, ...more) => wait(() => {
    if (!window.noticed && delay > 20) waited += delay;
    then(...more);
  }, delay);
  new MutationObserver(() => (window.noticed ||= log.ariaLive === "polite" && waited))
    .observe(document.getElementById("log"), { childList: true });
}"""


@pytest.fixture
def tab(phone, host):
    tab = Tab(phone, host.url, f"{{ {VOICES} }}", SPIES)
    tab.open(GAME)
    hear(tab, "À Ana de lancer.")
    yield tab
    assert tab.errors == []


def hear(tab, last):
    """All that is spoken, up to that sentence."""
    tab.page.wait_for_function("last => spoken.some((each) => each[2] === last)", arg=last)
    return tab.page.evaluate("spoken.splice(0)")


@pytest.mark.parametrize("fault", ["late cancel", "no end", "paused"])
def test_the_whole_reply_is_heard_in_the_right_voice(tab, fault):
    tab.page.evaluate("window.sentenceTime = 60_000")
    tab.pad("repeat")
    tab.page.wait_for_function("() => spoken.length")
    tab.page.evaluate("fault => { Object.assign(window, { fault, sentenceTime: 20 }) }", fault)
    reply = tab.pad("4")
    heard = hear(tab, reply[-1])[1:]
    assert " ".join(text for *_, text in heard) == " ".join(reply)
    assert {(name, language) for name, language, _ in heard} == {("Thomas", "fr-FR")}
    assert not live(tab)


def test_a_dead_voice_is_noticed_within_three_seconds_and_is_tried_again(tab):
    tab.pad("repeat")
    hear(tab, "À Ana de lancer.")
    tab.page.evaluate("window.fault = 'dead'; sounded.length = 0")
    tab.page.evaluate(WAITS)
    reply = tab.pad("4")
    tab.showing("Ma voix s’est arrêtée")
    assert 0 < tab.page.evaluate("noticed") < 3000 and tab.page.evaluate("sounded.length")
    assert live(tab) and "\n".join(reply[:1]) in tab.page.locator("#log p").last.text_content()
    tab.page.evaluate("window.fault = ''")
    tab.pad("stop")
    hear(tab, "Ana, case 4.")
    assert not live(tab)


def test_a_second_tab_is_refused_aloud_in_the_language_last_used(tab, phone, host):
    second = Tab(phone, host.url, f"{{ {VOICES} }}")
    second.page.goto(host.url)
    second.page.wait_for_function("() => spoken.length")
    assert "ouvert dans un autre onglet" in second.page.evaluate("spoken[0][2]")


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_a_browser_that_is_too_old_is_told_so(phone, host, lack):
    old = Tab(phone, host.url, lack)
    old.page.goto(f"{host.url}#lang=fr")
    old.showing("Il faut Safari 16.4, Chrome 112")
    assert (old.page.workers, old.errors) == ([], [])
