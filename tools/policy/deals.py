"""The deals that the policies learn on. No benchmark plays the same ones."""

from dataclasses import replace

import numpy as np

from schafkopf.maxims.prospects import rate
from schafkopf.rules.actions import Announce
from schafkopf.rules.contracts import Goal, contracts_at
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import Assignment, shuffle
from schafkopf.search import forecast, gauges
from schafkopf.search.kernels.layout import (
    ASIDE_PLACE,
    PLACES,
)
from schafkopf.search.rollouts import openings
from schafkopf.search.talk import game_margins
from schafkopf.search.translation import encode

RARE_GAMES = 0.35


def opening(shares, rng):
    """A deal as the bots bid it; now and then a game that they seldom reach."""
    rules = load_rules(rng.choices(list(shares), list(shares.values()))[0])
    if not rules.ladder or rng.random() > RARE_GAMES:
        return Deal.start(shuffle(rules, rng.getrandbits(40)))
    level = rng.choice(rules.ladder[1:])
    if rules.ladder[1].definition.goal is Goal.NO_TRICK and rng.random() < 0.4:
        level = rules.ladder[1]
    setups = [shuffle(rules, rng.getrandbits(40)) for _ in range(12 if level.tout else 4)]
    offers = [
        (rate(rules, hand, contract, seat), seat, setup)
        for setup in setups
        for seat, hand in enumerate(setup.hands)
        for contract in contracts_at(level)
    ]
    rating, seat, setup = max(offers, key=lambda offer: offer[0].margin)
    return Deal.start(replace(setup, assignment=Assignment(seat))).apply(Announce(rating.contract))


def shuffled_worlds(code, size, rng):
    rules = code.game.rules
    bits = 1 << rng.permuted(np.tile(np.arange(len(code.deck)), (size, 1)), axis=1)
    worlds, dealt = np.zeros((size, PLACES), np.int64), rules.seats * rules.hand_size
    worlds[:, : rules.seats] = bits[:, :dealt].reshape(size, rules.seats, -1).sum(axis=2)
    worlds[:, ASIDE_PLACE] = bits[:, dealt:].sum(axis=1)
    return worlds


def bid_for(code, worlds):
    """Each contract with the worlds in which a hand is worth it, and that hand's seat."""
    rules = code.game.rules
    offers = [game_margins(code, worlds[:, s], s, rules.ladder[0]) for s in range(rules.seats)]
    for contract in offers[0]:
        worth = np.array([offer[contract] >= 0 for offer in offers])
        if contract.called:
            calls = [[it for game, it in each.items() if game.called] for each in offers]
            worth &= np.array([offer[contract] for offer in offers]) == np.max(calls, axis=1)
        yield contract, worth.any(axis=0), worth.argmax(axis=0)


def picked(code, worlds):
    rules = code.game.rules
    seats = range(rules.seats)
    worth = np.array([gauges.margins(code, rules.usual_contract, worlds[:, s], s) for s in seats])
    pickers = np.where((worth >= 0).any(axis=0), (worth >= 0).argmax(axis=0), forecast.NOBODY)
    calls = forecast.forecast_calls(code, worlds, pickers)
    for number, contract in enumerate(calls.contracts):
        yield contract, calls.games == number, pickers


def games(preset, size, rng):
    """Each game's encoding and opening positions."""
    rules = load_rules(preset)
    code = encode(usual_game(rules))
    worlds = shuffled_worlds(code, size, rng)
    for contract, chosen, declarers in (picked if rules.has_blind else bid_for)(code, worlds):
        if chosen.any():
            own = encode(Game(rules, contract))
            hands = own.translate(worlds[chosen], code)
            if rules.has_blind:
                forecast.bury(own, hands, declarers[chosen])
                forecast.lay_under(own, hands, declarers[chosen])
            yield own, openings(own, hands, declarers[chosen])
