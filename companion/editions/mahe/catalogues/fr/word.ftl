word-command-later = plus tard
