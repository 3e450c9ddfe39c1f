"""The bots against random play in every contract, in duplicate. Optional argument: deals each."""

import sys
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from benchmarks.arena import bot, duplicate, mean_and_error, play_cards, random_player
from schafkopf.cards import Rank
from schafkopf.maxims import is_worth
from schafkopf.maxims.prospects import pick_margin, rate
from schafkopf.rules.actions import Announce, Phase
from schafkopf.rules.contracts import Kind, contracts_at
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import Assignment, Setup, shuffle, shuffled

DEALS = 200
WITHOUT_SIDES = 12
"""Times as many deals in a Ramsch or leaster, where one seat decides less."""


def bid_deal(rules, level, seed):
    """A deal whose declarer has exchanged cards at random until his hand is worth the game."""
    rng, seat, size = Random(seed), seed % rules.seats, rules.hand_size
    while True:
        contract, cards = rng.choice(contracts_at(level)), list(shuffled(rules.deck, rng))
        for _ in range(200):
            if is_worth(rules, tuple(cards[:size]), contract, seat):
                hands = [tuple(cards[n * size : (n + 1) * size]) for n in range(rules.seats)]
                hands[0], hands[seat] = hands[seat], hands[0]
                setup = Setup(rules, tuple(hands), assignment=Assignment(seat))
                return Deal.start(setup).apply(Announce(contract))
            other, own, new = list(cards), rng.randrange(size), rng.randrange(size, len(cards))
            other[own], other[new] = other[new], other[own]
            cards = max(other, cards, key=lambda c: rate(rules, c[:size], contract, seat).margin)


def picked_deal(rules, wanted, seed):
    """A deal in which a bot picks, makes a call that is `wanted`, and buries."""
    for attempt in count(seed * 100_000):
        setup = shuffle(rules, attempt)
        for seat, hand in enumerate(setup.hands):
            if pick_margin(rules, hand, seat) >= 0:
                deal = Deal.start(replace(setup, assignment=Assignment(seat)))
                if wanted(bot(deal.view(seat))):
                    while deal.phase is not Phase.PLAYING:
                        deal = deal.apply(bot(deal.view(seat)))
                    return deal
    raise AssertionError


def passed_deal(rules, seed):
    return Deal.start(replace(shuffle(rules, seed), assignment=Assignment(None)))


def _calls(rank):
    return lambda call: call.contract.card and call.contract.card.rank is rank and not call.under


def _dealers():
    long, short, five = map(load_rules, ("wirtshaus", "kurz", "sheepshead"))
    jack = load_rules("sheepshead", {"partner": "jack"})
    homes = map(load_rules, ("home-3", "home-4", "home-5"))
    for level in long.ladder:
        yield level.code, partial(bid_deal, long, level)
    for level in short.ladder:
        yield f"short {level.code}", partial(bid_deal, short, level)
    yield "ramsch", partial(passed_deal, load_rules("schafkopf", {"all_pass": "ramsch"}))
    yield "short ramsch", partial(passed_deal, short)
    yield "called ace", partial(picked_deal, five, _calls(Rank.ACE))
    yield "called ten", partial(picked_deal, five, _calls(Rank.TEN))
    yield "under", partial(picked_deal, five, lambda call: call.under)
    yield "alone", partial(picked_deal, five, lambda call: call.contract.kind is Kind.ALONE)
    yield "jack", partial(picked_deal, jack, lambda call: call.contract.kind is Kind.JACK)
    yield "leaster", partial(passed_deal, five)
    for rules in homes:
        yield rules.preset, partial(picked_deal, rules, lambda call: True)
        yield f"{rules.preset} leaster", partial(passed_deal, rules)


DEALERS = dict(_dealers())


def gain(deal, seed):
    """What one seat earns more with the bots than with random play in the same place.

    Without sides, that seat alone changes hands, and the others play at random both times.
    """
    if deal.declarer is not None:
        seat, bills = deal.declarer, duplicate(deal, bot, random_player(seed))
    else:
        seat, chance = seed % deal.rules.seats, random_player(seed)
        bills = [play_cards(deal, (seat,), player, chance) for player in (bot, chance)]
    return bills[0].payout[seat] - bills[1].payout[seat]


def gains(name, deals):
    deals *= WITHOUT_SIDES if DEALERS[name](0).declarer is None else 1
    return [gain(DEALERS[name](seed), seed) for seed in range(deals)]


if __name__ == "__main__":
    for name in DEALERS:
        mean, error = mean_and_error(gains(name, int(sys.argv[1]) if sys.argv[1:] else DEALS))
        print(f"{name:22}{mean:+9.2f} ± {error:6.2f} a deal{mean / error:6.1f} standard errors")
