"""The spoken menus, as dialogues that every front end shows."""
