"""Getting the kernels ready in the background, so that no click waits for the compiler."""

import logging
import subprocess
import sys
import threading
from contextlib import suppress

from schafkopf.coach.figures import assess
from schafkopf.maxims import advise
from schafkopf.rules.actions import Phase, Pick
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle

_COMPILE = "from schafkopf.coach.startup import load_kernels; load_kernels()"
_LONGEST_COMPILE = 600

_started = threading.Lock()
_ready = threading.Event()
_failed = threading.Event()


def is_ready() -> bool:
    """Whether the coach can answer without compiling or loading anything."""
    return _ready.is_set()


def has_failed() -> bool:
    """Whether `warm_up` has given up, so that waiting is of no use. It logs the cause."""
    return _failed.is_set() and not is_ready()


def warm_up() -> None:
    """Start getting ready, and return at once. Further calls do nothing."""
    if _started.acquire(blocking=False):
        threading.Thread(target=_warm, name="coach-warm-up", daemon=True).start()


def load_kernels() -> None:
    """Compile or load every kernel now, by coaching one deal."""
    from schafkopf.search.solver import solve

    deal = Deal.start(shuffle(load_rules("sheepshead"), 0)).apply(Pick())
    while deal.to_move is not None:
        view = deal.view(deal.to_move)
        if deal.phase is not Phase.PLAYING or not deal.trick.plays:
            assess(view, effort=0.02)
        last, deal = deal, deal.apply(advise(view).action)
    solve(last)
    _ready.set()


def _warm() -> None:
    try:
        _load_or_compile()
    except Exception:
        logging.getLogger(__name__).exception("The coach could not start.")
        _failed.set()


def _load_or_compile() -> None:
    from schafkopf.search.kernels import cache

    try:
        with cache.without_compiling():
            load_kernels()
    except cache.NotCompiledError:
        # The compiler is Python code, and would hold the interpreter lock for seconds on end.
        # So another process fills the cache, and this one compiles only what that leaves undone.
        if cache.is_writable():
            with suppress(OSError, subprocess.SubprocessError):
                command = [sys.executable, "-P", "-c", _COMPILE]
                subprocess.run(command, capture_output=True, timeout=_LONGEST_COMPILE, check=True)
        load_kernels()
