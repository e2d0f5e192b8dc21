simulate-flag-calibration = calibrer le kit simulé, et écrire ce fichier.
