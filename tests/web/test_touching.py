"""It behaves like an app: Back, a reload, double taps, the board under a finger, and sharing."""

from functools import partial

import pytest

from companion.storage.files import data_folder
from companion.storage.settings import SettingsFile
from tests.school import class_of
from tests.web.browser import VOICES, Tab

pytestmark = pytest.mark.web
FOUR = "players=Ana,Ben,Zoé,Dan&lang=en"
# Two taps on one spot, 200 ms apart by their own clock. The first has had its whole reply.
TAP = """([x, y, time]) => {
  const where = { clientX: x, clientY: y };
  const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...where });
  window.unhurried = false;
  Object.defineProperty(tap, "timeStamp", { value: time });
  document.elementFromPoint(x, y).dispatchEvent(tap);
  window.unhurried = true;
}"""
SHARING = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => (window.shared = [file.name, file.type]);
"""


def middle(tab, selector):
    box = tab.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_quickly(tab, selector, times):
    spot, start = middle(tab, selector), 10**8 + 10_000 * tab.page.evaluate("replies")
    tab.act(partial(tab.page.evaluate, TAP, [*spot, start]))
    for n in range(1, times):
        tab.page.evaluate(TAP, [*spot, start + 200 * n])
        tab.page.wait_for_timeout(200)


@pytest.fixture
def teacher(tab):
    class_of()
    SettingsFile().save(language="en", voice="reader")
    tab.store(data_folder())
    tab.open()
    return tab


@pytest.mark.parametrize("voice", ["reader", "system"])
def test_one_tap_is_one_input(phone, host, voice):
    tab = Tab(phone, host.url, VOICES)
    tab.open(f"{FOUR}&voice={voice}")
    tap_quickly(tab, "#pad [name='3']", 2)
    assert tab.press("*")[-1] == "It is Ana’s move, with 3 so far. Stop on square 3, or roll?"
    tab.follow(f"{FOUR}&game=hare&voice={voice}")
    tap_quickly(tab, "#list [data-entry='1']", 2)
    assert tab.press("*")[-1].startswith("Ben" if voice == "reader" else "Ana")


def test_three_quick_taps_on_a_dot_are_three_dots(teacher):
    teacher.tap("Learn", "stickers", "None", 1, "From the number")
    tap_quickly(teacher, "#pad [name='1']", 3)
    assert teacher.page.locator("#awaited .dot").count() == 3


def test_the_register_has_checkboxes_and_stays_where_it_is(teacher):
    teacher.tap("Groups", "CM1", "Start a session")
    liam = teacher.page.get_by_role("checkbox", name="Liam")
    liam.scroll_into_view_if_needed()
    place = liam.bounding_box()
    tap_quickly(teacher, "[data-entry='11']", 2)
    assert (liam.is_checked(), liam.bounding_box()) == (True, place)
    teacher.pad("ok", "ok")
    assert "Liam" not in " ".join(teacher.entries)


def test_back_goes_up_one_level_and_leaves_only_from_the_top(teacher):
    back = partial(teacher.act, partial(teacher.page.evaluate, "history.back()"))
    teacher.tap("Groups", "CM1", "Pupils", "Ana")
    assert [back()[0] for _ in range(4)] == ["Which pupil?", "CM1", "Groups", "Main menu"]
    teacher.follow(FOUR)
    teacher.pad("4", "menu")
    assert back()[0].startswith("It is Ana’s move")
    assert back()[0] == "The game is saved." and "resume" not in teacher.page.url
    teacher.page.evaluate("history.back()")
    teacher.page.wait_for_url("about:blank")


def test_a_reload_keeps_a_half_made_set_up(teacher):
    teacher.tap("New game", "Mahé")
    teacher.pad("2")
    teacher.type("Inès", "Ben")
    teacher.tap("publisher", "One fewer", "One fewer")
    teacher.page.reload()
    teacher.reply_after(0)
    assert teacher.page.get_by_role("radio", name="publisher").is_checked()
    assert "18 cards and the publisher’s rules" in teacher.tap("Start")[0]
    assert "Inès" not in teacher.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_the_board_speaks_to_a_finger_and_to_a_screen_reader(tab):
    tab.page.emulate_media(reduced_motion="reduce")
    tab.open(f"{FOUR}&voice=reader")
    tab.pad("4", "stop")
    state, square = tab.state, tab.page.get_by_role("button", name="Square 4: Ana")
    square.wait_for()
    assert tab.act(partial(tab.page.tap, "[data-piece='1']"))[0].startswith("Square 4: Ana")
    tab.page.mouse.move(*middle(tab, "#ground [data-square='5']"))
    tab.page.mouse.down()
    for number in (6, 7):
        slide = partial(tab.page.mouse.move, *middle(tab, f"#ground [data-square='{number}']"))
        assert tab.act(slide)[0].startswith(f"Square {number}")
    tab.page.mouse.up()
    assert tab.act(partial(tab.page.tap, "[data-player='1']"))[0] == "Ben: 0 eggs."
    assert tab.state == state


def test_a_file_leaves_through_the_share_sheet(phone, host):
    tab = Tab(phone, host.url, SHARING)
    tab.open(f"{FOUR}&voice=reader")
    tab.pad("4", "stop")
    tab.tap("Menu", 9, "For educators", "Reports", "The last game", "Save it as a web page")
    assert tab.focus == "share"
    tab.page.tap("#share")
    name, kind = tab.page.evaluate("shared")
    assert (name.endswith(".html"), kind) == (True, "text/html")
