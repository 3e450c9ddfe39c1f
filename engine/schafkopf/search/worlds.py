"""From a sampled world back to a real deal."""

from schafkopf.rules.actions import Action, Bury, GiveBack, LayUnder, Offer, Pass, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.dealt_hands import before_exchange, possible_exchanges
from schafkopf.rules.game import usual_game
from schafkopf.rules.setup import Assignment, Setup
from schafkopf.rules.view import View
from schafkopf.search.kernels.layout import ASIDE_PLACE, UNDER_PLACE, Array
from schafkopf.search.translation import encode


def rebuild(view: View, world: Array) -> Deal:
    """The deal in which the cards lie as in `world`, and of which the seat has just this view."""
    code = encode(view.game or usual_game(view.rules))
    aside, under = code.cards(world[ASIDE_PLACE]), code.cards(world[UNDER_PLACE])
    hands = [code.cards(hand) for hand in world[: view.rules.seats]]
    blind = aside
    if view.declarer is not None and view.rules.has_blind:
        cards = (*hands[view.declarer], *under, *aside)
        unshown = tuple(card for card in cards if card not in view.blitz)
        blind = view.blind or unshown[-view.rules.blind_size :]
        hands[view.declarer] = tuple(card for card in cards if card not in blind)
    offered, returned = possible_exchanges(view, hands, view.offered, view.returned)[-1]
    hands = before_exchange(view, hands, offered, returned)
    # The first packet comes first.
    hands[view.seat] = tuple(sorted(hands[view.seat], key=lambda card: card not in view.hand))
    setup = Setup(view.rules, tuple(hands), blind, view.pot, view.doubler, None, _assignment(view))
    deal = Deal.start(setup)
    for seat, phase, action in view.moves:
        deal = deal.without_offer(seat if phase is Phase.OFFERING else None)
        deal = _others_decline(deal, seat if phase is Phase.KONTRA else None)
        seen: Action = action
        match action:
            case Bury(()):
                seen = Bury(aside)
            case LayUnder(None) | Play(None):
                seen = type(action)(under[0])
            case Offer(None):
                seen = Offer(offered)
            case GiveBack(None):
                seen = GiveBack(returned)
        deal = deal.apply(seen)
    deal = deal.without_offer(view.to_move if view.phase is Phase.OFFERING else None)
    if view.phase is Phase.KONTRA and view.to_move is None:
        return deal
    return _others_decline(deal, view.seat if view.phase is Phase.KONTRA else None)


def _others_decline(deal: Deal, until: int | None) -> Deal:
    """A view does not show who was asked for a Kontra and said nothing."""
    while deal.phase is Phase.KONTRA and deal.to_move != until:
        deal = deal.apply(Pass())
    return deal


def _assignment(view: View) -> Assignment | None:
    phases = [*(move.phase for move in view.moves), view.phase]
    if phases[0] in (Phase.DOUBLING, Phase.OFFERING, Phase.AUCTION):
        return None
    in_play = (phase for phase in phases if phase in (Phase.KONTRA, Phase.PLAYING))
    return Assignment(view.declarer, view.doubles, next(in_play, None) is Phase.KONTRA)
