"""The addresses of the look-up page. People bookmark them, so they never change."""

from enum import StrEnum
from urllib.parse import urlencode


class Part(StrEnum):
    GLOSSARY = "glossary"
    SHEETS = "sheets"
    ODDS = "odds"
    HISTORY = "history"


def link(**query: str) -> str:
    """The query takes a `part`, a `game` (a preset), a `term` (its id) and `q`, a search."""
    return f"/lookup?{urlencode(query)}"
