from random import Random

import pytest

from schafkopf.rules.actions import Play
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.chances import chance_chart, points
from schafkopf_tutor.games.analysis.retry import origin_of, retry
from schafkopf_tutor.games.analysis.stored import load_stored, store_brought
from schafkopf_tutor.games.analysis.walk import Onward, Walk
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.lobby import Lobby
from schafkopf_tutor.learning.mistakes.examples import examples
from schafkopf_tutor.learning.mistakes.summary import sum_up
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.store.games import DealKey
from schafkopf_tutor.store.progress import Progress
from tests.support.games import deal_of, rows
from tests.support.reviewed import carelessly_played, stored


def walk_of(games, key, language="en"):
    walk = Walk(load_stored(games, key))
    walk.grade(walk.stored.review())
    rules, seat = walk.stored.deal.rules, walk.stored.seat
    names = seat_names(rules.seats, seat)
    return walk, Wording(language, rules.pattern, rules.family, names, seat, CATALOGUE)


def others_cards(scene):
    return [face.card for player in scene.felt.players for face in player.cards]


@pytest.mark.parametrize(("preset", "language"), [("wirtshaus", "de"), ("sheepshead", "en")])
def test_each_step_shows_a_grade_or_the_bots_real_reason(games, now, preset, language):
    sitting = carelessly_played(preset, seat=2)
    walk, words = walk_of(games, stored(games, sitting, now), language)
    walk.step = 0
    for number in sitting.current.seen_moves(sitting.seat):
        closed, reason = walk.scene(words, is_open=False), sitting.current.reasons[number]
        assert not any(others_cards(closed))
        assert words("grade.hindsight") not in [it.title for it in closed.messages]
        if reason:
            assert closed.messages[0].quote and walk.decision is None
        elif not walk.decision.is_forced:
            assert closed.messages[0].title == words(f"grade.{walk.decision.grade}") + "."
        walk.go(Button.FORWARD)
    assert walk.scene(words, is_open=False).messages[0].text == words.say(sitting.deal.bill.result)
    assert not walk.can_retry


def test_the_charts_points_lead_to_their_moves_and_hindsight_stands_apart(games, now):
    walk, words = walk_of(games, stored(games, carelessly_played(), now))
    assert walk.decision.loss == max(it.loss for it in walk.review.turns.values()) > 0
    scene = walk.scene(words, is_open=True)
    assert all(others_cards(scene)) and scene.messages[-1].title == words("grade.hindsight")
    *moves, end = found = points(walk, walk.review, words)
    for point in moves:
        walk.step = point.step
        assert walk.decision.win == point.chance
    assert (end.step, end.chance) == (walk.end, walk.review.payout > 0)
    assert chance_chart(found, 0, words)["data"][0]["y"] == [100 * it.chance for it in found]


def test_a_later_deal_of_a_match_is_seen_from_its_own_seat(games, now):
    sitting = carelessly_played(seat=0)
    key, second = stored(games, sitting, now), sitting.next_deal(Random(0))
    games.save(key.sitting, 0, 1, second.current.to_json(), now)
    running = load_stored(games, DealKey(key.sitting, 1))
    assert running.seat == second.seat == 3
    assert not running.can_be_reviewed


def test_a_brought_deal_is_stored_once_and_retried_with_hands_that_fit(games, progress, now):
    row = rows("human.jsonl")[7]
    play = " ".join(row["play"].split()[:12])
    deal = deal_of(row, hands=[None, row["hands"][1], None, None], play=play)
    key = store_brought(games, deal, 1, now)
    assert store_brought(games, deal, 1, now) == key
    walk, words = walk_of(games, key)
    for number, turn in walk.review.turns.items():
        walk.step = walk.step_of(number)
        assert not any(others_cards(walk.scene(words, is_open=True)))
        retry(games, progress, walk.position(Random(0)), 1, now)
        sitting = Controller.resume(games, games.latest("practice")[0], lambda: now).sitting
        assert sitting.view == turn.view
        assert sitting.deal.setup.is_complete and sitting.current.help
    walk.step = walk.end
    assert walk.scene(words, is_open=False).messages[0].text == words("replay.stops-here")


def at_a_choice_of_cards(walk):
    turns = walk.review.decisions.items()
    return next((n, it) for n, it in turns if 1 < len(it.view.legal_cards()) < len(it.view.hand))


def test_a_tapped_card_gets_the_grade_that_it_would_have_had(games, now):
    walk, words = walk_of(games, stored(games, carelessly_played(), now))
    number, made = at_a_choice_of_cards(walk)
    walk.open_at(number)
    before = walk.scene(words, is_open=True)
    assert before.rows[0].id and walk.decision == made
    other = next(it for it in made.view.legal_cards() if Play(it) != made.action)
    walk.tap(other)
    scene = walk.scene(words, is_open=True)
    assert scene.messages[0].title == words(f"grade.{made.instead(Play(other)).grade}") + "."
    assert "what if" in scene.prompt and words.label(other) in scene.messages[-1].text
    assert Onward.BOARD in [it.command for it in scene.tools]
    walk.tap(made.action.card)
    assert walk.scene(words, is_open=True) == before


def test_a_forbidden_card_gets_its_rule_and_a_tap_between_turns_leads_to_the_next(games, now):
    walk, words = walk_of(games, stored(games, carelessly_played(), now))
    number, made = at_a_choice_of_cards(walk)
    forbidden = next(it for it in made.view.hand if it not in made.view.legal_cards())
    walk.open_at(number)
    walk.go(Button.BACK)
    walk.tap(forbidden)
    (message,) = walk.scene(words, is_open=False).messages
    assert (walk.number, message.text) == (number, words.say(made.view.refusal(Play(forbidden))))


def test_a_retry_knows_where_it_came_from_and_no_other_deal_does(games, database, learner, now):
    progress, deal = Progress(database, learner), carelessly_played().deal.rewind(6)
    retry(games, progress, deal, 0, now, back="review?game=1-0&move=7")
    begun = Lobby(progress, games, "practice", lambda: now).current()
    assert origin_of(progress, begun) == "review?game=1-0&move=7"
    assert origin_of(progress, begun + 1) == ""


def test_each_kind_of_mistake_leads_to_the_moves_at_which_it_was_made(games, now):
    keys = [stored(games, carelessly_played(seed=seed), now) for seed in (0, 1)]
    for key in keys:
        sum_up(games, key)
    kinds = games.reviews.kinds_of_mistake("unaided")
    assert kinds
    for lesson, count in kinds.items():
        found = examples(games.reviews, "unaided", lesson, most=50)
        assert len(found) == count
        for example in found:
            walk, _ = walk_of(games, example.deal_key)
            walk.open_at(len(example.puzzle.deal.moves))
            assert walk.decision.is_mistake and walk.decision.action == example.puzzle.made
