"""The benchmark of simulated players. See docs/sensing.md."""
