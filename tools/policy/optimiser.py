"""Adam from the library autograd, with the settings that both kinds of training use."""

from collections.abc import Callable

from autograd.misc.optimizers import adam

from schafkopf.search.kernels.layout import Array

Slope = Callable[[Array, int], Array]
"""The direction in which these weights get better, on the batch with this number."""


def climb(weights: Array, slope: Slope, steps: int, rate: float, decay: float) -> Array:
    """One stage of training at a fixed rate. The weights shrink by `decay` afterwards."""
    reached = adam(
        lambda at, step: -slope(at.astype(weights.dtype), step),
        weights,
        num_iters=steps,
        step_size=rate,
        b2=0.99,
        eps=0.01,
    )
    return (reached * (1 - rate * decay) ** steps).astype(weights.dtype)
