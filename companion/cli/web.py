"""`mahe web`."""

import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from companion.cli import options
from companion.cli.usage import Subcommand
from companion.dialogue.listener import Listener
from companion.text.words import Wording
from companion.ui.lines import say_and_write, write
from companion.ui.web.site.build import built_site, check_target, copy_site
from companion.ui.web.site.server import USUAL_PORT, Server


@click.command(cls=Subcommand)
@click.option("--out", type=options.FILE, metavar="DIR")
@click.option("--port", type=click.IntRange(0, 65535), default=USUAL_PORT, metavar="N")
@options.speaking
def web(listener: Listener, out: Path | None, port: int) -> None:
    if out:
        check_target(out)
    site = built_site(partial(_aside, listener, "web-building"))
    if out:
        copy_site(site, out)
        say_and_write(listener, listener.words("web-written", path=str(out.absolute())))
        return
    try:
        server = Server(site, port)
    except OSError:
        _aside(listener, listener.words("web-port-taken", port=str(port)))
        server = Server(site, 0)
    with server, suppress(KeyboardInterrupt):
        write(server.url)
        _aside(listener, "web-serving")
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def _aside(listener: Listener, said: Wording) -> None:
    """Say a message and print it to stderr, since a program may be reading the URL on stdout."""
    listener.say(said)
    print(listener.take()[-1].shown, file=sys.stderr, flush=True)
