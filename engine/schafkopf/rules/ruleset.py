"""The rules of one table, as plain data. The engine looks at nothing else."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from schafkopf.cards import Cards, Pattern
from schafkopf.rules.contracts import Contract, Kind, Level
from schafkopf.rules.options import Billing, Options, Tariff


class Family(StrEnum):
    """Whose words and cards a table uses."""

    BAVARIAN = "bavarian"
    AMERICAN = "american"


class Partnering(StrEnum):
    """How the declarer finds a partner."""

    SOW = "sow"
    CALLED_ACE = "called-ace"
    JACK = "jack"
    LOW_TRUMP = "low-trump"
    HIGHEST_MISSING = "highest-missing"
    NOBODY = "nobody"


class AllPass(StrEnum):
    THROW_IN = "throw-in"
    POT = "pot"
    RAMSCH = "ramsch"
    LEASTER = "leaster"
    DOUBLER = "doubler"


@dataclass(frozen=True, kw_only=True)
class Rules:
    preset: str
    """Only a label for records and pages."""
    options: Options
    family: Family
    seats: int
    deck: Cards
    match_length: int
    partnering: Partnering
    all_pass: AllPass
    tariff: Tariff
    for_tokens: bool = False

    blind_size: int = 0
    """With a blind the first to pick plays; without one there is an auction."""
    ladder: tuple[Level, ...] = ()
    """The ranks of the auction, lowest first."""
    doubling: bool = False
    max_kontras: int | None = 0

    may_go_alone: bool = True
    under_only_aces: bool = False
    may_run_away: bool = False
    withhold_sow: bool = False

    declarers_schneider_at: int | None = 30
    defenders_schneider_at: int = 29
    schwarz: Literal["no-trick", "no-points"] | None = "no-trick"
    wenz_runners: int = 2
    bury_needs_trick: bool = False
    double_on_the_bump: bool = False
    leaster_needs_trick: bool = True
    billing: Billing = field(default_factory=Billing)
    """Only a deal that was played elsewhere has any."""

    @property
    def hand_size(self) -> int:
        return (len(self.deck) - self.blind_size) // self.seats

    @property
    def first_packet(self) -> int:
        return self.hand_size // 2

    @property
    def pattern(self) -> Pattern:
        """The cards that this table plays with, and spells its records in."""
        return "german" if self.family is Family.BAVARIAN else "french"

    @property
    def usual_contract(self) -> Contract:
        """A contract with the everyday trumps, by which a hand is sorted before the auction."""
        return Contract(Kind.LEASTER if self.blind_size else Kind.RAMSCH)

    def __repr__(self) -> str:
        return f"Rules({self.preset}: {self.options})"
