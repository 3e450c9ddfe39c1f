"""Which share of the offered Best move puzzles holds on fresh samples?

An answer holds if it agrees with the hint, the review and the conventions, and leads every wrong
answer among people, against strong play, and in rollouts and solutions of uniform samples.
"""

from collections import Counter
from functools import partial
from random import Random

import typer

from schafkopf_tutor.learning.exercises.soundness import AHEAD, examine
from schafkopf_tutor.learning.puzzles.collection import shipped_puzzles
from tools.jobs import shared_map


def verdict(seed, effort, id):
    question = shipped_puzzles().puzzles[id].question
    flaw, leads = examine(question.seen, question.candidates, question.proof, AHEAD, seed, effort)
    return flaw and flaw.id, leads


def main(seed: int = 2027, effort: float = 1, count: int = 1000):
    """The seed must differ from the manifest's, by which the puzzles were chosen."""
    entries = shipped_puzzles().puzzles.entries.values()
    ids = sorted(it.id for it in entries if it.kind == "hidden")
    ids, flaws = Random(seed).sample(ids, min(count, len(ids))), Counter()
    with shared_map() as mapper:
        for id, (flaw, leads) in zip(ids, mapper(partial(verdict, seed, effort), ids), strict=True):
            if flaw:
                flaws[flaw] += 1
                print(id, flaw, *(f"{name} {it:+.0f}" for name, it in leads.items()), flush=True)
    held = len(ids) - flaws.total()
    print(f"{held} of {len(ids)} hold ({held / len(ids):.1%})", dict(flaws))


if __name__ == "__main__":
    typer.run(main)
