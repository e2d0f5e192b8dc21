"""The voice process, and the pipes that lead to it."""
