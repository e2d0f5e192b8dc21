"""Sheets to print: stickers, and rules in large print."""

from companion.learning.sheets.contents import Order, parts_of, read_numbers
from companion.learning.sheets.files import save_sheets
from companion.learning.sheets.menu import sheets_menu

__all__ = ["Order", "parts_of", "read_numbers", "save_sheets", "sheets_menu"]
