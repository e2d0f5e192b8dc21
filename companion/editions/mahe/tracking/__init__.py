"""Following the players' hands on the sensed Mahé kit. See docs/following-hands.md."""

from companion.editions.mahe.tracking.tracker import MaheTracker

__all__ = ["MaheTracker"]
