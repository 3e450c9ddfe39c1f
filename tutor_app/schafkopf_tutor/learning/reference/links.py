"""The addresses of the look-up page. People bookmark them, so they never change."""

from enum import StrEnum
from urllib.parse import urlencode

GAMES = ("schafkopf", "sheepshead")
"""The presets that stand for the two games."""


class Part(StrEnum):
    GLOSSARY = "glossary"
    SHEETS = "sheets"
    ODDS = "odds"
    HISTORY = "history"


def link(**query: str) -> str:
    """The query takes a `part`, a `game` (a preset) and a `term` (its id)."""
    return f"/lookup?{urlencode(query)}"
