"""The Textual front end. It draws the session's view and passes on keys: no widget has focus."""
