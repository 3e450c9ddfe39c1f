"""Filling in unknown cards, where the rest of the record leaves no real choice."""

from schafkopf.cards import Card, Cards, spell
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal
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
    found, errors = [], []
    for under in unders:
        try:
            if complete := _fill(deal, under):
                found.append(complete)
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


def _fill(deal: Deal, under: Card | None) -> Deal | None:
    rules = deal.rules
    shown: dict[int, list[Card]] = {s: [] for s, hand in enumerate(deal.hands) if hand is None}
    for trick in deal.all_tricks:
        for laid in trick.plays:
            if laid.seat in shown and (card := laid.card or under):
                shown[laid.seat].append(card)
    rest = [card for card in _unplaced(deal) if not any(card in own for own in shown.values())]
    aside = list(deal.setup.blind if deal.declarer is None else deal.bury)
    places = [cards for cards in shown.values() if len(cards) < rules.hand_size]
    if len(aside) < rules.blind_size:
        places.append(aside)
    if len(places) > 1:
        return None
    for place in places:
        place.extend(rest)
    # Any of the picker's cards can have been the blind, but for the queens of a blitz.
    pickers = aside if deal.declarer is None else aside + shown.get(deal.declarer, [])
    unshown = [card for card in pickers if card not in deal.blitz]
    blind = list(deal.setup.blind or unshown[: rules.blind_size])
    if deal.declarer in shown:
        shown[deal.declarer] = [card for card in shown[deal.declarer] + aside if card not in blind]
    hands = [spell(shown.get(seat, hand or ())) for seat, hand in enumerate(deal.setup.hands)]
    filled = {
        "hands": tuple(hands),
        "blind": spell(blind),
        "bury": "" if deal.declarer is None else spell(aside),
        "under": under.code() if under else None,
    }
    return load_deal(write_record(deal).model_copy(update=filled))
