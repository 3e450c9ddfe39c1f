"""Each of these starts a fresh interpreter."""

import os
import subprocess
import sys

from schafkopf.coach.warming import load_kernels
from schafkopf.search.kernels import cache

SECOND_START = """
import time
from schafkopf import coach
assert "numba" not in __import__("sys").modules and not coach.is_ready()
coach.warm_up()
coach.warm_up()
for _ in range(2400):
    if coach.is_ready():
        break
    time.sleep(0.1)
from schafkopf.search.kernels import alphabeta, appraisal, counting, policy, reading
kernels = (
    alphabeta.solve_cards, alphabeta.solve_worlds, appraisal.measure, appraisal.judge_buries,
    counting.count_deals, counting.pick_deals, reading.replay, policy.roll_out,
)
print([(sum(k.stats.cache_hits.values()), sum(k.stats.cache_misses.values())) for k in kernels])
"""
WITHOUT_CACHE = """
from schafkopf.rules.deal import Deal
from schafkopf.rules.dealing import shuffle
from schafkopf.rules.presets import load_rules
from schafkopf.search.kernels.cache import cache_folder
from schafkopf.search.sampler import Sampler
print(cache_folder(), Sampler(Deal.start(shuffle(load_rules(), 0)).view(0)).count)
"""


def output(code, **variables):
    command, env = [sys.executable, "-c", code], os.environ | variables
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_a_second_start_warms_up_every_kernel_from_the_cache():
    load_kernels()
    assert output(SECOND_START) == str([(1, 0)] * 8)


def test_kernels_run_when_no_cache_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert output(WITHOUT_CACHE, NUMBA_CACHE_DIR=str(tmp_path / "file")) == "None 9465511770"


def test_a_change_in_any_kernel_file_gives_a_new_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_SOURCES", tmp_path)
    folders = set()
    for source in ("one", "two"):
        (tmp_path / "callee.py").write_text(source)
        monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
        folders.add(cache.cache_folder.__wrapped__())
    assert len(folders) == 2
