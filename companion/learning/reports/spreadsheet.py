"""A report as one CSV table, to be filtered by its first column."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from companion.groups.records.progress import DIRECTIONS, LEVELS, Learner
from companion.learning.reports.facts import GameReport, Report
from companion.learning.reports.pupil import PupilReport
from companion.text.words import Words, printable

_COLUMNS = (
    *("row", "group", "player", "game", "started", "status", "move", "place", "score", "measure"),
    *("level", "direction", "asked", "right", "learnt"),
)
_Row = dict[str, str | int]


def spreadsheet(report: Report, words: Words) -> str:
    rows = [row for game in report.games for row in _game(game, words)]
    for name, learner in report.learners.items():
        rows += _stickers(report.group, name, learner, words)
    return _table(_COLUMNS, rows, words)


def pupil_spreadsheet(report: PupilReport, words: Words) -> str:
    rows: list[_Row] = []
    for week in report.weeks:
        shared: _Row = {"player": as_text(report.name), "week": week.monday.isoformat()}
        for skill, tally in week.tallies.items():
            counts: _Row = {"asked": tally.asked, "right": tally.right}
            rows.append({**shared, "row": words.text(f"report-skill-{skill}"), **counts})
        if week.games:
            rows.append({**shared, "row": words.text("report-games"), "played": week.games})
    return _table(("row", "player", "week", "asked", "right", "played"), rows, words)


def _table(columns: Sequence[str], rows: Sequence[_Row], words: Words) -> str:
    # Excel needs the mark to read UTF-8, and splits on the list separator of its language.
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.DictWriter(text, columns, delimiter=words.text("report-separator"))
    writer.writerow({name: words.text(f"report-column-{name}") for name in columns})
    writer.writerows(rows)
    return text.getvalue()


def as_text(name: str) -> str:
    """Escape a name with an apostrophe, so that it is not taken for a formula, number or date.

    One also follows a separator, where a spreadsheet of another language would split the name.
    """
    name = re.sub(r"(?<=[,;])(?=[\s\"]*[=+\-@])", "'", printable(name))
    return name if not name or name[0].isalpha() else f"'{name}"


def _game(game: GameReport, words: Words) -> Iterator[_Row]:
    shared: _Row = {
        "group": as_text(game.group or ""),
        "game": words.text(f"{game.game}-title"),
        "started": f"{game.started:%Y-%m-%d %H:%M:%S}",
        "status": words.text(f"report-status-{game.status}"),
        "measure": words.text(f"report-{game.game}-measure"),
    }
    result_row, move_row = words.text("report-row-result"), words.text("report-row-move")
    for result in game.ranking:
        standing: _Row = {"move": game.moves, "place": result.place, "score": result.score}
        if result.left:
            standing["status"] = words.text("report-status-left")
        yield {**shared, "row": result_row, "player": as_text(result.name), **standing}
    for move, scores in enumerate(game.course):
        for result, score in zip(game.results, scores, strict=True):
            player = as_text(result.name)
            yield {**shared, "row": move_row, "player": player, "move": move, "score": score}


def _stickers(group: str | None, name: str, learner: Learner, words: Words) -> Iterator[_Row]:
    for level in LEVELS:
        for direction in DIRECTIONS:
            if tally := learner.tallies.get(level, {}).get(direction):
                learnt = learner.felt if direction == "feel" else learner.learnt
                yield {
                    "row": words.text("report-row-stickers"),
                    "group": as_text(group or ""),
                    "player": as_text(name),
                    "level": words.text(f"practice-level-{level}"),
                    "direction": words.text(f"practice-way-{direction}"),
                    "asked": tally.asked,
                    "right": tally.right,
                    "learnt": words.text("ask-yes" if level in learnt else "ask-no"),
                }
