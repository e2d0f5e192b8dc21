resume-flag-dice = keys ignore les puits.
