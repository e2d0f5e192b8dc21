"""Reports from the spoken menu."""

from datetime import date
from functools import partial

from companion.dialogue.listener import Listener
from companion.dialogue.prompts import Dialogue, Option, Task, TextPrompt, browse, choose
from companion.groups.group import GroupView, all_groups
from companion.groups.records.register import Pupil
from companion.learning.reports import files, spoken
from companion.learning.reports.dates import read_day
from companion.learning.reports.facts import Report, gather
from companion.learning.reports.pupil import gather_pupil
from companion.learning.reports.pupil_spoken import say_pupil, say_weeks
from companion.setup.replay import latest_games
from companion.text.words import RefusalError

_MOST_GAMES = 9


def reports_menu(listener: Listener) -> Dialogue[None]:
    tasks: dict[str, Task] = {
        "report-menu-last": partial(_last_game, listener),
        "report-menu-game": partial(_a_game, listener),
        "report-menu-group": partial(_a_group, listener),
        "report-menu-pupil": partial(_pupils, listener),
    }
    return browse("report-menu", tasks)


def _last_game(listener: Listener) -> Dialogue[None]:
    path = latest_games(listener.words, 1)[0].value
    yield from _offer(listener, gather(listener.words, [path]))


def _a_game(listener: Listener) -> Dialogue[None]:
    words = listener.words
    path = yield from choose("home-which-saved-game", latest_games(words, _MOST_GAMES))
    yield from _offer(listener, gather(words, [path]))


def _which_group(listener: Listener) -> Dialogue[GroupView]:
    options = [Option(listener.words.quote(group.title), group) for group in all_groups()]
    if not options:
        raise RefusalError("report-no-groups")
    group = yield from choose("report-which-group", options)
    listener.pupil_sounds = group.sounds
    return group


def _a_group(listener: Listener) -> Dialogue[None]:
    yield from group_report(listener, (yield from _which_group(listener)))


def group_report(listener: Listener, group: GroupView) -> Dialogue[None]:
    return _offer(listener, gather(listener.words, group=group))


def ask_since() -> Dialogue[date | None]:
    """Ask for the day on which a report starts. None means from the beginning."""
    since: date | None = yield TextPrompt(
        "report-since-when", lambda text: read_day(text) if text else None, digits=9
    )
    return since


def _pupils(listener: Listener) -> Dialogue[None]:
    """Offer each pupil's report, asking for the group and the date once for the whole class."""
    group = yield from _which_group(listener)
    if not (everyone := {**group.members, **group.former}):
        raise RefusalError("report-no-pupils")
    since = yield from ask_since()
    pupils = [
        Option[Task](
            listener.words.quote(name), partial(pupil_report, listener, group, pupil, since)
        )
        for name, pupil in everyone.items()
    ]
    yield from browse("report-which-pupil", pupils)


def pupil_report(
    listener: Listener, group: GroupView, pupil: Pupil, since: date | None
) -> Dialogue[None]:
    words = listener.words
    report = gather_pupil(words, group, pupil, since)

    def save(kind: str) -> None:
        path = files.new_path(listener.front_end.documents, report.name, report.until, kind, words)
        listener.say(*files.save(report, words, {kind: path}))

    entries: dict[str, Task] = {
        "report-menu-again": lambda: listener.say(*say_pupil(report, words)),
        "report-menu-html": partial(save, "html"),
        "report-menu-csv": partial(save, "csv"),
    }
    if report.weeks:
        entries["report-menu-weeks"] = lambda: listener.say(*say_weeks(report, words))
    listener.say(*say_pupil(report, words))
    yield from browse("report-menu-next", entries)


def _offer(listener: Listener, report: Report) -> Dialogue[None]:
    """Say a report, then offer to repeat it, save it or go through its scores."""
    words = listener.words
    entries: dict[str, Task] = {
        "report-menu-again": lambda: listener.say(*spoken.say_report(report, words)),
        "report-menu-html": partial(_save, listener, report, "html"),
        "report-menu-csv": partial(_save, listener, report, "csv"),
    }
    if report.games:
        entries["report-menu-course"] = partial(_course, listener, report)
    listener.say(*spoken.say_report(report, words))
    yield from browse("report-menu-next", entries)


def _course(listener: Listener, report: Report) -> Dialogue[None]:
    """Say how a game's scores changed, move by move: the spoken form of the chart."""
    words, game = listener.words, report.games[0]
    if report.games[1:]:
        options = [Option(spoken.game_title(each, words), each) for each in report.games]
        game = yield from choose("home-which-saved-game", options)
    for move, scores in game.changes():
        before = game.course[max(move - 1, 0)]
        for result, score, was in zip(game.results, scores, before, strict=True):
            if score != was:
                worth = words.text(f"report-{game.game}-score", score=score)
                listener.say("report-change", move=move, name=result.name, score=worth)
    listener.say(*spoken.outcome(game, words))


def _save(listener: Listener, report: Report, kind: str) -> None:
    day = date.today() if report.group else report.games[0].started.date()
    subject = report.group or report.games[0].game
    path = files.new_path(listener.front_end.documents, subject, day, kind, listener.words)
    listener.say(*files.save(report, listener.words, {kind: path}))
