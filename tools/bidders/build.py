"""Keeps ``bidders.json``, which names the recipe that it was fitted by."""

import json
from collections.abc import Iterator
from pathlib import Path

from schafkopf.search.bidders import WEIGHTS, model
from tools.manifest import Manifest, digest


def faults(manifest: Manifest) -> Iterator[str]:
    if json.loads(WEIGHTS.read_text("utf-8"))["recipe"] != digest(manifest.bidders.model_dump()):
        yield "the manifest asks for another fit"


def rebuild(manifest: Manifest, everything: bool) -> None:
    # Only fitting needs the optimiser's library.
    from tools.bidders.fit import fit

    stored = {"recipe": digest(manifest.bidders.model_dump()), **fit(manifest.bidders)}
    Path(str(WEIGHTS)).write_text(json.dumps(stored, indent=1) + "\n", "utf-8", newline="\n")
    model.cache_clear()
