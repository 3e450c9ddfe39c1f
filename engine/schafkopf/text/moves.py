"""The words of the table: what a move is called, and what a player is being asked."""

from schafkopf.cards import Cards
from schafkopf.rules.actions import (
    BLITZES,
    Action,
    Announce,
    Bid,
    Bury,
    Double,
    GiveBack,
    Hold,
    Kontra,
    LayUnder,
    Offer,
    Pass,
    Phase,
    Pick,
    Play,
    Take,
    Volunteer,
)
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.calls import is_gesperrt
from schafkopf.rules.contracts import Team
from schafkopf.rules.exchange import may_offer, trumps_in
from schafkopf.rules.facts import Fact, Seat, Statement, in_words
from schafkopf.rules.muss import callable_cards, faces_muss
from schafkopf.rules.order import TRUMP
from schafkopf.rules.table import Table
from schafkopf.rules.view import View

_PLAIN: dict[Action, str] = {
    Double(): "double",
    Volunteer(): "volunteer",
    Pick(): "pick",
    Hold(): "hold",
    **{pick: f"blitz-{colour}" for colour, pick in BLITZES.items()},
    Take(): "take",
}
_LATER_VOLUNTEERS = ("second", "third", "fourth")


def _say(name: str, **facts: Fact) -> Statement:
    return Statement(f"move.{name}", **facts)


def action_label(table: Table, action: Action) -> Statement:
    """The few words for `action`, on a button or from a player. `table` is as before the move."""
    match action:
        case Pass() if table.phase is Phase.KONTRA:
            return _say("no-retour" if len(table.kontras) == 1 else "no-kontra")
        case Pass() if table.phase is Phase.OFFERING:
            return _say("no-offer")
        case Pass():
            return _say("no-double" if table.phase is Phase.DOUBLING else "pass")
        case Kontra():
            return _say("kontra", call=kontra_name(len(table.kontras)))
        case Bid(level):
            return _say("game", game=level)
        case Announce(contract, under) if contract.card:
            return _say("call-under" if under else "call", called=contract.card)
        case Announce(contract) if contract.definition.has_picker:
            return _say(contract.kind)
        case Announce(contract):
            return _say("game", game=contract)
        case Bury(cards):
            count = in_words(table.rules.blind_size)
            return _say("bury", cards=cards) if cards else _say("bury-unseen", count=count)
        case Offer():
            return _say("offer")
        case GiveBack(card):
            return _say("give-back", card=card) if card else _say("give-back-unseen")
        case LayUnder(card):
            return _say("lay-under", card=card) if card else _say("lay-under-unseen")
        case Play(card):
            return _say("play", card=card) if card else _say("play-unseen")
    return _say(_PLAIN[action])


def question(view: View) -> Statement:
    """What the seat is being asked and what its answer binds it to; or whom it waits for."""
    if view.to_move is None:
        return _say("ask-nothing" if view.is_over else "ask-wait-unseen")
    if view.to_move != view.seat:
        return _say("ask-wait", who=Seat(view.to_move))
    match view.phase:
        case Phase.DOUBLING:
            return _say("ask-double", count=len(view.hand))
        case Phase.OFFERING if may_offer(view.rules, view.hand):
            return _say("ask-offer", card=trumps_in(view.rules, view.hand)[0])
        case Phase.OFFERING:
            return _say("ask-cannot-offer")
        case Phase.TAKING if view.offerer is not None:
            return _say("ask-take", who=Seat(view.offerer))
        case Phase.GIVING_BACK if view.offered:
            return _say("ask-give-back", card=view.offered)
        case Phase.AUCTION:
            return _first_round(view) if view.auction.in_first_round else _bidding(view)
        case Phase.ANNOUNCING:
            return _announcing(view)
        case Phase.BURYING:
            return _burying(view)
        case Phase.UNDER if view.game and view.game.called_group:
            return _say("ask-under", suit=view.game.called_group)
        case Phase.KONTRA if view.kontras:
            call = kontra_name(len(view.kontras))
            shows_partner = len(view.kontras) == 1 and view.seat != view.declarer
            shows_partner = shows_partner and not view.is_offer_taken
            name = "ask-retour-as-partner" if shows_partner else "ask-retour"
            return _say(name, who=Seat(view.kontras[-1]), call=call)
        case Phase.KONTRA:
            return _say("ask-kontra")
    led = view.trick.led
    if led is None:
        return _say("ask-lead")
    return _say("ask-follow-trump") if led is TRUMP else _say("ask-follow", led=led)


def _first_round(view: View) -> Statement:
    if view.rules.has_picking:
        return _picking(view)
    level = view.auction.commitment(view.seat)
    if earlier := len(view.auction.volunteers):
        return _say(f"ask-volunteer-{_LATER_VOLUNTEERS[earlier - 1]}", level=level)
    if view.offerer is not None:
        return _say("ask-volunteer-after-an-offer", who=Seat(view.offerer), level=level)
    if faces_muss(view.rules, view.hand):
        is_alone = is_gesperrt(view.rules, view.hand)
        return _say("ask-volunteer-muss-gesperrt" if is_alone else "ask-volunteer-muss")
    if is_gesperrt(view.rules, view.hand):
        return _say("ask-volunteer-gesperrt")
    return _say("ask-volunteer", level=level)


def _picking(view: View) -> Statement:
    name = "ask-must-pick" if view.auction.is_forced else "ask-pick"
    asked = _say(name, count=in_words(view.rules.blind_size))
    may_blitz = any(view.refusal(pick) is None for pick in BLITZES.values())
    return _say("ask-blitz", asked=asked) if may_blitz else asked


def _bidding(view: View) -> Statement:
    auction = view.auction
    if named := auction.named_level:
        return _say("ask-hold", who=Seat(auction.volunteers[auction.met]), level=named)
    assert auction.leader is not None and auction.level is not None
    who, held, least = Seat(auction.leader), auction.level, auction.least_bid
    if least is None:
        return _say("ask-cannot-raise", who=who, held=held)
    name = "ask-must-bid" if view.refusal(Pass()) else "ask-raise"
    return _say(name, who=who, held=held, level=least)


def _announcing(view: View) -> Statement:
    if view.is_muss:
        if is_gesperrt(view.rules, view.hand):
            return _say("ask-muss-gesperrt", cards=callable_cards(view.rules, view.hand))
        return _say("ask-muss")
    if least := view.auction.level:
        return _say("ask-announce-at-least" if view.auction.height else "ask-announce", level=least)
    contracts = [call.contract for call in view.legal_actions() if isinstance(call, Announce)]
    teams = {contract.definition.team for contract in contracts}
    if Team.FIXED_CARD in teams:
        is_own = any(contract.partner_card in view.hand for contract in contracts)
        return _say("ask-own-jack" if is_own else "ask-jack")
    if Team.CALLED in teams:
        return _say("ask-call-or-alone" if Team.ALONE in teams else "ask-call")
    return _say("ask-alone")


def _burying(view: View) -> Statement:
    game = view.game
    assert game is not None
    name = "ask-bury-needs-trick" if view.rules.bury_needs_trick else "ask-bury"
    bury = _say(name, count=in_words(view.rules.blind_size))
    keep: Cards = (game.kept_ace,) if game.kept_ace else ()
    if game.has_hold_card and game.called_group:
        held = game.order.select(view.hand, game.called_group)
        # With more of the suit than he may bury, one is left whatever he does.
        keep = held if len(held) <= view.rules.blind_size else ()
    return _say("ask-bury-keeping", bury=bury, cards=keep) if keep else bury
