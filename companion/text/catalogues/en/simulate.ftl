simulate-flag-calibration = calibrate the simulated kit, and write this file.
