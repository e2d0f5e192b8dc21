"""Keys and lines, parsed once into commands."""
