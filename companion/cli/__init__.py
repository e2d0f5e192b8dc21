"""The `mahe` command."""

EXIT_INTERRUPTED = 130
