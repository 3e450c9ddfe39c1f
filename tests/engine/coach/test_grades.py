"""Cards that lose something and gain nothing: gifts, and dominated cards in a solved ending."""

from itertools import islice
from random import Random

import pytest

from schafkopf.cards import parse_card
from schafkopf.coach import assess
from schafkopf.coach.explain import claims_in, hint, is_as_good, why_not
from schafkopf.coach.gifts import gifts_of
from schafkopf.coach.grades import STARTS_AT, Grade, grade_of, share_of
from schafkopf.coach.review import review
from schafkopf.maxims.spot import Spot
from schafkopf.search.solver import solve
from schafkopf.text.wording import Wording
from tests.support.games import deal_of, rows
from tests.support.playouts import random_rules, random_stages


def test_each_reference_gift_is_a_mistake_whose_reason_names_both_cards():
    assert rows("gifts.jsonl")
    for row in rows("gifts.jsonl"):
        deal = deal_of(row)
        *_, last = review(deal, row["expect"]["seat"]).decisions.values()
        assert last.grade != row["expect"]["last_card_grade_not"] and last.is_mistake
        view, found, gift = last.view, last.assessment, last.action
        assert not is_as_good(found, gift) and hint(view, found).action not in found.gifts
        words, cheap = Wording(family=view.rules.family), found.gifts[gift].cheap
        reason = why_not(view, found, gift)
        assert not cheap.points
        assert {gift.card, cheap} == {reason.facts["card"], reason.facts["cheap"]}
        assert "10 points" in words.say(reason) or "11 points" in words.say(reason)


def random_gifts():
    for seed in range(10_000):
        for deal in random_stages(random_rules(Random(seed)), seed):
            view = None if deal.is_over else deal.view(deal.to_move)
            if view and view.trick.plays and (legal := view.legal_cards()):
                spot = Spot(view, legal)
                yield from ((deal, gift) for card in legal for gift in gifts_of(spot, card))


def test_with_open_cards_a_plain_gift_is_never_better_and_its_reason_is_true():
    gains = []
    for deal, gift in islice(random_gifts(), 120):
        claims = claims_in(deal.to_move, None, gift.reason)
        assert len(claims) == 2 and all(claim.holds(deal) for claim in claims)
        if gift.is_plain:
            values, sign = solve(deal).values, 1 if deal.to_move in deal.declarers else -1
            gains.append(sign * (values[gift.cheap] - values[gift.card]))
    assert len(gains) > 30 and min(gains) == 0 and sum(gains) / len(gains) > 3


def solved_endings():
    for row in rows("human.jsonl")[:60]:
        for cards in (21, 22, 23, 25, 26, 27):
            deal = deal_of(row, play=" ".join(row["play"].split()[:cards]))
            view = deal.view(deal.to_move)
            if len(view.legal_cards()) > 1 and (found := assess(view, effort=0.05)).is_exact:
                yield found


def test_in_a_solved_ending_a_needless_card_is_never_good_and_a_harmless_gift_is():
    cheap_faults = harmless_gifts = 0
    for found in solved_endings():
        assert grade_of(found, found.action) is Grade.GOOD
        spot = Spot(found.view, found.view.legal_cards())
        for choice in found.choices:
            grade = grade_of(found, choice.action)
            if choice.action in found.dominated:
                assert grade is not Grade.GOOD
                cheap_faults += share_of(found, choice.action) < STARTS_AT[Grade.INACCURACY]
            if choice.is_equal and any(gifts_of(spot, choice.action.card)):
                assert grade is Grade.GOOD
                harmless_gifts += 1
    assert cheap_faults and harmless_gifts


@pytest.mark.parametrize(
    ("hand", "play", "card", "cheap"),
    [
        ("HZ H7 E8 E7 GK G9 S8 S7", "EO", "HZ", ["H7"]),
        ("HZ HO E8 E7 GK G9 S8 S7", "EO", "HZ", []),  # The Ober is worth keeping.
        ("HZ H7 E8 E7 GK G9 S8 S7", "HU", "HZ", []),  # A friend may still go over.
        ("GA GZ GK SZ S7 EZ EK E7", "EO", "GA", ["GK", "E7"]),  # S7 guards its ten.
    ],
)
def test_what_counts_as_a_gift(hand, play, card, cheap):
    deal = deal_of(hands=[None, hand, None, None], contract="solo-H", declarer=0, play=play)
    view = deal.view(1)
    found = gifts_of(Spot(view, view.legal_cards()), parse_card(card))
    assert [gift.cheap.code() for gift in found] == cheap
