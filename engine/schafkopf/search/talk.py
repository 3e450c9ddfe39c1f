"""How well each world fits what was said and done before the first card."""

import numpy as np

from schafkopf.cards import Card, Rank
from schafkopf.rules.actions import Bid, Hold, Pass, Phase
from schafkopf.rules.contracts import Contract, Goal, Level, Named, contracts_at
from schafkopf.rules.game import sie_cards
from schafkopf.rules.view import View
from schafkopf.search import bidders, gauges, offers
from schafkopf.search.kernels.layout import ASIDE_PLACE, PLACES, UNDER_PLACE, Array
from schafkopf.search.translation import Encoding

PEOPLE = 0.8
"""The share of players who bid as in the real games. The rest keep to the rules of thumb."""

# By how many trumps' worth players differ from the rules of thumb.
_SPREAD, _SPREAD_ALONE, _SPREAD_DOUBLE = 0.35, 0.5, 1.2
_SPREAD_BOT = 0.1
"""Where people have a model of their own, the rules of thumb stand for the bots alone."""
_TIMID = 0.1
"""How often a hand that is worth a game passes all the same."""
_LONGER_SUIT_CALLED = 0.15
_BLIND_BRINGS, _SPREAD_BLIND = 1.5, 0.8
_GOING_ALONE = 2.6
_ODD_BURY = 0.002
_ODD_UNDER = 0.1

# Drawing favours the worlds that will weigh most, so that few samples are wasted.
_LEAN = 0.8
_BURIED_TRUMP, _BURIED_POINT = 0.03, 0.08


def _likely(margins: Array, spread: float = _SPREAD) -> Array:
    chances: Array = 1 / (1 + np.exp(np.minimum(-margins / spread, 30)))
    return chances


def _mixed(by_people: Array, by_thumb: Array | float) -> Array:
    return PEOPLE * by_people + (1 - PEOPLE) * by_thumb


def bound_to(view: View) -> dict[int, Level]:
    """The least that each volunteer has said he would play."""
    levels = {seat: view.auction.commitment(seat) for seat in view.auction.volunteers}
    named = None
    for seat, _, action in view.moves:
        named = action.level if isinstance(action, Bid) else named
        if named and isinstance(action, Bid | Hold):
            levels[seat] = named
    return levels


def game_margins(code: Encoding, hands: Array, seat: int, least: Level) -> dict[Contract, Array]:
    """For each game from `least` up, but for a Bettel or a Tout only if `least` is one."""
    ladder = code.game.rules.ladder
    found: dict[Contract, Array] = {}
    for level in ladder[ladder.index(least) :]:
        is_alike = level.tout == least.tout and level.definition.goal is Goal.POINTS
        if level.definition.named is Named.SOW:
            found |= gauges.sauspiel_margins(code, hands, seat)
        elif level == least or is_alike:
            found |= {game: gauges.margins(code, game, hands, seat) for game in contracts_at(level)}
    return found


def _best(margins: dict[Contract, Array]) -> Array:
    best: Array = np.max(list(margins.values()), axis=0)
    return best


def _chose_alone(view: View) -> bool:
    return view.contract is not None and view.contract.is_alone and view.rules.may_go_alone


def _shows_no_strength(view: View) -> bool:
    """The picker had to pick, and has raised the stakes neither by a blitz nor by going alone."""
    return view.auction.is_forced and not view.blitz and not _chose_alone(view)


def leans(code: Encoding, view: View) -> Array | None:
    """For `Sampler.draw`: the declarer has what his game takes, and buries points."""
    if view.contract is None or view.declarer in (None, view.seat):
        return None
    if view.is_muss and view.contract.has_partner:
        return None
    table = np.ones((len(code.deck), PLACES))
    gauge = gauges.contract_gauge(code, view.contract, view.declarer)
    values = gauge["values"][: len(code.deck)].copy()
    values[code.places(code.cards(gauge["tops"][:, 0].sum()))] += gauge["ace"]
    boldness = 1 if view.contract.has_partner or view.rules.seats < 4 else 1.4
    if not _shows_no_strength(view):
        table[:, view.declarer] = np.exp(_LEAN * boldness * values)
    for place, card in enumerate(code.deck):
        is_trump = view.order.is_trump(card)
        table[place, ASIDE_PLACE] = _BURIED_TRUMP if is_trump else 1 + _BURIED_POINT * card.points
    return table


def weigh_talk(code: Encoding, view: View, worlds: Array) -> Array:
    weights = _declaration(code, view, worlds) * _auction(code, view, worlds)
    for seat in offers.declined(view) - {view.seat}:
        weights *= 1 - (1 - _TIMID) * _likely(offers.take_margins(code, worlds[:, seat], seat))
    for said, seat in enumerate(view.kontras):
        if seat != view.seat:
            margins = gauges.kontra_margins(code, view, worlds[:, seat], seat, said)
            weights *= _likely(margins, _SPREAD_ALONE)
    for seat in set(view.doubles) - {view.seat}:
        usual = view.rules.calling(Card(next(iter(code.game.order.side_suits)), Rank.ACE))
        weights *= _likely(gauges.margins(code, usual, worlds[:, seat], seat), _SPREAD_DOUBLE)
    if view.rules.shown_contract and view.auction.spoken and not view.is_offer_taken:
        # A Sie would have been shown.
        weights *= (worlds != code.mask(sie_cards(view.rules))).all(axis=1)
    return weights


def _declaration(code: Encoding, view: View, worlds: Array) -> Array:
    seat, contract = view.declarer, view.contract
    if contract is None or seat is None or seat == view.seat:
        return np.ones(len(worlds))
    hands = worlds[:, seat] | worlds[:, UNDER_PLACE]
    margins = gauges.margins(code, contract, hands, seat)
    if contract.definition.named is Named.SOW:
        calls = gauges.sauspiel_margins(code, hands, seat)
        choice = np.where(calls[contract] < _best(calls), _LONGER_SUIT_CALLED, 1.0)
        if view.is_muss:
            return choice
        wanted = _wishes(code, contract, hands, seat)
        if wanted is None:
            return _likely(margins) * choice
        return _mixed(wanted, _likely(margins, _SPREAD_BOT) * choice)
    if view.is_muss and contract.has_partner:
        return np.ones(len(worlds))
    if not contract.definition.has_picker:
        wanted = _wishes(code, contract, hands, seat)
        if wanted is None:
            return _likely(margins, _SPREAD_ALONE)
        return _mixed(wanted, _likely(margins, _SPREAD_BOT))
    buries = worlds[:, ASIDE_PLACE]
    weights = gauges.best_buries(code, hands | buries, buries)[2] + _ODD_BURY
    weights *= np.where(worlds[:, UNDER_PLACE] & code.record["courts"], _ODD_UNDER, 1)
    if _shows_no_strength(view):
        return weights
    needed = _GOING_ALONE if _chose_alone(view) else _BLIND_BRINGS
    return weights * _likely(margins) * _likely(margins - needed, _SPREAD_BLIND)


def _wishes(code: Encoding, contract: Contract, hands: Array, seat: int) -> Array | None:
    """How often people choose `contract` with each hand, if the real games tell."""
    if not bidders.covers(code.game.rules):
        return None
    return bidders.wishes(code, hands, seat).games.get(contract)


def _first_answers(view: View) -> dict[int, Level | None]:
    """Who passed, and the least game that he passed up. None for one who wanted a game."""
    answers = [move for move in view.moves if move.phase is Phase.AUCTION][: view.auction.spoken]
    rules, contract = view.rules, view.contract
    if answers or view.is_muss or view.declarer is None or contract is None:
        return {
            seat: view.auction.commitment(seat) if action == Pass() else None
            for seat, _, action in answers
        }
    if contract.definition.named is not Named.SOW:
        return {}
    # A record may leave the auction out, but a Sauspiel comes about in only one way.
    sauspiel, single = rules.ladder[:2]
    return {seat: sauspiel if seat < view.declarer else single for seat in range(rules.seats)}


def _auction(code: Encoding, view: View, worlds: Array) -> Array:
    if view.rules.has_picking:
        return _picking(code, view, worlds)
    weights = np.ones(len(worlds))
    for seat, passed_up in _first_answers(view).items():
        if seat == view.seat or (seat == view.declarer and view.game and not view.is_muss):
            continue
        if passed_up is None:
            weights *= _volunteers(code, worlds[:, seat], seat, bound_to(view)[seat])
        elif passed_up == view.rules.ladder[0] or not (view.contract and view.contract.is_alone):
            # Beside a single game, that another player has none says next to nothing.
            weights *= _passes(code, view, worlds[:, seat], seat, passed_up)
    return weights


def _volunteers(code: Encoding, hands: Array, seat: int, least: Level) -> Array:
    rules, by_thumb = code.game.rules, _likely(_best(game_margins(code, hands, seat, least)))
    if not bidders.covers(rules):
        return by_thumb
    return _mixed(bidders.wishes(code, hands, seat).at_least(rules, least), by_thumb)


def _passes(code: Encoding, view: View, hands: Array, seat: int, least: Level) -> Array | float:
    rules = view.rules
    would_play: Array | float = 0.0
    if least == rules.ladder[0]:
        would_play = _likely(_best(gauges.sauspiel_margins(code, hands, seat)))
    elif view.game is None:
        would_play = _likely(_best(game_margins(code, hands, seat, least)))
    by_thumb = 1 - (1 - _TIMID) * would_play
    if not bidders.covers(rules):
        return by_thumb
    return _mixed(1 - bidders.wishes(code, hands, seat).at_least(rules, least), by_thumb)


def _picking(code: Encoding, view: View, worlds: Array) -> Array:
    weights = np.ones(len(worlds))
    for seat, phase, action in view.moves:
        if phase is not Phase.AUCTION or seat == view.seat:
            continue
        if seat == view.declarer and (view.game or _shows_no_strength(view)):
            continue
        picks = _likely(gauges.margins(code, view.rules.usual_contract, worlds[:, seat], seat))
        weights *= 1 - (1 - _TIMID) * picks if action == Pass() else picks
    return weights
