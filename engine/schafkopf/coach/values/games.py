"""What each choice before the play is worth: doubling, bids, calls, the bury and Kontra."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np

from schafkopf.coach.values.outcomes import Study, Trial, add_stakes, gap, mean
from schafkopf.rules.actions import (
    Action,
    Announce,
    Bid,
    Bury,
    GiveBack,
    LayUnder,
    Pass,
    Phase,
    Pick,
    Take,
)
from schafkopf.rules.calls import announcements, call_refusal
from schafkopf.rules.contracts import Contract, Level
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import AllPass
from schafkopf.rules.view import View
from schafkopf.search import forecast, offers
from schafkopf.search.belief import Belief, believe
from schafkopf.search.forecast import NOBODY, Forecast
from schafkopf.search.gauges import kontra_margins
from schafkopf.search.kernels.layout import ASIDE_PLACE, OUTCOME, UNDER_PLACE, Array
from schafkopf.search.rollouts import openings, roll_out
from schafkopf.search.translation import Encoding, encode

WORLDS = 1000
HEATS = ((0.05, 8), (0.25, 4))
"""After each share of the worlds, at most so many choices stay in the race."""
SHORTEST_HEAT = 20
HOPELESS_ERRORS = 4

Key = TypeVar("Key", bound=Hashable)
Outcomes = dict[Action, Array]


def value_talk(view: View, rng: np.random.Generator, effort: float, usual: Action) -> Study:
    """The `usual` action is tried in every world, however it starts."""
    belief = believe(view, max(2, round(WORLDS * effort)), rng)
    plans: dict[Action, Contract] = {}
    if view.phase in (Phase.DOUBLING, Phase.KONTRA):
        outcomes = _doubling(belief)
    elif view.phase is Phase.OFFERING:
        outcomes = _offering(belief)
    elif view.phase is Phase.TAKING:
        outcomes = _taking(belief)
    elif view.phase is not Phase.AUCTION:
        runners = {action: partial(_declare, belief, action) for action in view.legal_actions()}
        outcomes = _race(runners, belief.weights, usual)
    elif view.rules.has_picking:
        outcomes = _picking(belief)
    else:
        outcomes, plans = _bidding(belief)
    return Study(belief, (Trial(1.0, belief.weights, outcomes),), plans)


def _race(
    runners: Mapping[Key, Callable[[slice], Array]], weights: Array, seeded: Key | None = None
) -> dict[Key, Array]:
    """Try all in a few worlds, and only the promising in the rest."""
    results = {key: np.empty(0, OUTCOME) for key in runners}
    alive, done = list(runners), 0
    for share, places in (*HEATS, (1, 1)):
        part = slice(done, max(round(share * len(weights)), min(SHORTEST_HEAT, len(weights))))
        for key in alive:
            results[key] = np.concatenate([results[key], runners[key](part)])
        alive.sort(key=lambda key: -mean(results[key]["payout"], weights))
        gaps = {key: gap(results[alive[0]], results[key], weights) for key in alive[:places]}
        alive = [key for key, (loss, error) in gaps.items() if loss <= HOPELESS_ERRORS * error]
        alive += [key for key in runners if key == seeded and key not in alive]
        done = part.stop
    return results


def _play(view: View, code: Encoding, worlds: Array, declarers: Array | int) -> Array:
    positions = openings(code, worlds, declarers, view.offerer)
    outcomes = roll_out(code, positions, view.seat)
    if view.rules.max_kontras != 0 and code.game.contract.has_sides and not view.is_muss:
        # Without this a hopeless game looks cheap, though it is the one that gets a Kontra.
        strong = [
            (kontra_margins(code, view, worlds[:, seat], seat, 0) > 0)
            & (positions["side"] >> seat & 1 == 0)
            for seat in range(view.rules.seats)
        ]
        outcomes["payout"] *= 1 + np.any(strong, axis=0)
    return add_stakes(view, code.game, positions, outcomes)


def _play_game(belief: Belief, contract: Contract, worlds: Array, declarers: Array | int) -> Array:
    code = encode(Game(belief.view.rules, contract))
    worlds = code.translate(worlds, belief.code)
    if contract.definition.has_picker:
        forecast.bury(code, worlds, declarers)
        forecast.lay_under(code, worlds, declarers)
    return _play(belief.view, code, worlds, declarers)


def _declare(belief: Belief, action: Action, part: slice) -> Array:
    view, code, worlds = belief.view, belief.code, belief.worlds[part].copy()
    if isinstance(action, Announce):
        return _play_game(belief, action.contract, worlds, view.seat)
    if isinstance(action, Bury):
        worlds[:, ASIDE_PLACE] = code.mask(action.cards)
        worlds[:, view.seat] ^= worlds[:, ASIDE_PLACE]
        forecast.lay_under(code, worlds, view.seat)
    elif isinstance(action, LayUnder):
        worlds[:, UNDER_PLACE] = code.mask([action.card])
        worlds[:, view.seat] ^= worlds[:, UNDER_PLACE]
    elif isinstance(action, GiveBack):
        worlds[:, view.seat] ^= code.mask([action.card])
        worlds[:, view.offerer] |= code.mask([action.card])
    return _play(view, code, worlds, view.seat)


def _play_forecast(belief: Belief, ahead: Forecast) -> Array:
    """A deal that is thrown in is worth nothing: a pot or a doubler favours nobody."""
    rules, outcomes = belief.view.rules, np.full(len(belief.worlds), np.nan, OUTCOME)
    outcomes["payout"] = 0
    for number in np.unique(ahead.games):
        contract = rules.all_pass_contract if number == NOBODY else ahead.contracts[number]
        if contract:
            own = ahead.games == number
            outcomes[own] = _play_game(belief, contract, belief.worlds[own], ahead.declarers[own])
    if rules.all_pass is AllPass.MUSS and (passed := ahead.games == NOBODY).any():
        view, worlds = replace(belief.view, is_muss=True), belief.worlds[passed]
        forced = forecast.forecast_muss(belief.code, worlds)
        outcomes[passed] = _play_forecast(replace(belief, view=view, worlds=worlds), forced)
    view = belief.view
    if view.offerer is not None:
        out = offers.declined(view) | ({view.seat} if view.phase is Phase.TAKING else set())
        takers = offers.takers(belief.code, belief.worlds, view.offerer, out)
        if (own := (takers != NOBODY) & ahead.is_passed_out).any():
            outcomes[own] = _play_exchange(belief, belief.worlds[own], takers[own])
    return outcomes


def _play_exchange(belief: Belief, worlds: Array, takers: Array) -> Array:
    view = belief.view
    assert view.offerer is not None and view.rules.offered_contract is not None
    worlds = offers.exchanged(belief.code, worlds, view.offerer, takers)
    return _play_game(belief, view.rules.offered_contract, worlds, takers)


def _play_auction(belief: Belief) -> Array:
    return _play_forecast(belief, forecast.forecast_bids(belief.code, belief.view, belief.worlds))


def _offering(belief: Belief) -> Outcomes:
    view = belief.view
    offered = replace(view, auction=view.auction.after_offer(view.seat))
    views = {action: view if action == Pass() else offered for action in view.legal_actions()}
    return {action: _play_auction(replace(belief, view=it)) for action, it in views.items()}


def _taking(belief: Belief) -> Outcomes:
    view = belief.view
    outcomes: Outcomes = {Pass(): _play_auction(belief)}
    if Take() in view.legal_actions():
        takers = np.full(len(belief.worlds), view.seat)
        outcomes[Take()] = _play_exchange(belief, belief.worlds, takers)
    return outcomes


def _doubling(belief: Belief) -> Outcomes:
    view, code = belief.view, belief.code
    if view.phase is Phase.DOUBLING:
        plain = _play_auction(belief)
        doubled = plain.copy()
        doubled["payout"] *= 2
    else:
        plain = roll_out(code, belief.positions, view.seat)
        doubled = plain.copy()
        doubled["payout"] *= np.where(_is_answered(belief), 4, 2)
        for outcomes in (plain, doubled):
            add_stakes(view, code.game, belief.positions, outcomes)
    return dict(zip(view.legal_actions(), (plain, doubled), strict=True))


def _is_answered(belief: Belief) -> Array:
    """In which worlds the declarer would answer a Kontra."""
    view, said = belief.view, len(belief.view.kontras) + 1
    if said % 2 == 0 or said == view.rules.max_kontras or view.declarer is None:
        return np.zeros(len(belief.worlds), bool)
    hands = belief.worlds[:, view.declarer]
    return kontra_margins(belief.code, view, hands, view.declarer, said) > 0


def _picking(belief: Belief) -> Outcomes:
    view, code, worlds = belief.view, belief.code, belief.worlds

    def picked_by(pickers: Array) -> Array:
        return _play_forecast(belief, forecast.forecast_calls(code, worlds, pickers))

    picked = picked_by(np.full(len(worlds), view.seat))
    outcomes: Outcomes = {}
    for action in view.legal_actions():
        if isinstance(action, Pick):
            outcomes[action] = picked.copy()
            outcomes[action]["payout"] *= 2 if action.blitz else 1
        else:
            outcomes[action] = picked_by(forecast.forecast_picker(code, view, worlds))
    return outcomes


def _least_level(view: View, action: Action) -> Level:
    if isinstance(action, Bid):
        return action.level
    return view.auction.named_level or view.auction.commitment(view.seat)


def _bidding(belief: Belief) -> tuple[Outcomes, dict[Action, Contract]]:
    """A bid is worth the best game that it allows, except where someone else bids higher."""
    view, ladder = belief.view, belief.view.rules.ladder
    ahead = forecast.forecast_bids(belief.code, view, belief.worlds)
    passed = _play_forecast(belief, ahead)

    def aim_for(contract: Contract, part: slice) -> Array:
        outcomes = passed[part].copy()
        outcomes["win"] = np.nan
        own = ahead.claims[part] < forecast.claim(view, contract, view.seat)
        outcomes[own] = _play_game(belief, contract, belief.worlds[part][own], view.seat)
        return outcomes

    bids = {a: _least_level(view, a) for a in view.legal_actions() if a != Pass()}
    outcomes: Outcomes = {Pass(): passed} if Pass() in view.legal_actions() else {}
    plans: dict[Action, Contract] = {}
    if bids:
        least = min(bids.values(), key=ladder.index)
        calls = announcements(view.rules, view.hand)
        games = [c.contract for c in calls if not call_refusal(view.rules, view.hand, c, least)]
        results = _race({game: partial(aim_for, game) for game in games}, belief.weights)
        games.sort(key=lambda g: (-len(results[g]), -mean(results[g]["payout"], belief.weights)))
        for action, level in bids.items():
            plans[action] = next(g for g in games if ladder.index(g.level) >= ladder.index(level))
            outcomes[action] = results[plans[action]]
    return outcomes, plans
