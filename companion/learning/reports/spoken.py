"""A report in sentences. The page uses the same ones."""

from dataclasses import replace

from companion.groups.records.progress import LEVELS, Learner
from companion.learning.reports.facts import GameReport, Report
from companion.text.words import Announcement, Said, Words

_MOST_GAMES_SAID = 3
_MOST_MISSED_SAID = 5


def say_report(report: Report, words: Words) -> Said:
    said: Said = []
    if report.group or len(report.games) > 1:
        said += [title(report, words), *say_records(report, words)]
    if len(report.games) > _MOST_GAMES_SAID:
        said.append(words("report-latest", count=_MOST_GAMES_SAID))
    for game in report.games[:_MOST_GAMES_SAID]:
        said += say_game(game, words)
    return [*said, *say_stickers(report, words), *say_left_out(report, words)]


def title(report: Report, words: Words) -> Announcement:
    if report.group:
        return words("report-of-group", name=report.group, count=len(report.games))
    if len(report.games) == 1:
        return game_title(report.games[0], words)
    return words("report-of-games", count=len(report.games))


def game_title(game: GameReport, words: Words) -> Announcement:
    return words(
        "report-of-game",
        game=words.text(f"{game.game}-title"),
        day=words.day(game.started),
        year=str(game.started.year),
        hour=game.started.hour,
        minute=f"{game.started.minute:02}",
    )


def as_row(said: Announcement, words: Words, **cells: object) -> Announcement:
    """The announcement, with cells attached so that it can be shown as a table's row."""
    row = {words.text(f"report-column-{column}"): str(cell) for column, cell in cells.items()}
    return replace(said, row=row)


def say_records(report: Report, words: Words) -> Said:
    return [
        as_row(
            words("report-record", name=name, played=record.played, won=record.won),
            words,
            player=name,
            played=record.played,
            won=record.won,
        )
        for name, record in report.records().items()
    ]


def say_game(game: GameReport, words: Words) -> Said:
    standings = []
    for each in game.ranking if game.moves else ():
        score = words.text(f"report-{game.game}-score", score=each.score)
        said = words("report-standing", place=each.place, name=each.name, score=score)
        standings.append(as_row(said, words, player=each.name, place=each.place, score=score))
    return [game_title(game, words), *outcome(game, words), *standings, *story(game, words)]


def outcome(game: GameReport, words: Words) -> Said:
    said = [words("report-damaged", line=str(game.damaged_line))] if game.damaged_line else []
    said += (words("report-left", name=result.name) for result in game.results if result.left)
    if not game.over:
        return [*said, words("report-unfinished", moves=game.moves)]
    winners = [result.name for result in game.results if result.place == 1]
    return [*said, words("report-won", names=words.join(winners), moves=game.moves)]


def story(game: GameReport, words: Words) -> Said:
    """Tell what the eye takes from the chart: who led last, and from which move."""
    leads: list[tuple[int, int]] = []
    for move, scores in enumerate(game.course):
        best = max(scores)
        if scores.count(best) == 1 and (not leads or leads[-1][1] != scores.index(best)):
            leads.append((move, scores.index(best)))
    if not leads:
        return []
    move, seat = leads[-1]
    return [words("report-lead", changes=len(leads) - 1, name=game.results[seat].name, move=move)]


def say_stickers(report: Report, words: Words) -> Said:
    practised = {name: each for name, each in report.learners.items() if each.tallies}
    said = [say_learner(name, learner, words) for name, learner in practised.items()]
    if others := [name for name in report.learners if name not in practised]:
        some = bool(practised or report.left_out)
        said.append(words("report-not-practised", names=words.join(others), some=some))
    return said


def say_learner(name: str, learner: Learner, words: Words) -> Announcement:
    tallies = [tally for ways in learner.tallies.values() for tally in ways.values()]
    known = {*learner.learnt, *learner.felt}
    learnt = [words.text(f"report-level-{level}") for level in LEVELS if level in known]
    right, asked = sum(each.right for each in tallies), sum(each.asked for each in tallies)
    missed = missed_numbers(learner)[:_MOST_MISSED_SAID]
    return words(
        "report-learner",
        name=name,
        score=words.text("report-score", right=right, asked=asked),
        levels=len(learnt),
        learnt=words.join(learnt),
        count=len(missed),
        missed=words.join(missed),
    )


def missed_numbers(learner: Learner) -> list[int]:
    return sorted({question.number for question in learner.missed})


def say_left_out(report: Report, words: Words) -> Said:
    reasons = (words.of(error).shown for error in report.left_out)
    return [words("report-left-out", reason=reason) for reason in reasons]
