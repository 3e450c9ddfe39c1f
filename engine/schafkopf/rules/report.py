"""A game with real cards as its players report it, and the bill that follows from that alone."""

from dataclasses import dataclass
from enum import StrEnum

from schafkopf.cards import TOTAL_POINTS
from schafkopf.rules.bill import Bill, Line, doublings, price, share_out, total, unnamed_doublings
from schafkopf.rules.contracts import Goal, Kind, Level, Team, contracts_at
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.options import MAX_DOUBLINGS, Billing
from schafkopf.rules.payout import passed_out, with_pot
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.results import (
    WINNING_POINTS,
    Runners,
    Verdict,
    least_runners,
    runner_trumps,
)
from schafkopf.rules.ruleset import Partnering, Rules


class Ending(StrEnum):
    """How it went for the declaring side; without sides, for the player who is singled out."""

    WON = "won"
    WON_SCHNEIDER = "won-schneider"
    WON_SCHWARZ = "won-schwarz"
    LOST = "lost"
    LOST_SCHNEIDER = "lost-schneider"
    LOST_SCHWARZ = "lost-schwarz"
    TOUT_WON = "tout-won"
    TOUT_LOST = "tout-lost"
    ONE_JUNGFRAU = "one-jungfrau"
    TWO_JUNGFRAUEN = "two-jungfrauen"
    DURCHMARSCH = "durchmarsch"
    TIED = "tied"

    @property
    def is_won(self) -> bool:
        return self is Ending.DURCHMARSCH or (self in _VERDICTS and _VERDICTS[self].won)

    @property
    def is_tout(self) -> bool:
        return self in (Ending.TOUT_WON, Ending.TOUT_LOST)


_VERDICTS = {
    Ending.WON: Verdict(won=True),
    Ending.WON_SCHNEIDER: Verdict(won=True, schneider=True),
    Ending.WON_SCHWARZ: Verdict(won=True, schneider=True, schwarz=True),
    Ending.LOST: Verdict(won=False),
    Ending.LOST_SCHNEIDER: Verdict(won=False, schneider=True),
    Ending.LOST_SCHWARZ: Verdict(won=False, schneider=True, schwarz=True),
    Ending.TOUT_WON: Verdict(won=True),
    Ending.TOUT_LOST: Verdict(won=False),
}
_JUNGFRAUEN = {Ending.LOST: 0, Ending.ONE_JUNGFRAU: 1, Ending.TWO_JUNGFRAUEN: 2}


@dataclass(frozen=True)
class Report:
    kind: Kind | None
    """None if all passed and the cards were thrown in."""
    ending: Ending = Ending.WON
    runners: int = 0
    """As many as are paid. With or without, they cost the same."""
    doubles: int = 0
    kontras: int = 0
    blitz: bool = False

    @property
    def level(self) -> Level | None:
        return Level(self.kind, self.ending.is_tout) if self.kind else None

    @property
    def side_size(self) -> int:
        """How many players the bill needs named."""
        if self.level is None or self.ending is Ending.TIED:
            return 0
        return 2 if self.level.definition.has_partner else 1


def reportable_games(rules: Rules) -> tuple[Game, ...]:
    """One of each kind that the table knows. A game's suit never changes its price."""
    contracts = [contracts_at(Level(kind))[0] for kind in rules.games]
    if rules.partnering is Partnering.LOW_TRUMP:
        # The picker cannot hold all the trumps that he might have to call.
        contracts = [it for it in contracts if it.definition.team is not Team.ALONE]
    return tuple(Game(rules, it) for it in (*contracts, rules.all_pass_contract) if it)


def point_ranges(rules: Rules) -> dict[Ending, range]:
    """The declaring side's card points for each ending that points alone decide."""
    safe = TOTAL_POINTS - rules.defenders_schneider_at
    limit = rules.declarers_schneider_at
    free = 0 if limit is None else limit + 1
    # Where a side without points is Schwarz, 0 and 120 are no plain Schneider.
    least = 1 if rules.schwarz == "no-points" else 0
    ranges = {
        Ending.WON: range(WINNING_POINTS, safe),
        Ending.WON_SCHNEIDER: range(safe, TOTAL_POINTS - least + 1),
        Ending.LOST: range(free, WINNING_POINTS),
        Ending.LOST_SCHNEIDER: range(least, free),
    }
    return {ending: points for ending, points in ranges.items() if points}


def endings(game: Game) -> tuple[Ending, ...]:
    match game.contract.goal:
        case Goal.SHOWN_HAND:
            return (Ending.WON,)
        case Goal.NO_TRICK:
            return (Ending.WON, Ending.LOST)
        case Goal.NOT_MOST_POINTS:
            return (*_JUNGFRAUEN, Ending.DURCHMARSCH)
        case Goal.FEWEST_POINTS:
            return (Ending.WON, Ending.TIED)
    possible = set(point_ranges(game.rules))
    if game.rules.schwarz:
        possible |= {Ending.WON_SCHWARZ, Ending.LOST_SCHWARZ}
    if game.contract.definition.has_tout:
        possible |= {Ending.TOUT_WON, Ending.TOUT_LOST}
    return tuple(ending for ending in Ending if ending in possible)


def runner_counts(game: Game) -> range:
    """The runs that are paid. Empty if the game has none, or always the same."""
    most = len(runner_trumps(game)) if game.contract.is_played_out else 0
    return range(least_runners(game), most + 1)


def most_doubles(rules: Rules) -> int:
    return rules.seats if rules.doubling else 0


def most_kontras(game: Game) -> int:
    return MAX_DOUBLINGS if game.max_kontras is None else min(game.max_kontras, MAX_DOUBLINGS)


def may_blitz(game: Game) -> bool:
    return game.rules.may_blitz and game.contract.has_sides


def settle_report(
    rules: Rules, report: Report, side: tuple[int, ...], pot: int = 0, doubler: bool = False
) -> Bill:
    """`side` has `Report.side_size` seats, the declarer's first.

    Raises `RuleError` for a report that cannot come from this table.
    """
    game = next((it for it in reportable_games(rules) if it.contract.kind is report.kind), None)
    is_seated = len(side) == len(set(side) & set(range(rules.seats))) == report.side_size
    if not (is_seated and _is_possible(rules, game, report)):
        raise RuleError(Statement("report.impossible"))
    if game is None:
        return passed_out(rules, pot)
    if report.ending is Ending.TIED:
        return Bill(result=Statement("report.tied"), payout=(0,) * rules.seats)
    won = report.ending.is_won
    lines = _priced(game, report) if game.contract.has_sides else _without_sides(game, report)
    if report.blitz:
        lines += (Line(Statement("report.blitz"), times=2),)
    lines += unnamed_doublings(Billing(doubles=report.doubles, kontras=report.kontras))
    lines += doublings((), doubler=doubler)
    bill = Bill(
        result=Statement("report.won" if won else "report.lost", who=tuple(map(Seat, side))),
        payout=share_out(total(lines) * (1 if won else -1), rules.seats, side),
        lines=lines,
        winners=tuple(seat for seat in range(rules.seats) if (seat in side) == won),
        declarers=side if game.contract.has_sides else (),
    )
    return with_pot(bill, game, pot)


def _is_possible(rules: Rules, game: Game | None, report: Report) -> bool:
    if game is None:
        return report.kind is None and rules.may_throw_in
    return (
        report.ending in endings(game)
        and report.runners in (0, *runner_counts(game))
        and 0 <= report.doubles <= most_doubles(rules)
        and 0 <= report.kontras <= most_kontras(game)
        and (may_blitz(game) or not report.blitz)
    )


def _priced(game: Game, report: Report) -> tuple[Line, ...]:
    """The price of a game with sides, in lines that name no suit and no card."""
    assert report.level is not None
    game, verdict = Game(game.rules, contracts_at(report.level)[0]), _VERDICTS[report.ending]
    trumps = runner_trumps(game)
    cards = trumps[: report.runners] if game.contract.is_played_out else trumps
    told = {
        "bill.game": Statement("bill.game", game=report.level),
        "bill.runners-with": Statement("report.runners", count=len(cards)),
    }
    lines = price(game, verdict, Runners(cards, held=True, least=least_runners(game)))
    return tuple(it._replace(what=told.get(it.what.key, it.what)) for it in lines)


def _without_sides(game: Game, report: Report) -> tuple[Line, ...]:
    base = Line(Statement("bill.game", game=game.contract), add=game.base_price)
    jungfrau = Line(Statement("report.jungfrau"), times=2)
    count = _JUNGFRAUEN.get(report.ending, 0)
    return (base, *(jungfrau for _ in range(count)))
