word-command-scoop = rafler
