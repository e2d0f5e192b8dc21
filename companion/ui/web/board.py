"""The parts of the page that show a game: its board, its pieces and its players."""

from typing import Any, Literal

from companion.dialogue.draft import Draft
from companion.dialogue.game_session import AnyGameSession
from companion.editions.picture import Picture
from companion.editions.standings import PLAYING, WINNER
from companion.ui.web.messages import Parts, Player, Spot

_MARKS: dict[str, Literal["playing", "winner"]] = {PLAYING: "playing", WINNER: "winner"}
NO_BOARD: Parts = {"ground": None, "pieces": [], "routes": {}, "centre": None, "spots": []}


class BoardParts:
    """Gives the board's parts, with the route of each piece that has moved since the last call."""

    def __init__(self) -> None:
        self._squares: dict[str, int] = {}
        self._steps = 0

    def of(self, game: AnyGameSession, picture: Picture[Any]) -> Parts:
        before, self._squares = self._squares, picture.squares()
        undone, self._steps = (
            len(game.table.history.steps) < self._steps,
            len(game.table.history.steps),
        )
        routes = {
            piece: picture.route(before[piece], square)
            for piece, square in self._squares.items()
            if before.get(piece, square) != square and not undone
        }
        return {
            "ground": {"size": picture.size, "shapes": picture.ground()},
            "pieces": picture.pieces(),
            "routes": routes,
            "centre": picture.centre(),
            "players": _players(game, picture),
        }


def spots(game: AnyGameSession, picture: Picture[Any]) -> list[Spot]:
    """What each square says to a screen reader."""
    narrator = game.news.narrator(picture.state)
    return [{"square": n, "label": narrator.square(n).shown} for n in narrator.squares()]


def _players(game: AnyGameSession, picture: Picture[Any]) -> list[Player]:
    """The scoreboard's rows. While a computer's piece is being moved, it is nobody's turn."""
    standings, places = picture.standings(), game.table.game.places(picture.state)
    return [
        {
            "name": score.name,
            "piece": score.piece,
            "seat": seat,
            "mark": "" if game.piece else _MARKS.get(score.mark, ""),
            "place": places[seat] if picture.state.over else 0,
            "values": list(
                zip(picture.score_icons, standings.headings, score.values, strict=False)
            ),
        }
        for seat, score in enumerate(standings.players)
    ]


def seated(draft: Draft | None) -> list[Player]:
    """The scoreboard's rows for the players that a set-up has so far."""
    return [
        {"name": each.name, "piece": str(n + 1), "seat": n, "mark": "", "place": 0, "values": []}
        for n, each in enumerate(draft.seats if draft else ())
    ]
