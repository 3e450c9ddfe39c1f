"""Importing the app in parts, so that the first page waits for as little as possible."""

import sys
from importlib import import_module
from threading import Lock
from types import ModuleType

_SHORT_TURN = 0.001
"""Seconds between threads' turns, so that the browser gets its files meanwhile."""
_importing = Lock()
"""Two threads that import the same packages in a different order could block each other."""


def load(name: str) -> ModuleType:
    with _importing:
        return import_module(name)


def load_course() -> None:
    """What every first page needs. There is time for it while the browser starts."""
    with _importing:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SHORT_TURN)
        try:
            from schafkopf_tutor.learning.course import all_lessons

            all_lessons()
        finally:
            sys.setswitchinterval(usual)
