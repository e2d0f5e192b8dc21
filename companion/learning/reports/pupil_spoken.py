"""One pupil's report in sentences, which tell what was done and never what was not."""

from datetime import date

from babel.dates import format_date

from companion.groups.records.progress import Tally
from companion.learning.reports.pupil import PupilReport, Skill, added, percent
from companion.text.words import Announcement, Said, Words

_FEWEST_FOR_A_RISE = 5
"""A week of fewer answers says nothing of progress."""


def say_pupil(report: PupilReport, words: Words) -> Said:
    opening = [words("report-pupil-title", name=report.name), period(report, words)]
    return [*opening, *summary(report, words), *milestones(report, words)]


def day_name(day: date, words: Words) -> str:
    """A date in full, with its month in words."""
    month = format_date(day, "MMMM", words.text("word-locale"))
    return words.text("report-date", day=day.day, month=month, year=str(day.year))


def period(report: PupilReport, words: Words) -> Announcement:
    since = day_name(report.since, words) if report.since else None
    return words("report-pupil-period", since=since, until=day_name(report.until, words))


def summary(report: PupilReport, words: Words) -> Said:
    said = []
    for skill in report.skills:
        weeks = report.by_week(skill)
        total, first, last = _skill(skill, added(weeks), words), weeks[0], weeks[-1]
        if min(first.asked, last.asked) >= _FEWEST_FOR_A_RISE and percent(last) > percent(first):
            rise = {"first": percent(first), "last": percent(last)}
            total = words.of("report-pupil-rise", total=total.shown, **rise)
        said.append(total)
    if report.games:
        won = sum(game.outcome == "won" for game in report.games)
        said.append(words("report-pupil-games", played=len(report.games), won=won))
    if report.undated.asked:
        said.append(words("report-pupil-undated", score=_score(report.undated, words)))
    if report.incomplete:
        said.append(words("report-pupil-incomplete"))
    return said or [words("report-pupil-empty")]


def milestones(report: PupilReport, words: Words) -> Said:
    knew = [words.text(f"report-level-{level}") for level in report.knew]
    said = [words("report-pupil-knew", levels=words.join(knew))] if knew else []
    for each in report.milestones:
        level, day = words.text(f"report-level-{each.level}"), day_name(each.day, words)
        said.append(words("report-pupil-learnt", day=day, level=level, felt=each.by_touch))
    return said


def say_weeks(report: PupilReport, words: Words) -> Said:
    """Tell the results week by week: the spoken form of the chart."""
    said = []
    for week in report.weeks:
        said.append(words("report-pupil-week", day=day_name(week.monday, words)))
        said += (_skill(skill, tally, words) for skill, tally in week.tallies.items())
        if week.games:
            said.append(words("report-pupil-games", played=week.games, won=0))
    return said


def _skill(skill: Skill, tally: Tally, words: Words) -> Announcement:
    name = words.text(f"report-skill-{skill}")
    return words("report-pupil-skill", skill=name, score=_score(tally, words))


def _score(tally: Tally, words: Words) -> str:
    return words.text("report-score", right=tally.right, asked=tally.asked)
