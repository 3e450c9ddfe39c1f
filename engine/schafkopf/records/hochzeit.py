"""A record's `offered` and `returned`: the moves that they stand for, and the hands before."""

from schafkopf.cards import Cards, parse_cards, spell
from schafkopf.records.fields import FieldReader, apply_field
from schafkopf.records.record import Record
from schafkopf.rules.actions import UNSEEN, GiveBack, Offer, Pass, Phase, Take
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.exchange import trumps_in
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import problem


def has_offer(record: Record) -> bool:
    return bool(record.offered) or record.offerer is not None


def replay_offer(deal: Deal, record: Record, read: FieldReader) -> Deal:
    """Records name only the offer: everyone before it has made none."""
    card = read.laid_card("offered", record.offered) if record.offered else None
    holders = (seat for seat, hand in enumerate(deal.hands) if hand and card in hand)
    offerer = next(holders, None) if record.offerer is None else record.offerer
    if has_offer(record) and offerer is None:
        raise problem("missing-field", name="offerer")
    is_open = not (record.auction or record.contract) and record.declarer is None
    while deal.phase is Phase.OFFERING and deal.to_move is not None:
        if deal.to_move == offerer:
            if card is None and deal.hands[deal.to_move]:
                raise problem("missing-field", name="offered")
            return apply_field(deal, Offer(card), "offered")
        if is_open and offerer is None and deal.to_move == record.asking:
            break
        deal = deal.apply(Pass())
    if has_offer(record):
        raise problem("field-does-not-apply", name="offered")
    return deal


def replay_exchange(
    deal: Deal, record: Record, read: FieldReader, contract: Contract | None
) -> Deal:
    """The declarer of a Hochzeit has taken the card, and those asked before him have not."""
    if deal.offerer is None:
        return deal
    is_taken = contract is not None and contract.definition.is_offered
    if is_taken and record.declarer is None:
        raise problem("missing-field", name="declarer")
    if record.auction is None and contract:
        if contract.is_alone:
            raise problem("missing-field", name="auction")
        while deal.phase is Phase.AUCTION:
            deal = deal.apply(Pass())
    while deal.phase is Phase.TAKING and (contract or deal.to_move != record.asking):
        takes = is_taken and deal.to_move == record.declarer
        deal = apply_field(deal, Take() if takes else Pass(), "declarer")
    if deal.phase is not Phase.GIVING_BACK:
        return deal
    if record.returned:
        card = read.laid_card("returned", record.returned)
        if card is None and deal.hands[deal.to_move or 0]:
            raise problem("missing-field", name="returned")
        return apply_field(deal, GiveBack(card), "returned")
    if record.play.strip():
        raise problem("missing-field", name="returned")
    return deal


def undo_exchange(record: Record, seat: int, partner: int | None, exchange: Cards) -> Record:
    """From the hands at the first lead. Without the two cards, the partners' stay unknown.

    Of `seat` and `partner`, the one without a trump has made the offer.
    """
    rules = load_rules(options=record.options)
    hands = [parse_cards(hand or "") for hand in record.hands]
    partners = range(len(hands)) if partner is None else (seat, partner)
    offerers = [each for each in partners if not trumps_in(rules, hands[each])]
    takers = {seat, seat if partner is None else partner}.difference(offerers)
    if len(offerers) != 1 or len(takers) != 1:
        raise problem("partners-not-told")
    (offerer,), (taker,) = offerers, takers
    dealt, codes = list(record.hands), [UNSEEN, UNSEEN]
    dealt[offerer] = dealt[taker] = None
    if exchange:
        offered = [card for card in exchange if card in hands[taker]]
        returned = [card for card in exchange if card in hands[offerer]]
        if not (len(offered) == len(returned) == 1 and len(exchange) == 2):
            raise problem("exchange-does-not-fit", cards=exchange)
        codes = [spell(offered), spell(returned)]
        for holder, gave in ((offerer, offered), (taker, returned)):
            dealt[holder] = spell([*(it for it in hands[holder] if it not in exchange), *gave])
    return record.model_copy(
        update={
            "hands": tuple(dealt),
            "declarer": taker,
            "offerer": offerer,
            "offered": codes[0],
            "returned": codes[1],
        }
    )
