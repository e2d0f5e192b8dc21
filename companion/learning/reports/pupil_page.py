"""One pupil's report as a page for parents."""

from collections.abc import Iterator

from companion.learning.pages import render
from companion.learning.reports import pupil_spoken
from companion.learning.reports.chart import pupil_chart
from companion.learning.reports.pupil import GamePlayed, PupilReport, Week, percent
from companion.learning.reports.pupil_spoken import day_name
from companion.text.words import Words

_PRINTED_GAMES = 5


def pupil_page(report: PupilReport, words: Words) -> str:
    skills = [words.text(f"report-skill-{skill}") for skill in report.skills]
    games = [words.text("report-games")] if report.games else []
    has_trend = any(report.by_week(skill)[1:] for skill in report.skills)
    return render(
        "pupil.html",
        words,
        title=words.text("report-pupil-title", name=report.name),
        period=pupil_spoken.period(report, words),
        summary=pupil_spoken.summary(report, words),
        milestones=pupil_spoken.milestones(report, words),
        chart=pupil_chart(report, words) if has_trend else None,
        week_columns=[words.text("report-column-week"), *skills, *games],
        weeks=[list(_week(report, week, words)) for week in report.weeks if skills],
        printed_games=_PRINTED_GAMES,
        game_columns=[
            words.text(f"report-column-{n}") for n in ("date", "game", "score", "outcome")
        ],
        games=[_game(game, words) for game in report.games],
    )


def _week(report: PupilReport, week: Week, words: Words) -> Iterator[object]:
    yield day_name(week.monday, words)
    for tally in map(week.tallies.get, report.skills):
        if tally is None:
            yield ""
        else:
            counts = {"right": tally.right, "asked": tally.asked, "percent": percent(tally)}
            yield words.text("report-pupil-share", **counts)
    if report.games:
        yield week.games


def _game(game: GamePlayed, words: Words) -> tuple[str, ...]:
    return (
        day_name(game.day, words),
        words.text(f"{game.game}-title"),
        words.text(f"report-{game.game}-score", score=game.score),
        words.text("report-pupil-outcome", outcome=game.outcome),
    )
