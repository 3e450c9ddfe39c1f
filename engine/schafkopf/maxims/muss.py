"""Whom to call when all have passed and the seat must play."""

from schafkopf.cards import Rank
from schafkopf.maxims.advice import Advice, do
from schafkopf.maxims.partner import call_a_sow
from schafkopf.rules import muss
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import is_gesperrt
from schafkopf.rules.view import View


def call_in_a_muss(view: View) -> Advice:
    rules = view.rules
    if not is_gesperrt(rules, view.hand):
        return call_a_sow(view)
    cards = muss.callable_cards(rules, view.hand)
    called = min(cards, key=lambda card: len(view.order.select(view.hand, card.suit)))
    call = Announce(muss.calling(rules, called))
    if called.rank is Rank.ACE:
        return do(call, "muss-without-the-suit", called=called, suit=called.suit)
    return do(call, "muss-ten" if called.rank is Rank.TEN else "muss-king", called=called)
