"""What is kept on disk: journals, settings and presets, and how files are read and written."""
