resume-flag-dice = keys ignores the wells.
