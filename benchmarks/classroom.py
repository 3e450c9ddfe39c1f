"""A class on one server: websocket learners who click about every two seconds. Linux only.

Half play against normal bots and ask for hints; the others do lessons and puzzles. The clients run
on the same cores as the server. Arguments: how many learners, and how many seconds.
"""

import re
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np

from schafkopf.coach.startup import load_kernels
from schafkopf_tutor.store.tokens import token_from
from tests.support.app import App
from tests.support.client import Tab
from tests.support.learners import open_lesson, open_puzzle, play_move, sit_down, work_on

ARRIVAL = 20
"""Seconds over which the class arrives, and the server loads. They are not measured."""
HINT_SHARE = 0.3


def megabytes(app):
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) // 1024


def learner(app, number, start, end, seconds, errors):
    rng = Random(number)
    opening = (None, open_lesson, None, open_puzzle)[number % 4]
    time.sleep(rng.uniform(0, ARRIVAL / 2))
    with Tab(app, token_from(None)) as tab:
        opening(tab, rng) if opening else sit_down(tab)
        while time.monotonic() < end:
            time.sleep(rng.uniform(1, 3))
            began, kind = time.monotonic(), "click"
            if opening is None:
                kind = play_move(tab, rng, HINT_SHARE)
            elif not work_on(tab, rng):
                opening(tab, rng)
            if began > start:
                seconds[kind].append(time.monotonic() - began)
            errors += tab.errors


def measure(folder, learners, duration):
    seconds, errors, memory = defaultdict(list), [], []
    load_kernels()
    with App(folder, flags=["--shared"]) as app, ThreadPoolExecutor(learners) as pool:
        start = time.monotonic() + ARRIVAL
        shared = (start, start + duration, seconds, errors)
        running = [pool.submit(learner, app, number, *shared) for number in range(learners)]
        for tenth in range(1, 11):
            time.sleep(max(0, start + duration * tenth / 10 - time.monotonic()))
            memory.append(megabytes(app))
        for each in running:
            each.result()
    return seconds, len(errors) + app.log.read_text().count("Traceback"), memory


if __name__ == "__main__":
    learners, duration = map(int, [*sys.argv[1:], *["30", "600"][len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory() as name:
        seconds, errors, memory = measure(Path(name), learners, duration)
    for kind, times in seconds.items():
        median, slow = 1000 * np.percentile(times, (50, 95))
        print(f"{len(times)} {kind}s: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
    print(f"{errors} errors; MB at each tenth: {memory}")
