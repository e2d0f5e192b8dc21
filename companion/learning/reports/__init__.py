"""Reports on one game or on a group's games: spoken, as a web page and as a spreadsheet."""
