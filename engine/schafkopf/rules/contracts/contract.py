"""A game as it is bid and as it is announced, and how both are spelled."""

from dataclasses import dataclass

from schafkopf.cards import Card, Rank, Suit, UnknownCardError, parse_card
from schafkopf.rules.contracts import american, bavarian
from schafkopf.rules.contracts.definition import Definition, Goal, Kind, Named, Team

DEFINITIONS = {game.kind: game for game in (*bavarian.GAMES, bavarian.MUSS, *american.GAMES)}


@dataclass(frozen=True, slots=True)
class Level:
    """A rank in the auction: a game without its suit."""

    kind: Kind
    tout: bool = False

    @property
    def definition(self) -> Definition:
        return DEFINITIONS[self.kind]

    @property
    def code(self) -> str:
        return f"{self.kind}-tout" if self.tout else self.kind.value


@dataclass(frozen=True, slots=True)
class Contract:
    """A game with all that the declarer names."""

    kind: Kind
    suit: Suit | None = None
    """The suit of the called sow, or the trump suit of a single game."""
    tout: bool = False
    card: Card | None = None
    """The called card, in a game that names it rather than its suit."""

    @property
    def definition(self) -> Definition:
        return DEFINITIONS[self.kind]

    @property
    def level(self) -> Level:
        return Level(self.kind, self.tout)

    @property
    def trump_ranks(self) -> tuple[Rank, ...]:
        return self.definition.trump_ranks

    @property
    def trump_suit(self) -> Suit | None:
        return self.definition.trump_suit or self.suit

    @property
    def called(self) -> Card | None:
        """The called card, whose holder is the partner and has duties."""
        if self.suit is not None and self.definition.named is Named.SOW:
            return Card(self.suit, Rank.ACE)
        return self.card

    @property
    def partner_card(self) -> Card | None:
        """The card that makes its holder the partner, with or without duties."""
        return self.definition.partner_card or self.called

    @property
    def has_sides(self) -> bool:
        return self.definition.has_sides

    @property
    def has_partner(self) -> bool:
        """As announced: a picker may turn out to hold the partner's card himself."""
        return self.definition.has_partner

    @property
    def is_alone(self) -> bool:
        """The declarer openly plays against all the others."""
        return self.definition.team is Team.ALONE

    @property
    def goal(self) -> Goal:
        return Goal.EVERY_TRICK if self.tout else self.definition.goal

    @property
    def is_by_tricks(self) -> bool:
        """Tricks decide it, and card points do not count."""
        return self.goal in (Goal.EVERY_TRICK, Goal.NO_TRICK)

    @property
    def is_played_out(self) -> bool:
        return self.goal is not Goal.SHOWN_HAND

    @property
    def is_for_ducking(self) -> bool:
        """Tricks are unwanted."""
        return self.goal is Goal.NO_TRICK or not self.has_sides

    @property
    def code(self) -> str:
        parts = [(self.definition.suitless or self.kind).value]
        if self.card:
            parts.append(self.card.code(self.definition.pattern))
        if self.suit:
            parts.append(self.suit.letter)
        if self.tout:
            parts.append("tout")
        return "-".join(parts)

    def __repr__(self) -> str:
        return self.code


def contracts_at(level: Level) -> tuple[Contract, ...]:
    """Every contract of one rank, whatever the hand."""
    suits = tuple(Suit) if level.definition.names_suit else (None,)
    return tuple(Contract(level.kind, suit, level.tout) for suit in suits)


def contract_calling(kind: Kind, card: Card) -> Contract:
    """The contract of this kind that calls `card`."""
    names_sow = DEFINITIONS[kind].named is Named.SOW
    return Contract(kind, card.suit) if names_sow else Contract(kind, card=card)


_NAMING_A_CARD = {kind.value for kind, game in DEFINITIONS.items() if game.named is Named.CARD}
_LEVELS = (
    *(Level(kind) for kind in DEFINITIONS if kind not in _NAMING_A_CARD),
    *(Level(kind, tout=True) for kind, game in DEFINITIONS.items() if game.has_tout),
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
    kind, _, card = name.partition("-")
    try:
        if kind in _NAMING_A_CARD:
            return Contract(Kind(kind), card=parse_card(card))
        return _CONTRACTS_BY_CODE[name]
    except (KeyError, UnknownCardError):
        raise UnknownContractError(code) from None
