from collections import Counter
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from benchmarks.review import measure, played, second_opinion, share_of_mistakes
from schafkopf import maxims
from schafkopf.cards import parse_card
from schafkopf.coach import assess
from schafkopf.coach.players import at_random
from schafkopf.coach.review import Decision, Grade, Review, filled_in, hindsight, review
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Kontra, Pass, Phase, Play
from schafkopf.rules.refusals import RuleError
from schafkopf.search.solver import solve
from schafkopf.text.wording import Wording
from tests.support.games import deal_of, rows
from tests.support.positions import BLIND, FIVE_HANDS
from tests.support.reviewed import LOOSE_HANDS, loose_sauspiel, quickly

HANDS = [
    "EO GO HO SO HA HZ GZ S7",
    "GK G7 EA EZ EK E9 E8 E7",
    "EU GU HU SU GA G8 SZ SK",
    "HK H9 H8 H7 G9 SA S9 S8",
]
SOW = Play(parse_card("EA"))


def figures(found):
    return [(it.ply, it.action, it.best, it.loss, it.grade) for it in found.turns.values()]


def blanked(record, seat):
    hands = [hand if at == seat else None for at, hand in enumerate(record["hands"])]
    return deal_of(record, hands=hands)


@pytest.fixture(scope="module")
def against_the_solo():
    return assess(deal_of(hands=HANDS, contract="solo-H", declarer=0, play="EO").view(1))


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (5.9, 0, Grade.GOOD),
        (6, 0, Grade.INACCURACY),
        (19.9, 0, Grade.INACCURACY),
        (20, 9, Grade.MISTAKE),
        (39.9, 0, Grade.MISTAKE),
        (40, 19, Grade.BLUNDER),
        (40, 20, Grade.GOOD),
    ],
)
def test_grades_start_at_their_share_and_noise_is_none(against_the_solo, loss, error, grade):
    best = replace(against_the_solo.chosen, loss=0)
    worse = replace(against_the_solo[SOW], loss=loss, error=error, is_close=False)
    found = replace(against_the_solo, choices=(best, worse), stake=100, gifts={}, conventions=())
    decision = Decision(found, SOW)
    assert decision.grade is grade
    assert decision.loss == (loss if loss > 2 * error else 0)


def test_the_coachs_move_loses_nothing_and_a_gift_is_explained(against_the_solo):
    gift = Decision(against_the_solo, SOW)
    assert gift.is_mistake and gift.objection()
    own = gift.instead(gift.best)
    assert (own.loss, own.objection()) == (0, None)


@pytest.mark.parametrize("preset", ["wirtshaus", "sheepshead"])
def test_cards_that_the_player_has_not_seen_change_no_grade(preset):
    deal, seat = played(preset, 1, at_random)
    own = [number for number, move in enumerate(deal.moves) if move.seat == seat]
    real = deal.rewind(own[-4])
    elsewhere = assess(real.view(seat), seed=5).belief.deal(0)
    assert list(map(set, elsewhere.hands)) != list(map(set, real.hands))
    first, second = (review(it.apply(deal.actions[own[-4]]), seat) for it in (real, elsewhere))
    assert figures(first) == figures(second) != []


@pytest.mark.parametrize("name", ["human.jsonl", "sheepshead.jsonl"])
def test_unknown_hands_change_no_grade(name):
    row = rows(name)[3]
    row = {**row, "play": " ".join(row["play"].split()[:14])}
    found = review(blanked(row, 1), 1)
    assert figures(found) == figures(review(deal_of(row), 1))
    assert (found.payout, found.split) == (None, None)
    with pytest.raises(RuleError):
        review(blanked(row, 1), 2)


@pytest.mark.parametrize("preset", ["wirtshaus", "sheepshead", "home-4"])
def test_the_result_splits_exactly_and_few_moments_matter(preset):
    deal, seat = played(preset, 1, at_random)
    steps = []
    found = review(deal, seat, on_progress=steps.append)
    assert sum(found.split) == found.payout == deal.bill.payout[seat]
    assert all(part == part.quantize(Decimal("0.1")) for part in found.split)
    losses = {number: it.loss for number, it in found.decisions.items()}
    assert float(found.split.decisions) == pytest.approx(-sum(losses.values()), abs=0.051)
    assert 1 <= len(found.moments) <= 3
    worst = max(losses, key=losses.get)
    assert worst in found.moments or found.turns[worst].is_good
    assert found.finest is None or (found.finest in found.moments and not losses[found.finest])
    assert steps == sorted(steps) and steps[-1] == 1


def test_a_game_without_its_auction_is_taken_as_given():
    deal = deal_of(hands=HANDS, contract="wenz", declarer=0, play="EO")
    assert [it.view.phase for it in review(deal, 0).turns.values()] == [Phase.PLAYING]
    assert review(deal, 0, since=0).turns[0].grade is Grade.BLUNDER


@pytest.mark.long
def test_the_coach_makes_few_mistakes_and_random_play_many():
    coach, chance = (
        sum((measure(it, deals, player)[0] for it in ("schafkopf", "sheepshead")), Counter())
        # Fewer decisions than these could not tell a rate of 2% from none.
        for player, deals in ((second_opinion, 10), (at_random, 3))
    )
    assert share_of_mistakes(coach) < 0.02 < 0.1 < share_of_mistakes(chance)


def test_hindsight_is_the_solvers_word_for_the_players_side():
    deal, rng = deal_of(rows("human.jsonl")[0]), Random(0)
    for number in rng.sample(range(len(deal.moves) - 20, len(deal.moves)), 8):
        seat, _, action = deal.moves[number]
        values = solve(deal.rewind(number)).values
        own = {card: v if seat in deal.declarers else 120 - v for card, v in values.items()}
        found = hindsight(deal, number)
        assert (found.value, found.best_value) == (own[action.card], max(own.values()))
        assert (found.best == action.card) == (found.value == found.best_value)


def test_hindsight_needs_all_cards_which_a_finished_deal_shows():
    row = rows("human.jsonl")[0]
    deal = blanked(row, 2)
    assert hindsight(deal, len(deal.moves) - 6) is None
    hands = write_record(filled_in(deal)).hands
    assert [set(it.split()) for it in hands] == [set(it.split()) for it in row["hands"]]


@pytest.mark.parametrize("with_auction", [True, False])
def test_a_loose_bid_is_told_from_bad_luck(with_auction):
    deal = loose_sauspiel(with_auction)
    found = review(deal, 0, assessor=quickly)
    assert found.payout < 0 and found.loose.win < 0.5
    assert (found.loose.is_kontra, found.loose.is_graded) == (False, with_auction)


@pytest.mark.parametrize("answer", [Kontra(), Pass()])
def test_a_kontra_without_a_trump_is_loose_and_keeping_quiet_is_not(answer):
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0).apply(Play(parse_card("EO")))
    assert (deal.phase, deal.to_move) == (Phase.KONTRA, 1)
    deal = deal.apply(answer)
    while not deal.is_over:
        deal = deal.without_kontra()
        deal = deal.apply(maxims.advise(deal.view(deal.to_move)).action)
    loose = review(deal, 1, assessor=quickly).loose
    if answer == Pass():
        assert loose is None
    else:
        assert loose.is_kontra and loose.is_graded and loose.win < 0.5
        assert "Your Kontra was too bold" in Wording().say(loose.verdict(has_won=False)[0])


def test_a_sound_bid_and_a_game_that_was_set_up_are_not_loose():
    assert review(deal_of(hands=HANDS, contract="sauspiel-G", declarer=0), 0).loose is None
    given = deal_of(hands=LOOSE_HANDS, contract="sauspiel-G", declarer=0)
    assert review(given, 0, since=1).loose is None
    assert review(given, 2).loose is None


def test_a_loose_pick_is_found_in_a_record_without_the_picking():
    fields = {"rules": "sheepshead", "hands": list(FIVE_HANDS), "blind": BLIND, "contract": "alone"}
    picks = {4: "10H KH", 0: "7S 7C"}
    found = {
        seat: review(deal_of(fields, declarer=seat, bury=bury), seat, assessor=quickly).loose
        for seat, bury in picks.items()
    }
    assert found[4] and not found[0]


def test_the_best_decision_is_a_move_that_the_coach_makes(against_the_solo):
    worse = replace(against_the_solo[SOW], loss=50, error=0, is_close=False)
    other = next(
        it for it in against_the_solo.choices if it.action not in (SOW, against_the_solo.action)
    )
    equal = replace(against_the_solo.chosen, action=other.action)
    found = replace(against_the_solo, choices=(against_the_solo.chosen, equal, worse), stake=100)
    found = replace(found, by_thumb=found.by_thumb._replace(action=SOW))
    assert Review({0: Decision(found, equal.action)}, 0).finest is None
    assert Review({0: Decision(found, found.action)}, 0).finest == 0
