"""Seeded random tables and deals, for tests that must hold whatever is played."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from schafkopf.rules.actions import Bury, GiveBack, LayUnder, Offer, Pass, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.options import SchafkopfOptions, SheepsheadOptions
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import shuffle, shuffled

YES_OR_NO = (False, True)
OPTION_VALUES = {
    SchafkopfOptions: {
        "tariff": ({"partner": 10, "single": 50}, {"partner": 5, "single": 15, "bonus": 3}),
        "extra_games": (
            [],
            ["bettel", "hochzeit"],
            ["farbwenz", "geier"],
            ["farbgeier"],
            ["bettel", "farbgeier", "farbwenz", "geier"],
        ),
        "deck": ("long", "short"),
        "doubling": YES_OR_NO,
        "max_kontras": (0, 1, 2, 4, None),
        "all_pass": ("throw-in", "pot", "ramsch", "muss", "bock"),
        "schneider_at": (29, 30, {"declarers": 30, "defenders": 29}),
        "schwarz": ("no-trick", "no-points"),
        "wenz_runners": (2, 3),
        "withhold_sow": YES_OR_NO,
    },
    SheepsheadOptions: {
        "players": (5, 4, 3),
        "partner": ("called-ace", "jack"),
        "all_pass": ("leaster", "doubler", "forced-pick"),
        "under": ("any", "only-aces"),
        "leaster_needs_trick": YES_OR_NO,
        "double_on_the_bump": YES_OR_NO,
        "cracking": YES_OR_NO,
        "blitz": YES_OR_NO,
    },
}
PASSING = 0.7
"""How often a random player passes when he may, so that passed-out deals and Sauspiele occur."""


def random_rules(rng, preset=None, **fixed):
    """A preset (any, unless named) with a random value for each option that is not `fixed`."""
    preset = preset or rng.choice(PRESETS)
    choices = OPTION_VALUES.get(type(load_rules(preset).options), {})
    drawn = {name: rng.choice(values) for name, values in choices.items()}
    return load_rules(preset, drawn | fixed)


def random_action(deal, rng):
    """A legal move. Games are drawn by rank, and mostly the lowest, as at a real table."""
    legal = deal.legal_actions()
    if deal.phase is Phase.OFFERING:
        # Few hands may offer, so those that may, do.
        return legal[-1]
    if Pass() in legal and rng.random() < PASSING:
        return Pass()
    if deal.phase is Phase.ANNOUNCING:
        by_level = defaultdict(list)
        for call in legal:
            by_level[call.contract.level].append(call)
        levels = list(by_level.values())
        legal = levels[0] if rng.random() < 0.5 else rng.choice(levels)
    return rng.choice(legal)


def playout(deal, rng):
    """Every stage of a randomly played deal, from `deal` itself to the finished one."""
    yield deal
    while not deal.is_over:
        deal = deal.apply(random_action(deal, rng))
        yield deal


def random_stages(rules, seed):
    """Every stage of the deal and the random moves that `seed` stands for."""
    return list(playout(Deal.start(shuffle(rules, seed)), Random(f"moves {seed}")))


def random_deal(rules, seed, until=lambda deal: deal.is_over):
    """The first stage for which `until` holds, dealing again as often as that takes."""
    seeds = Random(seed)
    for _ in range(5000):
        start = Deal.start(shuffle(rules, seeds.getrandbits(32)))
        if found := next(filter(until, playout(start, seeds)), None):
            return found
    raise AssertionError("no random deal reached the wanted point")


def unseen_cards(deal, seat):
    """The cards whose place `seat` does not know."""
    view = deal.view(seat)
    seen = {*view.hand, *view.played, *view.blitz, *view.blind, *view.bury}
    seen |= {view.offered, view.returned}
    return tuple(card for card in deal.rules.deck if card not in seen)


def reshuffled(deal, seat, rng, tries=12):
    """`deal` with the cards that `seat` cannot see lying elsewhere, and the same moves made.

    Cards stay put where moving them would make an earlier move illegal, so late in a deal the
    result may be `deal` itself.
    """
    cards = unseen_cards(deal, seat)
    if other := _exchanged(deal, seat, dict(zip(cards, shuffled(cards, rng), strict=True))):
        return other
    for _ in range(tries if len(cards) > 1 else 0):
        one, two = rng.sample(cards, 2)
        deal = _exchanged(deal, seat, {one: two, two: one}) or deal
    return deal


def _exchanged(deal, seat, swaps):
    def moved(cards):
        return tuple(swaps.get(card, card) for card in cards)

    setup = deal.setup
    other = Deal.start(
        replace(setup, hands=tuple(map(moved, setup.hands)), blind=moved(setup.blind), seed=None)
    )
    try:
        for move in deal.moves:
            action = move.action
            if move.phase is Phase.KONTRA and move.seat != seat and action == Pass():
                continue
            other = _others_decline(other, seat, asked=move.seat, phase=move.phase)
            if (other.phase, other.to_move) != (move.phase, move.seat):
                return None
            match action:
                case Play(card) | LayUnder(card) | Offer(card) | GiveBack(card):
                    action = type(action)(swaps.get(card, card))
                case Bury(cards):
                    action = Bury(other.order.sort(moved(cards)))
            other = other.apply(action)
    except RuleError:
        return None
    other = _others_decline(other, seat, asked=deal.to_move, phase=deal.phase)
    is_same_point = other.phase is deal.phase and (other.to_move == seat) == (deal.to_move == seat)
    return other if is_same_point else None


def _others_decline(deal, seat, asked, phase):
    """Who is asked for a Kontra depends on the hidden cards, so their noes are made afresh."""
    stops = (seat, asked) if phase is Phase.KONTRA else (seat,)
    while deal.phase is Phase.KONTRA and deal.to_move not in stops:
        deal = deal.apply(Pass())
    return deal
