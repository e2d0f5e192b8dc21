"""Every game that the companion can referee: one folder and one registration each."""

from companion.editions import hare, mahe
from companion.editions.edition import AnyEdition
from companion.text.words import add_catalogues

EDITIONS: dict[str, AnyEdition] = {}


def register(edition: AnyEdition) -> None:
    EDITIONS[edition.game.name] = edition
    add_catalogues(edition.folder / "catalogues")


def games_with(part: str) -> list[str]:
    """The names of the games whose edition has this optional part, such as "lesson"."""
    return [name for name, edition in EDITIONS.items() if getattr(edition, part)]


register(mahe.EDITION)
register(hare.EDITION)
