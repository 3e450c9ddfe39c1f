"""The shape of ``manifest.toml``."""

import hashlib
import json
import tomllib
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, PositiveFloat, PositiveInt, model_validator

from schafkopf_tutor.learning.puzzles.themes import GameName

FILE = Path(__file__).with_name("manifest.toml")


def digest(data: object) -> str:
    """A short name for plain data, which changes when the data does."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:10]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Fit(Part):
    epochs: PositiveInt
    rate: PositiveFloat
    dropout: float


class Thumb(Part):
    deals: PositiveInt
    shares: dict[str, PositiveInt]
    """Of the deals, by preset."""
    fit: Fit


class Practice(Part):
    rounds: PositiveInt
    deals: dict[str, PositiveInt]
    """Shuffled in each round, by preset."""


class Policies(Part):
    seed: int
    thumb: Thumb
    habits: Fit
    practice: Practice
    human: Fit


class Bidders(Part):
    seed: int
    deals: PositiveInt
    steps: PositiveInt


class Ordering(Part):
    seed: int
    deals: dict[str, PositiveInt]
    """By preset."""
    steps: PositiveInt


class Stock(Part):
    """How many Best move puzzles a game offers at least, in all or on one theme."""

    game: GameName
    theme: str | None = None
    least: PositiveInt
    games: PositiveInt
    """The most that are played in search of the missing ones."""

    def __str__(self) -> str:
        return f"{self.least} for {self.game} on {self.theme or 'any theme'}"


class Puzzles(Part):
    seed: int
    stocks: tuple[Stock, ...]


class Paper(Part):
    seed: int
    rounds: PositiveInt


class Theme(Part):
    ask: str
    about: str = ""
    """The kind of game, such as ``wenz``; empty for any."""
    maxims: tuple[str, ...]


class BankTable(Part):
    rules: str
    options: dict[str, Any] = {}
    themes: tuple[str, ...]
    """Names of the bank's groups of themes."""
    size: PositiveInt
    deals: PositiveInt


class Bank(Part):
    first_seed: int
    tables: tuple[BankTable, ...]
    themes: dict[str, tuple[Theme, ...]]

    @model_validator(mode="after")
    def _groups_exist(self) -> Self:
        if unknown := {name for it in self.tables for name in it.themes} - self.themes.keys():
            raise ValueError(f"there is no group of themes named {min(unknown)!r}")
        return self


class Manifest(Part):
    ordering: Ordering
    bidders: Bidders
    policies: Policies
    puzzles: Puzzles
    papers: dict[str, Paper]
    """By track."""
    bank: Bank


def read_manifest() -> Manifest:
    return Manifest.model_validate(tomllib.loads(FILE.read_text("utf-8-sig")))
