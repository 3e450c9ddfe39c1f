"""Searches for the few questions that expose most of a track's misconceptions.

A greedy cover from the lessons' questions and deals is the start. Then a few questions at a time
are taken out, and better ones are bred, card by card, towards what the others leave untested.
The present paper stays unless the new one finds more, or as many and lets more be skipped.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from pydantic import ValidationError

from schafkopf_tutor.learning.course.placement.papers import paper_of
from schafkopf_tutor.learning.course.placement.syllabus import (
    USUAL_LENGTH,
    Probe,
    Syllabus,
)
from schafkopf_tutor.learning.exercises.check import question_faults
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.question import Question
from tools.papers.variations import varied

ROUNDS = 250
DEALS_EACH = 3
VARIATIONS = 100
MOST_CHOICES = 12
"""More buttons than these are a wall, above all on a phone."""
LESSON_WORTH = 0.6
"""Of a lesson that can be skipped, against one more misconception that can be found."""


class Search:
    def __init__(self, syllabus: Syllabus, rng: Random) -> None:
        self.syllabus, self.rng = syllabus, rng
        self.ideas = frozenset(syllabus.homes)
        self.pool: dict[frozenset[str], Probe] = {}
        self.earlier = [probe for probe in paper_of(syllabus) if self._keep(probe)]
        for question in self._seeds():
            self._keep(syllabus.probe(question))

    def run(self, rounds: int) -> list[Probe]:
        """The quiz in the order of the course, and then questions on all that it leaves out."""
        paper = self._filled(self.earlier[:USUAL_LENGTH], USUAL_LENGTH)
        for _ in range(rounds):
            rest = self.rng.sample(paper, max(len(paper) - self.rng.randint(1, 3), 0))
            self._breed(self.ideas - _tested(rest))
            tried = self._filled(rest, USUAL_LENGTH)
            paper = max(tried, paper, key=lambda it: (self._worth(_tested(it)), -len(it)))
        places = {idea: place for place, idea in enumerate(self.syllabus.homes)}
        paper.sort(key=lambda it: max(places[idea] for idea in it.exposes))
        return self._filled(max(self.earlier[:USUAL_LENGTH], paper, key=self._merit), len(places))

    def fill(self) -> list[Probe]:
        """The present paper, and then questions on all that it leaves out."""
        return self._filled(self.earlier, len(self.earlier) + len(self.ideas))

    def _merit(self, paper: Sequence[Probe]) -> tuple[int, float]:
        return len(findable(paper)), self._worth(_tested(paper))

    def _seeds(self) -> Iterator[Question]:
        for lesson in self.syllabus.lessons:
            yield from lesson.questions
            for drill in lesson.drills:
                numbers = range(DEALS_EACH * (len(drill.exposes) + 1))
                yield from filter(None, (drill.deal(number, self.rng) for number in numbers))

    def _worth(self, tested: frozenset[str]) -> float:
        lessons = sum(needs <= tested for needs in self.syllabus.needs.values())
        return len(tested & self.ideas) + LESSON_WORTH * lessons

    def _filled(self, paper: Sequence[Probe], length: int) -> list[Probe]:
        """Greedy set cover."""
        paper, pool = list(paper), self.rng.sample(list(self.pool), len(self.pool))
        while pool and len(paper) < length:
            tested = _tested(paper)
            gains = {tests: self._worth(tested | tests) for tests in pool if not tests <= tested}
            if (most := max(gains.values(), default=0)) <= self._worth(tested):
                break
            paper.append(min((self.pool[it] for it in gains if gains[it] == most), key=_clashes))
        return paper

    def _breed(self, wanted: frozenset[str]) -> None:
        """Climb from a promising question towards one that exposes more of `wanted`."""
        pool = list(self.pool.values())
        useful = [it for it in pool if it.exposes & wanted and it.question.can_be_explored]
        if not useful:
            return
        (best,) = self.rng.choices(useful, [len(it.exposes & wanted) ** 2 for it in useful])
        topics = set(best.question.topics)
        relatives = [it.question for it in pool if topics.intersection(it.question.topics)]
        for _ in range(VARIATIONS if relatives else 0):
            try:
                question = parse_question(varied(best.question, relatives, self.rng))
            except ValidationError:
                continue
            probe = self.syllabus.probe(question)
            if len(probe.exposes & wanted) >= len(best.exposes & wanted) and self._keep(probe):
                best = probe

    def _keep(self, probe: Probe) -> bool:
        """Whether it is fit to be asked. Of those that test the same, the clearest is kept."""
        question, tests = probe.question, probe.tests
        is_plain = not (question.has_several_moves or question.is_dull)
        if not (probe.exposes and is_plain and len(question.choices()) <= MOST_CHOICES):
            return False
        if tests not in self.pool or _clashes(probe) < _clashes(self.pool[tests]):
            if any(question_faults(question)):
                return False
            self.pool[tests] = probe
        return True


def findable(paper: Sequence[Probe]) -> frozenset[str]:
    """What the quiz exposes early enough to tell it from all that give the same answer."""
    found: set[str] = set()
    for number, probe in enumerate(paper[:USUAL_LENGTH]):
        new, follow_ups = probe.exposes - _tested(paper[:number]), USUAL_LENGTH - number - 1
        alike = Counter(map(probe.outcome, new))
        found.update(idea for idea in new if alike[probe.outcome(idea)] - 1 <= follow_ups)
    return frozenset(found)


def _tested(paper: Iterable[Probe]) -> frozenset[str]:
    return frozenset(need for probe in paper for need in probe.tests)


def _clashes(probe: Probe) -> int:
    """How many misconceptions share their wrong answer, and so would need a follow-up."""
    counts = Counter(probe.outcome(idea) for idea in probe.exposes)
    return sum(count for count in counts.values() if count > 1)
