"""Do the answers of hidden puzzles stay best, on a fresh seed and with ten times the samples?

Takes a folder of scenarios; without one, those shipped.
"""

import sys
from pathlib import Path

from schafkopf_tutor.learning.puzzles.kinds.hidden import LEAST_LEAD
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.shared.content.files import read_files, shipped, yaml_files

SEED, EFFORT = 2027, 10


def main(folder):
    files = [file for file in yaml_files(folder) if file.parent.name == "hidden"]
    leads = {}
    for each in read_files(files, Scenario).loaded:
        found = each.content.question.fresh_leads(SEED, EFFORT)
        leads[each.content.id] = lead = min(points for points, _ in found)
        if lead < LEAST_LEAD:
            print(f"{each.file}: leads by {lead:.1f}", flush=True)
    best, wide = (
        sum(it > 0 for it in leads.values()),
        sum(it >= LEAST_LEAD for it in leads.values()),
    )
    print(f"{len(leads)} answers: {best} stay best, {wide} lead by {LEAST_LEAD} under both methods")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else shipped("scenarios"))
