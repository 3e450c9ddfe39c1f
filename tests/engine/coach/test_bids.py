"""The coach before the first card: it keeps to the course, and makes no bid that loses."""

from random import Random

import pytest

from schafkopf import maxims
from schafkopf.cards import spell
from schafkopf.coach import assess
from schafkopf.coach.explain import hint
from schafkopf.coach.grades import Grade, grade_of
from schafkopf.coach.values.talk import KONTRA_CHANCE
from schafkopf.maxims.bid_conventions import NAMES, bid_conventions, broken_by
from schafkopf.maxims.bids import usual_aim
from schafkopf.rules.actions import Announce, Kontra, Pass, Phase, Pick, Volunteer
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf.text.wording import Wording
from tests.support.games import deal_of
from tests.support.positions import bidding

WORDS = Wording("en")


def text_of(found):
    return " ".join(map(WORDS.say, hint(found.view, found).sentences))


def talk(preset, seed, **options):
    """Each decision before the first card, when all follow the rules of thumb."""
    deal = Deal.start(shuffle(load_rules(preset, options), seed))
    while not deal.is_over and not deal.trick.plays[1:]:
        view = deal.view(deal.to_move)
        if view.phase is not Phase.PLAYING:
            yield view
        deal = deal.apply(maxims.advise(view).action)


@pytest.mark.parametrize("seed", range(4))
def test_three_trumps_pass_and_a_bid_with_them_is_not_good(seed):
    found = assess(bidding("GO HU HZ E8 G9 G8 SZ S9"), seed)
    assert found.action == Pass()
    assert found.broken_by(Volunteer()).name == "sauspiel-needs-four"
    assert grade_of(found, Volunteer()) is not Grade.GOOD


@pytest.mark.parametrize("seed", range(4))
def test_a_pass_with_four_middling_trumps_is_good(seed):
    found = assess(bidding("HO EU GU H9 E9 GK G8 SK", seat=seed), seed)
    assert (found.action, grade_of(found, Pass())) == (Pass(), Grade.GOOD)


def test_five_trumps_are_no_solo_and_the_hint_says_so_if_one_tempts():
    found = assess(bidding("EO GO HU HA H9 EA G9 G7"))
    assert found.aim == found.usual_aim == Announce(parse_contract("sauspiel-G"))
    assert "worth a Sauspiel" in text_of(found)
    best, own = found.prospects[0], found.prospects[1]
    if best.contract.is_alone and best.payout > 1.2 * own.payout:
        assert "a Solo needs six trumps" in text_of(found)


def test_every_game_that_the_hand_may_play_has_its_chance_and_value():
    found = assess(bidding("EO GO SO GU EA E9 E8 S7"))
    games = {it.contract.code: it for it in found.prospects}
    assert {"sauspiel-S", "wenz", "solo-E", "solo-H", "solo-E-tout"} <= games.keys()
    assert not {"sauspiel-E", "sauspiel-G"} & games.keys()
    assert found.prospects[0] == games["solo-E"] and games["solo-E"].win > 0.8
    assert games["wenz"].win < 0.2 and games["wenz"].payout < 0


@pytest.mark.parametrize("preset", ["schafkopf", "sheepshead"])
def test_no_advised_bid_expects_to_lose_and_the_seed_changes_no_pass(preset):
    rules, rng, bids = load_rules(preset), Random(0), 0
    for _ in range(15):
        hand = spell(tuple(rng.sample(rules.deck, rules.hand_size)))
        view = bidding(hand, rng.randrange(rules.seats), preset)
        found = assess(view, effort=0.2)
        assert assess(view, seed=5, effort=0.2).action == found.action
        if found.action == Pick():
            assert found.chosen.payout > 0
        elif found.action == Volunteer():
            assert next(it for it in found.prospects if it.contract == found.chosen.plan).payout > 0
        bids += found.action != Pass()
    assert bids > 1


def test_a_kontra_takes_a_clear_lead():
    asked = (view for seed in range(60) for view in talk("schafkopf", seed))
    views = [it for it in asked if it.phase is Phase.KONTRA]
    strong = [it for it in views if sum(map(it.order.is_trump, it.hand_before_trick)) > 4]
    said = [it for view in strong if (it := assess(view, effort=0.3)).action == Kontra()]
    assert said and min(it.chosen.win for it in said) >= KONTRA_CHANCE


def test_a_declarer_with_three_trumps_says_no_retour():
    hands = ["GO HU HZ E8 G9 G8 SZ S9", None, None, None]
    deal = deal_of(hands=hands, contract="sauspiel-E", declarer=0, play="HU", kontras=[2], asking=0)
    found = assess(deal.view(0))
    assert found.action == Pass() and grade_of(found, Kontra()).is_mistake


def test_the_rules_of_thumb_keep_every_convention():
    met = set()
    deals = {"schafkopf": 25, "wirtshaus": 5, "kurz": 5, "sheepshead": 20}
    seeds = ((preset, seed) for preset, count in deals.items() for seed in range(count))
    for view in (view for preset, seed in seeds for view in talk(preset, seed)):
        met |= {it.name for it in bid_conventions(view)}
        assert broken_by(view, usual_aim(view, maxims.advise(view).action)) is None, view.hand
    assert met == set(NAMES)
