"""What must hold for all advice, at every table."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from benchmarks.arena import bot, play_out
from schafkopf.maxims import advise
from schafkopf.rules.actions import Announce, Bid, Hold, Kontra, Pass, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Family
from schafkopf.rules.setup import Assignment, shuffle
from schafkopf.text.catalogue import ENGINE_CATALOGUE, LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.advised import advised_stages, parts, sample
from tests.support.playouts import random_deal, reshuffled

KEYS = {key for key in ENGINE_CATALOGUE if key.startswith(("reason.", "clause."))}
RARE = {
    "clause.holder-smeared",
    "reason.alone-for-want-of-a-call",
    "reason.bettel-leave-him-the-trick",
    "reason.give-back-a-loser",
    "reason.give-back-a-spare-card",
    "reason.muss-king",
    "reason.muss-ten",
    "reason.muss-without-the-suit",
    "reason.nothing-ranks-higher",
    "reason.nothing-to-give-back",
    "reason.only-lead-of-called-suit",
    "reason.play-rather-than-offer",
    "reason.run-away",
    "reason.said-it-once",
    "reason.withhold",
}
"""Random deals may miss these; test_maxims.py has a position for each."""


def test_advice_is_legal_in_every_phase():
    assert {deal.phase for deal, _ in sample()} == set(Phase) - {Phase.OVER}
    for deal, advice in sample():
        assert deal.refusal(advice.action) is None


def test_reasons_and_catalogue_entries_match():
    used = {part.key for _, advice in sample() for part in parts(advice.reason)}
    assert {key for key in used if key not in ENGINE_CATALOGUE} == set()
    assert KEYS - used <= RARE


def test_every_reason_is_worded_in_both_languages_for_both_decks():
    examples = {
        tuple(part.key for part in parts(advice.reason)): (deal.to_move, advice.reason)
        for deal, advice in sample()
    }
    for seat, reason in examples.values():
        assert Statement.from_json(reason.to_json()) == reason
        for language, pattern, family in product(LANGUAGES, ("german", "french"), Family):
            text = Wording(language, pattern, family, me=seat).say(reason)
            assert re.fullmatch(r"[A-ZÄÖÜ][^{}|]+\.", text), text
            assert not re.search(r"\s\s|\s[,.]|\. [a-z]", text), text


def test_cards_that_a_seat_cannot_see_change_no_advice():
    rng, moved = Random(1), 0
    for deal, _ in rng.sample(sample(), 300):
        seat = deal.to_move
        other = reshuffled(deal, seat, rng, tries=4)
        moved += other.hands != deal.hands
        assert advise(other.view(seat)) == advise(deal.view(seat))
    assert moved > 200


@pytest.mark.parametrize("preset", ["schafkopf", "wirtshaus", "kurz", "sheepshead"])
def test_without_single_games_nobody_chooses_one(preset):
    games = 0
    for seed in range(150):
        start = Deal.start(shuffle(load_rules(preset), seed))
        for deal, (action, _) in advised_stages(start, Random(0), slips=0, single_games=False):
            assert not isinstance(action, Bid | Hold)
            if isinstance(action, Announce):
                assert action.contract.called or deal.legal_actions() == (action,)
                games += 1
                break
    assert games > 50


@pytest.mark.parametrize("preset", PRESETS)
def test_any_hand_can_be_made_to_declare(preset):
    for seed in range(10):
        setup = replace(shuffle(load_rules(preset), seed), assignment=Assignment(1))
        assert sum(play_out(Deal.start(setup), bot).bill.payout) == 0


def test_unlimited_kontra_ends_even_against_someone_who_always_answers():
    deal = random_deal(load_rules("wirtshaus"), 3, lambda deal: deal.phase is Phase.KONTRA)
    deal = deal.apply_all([Kontra()] * 12)
    assert bot(deal.view(deal.to_move)) == Pass()


def test_a_seat_that_is_not_to_move_gets_no_advice():
    with pytest.raises(RuleError):
        advise(Deal.start(shuffle(load_rules(), 0)).view(2))
