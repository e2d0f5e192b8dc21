"""What an import brought, in words."""

from collections import Counter
from collections.abc import Iterator

from companion.groups.group import GroupView
from companion.groups.importing import Imported, ImportedGame
from companion.groups.records.register import Register
from companion.setup.replay import read_game
from companion.text.words import Announcement, RefusalError, Said, Words

_MOST_GAMES_TOLD = 5


def import_news(imported: Imported, now: Register, words: Words) -> Said:
    """Tell what an import changed. `now` is the register once the teacher's answers are in it."""
    before, games = imported.before, imported.games
    said = [
        news for group in now.groups for news in _of_group(GroupView(now, group), before, words)
    ]
    if gone := [group for group in before.groups if not now.group(group.id)]:
        said.append(words("import-groups-erased", names=words.join(map(before.title, gone))))
    if erased := sum(pupil.id in now.erased_pupils for pupil in before.pupils):
        said.append(words("import-pupils-erased", count=erased))
    if erased := len(now.erased_games.keys() - before.erased_games.keys()) * (not gone):
        said.append(words("import-games-erased", count=erased))
    came = [game for game in games if game.outcome not in ("same", "erased")]
    if len(came) <= _MOST_GAMES_TOLD:
        said += (_of_game(game, now, words) for game in came)
    else:
        counts = Counter(game.outcome for game in came)
        said.append(words("import-games", count=len(came), continued=counts["continued"]))
        if len({game.header.session for game in came}) == 1 and came[0].header.session:
            numbers = sorted({game.header.table or 0 for game in came})
            said.append(words("import-tables", count=len(numbers), numbers=words.join(numbers)))
    if imported.answers:
        said.append(words("import-answers", count=imported.answers))
    for outcome in ("same", "erased"):
        if count := sum(game.outcome == outcome for game in games):
            said.append(words(f"import-already-{outcome}", count=count))
    return said or [words("import-nothing-new")]


def _of_group(group: GroupView, before: Register, words: Words) -> Iterator[Announcement]:
    was = next((each for each in before.groups if each.id in group.record.ids), None)
    if was is None:
        names = words.join(group.members)
        yield words("import-new-group", name=group.title, count=len(group.members), names=names)
        return
    if was.name != group.record.name:
        yield words("import-renamed", old=before.title(was), name=group.title)
    came, left = list[str](), list[str]()
    for name, pupil in group.register.everyone(group.record).items():
        known = [each for each in before.everyone(was).values() if each.id in pupil.ids]
        if known and all(each.name != pupil.name for each in known):
            yield words("import-renamed", old=known[0].name, name=name)
        if pupil.is_in(group.record) != any(each.is_in(was) for each in known):
            (came if pupil.is_in(group.record) else left).append(name)
    for topic, changed in (("import-came", came), ("import-left", left)):
        if changed:
            yield words(topic, name=group.title, names=words.join(changed))


def _of_game(game: ImportedGame, register: Register, words: Words) -> Announcement:
    assert game.path is not None
    try:
        history = read_game(game.path, words, register=register).history
    except RefusalError as error:
        return words.of(error)
    state = "over" if history.state.over else "begun" if history.steps else "waiting"
    return words(
        "import-game",
        table=history.header.table or 0,
        group=history.header.group or "",
        game=words.text(f"{history.header.game}-title"),
        names=words.join(seat.name for seat in history.seats()),
        state=state,
    )
