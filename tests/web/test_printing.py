"""A year's reports, in a real browser: on a small phone, and on paper."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from companion.groups.records.progress import LEVELS, DatedRound, save_round
from tests.driving import run
from tests.groups.test_rosters import school
from tests.school import WHOLE_GAME, class_of, played, pupil, record_sum

pytestmark = pytest.mark.web
NAMES = ["Marie-Antoinette", *school(34)[0]]
OUT_OF_SIGHT = """() => [...document.querySelectorAll("tbody td, tbody th, li, p")]
  .filter((cell) => cell.getBoundingClientRect().right > 320).map((cell) => cell.textContent)"""


def test_each_fits_a_phone_and_one_page(browser, tmp_path):
    class_of(NAMES)
    record_sum(NAMES[0])
    for week in range(32):
        day = datetime(2025, 9, 1, tzinfo=UTC) + timedelta(weeks=week)
        for way in ("feel", "read"):
            answers = tuple((way, 10 + n, n < week / 4) for n in range(8))
            round_ = DatedRound(started=day, answers=answers, passed=LEVELS[week // 8])
            save_round(pupil(NAMES[0]).id, f"{week}{way}", round_)
    games = [played(*WHOLE_GAME, players=",".join(NAMES[:7])) for _ in range(12)]
    calls = (["--group", "CM1"], ["--group", "CM1", "--player", NAMES[0]], games[:1])
    with browser.new_context(viewport={"width": 320, "height": 568}) as context:
        page = context.new_page()
        for number, call in enumerate(calls):
            path = tmp_path / f"{number}.html"
            assert run("report", *call, "--html", path, "--lang", "fr").returncode == 0
            page.goto(path.as_uri())
            page.get_by_role("textbox", name="Objectif").fill("Lire le carré au toucher.")
            assert page.evaluate(OUT_OF_SIGHT) == []
            for paper in ("A4", "Letter"):
                assert page.pdf(format=paper).count(b"/Type /Page\n") == 1, (call, paper)


@pytest.mark.parametrize(("paper", "points"), [("a4", 595), ("letter", 612)])
@pytest.mark.parametrize("game", ["mahe", "hare"])
def test_each_sheet_at_true_size_is_one_whole_page(browser, tmp_path, game, paper, points):
    call = ("--game", game, "--paper", paper, "--out", tmp_path / "sheets")
    assert run("sheets", *call).returncode == 0
    files = [p for p in (tmp_path / "sheets").iterdir() if "large-print" not in p.name]
    assert len(files) == 3
    with browser.new_context() as context:
        page = context.new_page()
        for path in files:
            page.goto(path.as_uri())
            printed = page.pdf(prefer_css_page_size=True)
            assert printed.count(b"/Type /Page\n") == page.locator("svg").count(), path.name
            width = float(re.search(rb"/MediaBox \[0 0 ([\d.]+)", printed)[1])
            assert width == pytest.approx(points, abs=1)
            bar = page.locator("svg rect").first.evaluate(
                "bar => bar.getBBox().width * bar.getCTM().a"
            )
            assert bar == pytest.approx(50 * 96 / 25.4, abs=0.2)
