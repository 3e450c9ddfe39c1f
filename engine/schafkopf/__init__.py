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
    "Bids",
    "Bill",
    "Deal",
    "Hand",
    "Holders",
    "IllegalMoveError",
    "Legal",
    "LoneHand",
    "Odds",
    "Review",
    "Runners",
    "SchafkopfError",
    "Simulation",
    "Solution",
    "Table",
    "Taker",
    "Trick",
    "Values",
    "View",
    "load",
    "read",
]

if TYPE_CHECKING:
    from schafkopf.notebook.answers.bids import Bids
    from schafkopf.notebook.answers.holders import Holders
    from schafkopf.notebook.answers.legal import Legal
    from schafkopf.notebook.answers.odds import Odds
    from schafkopf.notebook.answers.prices import Runners
    from schafkopf.notebook.answers.review import Review
    from schafkopf.notebook.answers.simulation import Simulation
    from schafkopf.notebook.answers.solution import Solution
    from schafkopf.notebook.answers.values import Values
    from schafkopf.notebook.deals import Deal, View
    from schafkopf.notebook.errors import IllegalMoveError, SchafkopfError
    from schafkopf.notebook.lone_hand import LoneHand
    from schafkopf.notebook.pieces import Advice, Bill, Hand, Trick
    from schafkopf.notebook.records import load, read
    from schafkopf.notebook.table import Table
    from schafkopf.notebook.taker import Taker
else:
    _HOMES = {
        **dict.fromkeys(("Deal", "View"), "deals"),
        **dict.fromkeys(("IllegalMoveError", "SchafkopfError"), "errors"),
        **dict.fromkeys(("load", "read"), "records"),
        **dict.fromkeys(("Advice", "Bill", "Hand", "Trick"), "pieces"),
        "Table": "table",
        "Taker": "taker",
        "Bids": "answers.bids",
        "Holders": "answers.holders",
        "Legal": "answers.legal",
        "Odds": "answers.odds",
        "Runners": "answers.prices",
        "Review": "answers.review",
        "Simulation": "answers.simulation",
        "Solution": "answers.solution",
        "Values": "answers.values",
        "LoneHand": "lone_hand",
    }

    # Importing any subpackage runs this file, so it loads nothing until a name is used.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"schafkopf.notebook.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
