"""Personal puzzles: the positions of the learner's mistakes, and when each comes back."""

import json
from collections import defaultdict
from datetime import date, datetime, time, timedelta
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from fsrs import Rating

from schafkopf.coach.review import Decision, Review
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Action, action_code, parse_action
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.analysis.stored import StoredDeal
from schafkopf_tutor.games.play.slips import lesson_on
from schafkopf_tutor.learning.course.skills import Recall, due_day
from schafkopf_tutor.store.progress import Attempt, Progress
from schafkopf_tutor.store.reviews import Reviews, SavedMistake

SOURCE = "mistake"
_VERDICT = "mistake-verdict"
NEW_A_DAY = 5
"""However many mistakes are waiting, so that a long evening leaves no mountain."""


class Puzzle(NamedTuple):
    key: str
    deal: Deal
    """Just before the mistake."""
    made: Action


class Agenda(NamedTuple):
    due: list[str]
    """Keys: first those that come back, then new ones."""
    ahead: list[str]
    """The others that have not been tried today, the nearest first."""
    next_day: date | None
    """When more are due."""


def mistakes_in(stored: StoredDeal, review: Review) -> list[SavedMistake]:
    found = []
    for number, decision in review.decisions.items():
        if decision.is_mistake:
            record = write_record(stored.deal.rewind(number)).to_json()
            # The same position is one puzzle, on every installation.
            key = sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:16]
            data = {"version": 1, "record": record, "made": action_code(decision.action)}
            lesson = lesson_on(decision.assessment, decision.action)
            found.append(SavedMistake(key, stored.saved_at, stored.manner, lesson, data))
    return found


def load_puzzle(reviews: Reviews, key: str) -> Puzzle | None:
    """None if it is gone, or came damaged in a file."""
    saved = reviews.mistake(key)
    return puzzle_of(saved) if saved else None


def puzzle_of(saved: SavedMistake) -> Puzzle | None:
    try:
        deal = load_deal(parse_record(saved.data.get("record")))
        made = parse_action(str(saved.data.get("made")))
        return Puzzle(saved.key, deal, made) if made in deal.legal_actions() else None
    except (RuleError, ValueError):
        return None


def record_answer(progress: Progress, key: str, answer: Decision, now: datetime) -> None:
    """Any move that a review would call good is right."""
    attempt = Attempt(
        source=SOURCE,
        item=key,
        answer=action_code(answer.action),
        correct=answer.is_good,
        at=now,
        day=now.date(),
    )
    progress.add_attempt(attempt)
    progress.set_bookmark(_VERDICT, {"version": 1, "key": key})


def open_verdict(progress: Progress, today: date) -> Attempt | None:
    """Today's last answer, until he has gone on from its verdict."""
    key = (progress.bookmark(_VERDICT) or {}).get("key")
    answers = progress.attempts(SOURCE, key) if key else []
    return answers[-1] if answers and answers[-1].day == today else None


def close_verdict(progress: Progress) -> None:
    progress.set_bookmark(_VERDICT, {})


def agenda(reviews: Reviews, progress: Progress, now: datetime) -> Agenda:
    """A mistake is first due the day after it was made; from then on FSRS decides."""
    today, made = now.date(), reviews.mistake_keys()
    known = set(made)
    recalls: defaultdict[str, list[Recall]] = defaultdict(list)
    for it in sorted(progress.attempts(SOURCE), key=lambda attempt: attempt.at):
        if it.item in known:
            recalls[it.item].append(
                Recall(it.at, it.day, Rating.Good if it.correct else Rating.Again)
            )
    days = {key: due_day(tries) for key, tries in recalls.items()}
    new = [key for key in made if key not in recalls]
    todays = set(reviews.mistake_keys(since=datetime.combine(today, time.min, now.tzinfo)))
    room = max(0, NEW_A_DAY - sum(tries[0].day == today for tries in recalls.values()))
    days |= dict.fromkeys(new, today + timedelta(days=1))
    days |= dict.fromkeys(islice((key for key in new if key not in todays), room), today)
    order = sorted(days, key=days.__getitem__)
    later = [key for key in order if days[key] > today]
    return Agenda(
        due=[key for key in order if days[key] <= today],
        ahead=[key for key in later if key not in recalls or recalls[key][-1].day < today],
        next_day=days[later[0]] if later else None,
    )
