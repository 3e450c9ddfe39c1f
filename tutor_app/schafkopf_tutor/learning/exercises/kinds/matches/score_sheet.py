"""A match as its score sheet: read from a lesson, made up for a drill, and drawn."""

import re
from collections.abc import Sequence
from random import Random

from schafkopf.rules.actions import Pass, Phase
from schafkopf.rules.bill import Bill, share_out
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.match import Match
from schafkopf.rules.ruleset import AllPass, Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.money.bills import signed
from schafkopf_tutor.shared.content.faults import clipped, content_error
from schafkopf_tutor.shared.scene import Sheet

PASSED = "passed"


def read_sheet(rules: Rules, lines: Sequence[str], at: str) -> Match:
    match = Match(rules)
    for line in lines:
        bill = None if match.is_over else _passed(match) if line == PASSED else _played(match, line)
        if bill is None:
            name = "over" if match.is_over else "pass" if line == PASSED else "line"
            raise content_error(f"ask-match.bad-{name}", at, line=clipped(line), count=rules.seats)
        match = Match(rules, bills=(*match.bills, bill))
    return match


def _passed(match: Match) -> Bill | None:
    """None at a table that plays such a deal."""
    deal = match.next_deal(seed=0)
    while deal.phase in (Phase.DOUBLING, Phase.AUCTION):
        deal = deal.apply(Pass())
    return deal.bill


def _played(match: Match, line: str) -> Bill | None:
    """What the line does not sum to zero by, the pot gave or took."""
    figures = line.replace("−", "-").split()
    is_figure = re.compile(r"[+-]?[0-9]{1,7}").fullmatch
    if len(figures) != match.rules.seats or not all(map(is_figure, figures)):
        return None
    by_seat = {match.seat_of(player): int(figure) for player, figure in enumerate(figures)}
    payout = tuple(by_seat[seat] for seat in sorted(by_seat))
    if abs(sum(payout)) not in (0, match.pot):
        return None
    return Bill(result=Statement("ask-match.played"), payout=payout, pot_change=-sum(payout))


def random_sheet(rules: Rules, games: int, rng: Random) -> list[str]:
    """With small amounts, so that ties are common."""
    tariff, lines, pot = rules.tariff, [], 0
    for _ in range(games):
        if rules.may_throw_in and rng.random() < 0.2:
            lines.append(PASSED)
            pot += rules.seats * tariff.partner * (rules.all_pass is AllPass.POT)
        side = tuple(rng.sample(range(rules.seats), 1 if rng.random() < 0.1 else 2))
        value = (tariff.partner if side[1:] else tariff.single) + tariff.bonus * rng.randint(0, 1)
        payout = list(share_out(value, rules.seats, side))
        if side[1:]:
            for seat in side:
                payout[seat] += pot // 2
            pot = 0
        lines.append(" ".join(map(str, payout)))
    return lines


def scores(match: Match) -> list[int]:
    """The sums of the columns, without the pot."""
    return [sum(column) for column in zip(*match.sheet, strict=True)]


def score_sheet(match: Match, words: Wording) -> Sheet:
    lines = (
        (
            str(number) if bill.counts_as_game else words("ask-match.line-passed", number=number),
            *(signed(words, amount) if any(row) else "–" for amount in row),
        )
        for number, (bill, row) in enumerate(zip(match.bills, match.sheet, strict=True), start=1)
    )
    names = (words.label(Seat(player)) for player in range(match.rules.seats))
    return Sheet(
        words("ask-match.sheet"),
        tuple(lines),
        head=(words("ask-match.deal"), *names),
        total=(words("ask-match.total"), *(signed(words, score) for score in scores(match))),
    )
