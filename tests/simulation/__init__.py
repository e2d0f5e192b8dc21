"""Simulated players at a simulated kit. See docs/sensing.md."""
