"""What a log says about prices: its tariff, and where its bill differs from ours."""

import re
from collections.abc import Iterator

from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.options import MAX_PRICE

_AMOUNT = r"(\d{1,9}) punkt"
_BASE = re.compile(rf"\b(rufspiel|einzelspiel|ramsch) kostet {_AMOUNT}", re.I | re.ASCII)
_PRICE_OF = {"rufspiel": "partner", "einzelspiel": "single", "ramsch": "bonus"}
_FIRST_BONUS = re.compile(
    rf"e?\. (?:mit schneider|(?:mit|ohne) ([1-9]\d?) laufenden?) {_AMOUNT}", re.I
)
_SUM = re.compile(rf" {_AMOUNT}", re.I)
_DOUBLINGS = re.compile(r"\b(\d) mal (aufgedoppelt|gespritzt)", re.I)


def stated_tariff(outcome: str) -> dict[str, int]:
    """Those of the three prices that one deal shows."""
    base = _BASE.search(outcome)
    if not base:
        return {}
    prices = {_PRICE_OF[base[1].casefold()]: int(base[2])}
    if raised := _FIRST_BONUS.match(outcome, base.end()):
        bonus, remainder = divmod(int(raised[2]) - int(base[2]), int(raised[1] or 1))
        prices.update({} if remainder else {"bonus": bonus})
    return {name: price for name, price in prices.items() if 0 < price <= MAX_PRICE}


def price_notes(outcome: str, deal: Deal) -> Iterator[Statement]:
    factor = 1
    for count, word in _DOUBLINGS.findall(outcome):
        factor <<= int(count)
        key = "log.kontras" if word.casefold() == "gespritzt" else "log.doubles"
        yield Statement(key, count=int(count))
    stated, bill = _SUM.findall(outcome), deal.bill
    if stated and bill and int(stated[-1]) != bill.value * factor:
        yield Statement("log.price", stated=int(stated[-1]), ours=bill.value)
