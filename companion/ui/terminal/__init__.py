"""The Textual front end. It draws the conversation and passes on keys: no widget has focus."""
