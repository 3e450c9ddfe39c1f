"""The terms in which a game is defined."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from schafkopf.cards import Card, Pattern, Rank, Suit


class Kind(StrEnum):
    """A game's name in records, options and stored progress."""

    SAUSPIEL = "sauspiel"
    BETTEL = "bettel"
    FARBGEIER = "farbgeier"
    FARBWENZ = "farbwenz"
    GEIER = "geier"
    WENZ = "wenz"
    SOLO = "solo"
    SIE = "sie"
    RAMSCH = "ramsch"
    HOCHZEIT = "hochzeit"
    MUSS = "muss"
    CALL = "call"
    JACK = "jack"
    ALONE = "alone"
    LEASTER = "leaster"


class Named(StrEnum):
    """What the declarer names along with the game."""

    NOTHING = auto()
    TRUMP_SUIT = auto()
    SOW = auto()
    """A suit, whose ace is the called card."""
    CARD = auto()
    """The called card itself."""


class Team(StrEnum):
    """Who plays with the declarer."""

    ALONE = auto()
    CALLED = auto()
    """The holder of the called card."""
    FIXED_CARD = auto()
    """The holder of the definition's `partner_card`, who may be the declarer himself."""
    OFFERER = auto()
    """The player who offered his only trump, which the declarer took. All know who that is."""
    NO_SIDES = auto()
    """There is no declarer, and all play for themselves."""


class Step(StrEnum):
    """What the declarer does between the announcement and the first lead."""

    BURY = auto()
    UNDER = auto()
    """Only after a call "under"."""
    GIVE_BACK = auto()
    """A card for the trump that he took."""


class KontraRound(StrEnum):
    """When the game can be doubled, at a table that allows it."""

    AFTER_LEAD = auto()
    CRACKING = auto()
    """Before the first lead, and only by those who had no chance to pick."""
    NEVER = auto()


class Duty(StrEnum):
    """What binds a player besides following suit, until the called suit has been led."""

    UNDER = auto()
    CALLED_CARD = auto()
    KEPT_ACE = auto()
    HOLD_CARD = auto()


class Goal(StrEnum):
    """What wins. The value is the word for it in the catalogues' keys."""

    POINTS = "points"
    EVERY_TRICK = "tout"
    NO_TRICK = "bettel"
    SHOWN_HAND = "sie"
    """A hand of the highest trumps, which wins without a card being played."""
    NOT_MOST_POINTS = "ramsch"
    FEWEST_POINTS = "leaster"


@dataclass(frozen=True, kw_only=True)
class Price:
    base: Literal["partner", "single", "bonus"]
    """Which of the tariff's three prices it starts from."""
    times: int = 1
    most_runners: int = 0
    has_wenz_runners: bool = False
    """Runners count from the table's `wenz_runners`, instead of from three."""
    plays_for_pot: bool = False


@dataclass(frozen=True, kw_only=True)
class Definition:
    kind: Kind
    pattern: Pattern = "german"
    """The cards of the tables that play it."""
    suitless: Kind | None = None
    """The same game without a trump suit, whose name it takes in a code such as ``wenz-H``."""

    is_bid: bool = False
    """It has a rank in the auction."""
    is_extra: bool = False
    """A table plays it only if its `extra_games` name it."""
    is_forced: bool = False
    """No table lists it among its games: only a Muss leads to it."""
    has_tout: bool = False
    named: Named = Named.NOTHING

    trump_ranks: tuple[Rank, ...]
    """The ranks that are trumps in every suit, highest first."""
    trump_suit: Suit | None = None
    """Unless the declarer names it."""
    suit_order: tuple[Rank, ...] = tuple(Rank)
    """How the other cards of a suit rank, highest first."""

    team: Team
    partner_card: Card | None = None
    steps: tuple[Step, ...] = ()
    kontra_round: KontraRound = KontraRound.AFTER_LEAD
    duties: tuple[Duty, ...] = ()
    """If a card breaks several, the player is told of the first."""

    goal: Goal = Goal.POINTS
    price: Price

    @property
    def names_suit(self) -> bool:
        return self.named in (Named.TRUMP_SUIT, Named.SOW)

    @property
    def has_sides(self) -> bool:
        return self.team is not Team.NO_SIDES

    @property
    def has_partner(self) -> bool:
        return self.team not in (Team.ALONE, Team.NO_SIDES)

    @property
    def is_offered(self) -> bool:
        """It comes about by an offer before the auction, and is never announced."""
        return self.team is Team.OFFERER

    @property
    def has_picker(self) -> bool:
        """The declarer takes the blind and buries."""
        return Step.BURY in self.steps
