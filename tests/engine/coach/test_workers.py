import json
import multiprocessing
import os
import subprocess
import sys
import time
from itertools import count, islice

import pytest
from typer.testing import CliRunner

from schafkopf.coach.workers import workers
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor import cli

KILLED_CALLER = """
import os, time
from schafkopf.coach.workers import workers
with workers(1) as shared_map:
    next(shared_map(time.sleep, [0, 600]))
    os._exit(0)
"""


def test_results_come_in_order_from_endless_work():
    with workers(2) as shared_map:
        assert list(islice(shared_map(abs, count(0, -1)), 200)) == list(range(200))


def test_a_worker_that_dies_ends_the_work():
    with pytest.raises(RuleError, match="worker-ended"), workers(1) as shared_map:
        list(shared_map(os._exit, [1]))


def test_an_interrupted_caller_does_not_wait_for_running_work():
    with pytest.raises(KeyboardInterrupt), workers(1) as shared_map:
        next(shared_map(time.sleep, [0, 600]))
        raise KeyboardInterrupt
    assert multiprocessing.active_children() == []


def test_no_worker_outlives_a_killed_caller():
    # The output ends only when the worker has closed it too.
    done = subprocess.run([sys.executable, "-c", KILLED_CALLER], capture_output=True, timeout=120)
    assert done.returncode == 0


def break_python(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "no-such-encoding")


def refuse_processes(monkeypatch):
    def start(process):
        raise BlockingIOError("Resource temporarily unavailable")

    monkeypatch.setattr("multiprocessing.context.SpawnProcess.start", start)


@pytest.mark.parametrize(
    ("hinder", "code"), [(break_python, "worker-ended"), (refuse_processes, "workers-not-started")]
)
@pytest.mark.parametrize("command", [["arena", "easy", "random"], ["mine", "."]], ids=" ".join)
def test_a_command_says_that_its_workers_cannot_start(command, hinder, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("schafkopf_tutor.cli.mine.load_kernels", lambda: None)
    # Workers share one process that tidies up after them, which must not be the one to fail.
    multiprocessing.get_context("spawn").Lock()
    hinder(monkeypatch)
    result = CliRunner().invoke(cli.app, [*command, "--jobs", "2", "--json"])
    error = json.loads(result.stdout)["error"]
    assert (result.exit_code, error["code"]) == (1, code)
    assert "--jobs 1" in error["message"]
