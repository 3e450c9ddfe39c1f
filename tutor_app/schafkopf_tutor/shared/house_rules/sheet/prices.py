"""The figures of a rule sheet. Each is asked of the engine, so it is what the table pays."""

from itertools import groupby
from typing import NamedTuple

from schafkopf.cards import TOTAL_POINTS, Cards
from schafkopf.rules.bill import price, share_out, total
from schafkopf.rules.calls import announcements
from schafkopf.rules.contracts import Contract, contracts_at
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.results import Verdict, runners, verdict
from schafkopf.rules.ruleset import Partnering, Rules

_PLAIN_WIN = Verdict(won=True)


def value_of(
    rules: Rules, contract: Contract, result: Verdict = _PLAIN_WIN, with_runners: bool = False
) -> int:
    """What a game is worth with every runner that it can have, or with none."""
    game = Game(rules, contract)
    held: Cards = game.order.trumps if with_runners else game.order.trumps[:1]
    return total(price(game, result, runners(game, held)))


def sample_contracts(rules: Rules) -> tuple[Contract, ...]:
    """One contract for each rank of the auction, lowest first, Touts left out."""
    return tuple(contracts_at(level)[0] for level in rules.ladder if not level.tout)


class Outcome(NamedTuple):
    what: Statement
    """The declaring side's points, or its tricks."""
    result: Verdict


def outcomes(rules: Rules) -> tuple[Outcome, ...]:
    """Every result of a game that is played for points, from the best to the worst."""
    game = Game(rules, rules.lone_contract)
    bands = []
    for result, band in groupby(range(TOTAL_POINTS, -1, -1), lambda it: verdict(game, it, 1)):
        points = list(band)
        key = "sheet.points-between" if len(points) > 1 else "sheet.points-exactly"
        bands.append(Outcome(Statement(key, least=points[-1], most=points[0]), result))
    best = Outcome(Statement("sheet.every-trick"), verdict(game, TOTAL_POINTS, rules.hand_size))
    worst = Outcome(Statement("sheet.no-trick"), verdict(game, 0, 0))
    above = [best] if best.result != bands[0].result else []
    below = [worst] if worst.result != bands[-1].result else []
    return (*above, *bands, *below)


class Payee(NamedTuple):
    """A column of the payout table."""

    name: str
    contract: Contract
    seat: int
    """Seat 0 declares, seat 1 is his partner if he has one, and the last seat is against him."""

    def payout(self, rules: Rules, result: Verdict) -> int:
        side = (0, 1) if self.contract.has_partner else (0,)
        value = value_of(rules, self.contract, result) * (1 if result.won else -1)
        return share_out(value, rules.seats, side)[self.seat]


def payees(rules: Rules) -> tuple[Payee, ...]:
    alone, last = rules.lone_contract, rules.seats - 1
    calls = (call.contract for call in announcements(rules, ()))
    together = next((contract for contract in calls if contract.has_partner), None)
    if together is None:
        return (Payee("picker", alone, 0), Payee("opponent", alone, last))
    if rules.ladder:
        return (
            Payee("sauspiel-declarer", together, 0),
            Payee("sauspiel-defender", together, last),
            Payee("single-declarer", alone, 0),
            Payee("single-defender", alone, last),
        )
    columns = (
        Payee("picker", together, 0),
        Payee("partner", together, 1),
        Payee("opponent", together, last),
    )
    always_finds_partner = rules.partnering is Partnering.LOW_TRUMP
    return columns if always_finds_partner else (*columns, Payee("alone", alone, 0))
