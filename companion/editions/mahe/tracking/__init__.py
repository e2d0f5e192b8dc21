"""Following the players' hands on the sensed Mahé kit. See docs/sensing.md."""
