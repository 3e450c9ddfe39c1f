"""Wanting to play, raising and holding, and naming the game."""

from schafkopf.maxims.advice import Advice, clause, do
from schafkopf.maxims.bid_conventions import bids_for_games, least_level
from schafkopf.maxims.hands import Holding
from schafkopf.maxims.muss import call_in_a_muss
from schafkopf.maxims.partner import best_sow, call_a_sow
from schafkopf.maxims.prospects import Rating, holding_in, pick_margin, rate_contracts
from schafkopf.rules.actions import BLITZES, Action, Announce, Bid, Hold, Pass, Pick, Volunteer
from schafkopf.rules.contracts import Contract, Goal, Level
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.ruleset import Partnering, Rules
from schafkopf.rules.view import View

_ENOUGH_TO_PICK = {6: 4, 7: 4, 8: 4, 10: 6}
"""With this many trumps, a hand that still falls short lacks height, not length."""
_ENOUGH_FOR_A_SAUSPIEL = 4
_BLITZ_ALONE = 1.0
_HOPELESS = -3.5


def _best_game(view: View, least: Level, single_games: bool) -> Rating:
    ladder = view.rules.ladder
    allowed = ladder[ladder.index(least) :]
    ratings = [
        rating
        for rating in rate_contracts(view.rules, view.hand, view.seat)
        if rating.contract.level in allowed
    ]
    sauspiele = (rating for rating in ratings if rating.contract.called)
    return ratings[0] if single_games else next(sauspiele, ratings[0])


def usual_aim(view: View, move: Action) -> Action:
    """For a bid, what the rules of thumb would then announce. Any other move is its own aim."""
    if move == Pass() or not bids_for_games(view):
        return move
    game = _best_game(view, least_level(view, move), single_games=True).contract
    return Announce(view.rules.calling(best_sow(view)) if game.called else game)


def _merits(view: View, contract: Contract) -> Statement:
    holding = holding_in(view.rules, view.hand, contract)
    if contract.goal is Goal.NO_TRICK:
        return clause("bettel-hand")
    if contract.tout:
        return clause("tout-hand", hand=holding.describe(with_voids=False))
    return holding.describe()


def _named(contract: Contract) -> Contract | Level:
    """Which sow to call is decided later."""
    return contract.level if contract.called else contract


def _falls_short(view: View, rating: Rating, single_games: bool) -> Statement:
    if not single_games:
        return clause("no-single-games-here")
    contract = rating.contract
    holding = holding_in(view.rules, view.hand, contract)
    if contract.tout:
        return clause("no-tout")
    if contract.goal is Goal.NO_TRICK:
        return clause("no-single-game")
    if rating.margin < _HOPELESS:
        return clause("far-too-weak")
    trumps, losers = holding.describe_trumps(), len(holding.losers)
    if not losers:
        return clause("weak-trumps", game=contract, trumps=trumps)
    return clause("weak-single-game", game=contract, trumps=trumps, losers=losers)


def _blitz_margin(rules: Rules) -> float:
    """By how much a hand must be stronger than picking takes, to gain by doubled stakes."""
    return _BLITZ_ALONE if rules.partnering is Partnering.NOBODY else 0


def pick_or_pass(view: View) -> Advice:
    holding = Holding(view.order, view.hand)
    margin = pick_margin(view.rules, view.hand, seat=0)
    blitzes = [pick for pick in BLITZES.values() if not view.refusal(pick)]
    if blitzes and margin >= _blitz_margin(view.rules):
        hand = holding.describe(with_voids=False)
        return do(blitzes[0], "blitz", queens=blitzes[0].blitz, hand=hand)
    if margin >= 0:
        return do(Pick(), "pick", hand=holding.describe(with_voids=False))
    if view.auction.is_forced:
        return do(Pick(), "must-pick")
    if pick_margin(view.rules, view.hand, view.seat) >= 0:
        return do(Pick(), "pick-late", hand=holding.describe(with_voids=False), passed=view.seat)
    is_long = len(holding.trumps) >= _ENOUGH_TO_PICK[view.rules.hand_size]
    maxim = "pass-low-trumps" if is_long else "pass-few-trumps"
    return do(Pass(), maxim, trumps=holding.describe_trumps())


def volunteer_or_pass(view: View, single_games: bool) -> Advice:
    least = view.auction.commitment(view.seat)
    best = _best_game(view, least, single_games)
    game = best.contract
    if best.is_worth and (single_games or game.called):
        return do(Volunteer(), "volunteer", game=_named(game), merits=_merits(view, game))
    if earlier := view.auction.volunteers:
        why = _falls_short(view, best, single_games)
        return do(Pass(), "pass-behind-a-volunteer", who=Seat(earlier[-1]), level=least, why=why)
    if view.offerer is not None:
        why = _falls_short(view, best, single_games)
        return do(Pass(), "pass-after-an-offer", level=least, why=why)
    if not game.called:
        why = _falls_short(view, best, single_games)
        return do(Pass(), "pass-gesperrt", why=why)
    holding = Holding(view.order, view.hand)
    is_long = len(holding.trumps) >= _ENOUGH_FOR_A_SAUSPIEL
    maxim = "pass-weak-sauspiel" if is_long else "pass-few-trumps"
    return do(Pass(), maxim, trumps=holding.describe_trumps())


def raise_or_hold(view: View, single_games: bool) -> Advice:
    auction = view.auction
    least = auction.named_level or auction.least_bid
    if least is None:
        return do(Pass(), "nothing-ranks-higher")
    best = _best_game(view, least, single_games)
    is_holding = auction.named_level is not None
    if best.is_worth and single_games:
        game, merits = best.contract, _merits(view, best.contract)
        if is_holding:
            return do(Hold(), "hold", level=least, game=game, merits=merits)
        return do(Bid(least), "raise", level=least, game=game, merits=merits)
    if view.refusal(Pass()):
        return do(Bid(least), "must-bid", level=least)
    why = _falls_short(view, best, single_games)
    return do(Pass(), "give-way", level=least, why=why)


def name_the_game(view: View, single_games: bool) -> Advice:
    assert view.auction.level is not None
    best = _best_game(view, view.auction.level, single_games)
    game = best.contract
    if view.is_muss and (game.called or not (best.is_worth and single_games)):
        return call_in_a_muss(view)
    if game.called:
        return call_a_sow(view)
    if best.is_worth:
        return do(Announce(game), "announce", game=game, merits=_merits(view, game))
    return do(Announce(game), "announce-least-bad", game=game)
