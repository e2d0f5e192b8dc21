"""A report as one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from companion.learning.reports import spoken
from companion.learning.reports.chart import chart
from companion.learning.reports.facts import GameReport, Report
from companion.storage.progress import DIRECTIONS, LEVELS, Learner, Level
from companion.text.words import Announcement, Words, printable

_STYLE = """
body { font: 1.125rem/1.5 system-ui, sans-serif; color: #111; background: #fff;
  max-width: 52rem; margin: 0 auto; padding: 1rem; overflow-wrap: break-word; }
h1 { line-height: 1.2; }
h2 { margin-top: 2.5rem; border-bottom: 2px solid; }
a { color: #0b57a4; }
.table { overflow-x: auto; margin: 1.25rem 0; }
table { border-collapse: collapse; }
caption { font-weight: bold; text-align: left; white-space: nowrap; padding-bottom: .3rem; }
th, td { border: 1px solid #666; padding: .2rem .7rem; }
th { text-align: left; }
td, thead th + th { text-align: right; }
thead th { background: #eee; }
svg { width: 100%; background: #fff; font-size: 16px; fill: #111; forced-color-adjust: none; }
@media print { svg, tr { break-inside: avoid; } h2, h3 { break-after: avoid; } }
"""


def page(report: Report, words: Words) -> str:
    title = _heading(spoken.title(report, words))
    lines = [
        "<!doctype html>",
        f'<html lang="{words.language}">',
        "<head>",
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        f"<style>{_STYLE}</style>",
        "</head>",
        "<body><main>",
        f"<h1>{title}</h1>",
        *_body(report, words),
        "</main></body>",
        "</html>",
    ]
    return "\n".join(lines) + "\n"


def _body(report: Report, words: Words) -> Iterator[str]:
    yield from _paragraph(spoken.say_left_out(report, words))
    if not report.group and len(report.games) == 1:
        yield from _game(report.games[0], words, "h2")
        yield from _stickers(report, words)
        return
    yield from _overview(report, words)
    yield from _stickers(report, words)
    for number, game in enumerate(report.games, 1):
        yield f'<h2 id="game-{number}">{_heading(spoken.game_title(game, words))}</h2>'
        yield from _game(game, words, "h3")


def _overview(report: Report, words: Words) -> Iterator[str]:
    if not report.games:
        return
    yield _title("h2", "report-overview", words)
    yield from _table(
        words.text("report-records"),
        _columns(words, "player", "played", "finished", "won"),
        ((name, r.played, r.finished, r.won) for name, r in report.records().items()),
    )
    yield "<ul>"
    for number, game in enumerate(report.games, 1):
        link = f'<a href="#game-{number}">{_heading(spoken.game_title(game, words))}</a>'
        yield f"<li>{link}. {escape(spoken.outcome(game, words)[-1].shown)}</li>"
    yield "</ul>"


def _game(game: GameReport, words: Words, heading: str) -> Iterator[str]:
    measure = words.text(f"report-{game.game}-measure")
    player, place, move = _columns(words, "player", "place", "move")
    yield _title(heading, "report-results", words)
    yield from _paragraph(spoken.outcome(game, words))
    if not game.moves:
        return
    yield from _table(
        words.text("report-places", over=game.over),
        (player, place, measure),
        ((result.name, result.place, result.score) for result in game.ranking),
    )
    yield _title(heading, "report-course", words)
    yield from _paragraph(spoken.story(game, words))
    yield chart(game, words.text("report-chart", measure=measure), move, measure)
    yield from _table(
        words.text("report-changes", measure=measure),
        (move, *(result.name for result in game.results)),
        ((number, *scores) for number, scores in game.changes()),
    )


def _stickers(report: Report, words: Words) -> Iterator[str]:
    if not report.learners:
        return
    yield _title("h2", "report-stickers", words)
    for said in spoken.say_stickers(report, words):
        yield from _paragraph([said])
    rows = [
        (name, words.text(f"practice-level-{level}"), *_level(learner, level, words))
        for name, learner in report.learners.items()
        for level in LEVELS
        if level in learner.tallies
    ]
    if rows:
        player, level, learnt = _columns(words, "player", "level", "learnt")
        ways = [words.text(f"practice-way-{direction}") for direction in DIRECTIONS]
        yield from _table(words.text("report-first-try"), (player, level, *ways, learnt), rows, 2)


def _level(learner: Learner, level: Level, words: Words) -> Iterator[str]:
    for tally in map(learner.tallies[level].get, DIRECTIONS):
        right, asked = (tally.right, tally.asked) if tally else (0, 0)
        yield words.text("report-tally", right=right, asked=asked)
    yield words.text("ask-yes" if level in learner.learnt else "ask-no")


def _table(
    caption: str, columns: Sequence[str], rows: Iterable[Sequence[object]], headers: int = 1
) -> Iterator[str]:
    """The first `headers` cells of a row name it."""
    yield f'<div class="table"><table><caption>{_cell(caption)}</caption>'
    head = "".join(f'<th scope="col">{_cell(column)}</th>' for column in columns)
    yield f"<thead><tr>{head}</tr></thead><tbody>"
    for row in rows:
        cells = [f'<th scope="row">{_cell(cell)}</th>' for cell in row[:headers]]
        cells += (f"<td>{_cell(cell)}</td>" for cell in row[headers:])
        yield f"<tr>{''.join(cells)}</tr>"
    yield "</tbody></table></div>"


def _columns(words: Words, *names: str) -> list[str]:
    return [words.text(f"report-column-{name}") for name in names]


def _paragraph(said: Sequence[Announcement]) -> Iterator[str]:
    if said:
        yield f"<p>{escape(' '.join(each.shown for each in said))}</p>"


def _title(tag: str, topic: str, words: Words) -> str:
    return f"<{tag}>{escape(words.text(topic))}</{tag}>"


def _heading(said: Announcement) -> str:
    return escape(said.shown.removesuffix("."))


def _cell(value: object) -> str:
    return escape(printable(str(value)))
