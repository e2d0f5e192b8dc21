"""A report as one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterator

from companion.groups.records.progress import DIRECTIONS, LEVELS, Learner, Level
from companion.learning.pages import render
from companion.learning.reports import spoken
from companion.learning.reports.chart import chart
from companion.learning.reports.facts import PlayerRecord, Report
from companion.learning.reports.pupil import added
from companion.text.words import Words


def page(report: Report, words: Words) -> str:
    return render(
        "report.html",
        words,
        report=report,
        spoken=spoken,
        chart=chart,
        title=spoken.title(report, words).shown.removesuffix("."),
        heading=lambda game: spoken.game_title(game, words).shown.removesuffix("."),
        columns=lambda *names: [words.text(f"report-column-{name}") for name in names],
        places=lambda game: [(each.name, each.place, each.score) for each in game.ranking],
        changes=lambda game: [(move, *scores) for move, scores in game.changes()],
        overview=list(_overview(report, words)),
        ways=[words.text(f"practice-way-{direction}") for direction in DIRECTIONS],
        practice=[
            (name, words.text(f"practice-level-{level}"), *_level(learner, level, words))
            for name, learner in report.learners.items()
            for level in LEVELS
            if level in learner.tallies
        ],
    )


def _overview(report: Report, words: Words) -> Iterator[tuple[object, ...]]:
    records = report.records()
    for name in {**report.learners, **records}:
        record, learner = records.get(name, PlayerRecord()), report.learners.get(name, Learner())
        total = added(tally for ways in learner.tallies.values() for tally in ways.values())
        stickers = words.text("report-tally", right=total.right, asked=total.asked)
        yield name, record.played, record.finished, record.won, stickers


def _level(learner: Learner, level: Level, words: Words) -> Iterator[str]:
    for tally in map(learner.tallies[level].get, DIRECTIONS):
        right, asked = (tally.right, tally.asked) if tally else (0, 0)
        yield words.text("report-tally", right=right, asked=asked)
    yield words.text("report-learnt", learnt=level in learner.learnt, felt=level in learner.felt)
