"""The itemised bill of a deal, and the price of a game with two sides."""

from dataclasses import dataclass
from typing import NamedTuple

from schafkopf.cards import Cards
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.options import Billing
from schafkopf.rules.results import Runners, Verdict, schneider_limit


class Line(NamedTuple):
    """One item: it adds to the value so far, or multiplies it."""

    what: Statement
    add: int = 0
    times: int = 1


@dataclass(frozen=True, kw_only=True)
class Bill:
    result: Statement
    payout: tuple[int, ...]
    """What each seat wins or loses, pot included."""
    lines: tuple[Line, ...] = ()
    notes: tuple[Statement, ...] = ()
    """What is not in the price: the pot, the blind, a broken tie."""
    winners: tuple[int, ...] = ()
    declarers: tuple[int, ...] = ()
    points: int | None = None
    """The declaring side's card points, bury included."""
    pot_change: int = 0
    counts_as_game: bool = True

    @property
    def value(self) -> int:
        return total(self.lines)


def total(lines: tuple[Line, ...]) -> int:
    value = 0
    for line in lines:
        value = (value + line.add) * line.times
    return value


def price(game: Game, result: Verdict, run: Runners) -> tuple[Line, ...]:
    """What a game is worth before anyone's doubles."""
    rules, contract = game.rules, game.contract
    tariff = rules.tariff
    lines = [Line(Statement("bill.game", game=contract), add=game.base_price)]
    if result.schneider:
        limit = schneider_limit(rules, result.won) or 0
        lines.append(Line(Statement("bill.schneider", limit=limit), add=tariff.bonus))
    if result.schwarz:
        lack = Statement(f"bill.{rules.schwarz}")
        lines.append(Line(Statement("bill.schwarz", lack=lack), add=tariff.bonus))
    if run.paid:
        key = "bill.runners-with" if run.held else "bill.runners-without"
        what = Statement(key, count=run.paid, first=run.cards[0], last=run.cards[-1])
        lines.append(Line(what, add=tariff.bonus * run.paid))
    if contract.tout:
        lines.append(Line(Statement("bill.tout"), times=2))
    if (times := contract.definition.price.times) > 1:
        lines.append(Line(Statement(f"bill.{contract.kind}"), times=times))
    if rules.double_on_the_bump and not result.won:
        lines.append(Line(Statement("bill.bump"), times=2))
    return tuple(lines)


def doublings(
    doubles: tuple[int, ...],
    kontras: tuple[int, ...] = (),
    doubler: bool = False,
    blitz: Cards = (),
) -> tuple[Line, ...]:
    said = [Statement("bill.double", who=Seat(seat)) for seat in doubles]
    if blitz:
        said.append(Statement("bill.blitz", queens=blitz))
    said += [
        Statement("bill.kontra", call=kontra_name(number), who=Seat(seat))
        for number, seat in enumerate(kontras)
    ]
    if doubler:
        said.append(Statement("bill.doubler"))
    return tuple(Line(what, times=2) for what in said)


def unnamed_doublings(billing: Billing) -> tuple[Line, ...]:
    said = [Statement("bill.unnamed-double") for _ in range(billing.doubles)]
    said += [Statement("bill.unnamed-kontra", call=kontra_name(n)) for n in range(billing.kontras)]
    return tuple(Line(what, times=2) for what in said)


def kontra_name(said_before: int) -> Statement:
    """What the next doubling call is called."""
    if said_before < 2:
        return Statement("call.retour" if said_before else "call.kontra")
    return Statement("call.again", number=said_before + 1)


def share_out(value: int, seats: int, side: tuple[int, ...]) -> tuple[int, ...]:
    """`side` wins `value` from everyone else. A partner gets one share, its first seat the rest."""
    payout = [value if seat in side else -value for seat in range(seats)]
    payout[side[0]] -= sum(payout)
    return tuple(payout)
