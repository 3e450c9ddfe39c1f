"""Duplicate matches: two players get the same cards in turn, so that luck cancels out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from schafkopf.coach.players import PLAYERS, SEARCHERS, Player, reference
from schafkopf.coach.startup import load_kernels
from schafkopf.coach.workers import workers
from schafkopf.rules.actions import Action, Move, Pass, Phase
from schafkopf.rules.bill import Bill
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import shuffle
from schafkopf.rules.view import View

Lineup = Callable[[View], Player]
"""Who makes a move."""


class Contest(StrEnum):
    CARDS = "cards"
    """The reference bids. Each player holds all declaring seats once, and nobody says Kontra."""
    BIDDING = "bidding"
    """The player takes each seat in turn among rivals, and the reference plays all cards."""
    ALL = "all"
    """Likewise, but each plays his own cards."""


class Score(NamedTuple):
    """The player's result in one deal."""

    won: float | None
    """The share of the deal's two games; only in a contest of cards."""
    gain: float
    """What he got in a seat more than the rival got there, on average."""


class Estimate(NamedTuple):
    mean: float
    error: float


def estimate(values: Sequence[float]) -> Estimate:
    return Estimate(fmean(values), stdev(values) / sqrt(len(values)))


class Referee:
    """Plays one deal again and again, and asks nobody the same question twice."""

    def __init__(self, deal: Deal, seed: str) -> None:
        self._deal, self._seed = deal, seed
        self._answers: dict[tuple[Player, tuple[Move, ...], int], Action] = {}

    def play(self, lineup: Lineup, until: Phase = Phase.OVER) -> Deal:
        deal = self._deal
        while deal.to_move is not None and deal.phase is not until:
            view = deal.view(deal.to_move)
            key = (player := lineup(view), view.moves, view.seat)
            if key not in self._answers:
                seed = Random(f"{self._seed} {view.seat} {len(view.moves)}").getrandbits(32)
                self._answers[key] = player(view, seed)
            deal = deal.apply(self._answers[key])
        return deal

    def bill(self, lineup: Lineup) -> Bill:
        """A pot that is paid into is shared out later, so a thrown-in deal costs nothing."""
        bill = self.play(lineup).bill
        assert bill is not None
        return bill if bill.counts_as_game else replace(bill, payout=(0,) * len(bill.payout))


def _silent(view: View, seed: int) -> Action:
    return Pass()


def duel_of_cards(deal: Deal, player: Player, rival: Player, seed: str) -> Score:
    referee, side = Referee(deal, seed), deal.declarers

    def declaring(first: Player, second: Player) -> Bill:
        def lineup(view: View) -> Player:
            return _silent if view.phase is Phase.KONTRA else first if view.seat in side else second

        return referee.bill(lineup)

    own, other = declaring(player, rival), declaring(rival, player)
    won = ((side[0] in own.winners) + (side[0] not in other.winners)) / 2
    ahead = sum(own.payout[seat] - other.payout[seat] for seat in side)
    return Score(won, 2 * ahead / deal.rules.seats)


def duel_of_seats(deal: Deal, player: Player, rival: Player, seed: str, cards: bool) -> Score:
    referee = Referee(deal, seed)

    def payouts(seat: int | None) -> tuple[int, ...]:
        def lineup(view: View) -> Player:
            if view.phase is Phase.PLAYING and not cards:
                return reference
            return player if view.seat == seat else rival

        return referee.bill(lineup).payout

    usual = payouts(None)
    return Score(None, fmean(payouts(seat)[seat] - paid for seat, paid in enumerate(usual)))


def shuffled_deal(rules: Rules, contest: Contest, seed: str) -> Deal:
    """For a contest of cards, the first that the reference bids to a game with two sides."""
    rng = Random(f"deal {seed}")
    while True:
        deal = Deal.start(shuffle(rules, rng.getrandbits(32)))
        if contest is not Contest.CARDS:
            return deal
        deal = Referee(deal, seed).play(_without_kontra, until=Phase.PLAYING)
        if deal.declarers and not deal.is_over:
            return deal


def _without_kontra(view: View) -> Player:
    return _silent if view.phase is Phase.KONTRA else reference


def recorded_deal(deal: Deal, contest: Contest) -> Deal:
    """`deal` wound back to where `contest` starts. Raises `RuleError` if it is of no use."""
    if not deal.setup.is_complete:
        raise RuleError(Statement("arena.cards-unknown"))
    if contest is not Contest.CARDS:
        return Deal.start(replace(deal.setup, assignment=None))
    in_play = (Phase.KONTRA, Phase.PLAYING)
    deal = deal.rewind(sum(move.phase not in in_play for move in deal.moves))
    if deal.phase not in in_play or not deal.declarers:
        raise RuleError(Statement("arena.no-game"))
    return deal


@dataclass(frozen=True)
class Duel:
    player: str
    rival: str
    contest: Contest = Contest.CARDS
    seed: int = 0

    def score(self, numbered: tuple[int, Deal | Rules]) -> Score:
        """One deal: a given one, or one to be shuffled for these rules."""
        number, deal = numbered
        seed, players = f"{self.seed} {number}", (PLAYERS[self.player], PLAYERS[self.rival])
        if isinstance(deal, Rules):
            deal = shuffled_deal(deal, self.contest, seed)
        if self.contest is Contest.CARDS:
            return duel_of_cards(deal, *players, seed)
        return duel_of_seats(deal, *players, seed, cards=self.contest is Contest.ALL)

    def scores(self, deals: Iterable[Deal | Rules], jobs: int = 1) -> Iterator[Score]:
        """The same scores in the same order, however many processes share the work."""
        if jobs == 1:
            yield from map(self.score, enumerate(deals))
            return
        if {self.player, self.rival} & set(SEARCHERS):
            load_kernels()  # Compile once, not in every process.
        with workers(jobs) as shared_map:
            yield from shared_map(self.score, enumerate(deals))
