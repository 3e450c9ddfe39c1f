"""What can be played: kinds of game, their ranks in the auction, and full contracts."""

from dataclasses import dataclass
from enum import StrEnum

from schafkopf.cards import Card, Rank, Suit, UnknownCardError, parse_card


class Kind(StrEnum):
    SAUSPIEL = "sauspiel"
    BETTEL = "bettel"
    FARBGEIER = "farbgeier"
    FARBWENZ = "farbwenz"
    GEIER = "geier"
    WENZ = "wenz"
    SOLO = "solo"
    SIE = "sie"
    RAMSCH = "ramsch"
    CALL = "call"
    JACK = "jack"
    ALONE = "alone"
    LEASTER = "leaster"


TOUT_KINDS = (Kind.FARBGEIER, Kind.FARBWENZ, Kind.GEIER, Kind.WENZ, Kind.SOLO)
"""The games that can be played as a Tout, lowest first."""
SUITED_KINDS = (Kind.SAUSPIEL, Kind.FARBGEIER, Kind.FARBWENZ, Kind.SOLO)
JACK_OF_DIAMONDS = Card(Suit.SCHELLEN, Rank.UNTER)


@dataclass(frozen=True, slots=True)
class Level:
    """A rank in the auction: a game without its suit."""

    kind: Kind
    tout: bool = False

    @property
    def code(self) -> str:
        return self.kind.value + "-tout" * self.tout


@dataclass(frozen=True, slots=True)
class Contract:
    kind: Kind
    suit: Suit | None = None
    """The called suit of a Sauspiel, or the trump suit of a single game."""
    tout: bool = False
    card: Card | None = None
    """The partner's card of a `Kind.CALL`."""

    @property
    def level(self) -> Level:
        return Level(self.kind, self.tout)

    @property
    def called(self) -> Card | None:
        """The called card, whose holder is the partner and has duties."""
        if self.kind is Kind.SAUSPIEL and self.suit is not None:
            return Card(self.suit, Rank.ACE)
        return self.card

    @property
    def partner_card(self) -> Card | None:
        """The card that makes its holder the partner, with or without duties."""
        return JACK_OF_DIAMONDS if self.kind is Kind.JACK else self.called

    @property
    def has_sides(self) -> bool:
        return self.kind not in (Kind.RAMSCH, Kind.LEASTER)

    @property
    def is_by_tricks(self) -> bool:
        """Tricks decide it, and card points do not count."""
        return self.tout or self.kind is Kind.BETTEL

    @property
    def is_for_ducking(self) -> bool:
        """Tricks are unwanted."""
        return self.kind is Kind.BETTEL or not self.has_sides

    @property
    def code(self) -> str:
        if self.card is not None:
            return f"call-{self.card.code('french')}"
        suit = f"-{self.suit.letter}" if self.suit else ""
        return self.kind.value.removeprefix("farb") + suit + "-tout" * self.tout

    def __repr__(self) -> str:
        return self.code


def contracts_at(level: Level) -> tuple[Contract, ...]:
    """Every contract of one rank, whatever the hand."""
    suits = tuple(Suit) if level.kind in SUITED_KINDS else (None,)
    return tuple(Contract(level.kind, suit, level.tout) for suit in suits)


_LEVELS = (
    *(Level(kind) for kind in Kind if kind is not Kind.CALL),
    *(Level(kind, tout=True) for kind in TOUT_KINDS),
)
LEVELS_BY_CODE = {level.code: level for level in _LEVELS}
_CONTRACTS_BY_CODE = {
    contract.code.lower(): contract for level in _LEVELS for contract in contracts_at(level)
}


class UnknownContractError(ValueError):
    def __init__(self, code: str) -> None:
        super().__init__(
            f"{code[:30]!r} is not a contract: write it like sauspiel-G, solo-H, wenz or call-AC"
        )
        self.code = code


def parse_contract(code: str) -> Contract:
    """Read a contract as records spell it, in any letter case."""
    name = code.strip().lower()
    try:
        if name.startswith("call-"):
            return Contract(Kind.CALL, card=parse_card(name.removeprefix("call-")))
        return _CONTRACTS_BY_CODE[name]
    except (KeyError, UnknownCardError):
        raise UnknownContractError(code) from None
