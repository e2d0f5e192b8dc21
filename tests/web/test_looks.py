"""Every view under axe-core, and the layout from a small phone to a projector."""

import gzip
import subprocess
from pathlib import Path

import pytest

from tests import needs
from tests.web import games
from tests.web.views import views

pytestmark = pytest.mark.web
HERE = Path(__file__).parent
# 320 by 256 is a laptop's window at 400% zoom.
SIZES = [(320, 256), (320, 568), (375, 667), (844, 390), (1920, 1080), (390, 844)]
CUT = (HERE / "cut.js").read_text("utf-8")
CROWD = "players=Marie-Charlotte de la Tour,Ben,Zoé,Dan,Eva,Flo,Gus&voice=off"
AXE = """async () => {
  const rules = { "color-contrast-enhanced": { enabled: true }, "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
# axe leaves SVG alone. Each text is compared with the shape that lies under its middle.
BOARD_CONTRASTS = """() => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((n) => n / 255)
      .map((n) => (n <= 0.04045 ? n / 12.92 : ((n + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return [...document.querySelectorAll("#board text")].map((text) => {
    const { x, y, width, height } = text.getBoundingClientRect();
    const pile = document.elementsFromPoint(x + width / 2, y + height / 2);
    const under = pile.slice(pile.indexOf(text) + 1).find((each) => each.tagName !== "text");
    const style = getComputedStyle(under);
    const back = under.tagName === "svg" ? getComputedStyle(sea).backgroundColor : style.fill;
    const [a, b] = [light(getComputedStyle(text).fill), light(back)];
    return [Math.max(a / b, b / a), text.textContent];
  });
}"""
PAD = """() => [...document.querySelectorAll("#pad button")].map((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + scrollX, y + scrollY, width, height].map(Math.round);
})"""


@pytest.fixture(scope="module")
def axe():
    script = HERE / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        subprocess.run([needs.tool("npm"), "ci", "--silent"], cwd=HERE, check=True)
    return script.read_text("utf-8")


def resize(tab, size):
    tab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    tab.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")


@pytest.mark.parametrize("large", [False, True])
def test_nothing_is_cut_in_any_view(tab, large):
    faults = []
    tab.page.emulate_media(reduced_motion="reduce")
    for view in views(tab, large):
        for size in SIZES:
            resize(tab, size)
            faults += [(view, size, each) for each in tab.page.evaluate(CUT, large)]
    assert faults == []


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("#awaited { height: 6px; overflow: hidden }", "clipped"),
        ("#pad { position: fixed; inset: 0; background: red }", "covered"),
        ("#talk { position: relative; left: 900px; overflow: visible !important }", "out of reach"),
        ("#awaited { width: 2em }", "broken"),
    ],
)
def test_a_cut_would_be_noticed(tab, damage, fault):
    tab.open(CROWD)
    tab.page.evaluate("rule => [...document.styleSheets].at(-1).insertRule(rule)", damage)
    assert any(fault in each for each in tab.page.evaluate(CUT, False))


def test_every_view_passes_axe_in_both_themes(tab, axe):
    faults, boards = [], 0
    tab.page.add_init_script(axe)
    for view in views(tab):
        for scheme, size in (("dark", (1920, 1080)), ("light", (390, 844))):
            tab.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            resize(tab, size)
            found = tab.page.evaluate(AXE)
            if tab.page.is_visible("[data-screen=game] #board"):
                boards += 1
                found += [each for each in tab.page.evaluate(BOARD_CONTRASTS) if each[0] < 7]
            faults += [(view, scheme, size, each) for each in found]
    assert (faults, boards) == ([], 14)


def test_on_a_phone_the_board_takes_the_width_and_never_moves(tab):
    resize(tab, (390, 844))
    tab.open(games.link(games.MAHE, "fr"))
    boxes = set()
    for button, *_ in games.mahe_game("fr")[1][:-1]:
        boxes.add(tuple(tab.page.locator("#board").bounding_box().values()))
        tab.pad(button)
    [(_, _, width, _)] = boxes
    size = tab.page.get_attribute("#ground [data-square='12'] text", "font-size")
    across = tab.page.get_attribute("#board", "viewBox").split()[2]
    assert width > 370 and float(size) * width / float(across) >= 16


def test_it_says_at_once_that_it_is_loading_and_how_far_it_is(tab, host, axe):
    watch = """
    window.notices = [];
    document.addEventListener("DOMContentLoaded", () => {
      const notice = document.getElementById("notice");
      if (!notice) return;
      notices.push(notice.textContent);
      new MutationObserver(() => notices.push(notice.textContent))
        .observe(notice, { childList: true });
    });"""
    tab.page.add_init_script(watch)
    tab.open("lang=fr")
    notices = tab.page.evaluate("notices")
    assert ("Chargement" in notices[0], notices[-1].endswith("100 %")) == (True, True)
    with tab.page.context.browser.new_context(service_workers="block") as bare:
        page = bare.new_page()
        page.route("**/page.js", lambda route: route.abort())
        page.goto(host.url)
        assert "Loading" in page.get_by_role("status").inner_text()
        page.evaluate(axe)
        assert page.evaluate(AXE) == []


@pytest.mark.parametrize("game", ["mahe", "hare"])
def test_the_buttons_are_large_and_never_move(tab, game):
    if game == "mahe":
        options, act, steps = games.MAHE, tab.pad, games.mahe_game("fr")[1]
    else:
        options, act, steps = games.HARE, tab.tap, games.hare_game("fr")[1]
    tab.open("voice=off")
    tab.follow(games.link(options, "fr"))
    seen = {size: set() for size in SIZES}
    for given, *_ in [*steps[:3], (None,), *steps[3:-1]]:
        act(given) if given else tab.pad("menu", "back")
        for size in SIZES if not given or given in (steps[0][0], steps[-2][0]) else ():
            resize(tab, size)
            seen[size].add(tuple(map(tuple, tab.page.evaluate(PAD))))
    for (width, height), pads in seen.items():
        pad, *others = pads
        assert height == 256 or others == []
        assert min(min(wide, high) for _, _, wide, high in pad) >= 44
        assert max(x + wide for x, _, wide, _ in pad) <= width
        assert height == 256 or max(y + high for _, y, _, high in pad) <= height


def test_pieces_glide_unless_motion_is_reduced(tab):
    count = "window.glides = 0; Element.prototype.animate = () => glides++"
    tab.open(CROWD)
    for motion, glides in (("reduce", 0), ("no-preference", 1)):
        tab.page.emulate_media(reduced_motion=motion)
        tab.page.evaluate(f"() => {{ {count} }}")
        tab.pad(str(2 + glides), "stop")
        assert tab.page.evaluate("glides") == glides


def test_it_is_at_most_10_megabytes_compressed(site):
    files = (path for path in site.rglob("*") if path.is_file() and path.name != "kit.bin")
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 10_000_000
