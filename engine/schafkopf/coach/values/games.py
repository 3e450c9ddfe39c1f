"""What each choice before the play is worth: doubling, bids, calls, the bury and Kontra."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from schafkopf.coach.talk_assessment import WORTH_A_THOUGHT
from schafkopf.coach.values.outcomes import Study, Trial, add_stakes, gap, mean
from schafkopf.maxims.bid_conventions import aims, bids_for_games, least_level
from schafkopf.rules.actions import (
    Action,
    Announce,
    Bury,
    GiveBack,
    LayUnder,
    Pass,
    Phase,
    Pick,
    Take,
)
from schafkopf.rules.contracts import Contract
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import AllPass
from schafkopf.rules.view import View
from schafkopf.search import forecast, offers
from schafkopf.search.belief import Belief, believe
from schafkopf.search.company import Company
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

Outcomes = dict[Action, Array]


@dataclass(frozen=True)
class Deals:
    """The worlds that the choices are tried in, and how all seats play their cards there."""

    belief: Belief
    style: int
    rng: np.random.Generator
    view: View
    worlds: Array

    @property
    def code(self) -> Encoding:
        return self.belief.code


def try_aims(
    view: View,
    rng: np.random.Generator,
    effort: float,
    seeded: Collection[Action],
    style: int,
    company: Company = Company.MIXED,
) -> Study:
    """The outcomes of each of the seat's `aims`. The `seeded` ones are tried in every world."""
    belief = believe(view, max(2, round(WORLDS * effort)), rng, company=company)
    deals = Deals(belief, style, rng, view, belief.worlds)
    if view.phase in (Phase.DOUBLING, Phase.KONTRA):
        outcomes = _doubling(deals)
    elif view.phase is Phase.OFFERING:
        outcomes = _offering(deals)
    elif view.phase is Phase.TAKING:
        outcomes = _taking(deals)
    elif view.phase is not Phase.AUCTION:
        runners = {action: partial(_declare, deals, action) for action in view.legal_actions()}
        outcomes = _race(runners, belief.weights, seeded)
    elif view.rules.has_picking:
        outcomes = _picking(deals)
    else:
        outcomes = _bidding(deals, seeded)
    return Study(belief, (Trial(1.0, belief.weights, outcomes),))


def by_move(study: Study, wanted: Action | None = None) -> Study:
    """From aims to moves: a bid stands for the `wanted` game, or the best other that it allows."""
    view, trial = study.belief.view, study.trials[0]
    if not bids_for_games(view):
        return study
    tried, rank = trial.outcomes, view.rules.ladder.index

    def merit(aim: Announce) -> tuple[bool, int, float]:
        return aim == wanted, len(tried[aim]), mean(tried[aim]["payout"], trial.weights)

    games = [aim for aim in tried if isinstance(aim, Announce)]
    outcomes, plans = dict[Action, Array](), dict[Action, Contract]()
    for action in view.legal_actions():
        if action == Pass():
            outcomes[action] = tried[action]
            continue
        least = rank(least_level(view, action))
        aim = max((it for it in games if rank(it.contract.level) >= least), key=merit)
        outcomes[action], plans[action] = tried[aim], aim.contract
    return Study(study.belief, (trial._replace(outcomes=outcomes),), plans)


def _race(
    runners: Mapping[Action, Callable[[slice], Array]], weights: Array, seeded: Collection[Action]
) -> Outcomes:
    """Try all in a few worlds, and only the promising in the rest."""
    results = {key: np.empty(0, OUTCOME) for key in runners}
    alive, done = list(runners), 0
    for share, places in (*HEATS, (1, 1)):
        part = slice(done, max(round(share * len(weights)), min(SHORTEST_HEAT, len(weights))))
        for key in alive:
            results[key] = np.concatenate([results[key], runners[key](part)])
        alive.sort(key=lambda key: -mean(results[key]["payout"], weights))
        gaps = {key: gap(results[alive[0]], results[key], weights) for key in alive[:places]}
        alive = [
            key
            for key, (loss, error) in gaps.items()
            if loss <= HOPELESS_ERRORS * error or _is_quoted(key, results[key], weights)
        ]
        alive += [key for key in runners if key in seeded and key not in alive]
        done = part.stop
    return results


def _is_quoted(aim: Action, outcomes: Array, weights: Array) -> bool:
    """The hint gives the chance of such a game, even if another is far better."""
    is_bid = isinstance(aim, Announce) and aim.contract.definition.is_bid
    return is_bid and mean(outcomes["win"], weights) >= WORTH_A_THOUGHT


def _play(deals: Deals, code: Encoding, worlds: Array, declarers: Array | int) -> Array:
    view = deals.view
    positions = openings(code, worlds, declarers, view.offerer, deals.style)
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


def _play_game(deals: Deals, contract: Contract, worlds: Array, declarers: Array | int) -> Array:
    code = encode(Game(deals.view.rules, contract))
    worlds = code.translate(worlds, deals.code)
    if contract.definition.has_picker:
        forecast.bury(code, worlds, declarers)
        forecast.lay_under(code, worlds, declarers)
    return _play(deals, code, worlds, declarers)


def _declare(deals: Deals, action: Action, part: slice) -> Array:
    view, code, worlds = deals.view, deals.code, deals.worlds[part].copy()
    if isinstance(action, Announce):
        return _play_game(deals, action.contract, worlds, view.seat)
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
    return _play(deals, code, worlds, view.seat)


def _play_forecast(deals: Deals, ahead: Forecast) -> Array:
    """A deal that is thrown in is worth nothing: a pot or a doubler favours nobody."""
    rules, outcomes = deals.view.rules, np.full(len(deals.worlds), np.nan, OUTCOME)
    outcomes["payout"] = 0
    for number in np.unique(ahead.games):
        contract = rules.all_pass_contract if number == NOBODY else ahead.contracts[number]
        if contract:
            own = ahead.games == number
            outcomes[own] = _play_game(deals, contract, deals.worlds[own], ahead.declarers[own])
    if rules.all_pass is AllPass.MUSS and (passed := ahead.games == NOBODY).any():
        view, worlds = replace(deals.view, is_muss=True), deals.worlds[passed]
        forced = forecast.forecast_muss(deals.code, worlds)
        outcomes[passed] = _play_forecast(replace(deals, view=view, worlds=worlds), forced)
    view = deals.view
    if view.offerer is not None:
        out = offers.declined(view) | ({view.seat} if view.phase is Phase.TAKING else set())
        takers = offers.takers(deals.code, deals.worlds, view.offerer, out)
        if (own := (takers != NOBODY) & ahead.is_passed_out).any():
            outcomes[own] = _play_exchange(deals, deals.worlds[own], takers[own])
    return outcomes


def _play_exchange(deals: Deals, worlds: Array, takers: Array) -> Array:
    view = deals.view
    assert view.offerer is not None and view.rules.offered_contract is not None
    worlds = offers.exchanged(deals.code, worlds, view.offerer, takers)
    return _play_game(deals, view.rules.offered_contract, worlds, takers)


def _forecast_bids(deals: Deals) -> Forecast:
    return forecast.forecast_bids(deals.code, deals.view, deals.worlds, deals.rng)


def _play_auction(deals: Deals) -> Array:
    return _play_forecast(deals, _forecast_bids(deals))


def _offering(deals: Deals) -> Outcomes:
    view = deals.view
    offered = replace(view, auction=view.auction.after_offer(view.seat))
    views = {action: view if action == Pass() else offered for action in view.legal_actions()}
    return {action: _play_auction(replace(deals, view=it)) for action, it in views.items()}


def _taking(deals: Deals) -> Outcomes:
    view = deals.view
    outcomes: Outcomes = {Pass(): _play_auction(deals)}
    if Take() in view.legal_actions():
        takers = np.full(len(deals.worlds), view.seat)
        outcomes[Take()] = _play_exchange(deals, deals.worlds, takers)
    return outcomes


def _doubling(deals: Deals) -> Outcomes:
    view, code = deals.view, deals.code
    if view.phase is Phase.DOUBLING:
        plain = _play_auction(deals)
        doubled = plain.copy()
        doubled["payout"] *= 2
    else:
        positions = deals.belief.positions.copy()
        positions["styles"] = deals.style
        plain = roll_out(code, positions, view.seat)
        doubled = plain.copy()
        doubled["payout"] *= np.where(_is_answered(deals), 4, 2)
        for outcomes in (plain, doubled):
            add_stakes(view, code.game, positions, outcomes)
    return dict(zip(view.legal_actions(), (plain, doubled), strict=True))


def _is_answered(deals: Deals) -> Array:
    """In which worlds the declarer would answer a Kontra."""
    view, said = deals.view, len(deals.view.kontras) + 1
    if said % 2 == 0 or said == view.rules.max_kontras or view.declarer is None:
        return np.zeros(len(deals.worlds), bool)
    hands = deals.worlds[:, view.declarer]
    return kontra_margins(deals.code, view, hands, view.declarer, said) > 0


def _picking(deals: Deals) -> Outcomes:
    view, code, worlds = deals.view, deals.code, deals.worlds

    def picked_by(pickers: Array) -> Array:
        return _play_forecast(deals, forecast.forecast_calls(code, worlds, pickers))

    picked = picked_by(np.full(len(worlds), view.seat))
    outcomes: Outcomes = {}
    for action in view.legal_actions():
        if isinstance(action, Pick):
            outcomes[action] = picked.copy()
            outcomes[action]["payout"] *= 2 if action.blitz else 1
        else:
            outcomes[action] = picked_by(forecast.forecast_picker(code, view, worlds))
    return outcomes


def _bidding(deals: Deals, seeded: Collection[Action]) -> Outcomes:
    """Where someone else bids higher, a bid ends as a pass does, and its `win` is unknown."""
    view, ahead = deals.view, _forecast_bids(deals)
    passed = _play_forecast(deals, ahead)

    def aim_for(contract: Contract, part: slice) -> Array:
        outcomes = passed[part].copy()
        outcomes["win"] = np.nan
        own = ahead.claims[part] < forecast.claim(view.rules, contract, view.seat)
        outcomes[own] = _play_game(deals, contract, deals.worlds[part][own], view.seat)
        return outcomes

    games = (aim for aim in aims(view) if isinstance(aim, Announce))
    runners: dict[Action, Callable[[slice], Array]] = {
        aim: partial(aim_for, aim.contract) for aim in games
    }
    outcomes: Outcomes = {Pass(): passed} if Pass() in view.legal_actions() else {}
    return outcomes | (_race(runners, deals.belief.weights, seeded) if runners else {})
