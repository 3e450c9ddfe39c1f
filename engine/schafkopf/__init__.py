"""Schafkopf and Sheepshead, for scripts and notebooks. ``docs/programmers/api.md`` is the manual.

>>> import schafkopf
>>> schafkopf.Table().trick("EA H7 EK SU").winner
3

Only the names in `__all__` are promised to stay; the subpackages may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Advice",
    "Bill",
    "Deal",
    "Hand",
    "IllegalMoveError",
    "SchafkopfError",
    "Table",
    "Trick",
    "View",
    "load",
    "read",
]

if TYPE_CHECKING:
    from schafkopf.notebook.deals import Deal, View
    from schafkopf.notebook.errors import IllegalMoveError, SchafkopfError
    from schafkopf.notebook.pieces import Advice, Bill, Hand, Trick
    from schafkopf.notebook.records import load, read
    from schafkopf.notebook.table import Table
else:
    _HOMES = {
        **dict.fromkeys(("Deal", "View"), "deals"),
        **dict.fromkeys(("IllegalMoveError", "SchafkopfError"), "errors"),
        **dict.fromkeys(("load", "read"), "records"),
        **dict.fromkeys(("Advice", "Bill", "Hand", "Trick"), "pieces"),
        "Table": "table",
    }

    # Importing any subpackage runs this file, so it loads nothing until a name is used.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"schafkopf.notebook.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
