"""Sheets to print: stickers, and rules in large print."""
