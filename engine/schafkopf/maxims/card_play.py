"""Which maxims choose the card."""

from schafkopf.maxims.advice import Advice
from schafkopf.maxims.bettel import play_bettel
from schafkopf.maxims.forced import forced_card
from schafkopf.maxims.leads import lead
from schafkopf.maxims.ramsch import duck
from schafkopf.maxims.replies import follow
from schafkopf.maxims.spot import Spot
from schafkopf.maxims.tout import play_tout
from schafkopf.rules.contracts import Goal
from schafkopf.rules.view import View


def choose_card(view: View) -> Advice:
    legal = view.legal_cards()
    if len(legal) == 1:
        return forced_card(view, legal[0])
    spot = Spot(view, legal)
    contract = spot.game.contract
    if not contract.has_sides:
        return duck(spot)
    if contract.goal is Goal.NO_TRICK:
        return play_bettel(spot)
    if contract.tout:
        return play_tout(spot)
    return follow(spot) if view.trick.plays else lead(spot)
