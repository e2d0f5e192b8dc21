"""The lines that the kit sends, to and from bytes. See docs/protocol.md."""

import re
import struct
from binascii import crc_hqx
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError

PROTOCOL_VERSION = 1
BAUD_RATE = 115_200
FRAME_RATE = 36
CHANNELS = 48
CONVERSIONS = 4
FULL_SCALE = CONVERSIONS * 1023
FRAMES_PER_IDENTITY = 32
MAX_UPTIME = 65_535
MAX_LINE = 512

_LINE = re.compile(rb"\$([^$*]*)\*([0-9A-F]{4})\r?\Z")
_FRAME = re.compile(rb"F,([0-9A-F]{2}),([0-9A-F]{%d})" % (3 * CHANNELS))
# A later protocol may add fields, and must still be recognised in order to be refused.
_IDENTITY = re.compile(rb"MAHE,(\d{1,5}),([\w.+-]+),(\d{1,5})(?:,(\d{1,5}))?(?:,.*)?")


class Frame(NamedTuple):
    """One scan of every channel; each reading is the sum of four conversions."""

    sequence: Annotated[int, Field(ge=0, le=255)]
    readings: Annotated[
        tuple[Annotated[int, Field(ge=0, le=FULL_SCALE)], ...],
        Field(min_length=CHANNELS, max_length=CHANNELS),
    ]


class Identity(NamedTuple):
    """The kit naming itself; `uptime` counts these lines since its last reset."""

    protocol: Annotated[int, Field(ge=0)]
    firmware: Annotated[str, Field(pattern=r"^[0-9A-Za-z_.+-]{1,32}$")]
    uptime: Annotated[int, Field(ge=0, le=MAX_UPTIME)]
    supply: Annotated[int, Field(ge=0, le=99_999)] | None = None
    """The supply in millivolts, to about 10%. Firmware 1.0.0 does not send it."""


Message = Frame | Identity

_valid_frame = TypeAdapter(Frame).validate_python
_valid_identity = TypeAdapter(Identity).validate_python
_FRAME_BODY = b"F,%02X," + b"%03X" * CHANNELS
_READINGS = {b"%03X" % reading: reading for reading in range(FULL_SCALE + 1)}
_split_readings = struct.Struct("3s" * CHANNELS).unpack


def encode(message: Message) -> bytes:
    """The whole line for a message. Raises ValueError if the wire cannot carry it."""
    if isinstance(message, Frame):
        sequence, readings = _valid_frame(tuple(message))
        body = _FRAME_BODY % (sequence, *readings)
    else:
        fields = [str(field) for field in _valid_identity(tuple(message)) if field is not None]
        body = ",".join(["MAHE", *fields]).encode("ascii")
    return b"$%s*%04X\n" % (body, crc_hqx(body, 0xFFFF))


class Decoder:
    """Finds the messages in a stream of bytes, however it is cut up or damaged."""

    def __init__(self) -> None:
        self.rejected = 0
        self._pending = b""

    def feed(self, data: bytes) -> list[Message]:
        *lines, rest = (self._pending + data).split(b"\n")
        self._pending = rest[-MAX_LINE:]
        messages = [message for line in lines if (message := _parse(line[-MAX_LINE:]))]
        self.rejected += len(lines) - len(messages)
        return messages

    def discard(self) -> None:
        """Forget the unfinished line."""
        self._pending = b""


def _parse(line: bytes) -> Message | None:
    found = _LINE.search(line)
    if not found or crc_hqx(found[1], 0xFFFF) != int(found[2], 16):
        return None
    try:
        if frame := _FRAME.fullmatch(found[1]):
            readings = tuple(map(_READINGS.__getitem__, _split_readings(frame[2])))
            return Frame(int(frame[1], 16), readings)
        if identity := _IDENTITY.fullmatch(found[1]):
            protocol, firmware, uptime, supply = identity.groups()
            millivolts = int(supply) if supply else None
            return _valid_identity((int(protocol), firmware.decode(), int(uptime), millivolts))
    except (KeyError, ValidationError):
        pass
    return None
