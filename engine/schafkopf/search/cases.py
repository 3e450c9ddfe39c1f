"""What a seat knows beyond the places open to each card, split into cases that exclude each other.

"He has the ace of this suit or none of it" is two cases; "whoever has the sow ran away, and so had
four" is one for each holder.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from schafkopf.cards import Card, Cards, Rank
from schafkopf.knowledge.whereabouts import Whereabouts
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
from schafkopf.rules.exchange import trumps_in
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import Partnering
from schafkopf.rules.view import View


class OwnTrump(NamedTuple):
    """After the offer of a Hochzeit: a trump that a seat has, and trumps that it then lacks."""

    seat: int
    card: Card
    lacked: Cards


class Case(NamedTuple):
    picked: Cards = ()
    """Cards that the picker had, blind included."""
    not_picked: Cards = ()
    holder: int | None = None
    """Who has the called card."""
    least: tuple[tuple[int, int], ...] = ()
    """Seats, and how many unseen cards of the called suit each has at least."""
    trump: OwnTrump | None = None


def cases(view: View, where: Whereabouts) -> Iterator[Case]:
    for case, trump in product(_call_cases(view, where), _own_trumps(view, where)):
        yield case._replace(trump=trump)


def _own_trumps(view: View, where: Whereabouts) -> list[OwnTrump | None]:
    """An offerer who kept his card has exactly one trump, and a taker has at least one."""
    seat = view.declarer if view.is_offer_taken else view.offerer
    if seat is None or view.seat == seat or view.offered:
        return [None]
    if any(view.player_of(card) == seat for card in trumps_in(view.rules, view.played)):
        return [None]
    trumps = trumps_in(view.rules, tuple(where.possible[seat]))
    return [
        OwnTrump(seat, card, trumps[:n] if view.is_offer_taken else trumps[:n] + trumps[n + 1 :])
        for n, card in enumerate(trumps)
    ]


def _call_cases(view: View, where: Whereabouts) -> Iterator[Case]:
    game = view.game
    if game is None:
        yield Case()
        return
    kept = _caller_keeps(view, game, where)
    for suits, (holder, long) in product(
        _suits_shown(view, game), _long_holders(view, game, where)
    ):
        picked = tuple(card for had, _ in suits for card in had)
        not_picked = tuple(card for _, lacked in suits for card in lacked)
        for call in _muss_calls(view, game):
            least = kept + long + call.least
            yield Case(picked + call.picked, not_picked + call.not_picked, holder, least)


def _muss_calls(view: View, game: Game) -> Iterator[Case]:
    """In a Muss, the caller of a sow holds its suit, or else of each suit the sow or nothing."""
    caller, called = view.declarer, game.called
    is_open = view.is_muss and called is not None and called.rank is Rank.ACE
    if not is_open or called is None or caller is None or caller == view.seat:
        yield Case()
        return
    own = game.order.members(called.suit)
    if any(view.player_of(card) == caller for card in own):
        yield Case()
        return
    if not set(own) <= {*view.hand, *view.played}:
        yield Case(least=((caller, 1),))
    first, second = (suit for suit in game.order.side_suits.values() if suit != own)
    for one, other in product(*(((suit[:1], ()), ((), suit)) for suit in (first, second))):
        yield Case(picked=(*one[0], *other[0]), not_picked=(*own, *one[1], *other[1]))


def _suits_shown(view: View, game: Game) -> Iterator[tuple[tuple[Cards, Cards], ...]]:
    """A picker who calls no ace in the usual way had none to call. For each suit: had, lacked."""
    rules, suits = view.rules, game.order.side_suits.values()
    options: list[tuple[tuple[Cards, Cards], ...]] = []
    if view.declarer != view.seat:
        is_strict = rules.partnering is Partnering.HIGHEST_MISSING
        if view.went_under or (is_strict and game.called and game.called.rank is not Rank.ACE):
            others = slice(1, None if rules.under_only_aces else 1)
            options = [((suit[:1], suit[others]), ((), suit)) for suit in suits]
        elif is_strict and game.contract.is_alone:
            options = [((suit, ()), ((), suit)) for suit in suits]
    return product(*options)


def _caller_keeps(view: View, game: Game, where: Whereabouts) -> tuple[tuple[int, int], ...]:
    caller = view.declarer
    if caller is None or caller == view.seat or view.went_under or game.kept_ace:
        return ()
    has_followed = any(
        laid.seat == caller
        for trick in (*view.tricks, view.trick)
        if trick.led is game.called_group
        for laid in trick.plays
    )
    has_hold_card = game.has_hold_card and not has_followed and where.sizes[caller] > 0
    return ((caller, 1),) if has_hold_card or where.caller_has_suit else ()


def _long_holders(
    view: View, game: Game, where: Whereabouts
) -> list[tuple[int | None, tuple[tuple[int, int], ...]]]:
    """Whoever kept the called card back on the first lead of its suit had a long holding."""
    called, group, tricks = game.called, game.called_group, (*view.tricks, view.trick)
    first = next((n for n, trick in enumerate(tricks) if group and trick.led is group), None)
    if called is None or group is None or first is None or called in tricks[first].cards:
        return [(None, ())]
    suit = game.order.members(group)

    def least(seat: int | None) -> tuple[tuple[int, int], ...]:
        if seat in (None, view.seat) or all(laid.seat != seat for laid in tricks[first].plays):
            return ()
        assert seat is not None
        plays = (laid for trick in tricks[first:] for laid in trick.plays)
        played: list[Card | None] = [laid.card for laid in plays if laid.seat == seat]
        return ((seat, RUNNING_AWAY_LENGTH - sum(card in suit for card in played)),)

    if called in where.unseen:
        return [(seat, least(seat)) for seat in where.places(called)]
    return [(None, least(view.player_of(called)))]
