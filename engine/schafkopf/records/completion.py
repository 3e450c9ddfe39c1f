"""Filling in unknown cards, where the rest of the record leaves no real choice."""

from collections.abc import Iterator

from schafkopf.cards import Card, Cards, spell
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal
from schafkopf.rules.dealt_hands import before_exchange, possible_exchanges
from schafkopf.rules.refusals import RuleError


def completions(deal: Deal) -> list[Deal]:
    """The fully known deals that fit `deal`; none if too much is open to list them.

    Raises `RuleError` if the cards can lie only in ways that make some move illegal.
    """
    if deal.setup.is_complete:
        return [deal]
    if deal.game is None or not deal.tricks:
        return []
    under_unseen = deal.went_under and deal.under is None
    unders = _unplaced(deal) if under_unseen else (deal.under,)
    found: list[Deal] = []
    errors = []
    for under in unders:
        try:
            found += _fill(deal, under)
        except RuleError as error:
            errors.append(error)
    if errors and not found:
        raise errors[0]
    return found


def _unplaced(deal: Deal) -> Cards:
    """The cards that nobody is known to hold, to have played or to have buried."""
    placed = {*deal.played, *deal.bury, *(card for hand in deal.hands for card in hand or ())}
    if deal.declarer is None:
        placed.update(deal.setup.blind)
    return tuple(card for card in deal.rules.deck if card not in placed)


def _exchanged_cards(deal: Deal) -> list[tuple[Card, int | None]]:
    """Those that the record names, each with its holder at the first lead."""
    holder = deal.declarer if deal.is_offer_taken else deal.offerer
    pairs = ((deal.offered, holder), (deal.returned, deal.offerer))
    return [(card, seat) for card, seat in pairs if card]


def _fill(deal: Deal, under: Card | None) -> list[Deal]:
    rules = deal.rules
    shown: dict[int, list[Card]] = {s: [] for s, hand in enumerate(deal.hands) if hand is None}
    for trick in deal.all_tricks:
        for laid in trick.plays:
            if laid.seat in shown and (card := laid.card or under):
                shown[laid.seat].append(card)
    for card, seat in _exchanged_cards(deal):
        if seat in shown and card not in shown[seat]:
            shown[seat].append(card)
    rest = [card for card in _unplaced(deal) if not any(card in own for own in shown.values())]
    aside = list(deal.setup.blind if deal.declarer is None else deal.bury)
    places = [cards for cards in shown.values() if len(cards) < rules.hand_size]
    if len(aside) < rules.blind_size:
        places.append(aside)
    if len(places) > 1:
        return []
    for place in places:
        place.extend(rest)
    # Any of the picker's cards can have been the blind, but for the queens of a blitz.
    pickers = aside if deal.declarer is None else aside + shown.get(deal.declarer, [])
    unshown = [card for card in pickers if card not in deal.blitz]
    blind = list(deal.setup.blind or unshown[: rules.blind_size])
    if deal.declarer in shown:
        shown[deal.declarer] = [card for card in shown[deal.declarer] + aside if card not in blind]
    hands = [tuple(shown.get(seat, hand or ())) for seat, hand in enumerate(deal.opening_hands)]
    filled = {
        "blind": spell(blind),
        "bury": "" if deal.declarer is None else spell(aside),
        "under": under.code() if under else None,
    }
    record = write_record(deal).model_copy(update=filled)
    return [load_deal(record.model_copy(update=dealt)) for dealt in _as_dealt(deal, hands)]


def _as_dealt(deal: Deal, hands: list[Cards]) -> Iterator[dict[str, object]]:
    """The fields of each record that fits the hands which the play has shown."""
    for offered, returned in possible_exchanges(deal, hands, deal.offered, deal.returned):
        before = before_exchange(deal, hands, offered, returned)
        pairs = zip(deal.setup.hands, before, strict=True)
        yield {
            "hands": tuple(spell(known or shown) for known, shown in pairs),
            "offered": offered.code() if offered else None,
            "returned": returned.code() if returned else None,
        }
