import subprocess
import sys
import threading
import time

import pytest

from schafkopf.coach import has_failed, is_ready, startup, warm_up
from schafkopf.search.kernels.compiler import kernel

SECOND_START = """
import sys, time
from schafkopf import coach
assert "numba" not in sys.modules and not coach.is_ready()
coach.warm_up()
coach.warm_up()
while not (coach.is_ready() or coach.has_failed()):
    time.sleep(0.1)
from schafkopf.search.kernels import alphabeta, appraisal, combinations, inference, policy
kernels = (
    alphabeta.solve_cards, alphabeta.solve_worlds, appraisal.measure, appraisal.judge_buries,
    combinations.count_deals, combinations.pick_deals, inference.replay, policy.roll_out,
)
print([(sum(k.stats.cache_hits.values()), sum(k.stats.cache_misses.values())) for k in kernels])
"""


def doubled(number):
    return 2 * number


@pytest.fixture
def cold(monkeypatch, tmp_path):
    """A coach that has not started, whose only kernel is a tiny one."""

    def load_kernels():
        kernel(doubled)(1)
        startup._ready.set()

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(startup, "_started", threading.Lock())
    monkeypatch.setattr(startup, "_ready", threading.Event())
    monkeypatch.setattr(startup, "_failed", threading.Event())
    monkeypatch.setattr(startup, "load_kernels", load_kernels)


def outcome():
    warm_up()
    for _ in range(6000):
        if is_ready() or has_failed():
            break
        time.sleep(0.01)
    return {"ready": is_ready(), "failed": has_failed()}


def test_a_second_start_warms_up_every_kernel_from_the_cache():
    startup.load_kernels()
    command = [sys.executable, "-c", SECOND_START]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (done.stdout.strip(), done.stderr) == (str([(1, 0)] * 8), "")


@pytest.mark.parametrize("is_damaged", [False, True])
def test_another_process_is_asked_only_for_what_the_cache_lacks(
    cold, is_damaged, tmp_path, monkeypatch
):
    kernel(doubled)(1)
    [file] = tmp_path.glob("*/*")
    if is_damaged:
        file.write_bytes(b"")
    asked = tmp_path / "asked"
    monkeypatch.setattr(startup, "_COMPILE", f"open({str(asked)!r}, 'w'); raise SystemExit(1)")
    assert outcome() == {"ready": True, "failed": False}
    assert asked.exists() == is_damaged


def test_a_failure_that_cannot_be_mended_is_reported(cold, monkeypatch, caplog):
    monkeypatch.setattr(startup, "load_kernels", lambda: __import__("no_compiler_here"))
    assert outcome() == {"ready": False, "failed": True}
    assert "no_compiler_here" in caplog.text
