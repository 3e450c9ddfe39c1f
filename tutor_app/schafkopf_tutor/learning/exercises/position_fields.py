"""From a moment in a deal to the fields of a question about it."""

from typing import Any

from schafkopf.maxims import advise
from schafkopf.records.blitz import write_blitz
from schafkopf.rules.actions import Announce, Phase
from schafkopf.rules.deal import Deal


def deal_fields(deal: Deal) -> dict[str, Any]:
    """The keys with which a question describes `deal`."""
    exchange = {"offered": (deal.offered,), "returned": (deal.returned,)}
    return {
        **(exchange if deal.returned else {}),
        "contract": deal.contract,
        "hands": deal.setup.hands,
        "blind": deal.setup.blind,
        "declarer": deal.declarer,
        "bury": deal.bury,
        "under": (deal.under,) if deal.under else (),
        "kontras": deal.kontras,
        "play": deal.played,
    }


def position_fields(deal: Deal) -> dict[str, Any]:
    """For a question with all hands, once the play can begin."""
    blitz = {"blitz": write_blitz(deal)} if deal.blitz else {}
    return {**deal_fields(deal), "doubles": deal.doubles, **blitz}


def decision_fields(deal: Deal) -> dict[str, Any] | None:
    """Without rules and proof. None where no kind asks for such a move."""
    seat = deal.to_move
    if seat is None:
        return None
    if deal.offerer is not None and deal.phase is not Phase.PLAYING:
        return None
    own = {"hand": deal.setup.hands[seat], "seat": seat}
    match deal.phase:
        case Phase.PLAYING:
            return {"ask": "best-card", **position_fields(deal)}
        case Phase.AUCTION if deal.auction.in_first_round:
            return {"ask": "best-bid", **own, "volunteers": deal.auction.volunteers}
        case Phase.ANNOUNCING if len(deal.auction.volunteers) <= 1:
            usual = advise(deal.view(seat)).action
            is_call = isinstance(usual, Announce) and usual.contract.called
            return {
                "ask": "best-call" if is_call else "best-game",
                **own,
                "blind": deal.setup.blind,
            }
        case Phase.BURYING:
            return {"ask": "best-bury", **own, "blind": deal.setup.blind, "contract": deal.contract}
        case Phase.KONTRA if not deal.rules.has_picking:
            said = {"contract": deal.contract, "declarer": deal.declarer, "kontras": deal.kontras}
            return {"ask": "best-kontra", **own, **said, "play": deal.played}
    return None
