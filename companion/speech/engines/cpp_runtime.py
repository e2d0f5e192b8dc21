"""Microsoft's C++ library, which the bundled eSpeak needs and a fresh Windows lacks."""

import ctypes
import sys


def lacks_cpp_runtime() -> bool:
    if sys.platform == "win32":
        try:
            ctypes.CDLL("msvcp140.dll")
        except OSError:
            return True
    return False
