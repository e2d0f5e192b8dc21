"""The dialogues about groups, pupils, sessions and files."""
