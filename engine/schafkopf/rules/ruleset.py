"""The rules of one table, as plain data. The engine looks at nothing else."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Literal

from schafkopf.cards import Card, Cards, Pattern
from schafkopf.rules.contracts import (
    DEFINITIONS,
    Contract,
    Definition,
    Goal,
    Kind,
    Level,
    Team,
    contract_calling,
)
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
    MUSS = "muss"
    BOCK = "bock"
    LEASTER = "leaster"
    DOUBLER = "doubler"
    FORCED_PICK = "forced-pick"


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

    games: tuple[Kind, ...]
    """What a declarer can play here, lowest first."""
    ladder: tuple[Level, ...] = ()
    """The ranks of the auction, lowest first."""
    game_without_sides: Kind
    """What is played when all pass, if `all_pass` says so. It has the everyday trumps."""
    blind_size: int = 0
    doubling: bool = False
    max_kontras: int | None = 0

    may_blitz: bool = False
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
    def has_blind(self) -> bool:
        """Some cards are dealt to nobody, and stay hidden from all but one player."""
        return self.blind_size > 0

    @property
    def has_picking(self) -> bool:
        """The first to pick the blind is the declarer, and there is no auction."""
        return not self.ladder

    @property
    def declarer_hand_size(self) -> int:
        """How many cards the declarer holds when he announces: with the blind, if there is one."""
        return self.hand_size + self.blind_size

    @property
    def definitions(self) -> tuple[Definition, ...]:
        return tuple(DEFINITIONS[kind] for kind in self.games)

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
        return Contract(self.game_without_sides)

    @property
    def all_pass_contract(self) -> Contract | None:
        """What is played when all pass; None unless it is a game without sides."""
        return self.usual_contract if self.all_pass.value == self.game_without_sides else None

    @property
    def may_throw_in(self) -> bool:
        """A deal can end without a game."""
        return self.all_pass in (AllPass.THROW_IN, AllPass.POT, AllPass.BOCK, AllPass.DOUBLER)

    @property
    def doubled_per_pass(self) -> int:
        """How many later games count double for each deal in which all pass."""
        return {AllPass.DOUBLER: 1, AllPass.BOCK: self.seats}.get(self.all_pass, 0)

    @property
    def lone_contract(self) -> Contract:
        """The plainest way to play alone."""
        games = (game for game in self.definitions if not game.is_extra)
        return next(Contract(game.kind) for game in games if game.team is Team.ALONE)

    @cached_property
    def shown_contract(self) -> Contract | None:
        """The game that a dealt hand wins at once, if the table knows one."""
        games = (game for game in self.definitions if game.goal is Goal.SHOWN_HAND)
        return next((Contract(game.kind) for game in games), None)

    @cached_property
    def offered_contract(self) -> Contract | None:
        """The game that a player with one trump may offer, if the table knows one."""
        return next((Contract(game.kind) for game in self.definitions if game.is_offered), None)

    def calling(self, card: Card) -> Contract:
        """The table's usual game with a called card, which only some tables have."""
        kind = next(game.kind for game in self.definitions if game.team is Team.CALLED)
        return contract_calling(kind, card)

    def __repr__(self) -> str:
        return f"Rules({self.preset}: {self.options})"
