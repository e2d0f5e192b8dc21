"""Groups and their pupils: class lists, sessions, import, export and erasing."""
