"""Why a card is the only one allowed."""

from schafkopf.cards import Card
from schafkopf.maxims.advice import Advice, play
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View


def forced_card(view: View, card: Card) -> Advice:
    game, led = view.game, view.trick.led
    assert game is not None
    if len(view.hand) == 1:
        return play(card, "last-card")
    if led and led is game.called_group and not view.called_suit_led:
        if card == game.called:
            return play(card, "called-card-must-fall", suit=led)
        if card == view.under:
            return play(card, "under-must-fall", suit=led)
        if card == game.kept_ace:
            return play(card, "kept-ace-must-fall", suit=led)
    followers = view.order.select(view.hand, led) if led else ()
    if led and followers == (card,):
        return play(card, "only-trump") if led is TRUMP else play(card, "only-of-suit", suit=led)
    # What is left can only be a duty of the call.
    assert game.called_group is not None
    if led is None:
        return play(card, "only-lead-of-called-suit", suit=game.called_group)
    bound = next(other for other in followers or view.hand if other != card)
    return play(card, "only-free-card", bound=bound, suit=game.called_group)
