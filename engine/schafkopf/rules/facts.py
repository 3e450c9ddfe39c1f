"""Statements: what the logic has to say, as data. `schafkopf.text` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, Union

from schafkopf.cards import Card, Rank, Suit, parse_card
from schafkopf.rules.contracts import LEVELS_BY_CODE, Contract, Level, parse_contract
from schafkopf.rules.order import TRUMP, Trump


class Seat(int):
    """A seat number that is worded as a player, not as a figure."""

    def __repr__(self) -> str:
        return f"Seat({int(self)})"


Fact: TypeAlias = Union[
    int, str, Seat, Card, Suit, Rank, Trump, Contract, Level, "Statement", tuple["Fact", ...]
]


@dataclass(frozen=True, init=False)
class Statement:
    """A catalogue key such as ``refusal.follow-suit``, with the cards and seats it is about."""

    key: str
    facts: Mapping[str, Fact]

    def __init__(self, key: str, /, **facts: Fact) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "facts", facts)

    @property
    def id(self) -> str:
        """The key without its catalogue section."""
        return self.key.partition(".")[2]

    def to_json(self) -> dict[str, Any]:
        return {"key": self.key, "facts": {name: _dump(fact) for name, fact in self.facts.items()}}

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Statement":
        return Statement(data["key"], **{name: _load(fact) for name, fact in data["facts"].items()})


_NUMBER_WORDS = {2: "two", 3: "three", 4: "four"}


def in_words(number: int) -> Fact:
    """A count that is spelled out if it is small, as in "bury two cards"."""
    return Statement(f"count.{_NUMBER_WORDS[number]}") if number in _NUMBER_WORDS else number


def _dump(fact: Fact) -> Any:
    match fact:
        case Card():
            return {"card": fact.code()}
        case Seat():
            return {"seat": int(fact)}
        case Suit():
            return {"suit": fact.name.lower()}
        case Rank():
            return {"rank": fact.name.lower()}
        case Trump():
            return {"trump": True}
        case Contract():
            return {"contract": fact.code}
        case Level():
            return {"level": fact.code}
        case Statement():
            return {"statement": fact.to_json()}
        case tuple():
            return [_dump(item) for item in fact]
    return fact


def _load(data: Any) -> Fact:
    match data:
        case {"card": code}:
            return parse_card(code)
        case {"seat": seat}:
            return Seat(seat)
        case {"suit": name}:
            return Suit[name.upper()]
        case {"rank": name}:
            return Rank[name.upper()]
        case {"trump": _}:
            return TRUMP
        case {"contract": code}:
            return parse_contract(code)
        case {"level": code}:
            return LEVELS_BY_CODE[code]
        case {"statement": statement}:
            return Statement.from_json(statement)
        case list():
            return tuple(_load(item) for item in data)
        case int() | str():
            return data
    raise ValueError(f"not a stored fact: {data!r}")
