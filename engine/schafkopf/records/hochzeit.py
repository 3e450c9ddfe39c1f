"""The moves that a record's `offered` and `returned` stand for."""

from schafkopf.records.fields import FieldReader, apply_field
from schafkopf.records.record import Record
from schafkopf.rules.actions import GiveBack, Offer, Pass, Phase, Take
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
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
