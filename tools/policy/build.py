"""Keeps ``policy.npz``, and beside it how the weights played a few deals when they were new.

Training is too slow for a test. But weights go stale when the features that they read change their
meaning, and then the same weights play those deals differently.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from schafkopf.cards import spell
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Phase
from schafkopf.rules.deal import Deal
from schafkopf.search.kernels.layout import STYLES
from schafkopf.search.rollouts import likely_line
from schafkopf_tutor.learning.exercises.thumb import by_thumb
from tools.manifest import Manifest, Policies, digest
from tools.policy.deals import opening

FILE = Path(__file__).with_name("playthroughs.jsonl")
DEALS = 120


def faults(manifest: Manifest) -> Iterator[str]:
    head, *rows = map(json.loads, FILE.read_text("utf-8").splitlines())
    if head["recipe"] != digest(manifest.policies.model_dump()):
        yield "the manifest asks for another training"
    if other := sum(_lines(load_deal(parse_record(it["deal"]))) != it["lines"] for it in rows):
        yield f"they play {other} of the {len(rows)} deals in {FILE.name} differently"


def rebuild(manifest: Manifest, everything: bool) -> None:
    if not everything:
        sys.exit(
            "New weights change how the bots play, and every proof with it. Undo the change to "
            "the features or to the manifest, or train with `python -m tools.rebuild --all`."
        )
    # Only training needs the optimiser's library.
    from tools.policy.trainer import train

    train(manifest.policies)
    write_playthroughs(manifest.policies)


def write_playthroughs(recipe: Policies) -> None:
    rows = [{"recipe": digest(recipe.model_dump())}]
    for number in range(DEALS):
        deal = opening(recipe.thumb.shares, Random(f"policy playthrough {number}"))
        while deal.phase not in (Phase.PLAYING, Phase.OVER):
            deal = by_thumb(deal)
        if not deal.is_over:
            rows.append({"deal": write_record(deal).to_json(), "lines": _lines(deal)})
    FILE.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8", newline="\n")


def _lines(deal: Deal) -> list[str]:
    """As each style plays it."""
    return [spell(likely_line(deal, styles=style), "german") for style in range(STYLES)]
