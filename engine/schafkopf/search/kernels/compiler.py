"""How kernels are compiled. They allocate nothing, so they run without reference counting."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import cgutils
from numba.extending import intrinsic

from schafkopf.search.kernels.cache import KernelCache

F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """A kernel that Python calls."""
    dispatcher = _numba.njit(**_OPTIONS)(function)
    # Numba has no public way to choose a cache, so pyproject.toml allows only tested versions.
    dispatcher._cache = KernelCache(f"{function.__module__}.{function.__qualname__}")
    return cast(F, dispatcher)


def inner(function: F) -> F:
    """A kernel that only kernels call. Pass it no literal: each would compile it afresh."""
    return cast(F, _numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """An `inner` kernel on the hottest paths."""
    return cast(F, _numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, mask: Any) -> Any:
        signature = _numba.int64(_numba.int64)
        return signature, lambda context, builder, signature, args: emit(builder, args[0])

    return cast(Callable[[int], int], cast(Any, intrinsic)(typed))


count = _instruction(lambda builder, mask: builder.ctpop(mask))
"""How many cards a mask holds."""
highest = _instruction(lambda builder, mask: builder.cttz(mask, cgutils.false_bit))
"""The first card of a mask, which within a group is the strongest; 64 for an empty one."""
lowest = _instruction(
    lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, cgutils.false_bit))
)
"""The last card of a mask; -1 for an empty one."""
