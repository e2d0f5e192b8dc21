"""The latest sensed game, kept on disk without names. See docs/protocol.md."""
