"""A game in progress, for any game: commands go in and events come out, with no wording."""
