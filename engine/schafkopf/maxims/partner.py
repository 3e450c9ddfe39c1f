"""Choosing a partner: which sow or ace to call, or whether to go alone."""

from schafkopf.cards import Card, Cards, Rank, count_points
from schafkopf.maxims.advice import Advice, do
from schafkopf.maxims.bury import best_bury, bury_value, kept_cards
from schafkopf.maxims.prospects import holding_in, rate
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import announcements, call_refusal
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import Partnering
from schafkopf.rules.view import View


def _legal_calls(view: View) -> list[Announce]:
    return [action for action in view.legal_actions() if isinstance(action, Announce)]


def _callable_suits(view: View) -> dict[Card, Cards]:
    """By each sow that the hand may call, its cards of that suit."""
    rules, hand = view.rules, view.hand
    calls = (it for it in announcements(rules, hand) if not call_refusal(rules, hand, it))
    sows = filter(None, (call.contract.called for call in calls))
    return {sow: view.order.select(hand, sow.suit) for sow in sows}


def best_sow(view: View) -> Card:
    suits = _callable_suits(view)
    return min(suits, key=lambda sow: (len(suits[sow]), -count_points(suits[sow])))


def call_a_sow(view: View) -> Advice:
    suits, sow = _callable_suits(view), best_sow(view)
    call, cards = Announce(view.rules.calling(sow)), suits[sow]
    if len(suits) == 1:
        return do(call, "call-the-only-sow", called=sow)
    if sum(len(others) == len(cards) for others in suits.values()) == 1:
        return do(call, "call-the-shortest-suit", called=sow, cards=cards, suit=sow.suit)
    if cards[0].points:
        return do(call, "call-for-points", called=sow, card=cards[0])
    return do(call, "call-any-short-suit", called=sow, cards=cards, suit=sow.suit)


def call_a_partner(view: View, single_games: bool) -> Advice:
    rules, calls = view.rules, _legal_calls(view)
    alone = Announce(rules.lone_contract)
    if calls == [alone]:
        has_no_partners = rules.partnering is Partnering.NOBODY
        return do(alone, "always-alone" if has_no_partners else "alone-for-want-of-a-call")
    if alone in calls:
        calls.remove(alone)
        kept = kept_cards(Game(rules, alone.contract), view.hand)
        is_own_jack = calls[0].contract.partner_card in view.hand
        if is_own_jack:
            return do(calls[0], "keep-the-jack-secret")
        if single_games and rate(rules, kept, alone.contract, view.seat).is_worth:
            trumps = holding_in(rules, kept, alone.contract).describe_trumps()
            return do(alone, "go-alone", trumps=trumps)

    def promise(call: Announce) -> tuple[bool, float, int]:
        game = Game(rules, call.contract)
        suit = game.order.select(view.hand, game.called_group) if game.called_group else ()
        is_ace = game.called is not None and game.called.rank is Rank.ACE
        return (is_ace, bury_value(game, view.hand, best_bury(game, view.hand)), -len(suit))

    call = max(calls, key=promise) if len(calls) > 1 else calls[0]
    if call.contract.called is None:
        return do(call, "play-with-the-jack")
    return _explain_call(view, call, call.contract.called, has_choice=len(calls) > 1)


def _explain_call(view: View, call: Announce, called: Card, has_choice: bool) -> Advice:
    game = Game(view.rules, call.contract)
    if call.under:
        return do(call, "call-under", called=called)
    if game.kept_ace:
        return do(call, "call-a-ten", called=called)
    if not has_choice:
        return do(call, "call-the-only-card", called=called)
    hold = game.order.select(kept_cards(game, view.hand), called.suit)
    bury = best_bury(game, view.hand)
    return do(call, "call-to-suit-the-bury", called=called, hold=hold, bury=bury, suit=called.suit)
