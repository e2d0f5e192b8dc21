"""What is stored about groups and pupils. Nothing here has words or knows a game."""
