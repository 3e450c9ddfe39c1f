"""A beginner's card play: simple habits, and no memory beyond the last trick."""

from schafkopf.cards import Card, Cards, Rank
from schafkopf.maxims.advice import Advice
from schafkopf.maxims.forced import forced_card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View


def easy_card(view: View) -> Advice:
    assert view.game is not None
    legal, contract = view.legal_cards(), view.game.contract
    if len(legal) == 1:
        return forced_card(view, legal[0])
    cards = tuple(card for card in legal if card != view.under)
    if contract.is_for_ducking:
        return _duck(view, cards)
    return _follow(view, cards) if view.trick.plays else _lead(view, cards)


def _play(card: Card, habit: str, **facts: Fact) -> Advice:
    return Advice(Play(card), Statement(f"habit.{habit}", card=card, **facts))


def _cheapest(view: View, cards: Cards) -> Card:
    order = view.order
    return min(cards, key=lambda card: (order.is_trump(card), card.points, -order.place(card)))


def _takers(view: View, cards: Cards) -> Cards:
    assert view.game is not None
    return tuple(card for card in cards if view.trick.add(view.game, card).winner == view.seat)


def _partner(view: View) -> int | None:
    """Even a beginner knows his own cards, and remembers who played the partner's."""
    if view.is_offer_taken:
        return view.offerer
    card = view.partner_card
    return view.seat if card in view.hand else view.player_of(card)


def _is_declaring(view: View, seat: int) -> bool:
    return seat in (view.declarer, _partner(view))


def _is_friend(view: View, seat: int) -> bool:
    if _is_declaring(view, view.seat):
        return _is_declaring(view, seat)
    is_clear = view.contract and (not view.contract.has_partner or _partner(view) is not None)
    return bool(is_clear) and not _is_declaring(view, seat)


def _lead(view: View, cards: Cards) -> Advice:
    trumps = view.order.select(cards, TRUMP)
    if trumps and _is_declaring(view, view.seat):
        return _play(trumps[0], "lead-high-trump")
    last = view.tricks[-1] if view.tricks else None
    was_trumped = last and last.best and last.best.card and view.order.is_trump(last.best.card)
    avoided = last.led if last and was_trumped else None
    for card in cards:
        if card.rank is Rank.ACE and card not in trumps and card.suit is not avoided:
            return _play(card, "lead-an-ace")
    card = _cheapest(view, cards)
    return _play(card, "cheapest-trump" if card in trumps else "lead-cheaply")


def _follow(view: View, cards: Cards) -> Advice:
    takers, holder = _takers(view, cards), view.trick.winner
    if view.trick.best and _is_friend(view, holder):
        fattest = max(cards, key=lambda card: (card not in takers, card.points))
        if fattest.points >= FAT and fattest not in takers:
            return _play(fattest, "points-to-a-friend", who=Seat(holder))
    elif takers:
        return _play(view.order.sort(takers)[-1], "beat-it")
    card = _cheapest(view, cards)
    return _play(card, "cheapest-trump" if view.order.is_trump(card) else "cheapest-side-card")


def _duck(view: View, cards: Cards) -> Advice:
    takers = _takers(view, cards)
    if losers := [card for card in cards if card not in takers]:
        return _play(max(losers, key=lambda card: card.points), "stay-under")

    def cards_below(card: Card) -> int:
        return view.order.members(view.order.group(card))[::-1].index(card)

    return _play(min(cards, key=cards_below), "play-low")
