"""Following the players' hands on the sensed Mahé kit. See docs/following-hands.md."""
