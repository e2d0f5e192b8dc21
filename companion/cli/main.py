"""The entry point of `mahe`: it runs the command line and returns the exit code."""

import gc
import os
import sys
from collections.abc import Sequence

from companion.cli import EXIT_INTERRUPTED
from companion.cli.streams import prepare_streams


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # collecting all through the imports would delay the first word
    prepare_streams()
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:  # as in `mahe demo | head`; Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(arguments: list[str]) -> int:
    import click  # here, so that Ctrl+C while all this loads is quiet too

    from companion.cli.bootstrap import listening
    from companion.cli.play import mahe
    from companion.cli.usage import called_with, usage_refusal

    try:
        try:
            return int(mahe.main(arguments, "mahe", standalone_mode=False, obj=arguments) or 0)
        except click.UsageError as error:
            with listening(*called_with(arguments)) as listener:
                raise usage_refusal(error, listener.words) from error
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    except click.Abort:
        return EXIT_INTERRUPTED
