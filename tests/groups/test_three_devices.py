"""Three devices do anything in any order, with wrong clocks and kills, and then agree.

What should be true is kept apart from the product, in `World`. `MERGING_SEEDS` runs more seeds.
"""

import os
import time
from datetime import datetime
from itertools import count
from random import Random

import pytest

from companion.groups import exporting, games, plans, pupils
from companion.groups.group import add_members, all_groups, rename_group
from companion.groups.importing import import_archive
from companion.groups.records import progress
from companion.groups.records.archives import read_archive
from companion.groups.records.changing import open_register
from companion.setup import opening
from companion.storage import journal, journal_writer, saved_games
from companion.storage.journal import Seat
from companion.text.words import Words
from tests.groups.failing import failing
from tests.school import class_of, mentions, sitting

DEVICES, STEPS, YEAR = ("desk", "tablet", "phone"), 45, 365 * 24 * 3600


class World:
    def __init__(self, seed, on, folder):
        self.chance, self.on, self.folder, self.numbers = Random(seed), on, folder, count(100)
        self.names = {}  # every name that each pupil has had
        self.moves = {}  # by game, the longest that it has been
        self.answers = {}  # by the identity of a count of sums, its pupil
        self.erased = set()
        self.archives = []
        self.skew = 0

    @property
    def group(self):
        [group] = all_groups()
        return group

    def anyone(self):
        return self.chance.choice([*(self.group.members | self.group.former).values()])

    def name(self, pupil=None):
        name = f"Kid{next(self.numbers)}x"
        self.names.setdefault(pupil, set()).add(name)
        return name

    def add(self):
        add_members(self.group, [Seat(name=self.name())])

    def play(self):
        names = list(self.group.members)
        if names[1:]:
            game = sitting(",".join(self.chance.sample(names, 2)), self.group.title)
            try:
                game.type(*[self.chance.randint(1, 6), "stop"] * self.chance.randint(1, 2))
            finally:
                game.session.close()

    def answer(self):
        pupil, identity = self.anyone().id, str(next(self.numbers))
        sums = progress.DatedSums(day=datetime.fromtimestamp(time.time()).date(), asked=1)
        progress.save_sums(self.group.id, pupil, identity, sums)

    def rename(self):
        pupil = self.anyone().id
        pupils.rename_pupil(self.group, pupil, self.name(pupil))

    def rename_group(self):
        rename_group(self.group, f"Class {next(self.numbers)}")

    def take_out_or_put_back(self):
        pupil = self.anyone()
        pupils.place_pupil(self.group, pupil.id, not pupil.is_in(self.group.record))

    def erase_pupil(self):
        if len(self.group.members) > 4:
            pupils.erase_pupil(self.group, self.anyone().id)

    def erase_game(self):
        if saved := self.group.games():
            games.erase_game(self.chance.choice(sorted(saved, key=lambda game: game.id)).path)

    def export(self):
        path = self.folder / f"{next(self.numbers)}.zip"
        exporting.export(Words("en"), self.chance.choice([self.group, None]), path)
        self.archives.append(path)

    def take(self, path=None):
        path = path or self.chance.choice(self.archives)
        import_archive(read_archive(path), path)

    def step(self):
        acts = [self.add, self.rename, self.rename_group, self.take_out_or_put_back]
        acts += [self.erase_pupil, self.erase_game, *[self.play, self.answer, self.export] * 2]
        act = self.chance.choice([*acts, *[self.take] * 4])
        self.on(self.chance.choice(DEVICES))
        self.skew = self.chance.choice([0, 0, -9 * YEAR, 10 * YEAR])
        lifetime = self.chance.randrange(8) if self.chance.random() < 0.3 else 10**9
        with failing("kill", lifetime):
            act()
        self.note()

    def note(self):
        """Whatever has reached any disk has happened, even if its program was then killed."""
        register, moves, answers = self.look()
        self.erased |= {*register.erased_pupils, *register.erased_games}
        self.answers |= {identity: pupil for pupil, identity in answers}
        self.moves |= {game: max(length, self.moves.get(game, 0)) for game, length in moves}
        for pupil in register.pupils:
            self.names.setdefault(pupil.id, set()).add(pupil.name)

    def look(self):
        register = open_register()
        read = (journal.read(game.path) for game in saved_games.listings() if game.id)
        moves = sorted((each.header.id, len(each.entries)) for each in read)
        answers = [(p.id, key) for p in register.pupils for key in progress.load_progress(p).sums]
        return register, moves, sorted(answers)


@pytest.fixture
def world(request, on, tmp_path, monkeypatch):
    world, now = World(request.param, on, tmp_path), time.time

    class WrongClock(datetime):
        @classmethod
        def now(cls):
            return datetime.fromtimestamp(time.time())

    monkeypatch.setattr(time, "time", lambda: now() + world.skew)
    monkeypatch.setattr(journal_writer, "_lock", lambda *_: None)  # a real kill would release it
    for module in (opening, plans):
        monkeypatch.setattr(module, "datetime", WrongClock)
    return world


@pytest.mark.parametrize("world", range(int(os.environ.get("MERGING_SEEDS", 10))), indirect=True)
def test_they_agree_and_nothing_is_lost_doubled_or_brought_back(world):
    world.on("desk")
    class_of([world.name() for _ in range(7)])
    world.note()
    world.export()
    for device in DEVICES[1:]:
        world.on(device)
        world.take()
    for _ in range(STEPS):
        world.step()
    for device in DEVICES:
        world.on(device)
        world.export()

    seen = []
    for device in DEVICES:
        world.on(device)
        for path in world.chance.sample(world.archives, len(world.archives)):
            world.take(path)
        register, moves, answers = world.look()
        assert moves == sorted(each for each in world.moves.items() if each[0] not in world.erased)
        assert answers == sorted(
            (p, key) for key, p in world.answers.items() if p not in world.erased
        )
        assert {pupil.id for pupil in register.pupils} == world.names.keys() - world.erased - {None}
        gone = [name for pupil in world.erased for name in world.names.get(pupil, ())]
        assert [name for name in gone if mentions(name)] == []
        seen.append((world.group.title, world.group.record.last, register.pupils))
    assert seen[0] == seen[1] == seen[2]
