"""The firmware's part in a simulation: numbering frames and naming itself."""

from devices import protocol

FIRMWARE = "simulated"


class Transmitter:
    """Numbers and encodes frames as the firmware does, starting from a reset."""

    def __init__(self) -> None:
        self._frames = 0

    def next_sequence(self) -> int:
        self._frames += 1
        return (self._frames - 1) % 256

    def lines(self, readings: tuple[int, ...]) -> bytes:
        """The bytes of the next frame, after an identity line when one is due."""
        uptime, since_identity = divmod(self._frames, protocol.FRAMES_PER_IDENTITY)
        frame = protocol.encode(protocol.Frame(self.next_sequence(), readings))
        if since_identity:
            return frame
        uptime = min(uptime, protocol.MAX_UPTIME)
        identity = protocol.Identity(protocol.PROTOCOL_VERSION, FIRMWARE, uptime)
        return protocol.encode(identity) + frame
