"""A simulated or recorded kit served in real time, for pyserial's socket:// URLs."""

import contextlib
import socket
import threading
import time
from typing import Protocol

_IDLE_WAIT = 0.02


class FrameSource(Protocol):
    """What a `KitServer` serves: a simulated kit or a replay."""

    def transmit(self) -> bytes:
        """The bytes to send now."""

    def pace(self) -> float:
        """The seconds to wait before the next `transmit`."""

    def reset(self) -> None:
        """Restart, as when the cable is plugged in."""


class KitServer:
    """Sends a kit's frames to TCP clients, from a thread.

    Starts at once, on a free loopback port. Hold `lock` while working the kit.
    """

    def __init__(self, kit: FrameSource) -> None:
        self.lock = threading.RLock()
        self._kit = kit
        self._plugged = True
        self._clients: list[socket.socket] = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setblocking(False)
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="kit-server", daemon=True)
        self._thread.start()

    @property
    def has_readers(self) -> bool:
        return bool(self._clients)

    def unplug(self) -> None:
        with self.lock:
            self._plugged = False
            self._hang_up()

    def plug(self) -> None:
        with self.lock:
            if not self._plugged:
                self._plugged = True
                self._kit.reset()

    def close(self) -> None:
        self._stop.set()
        self._thread.join()
        self._hang_up()
        self._listener.close()

    def _serve(self) -> None:
        due = time.monotonic()
        while not self._stop.wait(max(0.0, due - time.monotonic())):
            with self.lock:
                wait = self._send() if self._clients else _IDLE_WAIT
                # After sending, so that a new client has a frame's time to flush its input.
                self._accept()
            # After a stall, carry on at the usual rate rather than in a burst.
            due = max(due + wait, time.monotonic())

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                self._clients.append(client)
                client.setblocking(False)
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not self._plugged:
            self._hang_up()

    def _send(self) -> float:
        data = self._kit.transmit()
        for client in list(self._clients):
            try:
                client.send(data)
            except BlockingIOError:
                pass  # like a UART, lose what nobody reads
            except OSError:
                self._clients.remove(client)
                client.close()
        return self._kit.pace()

    def _hang_up(self) -> None:
        while self._clients:
            self._clients.pop().close()
