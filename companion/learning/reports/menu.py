"""Reports from the spoken menu."""

from datetime import date
from functools import partial
from pathlib import Path

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, Option, Task, browse, choose
from companion.learning.reports import files, spoken
from companion.learning.reports.facts import Report, gather
from companion.setup.opening import read_game
from companion.storage import groups, saved_games
from companion.text.words import RefusalError, Words

_MOST_GAMES = 9


def reports_menu(host: Host) -> Dialogue[None]:
    def tasks() -> list[Option[Task]]:
        return [
            Option(host.words("report-menu-last"), partial(_last_game, host)),
            Option(host.words("report-menu-game"), partial(_a_game, host)),
            Option(host.words("report-menu-group"), partial(_a_group, host)),
        ]

    return browse(host.words("report-menu"), tasks)


def _last_game(host: Host) -> Dialogue[None]:
    path = _latest(host.words, 1)[0].value
    yield from _offer(host, gather(host.words, [path]))


def _a_game(host: Host) -> Dialogue[None]:
    words = host.words
    path = yield from choose(words("home-which-saved-game"), _latest(words, _MOST_GAMES))
    yield from _offer(host, gather(words, [path]))


def _a_group(host: Host) -> Dialogue[None]:
    words = host.words
    options = [Option(words.quote(group.name), group.name) for group in groups.list_groups()]
    if not options:
        raise RefusalError("report-no-groups")
    name = yield from choose(words("report-which-group"), options)
    yield from _offer(host, gather(words, group=name))


def _latest(words: Words, most: int) -> list[Option[Path]]:
    options: list[Option[Path]] = []
    for path in saved_games.latest_first():
        try:
            options.append(Option(read_game(path).label(words), path))
        except RefusalError:
            continue
        if len(options) == most:
            break
    if not options:
        raise RefusalError("report-no-games")
    return options


def _offer(host: Host, report: Report) -> Dialogue[None]:
    words = host.words
    entries: dict[str, Task] = {
        "report-menu-again": lambda: host.tell(*spoken.say_report(report, words)),
        "report-menu-html": partial(_save, host, report, "html"),
        "report-menu-csv": partial(_save, host, report, "csv"),
    }
    if report.games:
        entries["report-menu-course"] = partial(_course, host, report)
    host.tell(*spoken.say_report(report, words))
    options = [Option(words(topic), task) for topic, task in entries.items()]
    yield from browse(words("report-menu-next"), lambda: options)


def _course(host: Host, report: Report) -> Dialogue[None]:
    """The chart's table, by ear: only the scores that change."""
    words, game = host.words, report.games[0]
    if report.games[1:]:
        options = [Option(spoken.game_title(each, words), each) for each in report.games]
        game = yield from choose(words("home-which-saved-game"), options)
    for move, scores in game.changes():
        before = game.course[max(move - 1, 0)]
        for result, score, was in zip(game.results, scores, before, strict=True):
            if score != was:
                worth = words.text(f"report-{game.game}-score", score=score)
                host.say("report-change", move=move, name=result.name, score=worth)
    host.tell(*spoken.outcome(game, words))


def _save(host: Host, report: Report, kind: str) -> None:
    day = date.today() if report.group else report.games[0].started.date()
    path = files.new_path(report.group or report.games[0].game, day, kind, host.words)
    host.tell(*files.save(report, host.words, {kind: path}))
