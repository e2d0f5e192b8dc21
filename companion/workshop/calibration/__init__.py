"""The spoken calibration of a kit, step by step."""
