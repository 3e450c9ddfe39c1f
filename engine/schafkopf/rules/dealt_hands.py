"""From the hands after the exchange of a Hochzeit back to the hands as they were dealt."""

from collections.abc import Sequence
from itertools import product

from schafkopf.cards import Card, Cards
from schafkopf.rules.actions import Phase
from schafkopf.rules.exchange import trumps_in
from schafkopf.rules.table import Table


def possible_exchanges(
    table: Table, hands: Sequence[Cards], offered: Card | None, returned: Card | None
) -> list[tuple[Card | None, Card | None]]:
    """Every offered and returned card that fits `hands`, and the two cards if they are known."""
    if table.offerer is None:
        return [(None, None)]
    holder = table.declarer if table.is_offer_taken else table.offerer
    assert holder is not None
    trumps = (offered,) if offered else trumps_in(table.rules, hands[holder])
    if not table.is_offer_taken or table.phase is Phase.GIVING_BACK:
        return [(trump, None) for trump in trumps]
    return list(product(trumps, (returned,) if returned else hands[table.offerer]))


def before_exchange(
    table: Table, hands: Sequence[Cards], offered: Card | None, returned: Card | None
) -> list[Cards]:
    dealt = list(hands)
    if table.is_offer_taken:
        assert table.offerer is not None and table.declarer is not None
        for seat, gave, got in (
            (table.offerer, offered, returned),
            (table.declarer, returned, offered),
        ):
            dealt[seat] = tuple(card for card in (*hands[seat], gave) if card and card != got)
    return dealt
