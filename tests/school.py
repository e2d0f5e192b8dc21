"""A teacher's data folder, and ways to look into it."""

import json
import zipfile
from dataclasses import replace
from datetime import date
from pathlib import Path

from companion.groups import plans
from companion.groups.group import add_members, all_groups, existing_group, group_or_new
from companion.groups.records import progress
from companion.groups.records.old_formats import OldProgress
from companion.menus import home, new_game
from companion.storage.files import data_folder
from companion.storage.identities import new_identity
from companion.storage.journal import Seat
from companion.storage.names import name_key
from tests.driving import Driver, new_session, plan, run

SAMPLES = Path(__file__).parent
PUPILS = [
    "Ana",
    "Bram",
    "Chloé",
    "Driss",
    "Eva",
    "Félix",
    "Gaïa",
    "Hugo",
    "Inès",
    "Jonas",
    "Kenza",
    "Liam",
]
WHOLE_GAME = (1, 2, 4, 3, 1, 2, 4)


def class_of(names=PUPILS, name="CM1"):
    return add_members(group_or_new(name), [Seat(name=each) for each in names])


def titles():
    return sorted(group.title for group in all_groups())


def members(group="CM1"):
    return list(existing_group(group).members)


def pupil(name, group="CM1"):
    return existing_group(group).pupil_named(name)


def progress_of(name, group="CM1"):
    return progress.load_progress(pupil(name, group))


def games_of(group="CM1"):
    return [game.path for game in existing_group(group).games()]


def released_progress(group="CM1"):
    """Ana's practice, as the first release kept it."""
    old = json.loads((SAMPLES / "groups/samples/progress-v1.json").read_bytes())
    progress.add_progress(pupil("Ana", group).id, OldProgress.model_validate(old).learners["Ana"])


def record_sum(name, right=True, group="CM1"):
    sums = progress.DatedSums(day=date.today(), asked=1, right=int(right))
    progress.save_sums(existing_group(group).id, pupil(name, group).id, new_identity(), sums)


def of_group(planned, group):
    """A group that is not there yet is made."""
    return replace(planned, group=plans.label_of(class_of([], group))) if group else planned


def sitting(players="Ana,Chloé", group="CM1", save=None, seed=1, **settings):
    """At a game of one card, which WHOLE_GAME finishes."""
    session = new_session(**settings)
    chosen = of_group(plan(session, players, seed=seed, save=save, deck=1), group)
    return Driver(session, new_game.start(session, chosen))


def played(*lines, **how):
    game = sitting(**how)
    game.type(*lines, "quit")
    return game.session.last_table.journal.path


def at_home(**settings):
    session = new_session(**settings)
    return Driver(session, home.home(session))


def choose(user, *labels):
    """Menu entries, by the start of their labels."""
    for label in labels:
        entries = user.session.view().entries
        user.type(next(n for n, entry in enumerate(entries, 1) if entry.startswith(label)))
    return user.said


def mahe(*arguments, lines=()):
    """All that a command says, if it succeeds."""
    result = run(*arguments, "--lang", "en", lines=lines)
    assert result.returncode == 0, result.stderr
    return result.stdout


def contents(folder=None):
    """Every file's bytes, but for the lock and the index, which a mere look may change."""
    folder = folder or data_folder()
    files = (p for p in folder.rglob("*") if p.is_file() and p.name != ".lock")
    return {p.relative_to(folder): p.read_bytes() for p in files if p.parent.name != "index"}


def mentions(name):
    """The files and folders that hold it: in their path, in any likely encoding, or zipped."""
    found = []
    for path in data_folder().rglob("*"):
        data = path.read_bytes() if path.is_file() else b""
        if data.startswith(b"PK"):
            with zipfile.ZipFile(path) as zipped:
                data = b"".join(map(zipped.read, zipped.namelist()))
        texts = [data.decode(code, "ignore") for code in ("utf-8", "cp1252", "utf-16")]
        if any(name_key(name) in name_key(text) for text in (path.name, *texts)):
            found.append(path.name)
    return found
