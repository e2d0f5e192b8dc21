"""The sensing kit as a game uses it: finding it, its files and its traces."""
