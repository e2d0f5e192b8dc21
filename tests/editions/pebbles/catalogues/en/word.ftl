word-command-scoop = scoop
