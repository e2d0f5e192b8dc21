"""Setting up a game: its players, its options, its journal and its kit."""
