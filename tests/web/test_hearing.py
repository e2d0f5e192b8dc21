"""One voice at a time, the sounds, the keys and the focus. The device's voices are stand-ins."""

import pytest

from tests.web.browser import VOICES, Tab

pytestmark = pytest.mark.web
FOUR = "players=Ana,Ben,Zoé,Dan"
SPIES = """
window.sounded = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...at) {
  sounded.push(this.buffer.duration);
  start.apply(this, at);
};
window.awake = 0;
if (isSecureContext) navigator.wakeLock.request = async () => (awake++, { release: () => awake-- });
"""


@pytest.fixture
def tab(phone, host):
    tab = Tab(phone, host.url, VOICES, SPIES)
    yield tab
    assert tab.errors == []


def spoken(tab):
    tab.page.wait_for_timeout(250)  # a sentence waits after a cut
    return [tuple(each) for each in tab.page.evaluate("spoken.splice(0)")]


def live(tab):
    return tab.page.get_attribute("#log", "aria-live") == "polite"


def test_the_first_tap_asks_who_speaks_plays_nothing_and_is_remembered(tab):
    tab.open(FOUR)
    before = tab.state
    assert (spoken(tab), live(tab)) == ([], True)
    assert tab.pad("4")[0] == "Who should speak?"
    assert (spoken(tab)[0], live(tab)) == (("Daniel", "Who should speak?"), False)
    assert (tab.tap("own voice"), tab.state) == (["Ana to roll."], before)

    tab.open("resume&lang=fr")
    spoken(tab)
    tab.pad("4")
    assert (spoken(tab)[0], live(tab)) == (("Amélie", "Ana fait 4."), False)

    tab.tap("Menu", "Réglages", 6, "lecteur d’écran")
    tab.open("resume")
    tab.pad("stop")
    assert (spoken(tab), live(tab)) == ([], True)


def test_an_online_voice_is_never_used_and_a_broken_one_gives_way(tab):
    tab.open(f"{FOUR}&voice=system")
    tab.page.evaluate("window.voiceError = 'synthesis-failed'")
    tab.pad("4")
    tab.showing("My voice has stopped")
    assert live(tab)
    tab.page.evaluate("window.voiceError = ''")
    tab.pad("repeat")
    tab.page.wait_for_selector("#log[aria-live=off]", state="attached")

    tab.page.evaluate(
        "voices.splice(1, 1); speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
    )
    tab.showing("no offline voice")
    spoken(tab)
    tab.pad("stop")
    assert (spoken(tab), live(tab)) == ([], True)


def test_what_a_browser_would_not_say_before_a_tap_is_said_after_it(phone, host):
    tab = Tab(phone, host.url, VOICES, "window.voiceError = 'not-allowed'")
    tab.open("lang=en&voice=system")
    tab.page.evaluate("window.voiceError = ''")
    tab.page.tap("#awaited")
    tab.page.wait_for_function("() => spoken.some(([, text]) => text.startsWith('First time'))")


def test_a_tap_cuts_the_voice_earcons_play_and_a_game_keeps_the_screen_lit(tab):
    tab.open(f"{FOUR}&voice=system")
    tab.page.evaluate("window.longWinded = true")
    tab.pad("repeat", "repeat")
    spoken(tab)
    tab.pad("6")
    assert spoken(tab)[:2] == [("", "CUT"), ("Daniel", "Ana rolls 6.")]
    tab.page.evaluate("sounded.length = 0; window.longWinded = false")
    tab.pad("6")
    spoken(tab)
    assert 0.34 in [round(seconds, 2) for seconds in tab.page.evaluate("sounded")]  # the bust
    assert tab.page.evaluate("awake") == 1
    tab.tap("Menu", 9)
    tab.page.wait_for_function("() => awake === 0")


def test_a_refused_wake_lock_is_asked_for_again_at_a_tap(tab):
    tab.open("lang=en&voice=off")
    tab.page.evaluate("""() => {
        const request = navigator.wakeLock.request;
        navigator.wakeLock.request = async () => { navigator.wakeLock.request = request; throw 1 };
    }""")
    tab.follow(f"{FOUR}&voice=off")
    assert tab.page.evaluate("awake") == 0
    tab.pad("1", "2")
    assert tab.page.evaluate("awake") == 1


def test_a_keypad_has_the_terminals_keys(tab):
    def send(**key):
        tab.page.evaluate(
            "key => document.activeElement.dispatchEvent("
            "new KeyboardEvent('keydown', { ...key, bubbles: true }))",
            key,
        )

    tab.open(f"{FOUR}&voice=reader")
    send(key="3", code="Digit3", repeat=True)
    send(key="3", code="Digit3", ctrlKey=True)
    count = tab.page.evaluate("replies")
    send(key="ArrowLeft", code="Numpad4")
    assert tab.reply_after(count)[0] == "Ana rolls 4."
    assert tab.press("NumpadMultiply")[1:] == [
        "It is Ana’s move, with 4 so far. Stop on square 4, or roll?"
    ]
    assert tab.press("U")[0].startswith("Undone")
    assert tab.press("NumpadDivide")[0] == "Game menu"
    tab.press("Escape")
    assert tab.press("(")[0] == "That key did not type a digit."


def test_enter_acts_on_what_has_the_focus(tab):
    tab.open("game=hare&players=Ana,Ben,Zoé&lang=en&voice=reader")
    tab.pad("scores")
    assert tab.press("Enter") == tab.press("NumpadEnter") == tab.pad("scores")
    tab.press("2")
    assert tab.focus == "talk" and tab.press("Enter")[0].startswith("Ana, square 2")
    tab.pad("menu")
    tab.page.locator("#list button").nth(2).focus()
    assert tab.press("ArrowDown") == ["4. Undo"]
    assert tab.page.inner_text(":focus-visible").endswith("Undo")
    assert tab.press("Enter")[0].startswith("Undone")


def test_the_focus_is_never_lost_stolen_or_out_of_sight(tab):
    tab.open("lang=en&voice=reader")
    assert tab.focus == "talk"
    tab.tap("No thank you", "New game", "Mahé")
    assert tab.focus == "talk"
    tab.pad("2")
    assert tab.focus == "line"
    tab.type("Ana", "Ben")
    tab.tap("Start")
    assert tab.focus == "talk"
    for button in ("1", "4", "stop", "undo", "repeat"):
        tab.pad(button)
        assert tab.focus == button
    tab.pad("menu")
    assert tab.focus == "talk"
    for line in ("8", "9", "Ana", "Anna", "0", "menu", "1"):
        tab.type(line)
        assert tab.focus == "line"


def test_the_same_reply_twice_differs_for_a_screen_reader(tab):
    tab.open(f"{FOUR}&voice=reader")
    tab.pad("repeat", "repeat")
    first, second = tab.page.locator("#log p").all_text_contents()[-2:]
    assert (first.split(), first != second) == (second.split(), True)
