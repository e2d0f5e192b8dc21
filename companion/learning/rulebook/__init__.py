"""The rule book of each game: browsed by ear, or asked a question."""
