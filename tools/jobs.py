"""Sharing a builder's work among the cores."""

from collections.abc import Iterator
from contextlib import contextmanager

from schafkopf.coach.startup import load_kernels
from schafkopf.coach.workers import SharedMap, workers
from schafkopf_tutor.shared.search_pool import cores


@contextmanager
def shared_map() -> Iterator[SharedMap]:
    """A `map` whose results come in order, each as soon as it is ready."""
    # Compile once here, so that the others only load.
    load_kernels()
    if cores() == 1:
        yield map
        return
    with workers(cores()) as mapper:
        yield mapper
