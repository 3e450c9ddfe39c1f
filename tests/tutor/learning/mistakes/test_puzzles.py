from datetime import timedelta

from schafkopf.rules.actions import action_code, cards_of
from schafkopf_tutor.games.analysis.stored import load_stored
from schafkopf_tutor.games.play.commands import MakeMove
from schafkopf_tutor.learning.mistakes.attempt import PuzzleTry, first_try
from schafkopf_tutor.learning.mistakes.puzzles import (
    NEW_A_DAY,
    agenda,
    close_verdict,
    load_puzzle,
    mistakes_in,
    open_verdict,
    record_answer,
)
from schafkopf_tutor.learning.mistakes.summary import keep
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.reviews import SavedMistake, Summary
from tests.support.reviewed import carelessly_played, stored

DAY = timedelta(days=1)


def answer(action):
    cards = cards_of(action)
    return Answer(cards=cards) if cards else Answer(command=MakeMove(action))


def test_a_mistake_comes_back_tomorrow_and_then_ever_more_rarely(games, progress, now):
    deal = load_stored(games, stored(games, carelessly_played(), now))
    review = deal.review()
    keep(games, deal, review)
    made = {it.view.moves: it for it in review.decisions.values() if it.is_mistake}
    today = agenda(games.reviews, progress, now)
    assert (today.due, today.next_day) == ([], now.date() + DAY)
    assert len(today.ahead) == len(made) > 0
    for key in today.ahead:
        puzzle_try = PuzzleTry(load_puzzle(games.reviews, key))
        original = made[puzzle_try.view.moves]
        assert puzzle_try.view == original.view
        again = puzzle_try.answer(answer(original.action))
        assert again.grade is original.grade
    key, now, gaps = today.ahead[-1], now + DAY, []
    for decision in (again, *[again.instead(again.best)] * 3):
        assert key in agenda(games.reviews, progress, now).due
        record_answer(progress, key, decision, now)
        assert open_verdict(progress, now.date()).item == key
        assert open_verdict(progress, now.date() + DAY) is None
        close_verdict(progress)
        assert open_verdict(progress, now.date()) is None
        plan = agenda(games.reviews, progress, now)
        assert key not in plan.due + plan.ahead
        days = (n for n in range(400) if key in agenda(games.reviews, progress, now + n * DAY).due)
        gaps.append(next(days))
        now += gaps[-1] * DAY
    assert gaps[0] == 1 and gaps == sorted(gaps) and gaps[-1] > 7


def test_only_a_few_are_new_each_day_and_a_damaged_one_is_passed_over(games, progress, now):
    sitting = carelessly_played()
    found = [SavedMistake(str(n), now, "unaided", "endings", {"record": n}) for n in range(12)]
    key = stored(games, sitting, now)
    games.reviews.keep(key, sitting.current.to_json(), Summary(now, "unaided"), found)
    plan = agenda(games.reviews, progress, now + DAY)
    assert (len(plan.due), len(plan.ahead)) == (NEW_A_DAY, 12 - NEW_A_DAY)
    assert load_puzzle(games.reviews, plan.due[0]) is None


def test_a_stored_mistake_opens_unless_the_coach_has_stopped_seeing_one(games, now):
    sitting = carelessly_played()
    key = stored(games, sitting, now)
    deal = load_stored(games, key)
    review = deal.review()
    real = mistakes_in(deal, review)[0]
    best = next(it for it in review.decisions.values() if it.is_mistake).best
    outdated = real._replace(key="outdated", data={**real.data, "made": action_code(best)})
    games.reviews.keep(key, deal.data, Summary(now, "unaided"), [outdated, real])
    assert first_try(games.reviews, ["outdated", real.key]).puzzle.key == real.key
    assert games.reviews.mistake_keys() == [real.key]
