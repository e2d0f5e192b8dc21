word-command-later = later
