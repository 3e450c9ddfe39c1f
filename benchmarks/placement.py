"""How often the placement quizzes find a learner's single misconception.

    python -m benchmarks.placement [LEARNERS_EACH]

The simulated learner applies his wrong rule without fail, and says "I don't know" where his answer
is not on offer. The careless one also says so to one question in ten.
"""

import sys
from random import Random
from statistics import mean
from time import process_time

from schafkopf_tutor.learning.course.placement.papers import paper_of, quiz_length, written_papers
from schafkopf_tutor.learning.course.placement.syllabus import syllabus_of
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.rule_model import ENGINE
from tests.support.believers import placed

CARELESS = 0.1


def measure(track, learners):
    """Prints the track's figures, and returns the share found of each misconception."""
    began, syllabus = process_time(), syllabus_of(track)
    paper, most = paper_of(syllabus), quiz_length(syllabus)
    opening = process_time() - began
    found, careless, blamed, wrongly_skipped = {}, [], [], []
    for idea, home in syllabus.homes.items():
        rng, holder = Random(idea), MISCONCEPTIONS[idea]
        results = [placed(holder, syllabus, paper, rng, most=most) for _ in range(learners)]
        named = [{found.idea for found in result.wrong_ideas} for result in results]
        found[idea] = mean(idea in names for names in named)
        blamed += [bool(names - {idea}) for names in named]
        wrongly_skipped += [home.lesson in result.known for result in results]
        hasty = (placed(holder, syllabus, paper, rng, CARELESS, most) for _ in range(learners))
        careless += [any(found.idea == idea for found in it.wrong_ideas) for it in hasty]
    expert = placed(ENGINE, syllabus, paper, Random(0), most=most)
    missed = sorted((share, idea) for idea, share in found.items() if share < 0.9)
    print(f"{track}, up to {most} questions: {len(found)} misconceptions")
    print(f"  opens in {opening:.2f} s of CPU")
    print(f"  found {mean(found.values()):.1%}; in a careless learner {mean(careless):.1%}")
    print(
        f"  another one named {mean(blamed):.1%}; its lesson skippable {mean(wrongly_skipped):.1%}"
    )
    print(
        f"  who knows the rules answers {len(expert.answers)} questions, and may skip "
        f"{len(expert.known)} of {len(syllabus.lessons)} lessons"
    )
    print("  below 90%:", ", ".join(f"{idea} {share:.0%}" for share, idea in missed) or "none")
    return found


def main(learners=3):
    shares = [measure(track, learners) for track in written_papers()]
    best = {idea: max(found.get(idea, 0) for found in shares) for idea in MISCONCEPTIONS}
    print(f"all {len(best)} misconceptions, each in its best quiz: {mean(best.values()):.1%}")
    outside = [idea for idea in best if not any(idea in found for found in shares)]
    print("in no quiz:", ", ".join(outside) or "none")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
