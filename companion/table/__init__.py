"""A game in progress, for any game: typed commands in, events out, and never a word."""
