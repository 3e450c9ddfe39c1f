"""Randomly played deals of every preset, and of every rule that the kernels must honour."""

from dataclasses import replace
from functools import cache
from random import Random

from schafkopf.cards import Rank
from schafkopf.rules import muss
from schafkopf.rules.actions import Announce, Pass, Phase
from schafkopf.rules.calls import announcements
from schafkopf.rules.contracts import Kind
from schafkopf.rules.deal import Deal
from schafkopf.rules.flow import advance
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import Assignment, shuffle
from tests.support.playouts import playout, random_deal, random_rules


def kept_back(deal, by_leader):
    """Whether the called card stayed in its holder's hand on the first lead of its suit."""
    first = next((t for t in deal.tricks if t.led is deal.game.called_group), None)
    if first is None or deal.game.called in first.cards:
        return False
    return (first.leader == deal.partner) == by_leader


def is_kind(kind):
    return lambda deal: deal.contract.kind is kind


def has_long_partner(deal):
    partner = deal.partner
    if partner is None or deal.order.is_trump(deal.game.called):
        return False
    return len(deal.order.select(deal.hands[partner], deal.game.called_group)) >= 4


def calls_without_the_suit(deal):
    called = deal.game.called
    return called and not deal.order.select(deal.opening_hands[deal.declarer], called.suit)


MUSS = {"all_pass": "muss"}
WITH_HOCHZEIT = {"extra_games": ["hochzeit"]}
CORNERS = {
    "running-away": ("schafkopf", {}, has_long_partner, lambda deal: kept_back(deal, True)),
    "withholding": ("wirtshaus", {}, has_long_partner, lambda deal: kept_back(deal, False)),
    "tout": ("schafkopf", {}, lambda deal: deal.contract.tout),
    "bettel": ("wirtshaus", {}, is_kind(Kind.BETTEL)),
    "hochzeit": ("schafkopf", WITH_HOCHZEIT, None, is_kind(Kind.HOCHZEIT)),
    "offer-outbid": ("schafkopf", WITH_HOCHZEIT, None, lambda deal: deal.contract.is_alone),
    "ramsch": ("kurz", {}, None),
    "muss-without-the-suit": ("schafkopf", MUSS, calls_without_the_suit),
    "muss-ten": ("schafkopf", MUSS, is_kind(Kind.MUSS)),
    "leaster": ("sheepshead", {}, None),
    "under": ("sheepshead", {}, lambda deal: deal.went_under),
    "under-with-aces": ("sheepshead", {"under": "only-aces"}, lambda deal: deal.went_under),
    "ten-call": ("sheepshead", {}, lambda deal: deal.game.kept_ace),
    "jack": ("sheepshead", {"partner": "jack", "cracking": True}, is_kind(Kind.JACK)),
    "four-players": ("sheepshead", {"players": 4}, is_kind(Kind.ALONE)),
    "lower-call": ("home-5", {}, lambda d: d.game.called and d.game.called.rank is not Rank.ACE),
}
"""A preset, its options, what must hold once the game is announced, and what at the end."""
NAMES = (*PRESETS, *CORNERS)


def offered(rules, rng):
    """The game that follows the offer of a Hochzeit, before its first card."""
    return random_deal(rules, rng.getrandbits(32), lambda it: it.game and it.offerer is not None)


def forced(rules, is_wanted, rng):
    while True:
        deal = Deal.start(shuffle(rules, rng.getrandbits(32))).apply_all([Pass()] * rules.seats)
        for card in muss.callable_cards(rules, deal.hands[deal.declarer]):
            called = advance(deal, Announce(muss.calling(rules, card)))
            if is_wanted(called):
                return called


def announced(rules, is_wanted, rng):
    if rules.offered_contract:
        return offered(rules, rng)
    while True:
        declarer = rng.randrange(rules.seats) if is_wanted else None
        setup = replace(shuffle(rules, rng.getrandbits(32)), assignment=Assignment(declarer))
        deal = Deal.start(setup)
        if not is_wanted:
            return deal
        for call in announcements(rules, deal.hands[declarer]):
            if is_wanted(advance(deal, call)) and not deal.refusal(call):
                return deal.apply(call)


@cache
def stages(name, seed):
    """Every stage of one played deal: of a preset with random options, or of a corner."""
    rng = Random(f"{name} {seed}")
    while name in PRESETS:
        found = list(
            playout(Deal.start(shuffle(random_rules(rng, name), rng.getrandbits(32))), rng)
        )
        if found[-1].tricks:
            return found
    preset, options, is_wanted, *at_the_end = CORNERS[name]
    rules = load_rules(preset, options)
    start = forced if options is MUSS else announced
    while True:
        found = list(playout(start(rules, is_wanted, rng), rng))
        if all(holds(found[-1]) for holds in at_the_end):
            return found


def in_play(name, seed):
    return [deal for deal in stages(name, seed) if deal.phase is Phase.PLAYING]
