"""How the server takes and frees memory."""

import ctypes
import gc
import platform

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Python's 700 makes the start a third slower, and often halts every visitor for a full sweep."""
_M_ARENA_MAX = -8
"""An option of glibc's ``mallopt``."""


def tune_memory() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if platform.libc_ver()[0] == "glibc":
        # Each click has its own thread. Spread over many heaps, they would leave gaps in all.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
