"""What the questions about money share: sheets, house prices, and amounts to choose from."""

from collections.abc import Collection, Iterable, Sequence
from math import gcd, prod

from schafkopf.rules.bill import Line, total
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_choices
from schafkopf_tutor.learning.exercises.kinds.money.outcome import USUAL
from schafkopf_tutor.shared.scene import Sheet

Lines = tuple[Line, ...]


def house_prices(rules: Rules) -> list[Statement]:
    is_usual = rules.tariff == USUAL.tariff
    return [] if is_usual else [Statement("ask-price.house-tariff", **rules.tariff.model_dump())]


def price_step(rules: Rules, lines: Sequence[Line]) -> int:
    """The gap between neighbouring values of such a game."""
    tariff = rules.tariff
    return (gcd(tariff.bonus, tariff.partner, tariff.single) or 1) * prod(it.times for it in lines)


def oversights(
    lines: Lines, right: int, given: int, explained: Collection[Lines]
) -> list[Statement]:
    """What, left out of `lines`, turns the amount `right` into `given`.

    The bills in `explained` have a reply already.
    """
    doublings = [line for line in lines if line.times == 2]
    shortened = [
        ((*lines[:place], *lines[place + 1 :]), _missing(line, len(doublings)))
        for place, line in enumerate(lines[1:], start=1)
    ]
    if len(doublings) > 1:
        plain = tuple(line for line in lines if line not in doublings)
        shortened.append((plain, Statement("ask-price.doublings-missing", count=len(doublings))))
    replies: list[Statement] = []
    known = [_outline(bill) for bill in explained]
    for bill, reply in shortened:
        leads_there = total(bill) * right == total(lines) * given
        if leads_there and _outline(bill) not in known and reply not in replies:
            replies.append(reply)
    return replies


def _outline(bill: Lines) -> list[int | Line]:
    """Schneider and Schwarz cost the same, so one reply does for leaving out either."""
    return [line.add or line for line in bill]


def _missing(line: Line, doublings: int) -> Statement:
    if line.times != 2:
        return Statement("ask-price.item-missing", item=line.what)
    if doublings == 1:
        return Statement("ask-price.doubling-missing", item=line.what)
    return Statement("ask-price.one-doubling-missing", count=doublings)


def signed(words: Wording, amount: int) -> str:
    return words("ask-price.signed", figure=amount)


def signed_choices(figures: Iterable[int]) -> dict[str, Statement]:
    """Each amount with both signs, so that the offer does not tell who has won."""
    amounts = sorted({sign * figure for figure in figures for sign in (1, -1)})
    return figure_choices(amounts, "ask-price.signed")


def price_sheet(lines: Lines, words: Wording, unit: str = "ask-price.total") -> Sheet:
    items = (
        (words.say(what), f"×{times}" if times > 1 else f"+{add}") for what, add, times in lines
    )
    value = (words(unit), str(total(lines)))
    return Sheet(words("ask-price.bill"), tuple(items), total=value)


def payout_sheet(payout: Sequence[int], words: Wording) -> Sheet:
    names = tuple(words.label(Seat(seat)) for seat in range(len(payout)))
    amounts = tuple(signed(words, amount) for amount in payout)
    return Sheet(words("ask-price.payouts"), (amounts,), head=names)
