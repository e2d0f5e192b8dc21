"""A kit without hardware: raw readings computed from magnet physics. See docs/sensing.md."""
