"""What a log says about prices: its tariff, what else it counted, and where our bill differs."""

import re
from collections.abc import Iterator, Mapping

from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.options import MAX_DOUBLINGS, MAX_PRICE, Billing, Tariff
from schafkopf.rules.results import Runners, runners

_AMOUNT = r"(\d{1,9}) punkt"
_BASE = re.compile(rf"\b([a-z]{{1,20}}) kostet {_AMOUNT}", re.I | re.ASCII)
_PRICE_OF = {"rufspiel": "partner", "ramsch": "ramsch", "durchmarsch": "ramsch"}
_RUNNERS = r"(?:mit|ohne) ([1-9]\d?) laufende[nm]?"
_FIRST_BONUS = re.compile(rf"e?\. (?:mit schneider|{_RUNNERS}) {_AMOUNT}", re.I)
_SUM = re.compile(rf" {_AMOUNT}", re.I)


def stated_prices(outcome: str) -> dict[str, int]:
    """Those that one deal shows: of a `Tariff`, and that of a Ramsch."""
    base = _BASE.search(outcome)
    if not base:
        return {}
    prices = {_PRICE_OF.get(base[1].casefold(), "single"): int(base[2])}
    if raised := _FIRST_BONUS.match(outcome, base.end()):
        bonus, remainder = divmod(int(raised[2]) - int(base[2]), int(raised[1] or 1))
        prices.update({} if remainder else {"bonus": bonus})
    return {name: price for name, price in prices.items() if 0 < price <= MAX_PRICE}


def tariff_of(outcome: str, elsewhere: Mapping[str, int]) -> Tariff:
    """One deal's own prices, and for the rest those that the log states `elsewhere`.

    A price that it never states is not in the bill. The coach weighs it all the same, so it is
    taken in the usual proportion to a stated one.
    """
    own = stated_prices(outcome)
    known = {**elsewhere, **own}
    # Our Ramsch costs the bonus price.
    if "ramsch" in own or ("ramsch" in known and "bonus" not in known):
        known["bonus"] = known["ramsch"]
    usual = Tariff().model_dump()
    scale = next((known[name] / usual[name] for name in usual if name in known), 1)
    guessed = {name: min(max(round(price * scale), 1), MAX_PRICE) for name, price in usual.items()}
    return Tariff(**{name: known.get(name, guessed[name]) for name in usual})


def billing_of(outcome: str, deal: Deal, ramsch_loser: int | None) -> Billing:
    """What must be added to `deal` for its bill to be the log's."""
    return Billing(
        doubles=_times("aufgedoppelt", outcome),
        kontras=_times("gespritzt", outcome),
        least_runners=_least_runners(outcome, deal),
        ramsch_loser=ramsch_loser,
    )


def price_notes(outcome: str, deal: Deal) -> Iterator[Statement]:
    billing = deal.rules.billing
    if billing.doubles:
        yield Statement("log.doubles", count=billing.doubles)
    if billing.kontras:
        yield Statement("log.kontras", count=billing.kontras)
    stated, bill = _SUM.findall(outcome), deal.bill
    if stated and bill and int(stated[-1]) != bill.value:
        yield Statement("log.price", stated=int(stated[-1]), ours=bill.value)


def _times(word: str, outcome: str) -> int:
    counts = re.findall(rf"\b(\d) mal {word}", outcome, re.I)
    return min(sum(map(int, counts)), MAX_DOUBLINGS)


def _least_runners(outcome: str, deal: Deal) -> int | None:
    """The minimum nearest to ours that explains the log's price; None if ours does."""
    run = _runners(deal)
    if run is None or not _BASE.search(outcome):
        return None
    paid = re.search(_RUNNERS, outcome, re.I)
    if paid is None:
        return run.paid + 1 if run.paid else None
    return len(run.cards) if not run.paid and int(paid[1]) == len(run.cards) else None


def _runners(deal: Deal) -> Runners | None:
    if deal.game is None:
        return None
    return runners(deal.game, deal.declarers_cards)
