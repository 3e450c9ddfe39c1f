"""How an auction ends in each world.

The players bid as people do where `bidders` knows that. All else follows the rules of thumb.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from schafkopf.cards import Card, Rank
from schafkopf.rules import muss
from schafkopf.rules.actions import Pass, Phase
from schafkopf.rules.calls import PARTNER_TRUMPS, announcements
from schafkopf.rules.contracts import Contract
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import AllPass, Partnering, Rules
from schafkopf.rules.view import View
from schafkopf.search import bidders, gauges
from schafkopf.search.kernels.layout import ASIDE_PLACE, UNDER_PLACE, Array
from schafkopf.search.talk import bound_to, game_margins
from schafkopf.search.translation import Encoding, encode

NOBODY = -1
_CALL_STEP = 1000.0
"""Sets apart the kinds of call, whatever the bury is worth."""
_WORTH_A_SINGLE_GAME = 50.0


class Forecast(NamedTuple):
    """For each world."""

    declarers: Array
    games: Array
    """An index into `contracts`, or `NOBODY`."""
    contracts: tuple[Contract, ...]
    claims: Array
    """The `claim` of the winning bid."""

    @property
    def is_passed_out(self) -> Array:
        unclaimed: Array = self.claims == NOBODY
        return unclaimed


def claim(rules: Rules, contract: Contract, seat: int) -> int:
    """Of two bids the one with the higher claim wins."""
    return rules.ladder.index(contract.level) * rules.seats + rules.seats - 1 - seat


def _still_in(view: View) -> Iterator[int]:
    """The others who may still get the game; while doubling, everyone."""
    out = {m.seat for m in view.moves if m.phase is Phase.AUCTION and m.action == Pass()}
    out |= {view.seat} if view.phase is Phase.AUCTION else set()
    return (seat for seat in view.auction.speakers if seat not in out)


def forecast_bids(code: Encoding, view: View, worlds: Array, rng: np.random.Generator) -> Forecast:
    """Who would play what, if the seat of `view` stayed out of the auction."""
    contracts: list[Contract] = []
    declarers, games, claims = np.full((3, len(worlds)), NOBODY)
    bound = bound_to(view)
    for seat in _still_in(view):
        least = bound.get(seat) or view.auction.commitment(seat)
        margins = game_margins(code, worlds[:, seat], seat, least)
        if bidders.covers(view.rules):
            drawn = bidders.drawn_margins(code, worlds[:, seat], seat, rng)
            margins = {game: drawn.get(game, by_thumb) for game, by_thumb in margins.items()}
        table = np.array(list(margins.values()))
        is_single = np.array([[game.called is None] for game in margins])
        wishes = (table + _WORTH_A_SINGLE_GAME * is_single * np.sign(table)).argmax(axis=0)
        wishes = np.where(table.max(axis=0) < 0, table.argmax(axis=0), wishes)
        own = np.array([claim(view.rules, game, seat) for game in margins])[wishes]
        wins = (own > claims) & ((table.max(axis=0) >= 0) | (seat in bound))
        contracts += [game for game in margins if game not in contracts]
        numbers = np.array([contracts.index(game) for game in margins])
        declarers[wins], games[wins], claims[wins] = seat, numbers[wishes][wins], own[wins]
    return Forecast(declarers, games, tuple(contracts), claims)


def forecast_muss(code: Encoding, worlds: Array) -> Forecast:
    """Who would have to play if all passed, and whom he would call."""
    rules = code.game.rules
    declarers = (worlds[:, : rules.seats] & code.mask([muss.MUSS_CARD]) != 0).argmax(axis=1)
    hands = worlds[np.arange(len(worlds)), declarers]
    cards = [card for rank in muss.CALLED_RANKS for card in muss.side_cards(rules, rank)]
    costs = []
    for card in cards:
        length = np.bitwise_count(hands & code.mask(code.game.order.members(card.suit)))
        # The highest rank that is lacking comes first, and in it the shortest suit that is held.
        cost = _CALL_STEP * card.rank + np.where(length, length, rules.hand_size)
        costs.append(np.where(hands & code.mask([card]), np.inf, cost))
    contracts = tuple(muss.calling(rules, card) for card in cards)
    return Forecast(declarers, np.argmin(costs, axis=0), contracts, np.zeros_like(declarers))


def forecast_picker(code: Encoding, view: View, worlds: Array) -> Array:
    """Who would pick after the seat of `view` has passed."""
    is_forced = view.rules.all_pass is AllPass.FORCED_PICK
    pickers = np.full(len(worlds), view.rules.seats - 1 if is_forced else NOBODY)
    for seat in reversed(range(view.seat + 1, view.rules.seats)):
        pickers[gauges.margins(code, view.rules.usual_contract, worlds[:, seat], seat) >= 0] = seat
    return pickers


def forecast_calls(code: Encoding, worlds: Array, pickers: Array) -> Forecast:
    """What each picker would call on seeing the blind. He goes alone only if he must."""
    rules = code.game.rules
    hands = worlds[np.arange(len(worlds)), pickers] | worlds[:, ASIDE_PLACE]
    contracts = tuple(call.contract for call in announcements(rules, ()))
    appeal = np.zeros((len(contracts), len(worlds)))
    for number, contract in enumerate(contracts):
        if contract.called is None:
            appeal[number] = 0 if contract.is_alone else _CALL_STEP
            continue
        appeal[number] = _CALL_STEP * _fitness(code, contract.called, hands)
        if (possible := appeal[number] > 0).any():
            own = encode(Game(rules, contract))
            cards = own.translate(hands[possible], code)
            appeal[number, possible] += gauges.best_buries(own, cards, np.zeros_like(cards))[1]
    games = np.where(pickers == NOBODY, NOBODY, appeal.argmax(axis=0))
    return Forecast(pickers, games, contracts, pickers)


def _fitness(code: Encoding, called: Card, hands: Array) -> Array:
    """An ace of a suit that is held comes first, then an under call, then a lower card."""
    rules, order = code.game.rules, code.game.order
    line = PARTNER_TRUMPS if order.is_trump(called) else order.members(called.suit)
    before = code.mask(takewhile(lambda card: card != called, line))
    is_due = hands & (before | code.mask([called])) == before
    fitness: Array | int = 1
    if called.rank is Rank.ACE and not order.is_trump(called):
        without_suit = 2 if rules.partnering is Partnering.CALLED_ACE else -1
        fitness = np.where(hands & code.mask(line), 3, without_suit)
    return np.where(is_due, fitness, -1)


def bury(code: Encoding, worlds: Array, pickers: Array | int) -> None:
    """Let each picker take the blind, if it still lies there, and bury."""
    rows = np.arange(len(worlds))
    hands = worlds[rows, pickers] | worlds[:, ASIDE_PLACE]
    worlds[:, ASIDE_PLACE] = gauges.best_buries(code, hands, np.zeros_like(hands))[0]
    worlds[rows, pickers] = hands ^ worlds[:, ASIDE_PLACE]


def lay_under(code: Encoding, worlds: Array, pickers: Array | int) -> None:
    """Let each picker who lacks the called suit lay his weakest card under."""
    game, rows = code.game, np.arange(len(worlds))
    if game.called is None or game.rules.partnering is not Partnering.CALLED_ACE:
        return
    hands = worlds[rows, pickers]
    spare = hands & ~code.mask(suit[0] for suit in game.order.side_suits.values())
    last = np.frexp(spare)[1].astype(np.int64) - 1
    worlds[:, UNDER_PLACE] = np.where(hands & code.record["called_suit"], 0, 1 << last)
    worlds[rows, pickers] = hands ^ worlds[:, UNDER_PLACE]
