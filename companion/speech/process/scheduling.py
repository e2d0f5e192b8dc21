"""Asking Linux to wake us promptly, which needs no privilege."""

import ctypes
import os
import struct
import sys

SLICE_NANOSECONDS = 100_000  # the shortest allowed

# By the interpreter's architecture: on a Raspberry Pi the kernel's may differ.
_SCHED_SETATTR = {"x86_64-linux-gnu": 314, "aarch64-linux-gnu": 274, "arm-linux-gnueabihf": 380}


def request_short_time_slice() -> None:
    """Ask Linux for a short time slice, which since 6.12 puts a thread ahead of busy ones.

    Threads started afterwards inherit it.
    """
    call = _SCHED_SETATTR.get(getattr(sys.implementation, "_multiarch", ""))
    if sys.platform == "linux" and call:
        # struct sched_attr: size, policy, flags, nice, priority, runtime, deadline, period
        wish = struct.pack(
            "IIQiIQQQ", 48, os.SCHED_OTHER, 0, os.nice(0), 0, SLICE_NANOSECONDS, 0, 0
        )
        zero = ctypes.c_long(0)
        ctypes.CDLL(None).syscall(ctypes.c_long(call), zero, wish, zero)
