"""Comments on everything but cards: doubling, the auction, the call, the bury and Kontra."""

from schafkopf.rules.actions import (
    Announce,
    Bid,
    Bury,
    Double,
    GiveBack,
    Hold,
    Kontra,
    LayUnder,
    Offer,
    Phase,
    Pick,
    Take,
    Volunteer,
)
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Fact, Seat, Statement, in_words
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View


def talk_comment(before: View, after: View) -> Statement:
    name, facts = _choose(before, after)
    return Statement(f"comment.{name}", who=Seat(after.moves[-1].seat), **facts)


def _choose(before: View, after: View) -> tuple[str, dict[str, Fact]]:
    seat, phase, action = after.moves[-1]
    auction = before.auction
    match action:
        case Double():
            return "double", {"count": before.rules.first_packet}
        case Pick(queens) if queens:
            return "blitz", {"queens": queens}
        case Pick():
            return "forced-pick" if auction.is_forced else "pick", {}
        case Volunteer() if auction.volunteers:
            return "volunteer-later", {"level": auction.commitment(seat)}
        case Offer():
            return "offer", {}
        case Take() if after.offerer == after.seat:
            return "takes-yours", {}
        case Take() if after.offerer is not None:
            return "take", {"other": Seat(after.offerer)}
        case GiveBack() if after.returned and after.seat == after.offerer:
            return "gives-you", {"card": after.returned}
        case GiveBack():
            return "give-back", {}
        case Volunteer() if after.offerer is not None:
            return "volunteer-after-an-offer", {"level": auction.commitment(seat)}
        case Volunteer():
            return "volunteer", {}
        case Bid(level) if auction.leader is not None:
            return "bid", {"level": level, "other": Seat(auction.leader)}
        case Hold() if auction.named_level:
            return "hold", {"level": auction.named_level}
        case Announce():
            return _announcement(after, action)
        case Bury():
            return "bury", {"count": in_words(before.rules.blind_size)}
        case LayUnder() if after.game and after.game.called_group:
            return "lay-under", {"suit": after.game.called_group}
        case Kontra():
            return _kontra(before, seat), {"call": kontra_name(len(before.kontras))}
    if after.is_muss and after.declarer is not None:
        return "pass-to-a-muss", {"other": Seat(after.declarer)}
    if phase is Phase.DOUBLING:
        return "no-double", {}
    if phase is Phase.OFFERING:
        return "no-offer", {}
    if phase is Phase.TAKING:
        return "no-take", {}
    if phase is Phase.KONTRA:
        return "no-kontra", {}
    if before.rules.has_picking:
        return "no-pick", {}
    if not auction.in_first_round:
        return "give-up", {}
    if auction.volunteers or auction.offerer is not None:
        return "pass-later", {"level": auction.commitment(seat)}
    return "pass", {}


def _announcement(view: View, call: Announce) -> tuple[str, dict[str, Fact]]:
    contract, game = call.contract, view.game
    assert game is not None
    card = contract.partner_card
    if card and card in view.hand and view.seat != view.declarer:
        return "calls-you" if game.called else "jack-is-yours", {"called": card}
    if game.called and game.called_group:
        facts: dict[str, Fact] = {"called": game.called, "suit": game.called_group}
        if view.is_muss:
            return f"muss-{game.called.rank.name.lower()}", facts
        if game.called_group is TRUMP:
            return "calls-trump", facts
        return "calls-under" if call.under else "calls-ten" if game.kept_ace else "calls", facts
    if contract.definition.has_picker or contract.definition.goal is not Goal.POINTS:
        return contract.kind.value, {}
    ranks, suit = contract.trump_ranks, contract.trump_suit
    trumps = Statement("comment.trump-ranks", ranks=ranks)
    if suit:
        trumps = Statement("comment.trump-ranks-and-suit", ranks=ranks, suit=suit)
    return "tout" if contract.tout else "single", {"game": contract, "trumps": trumps}


def _kontra(before: View, seat: int) -> str:
    if len(before.kontras) % 2 == 0:
        return "kontra" if before.partner_card else "kontra-single"
    return "retour" if seat == before.declarer or before.is_offer_taken else "retour-partner"
