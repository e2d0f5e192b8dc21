"""A kit's calibration, and the small steps that make one. See docs/sensing.md."""
