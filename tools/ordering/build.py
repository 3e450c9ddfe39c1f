"""Keeps ``ordering.npz``, which names the recipe that it was fitted by."""

from collections.abc import Iterator

import numpy as np

from schafkopf.search import solver
from tools.manifest import Manifest, digest


def faults(manifest: Manifest) -> Iterator[str]:
    with solver.ORDERING.open("rb") as file, np.load(file) as stored:
        if stored["recipe"] != digest(manifest.ordering.model_dump()):
            yield "the manifest asks for another fit"


def rebuild(manifest: Manifest, everything: bool) -> None:
    # Only fitting needs the optimiser's library.
    from tools.ordering.fit import fit

    weights, recipe = fit(manifest.ordering), digest(manifest.ordering.model_dump())
    np.savez_compressed(str(solver.ORDERING), weights=weights, recipe=recipe)
    solver.ordering_weights.cache_clear()
