"""Spellings that make French voices say names and numbers rightly."""
