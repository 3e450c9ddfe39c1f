"""The command as a process of its own, at the end of real pipes."""

import json
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from benchmarks.replay import COMMAND, time_replay
from tests.support.games import games_file
from tests.support.positions import HANDS

RECORD = json.dumps({"id": 7, "hands": list(HANDS)})


@contextmanager
def replaying(*options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "replay", "-", *options], bufsize=0, **pipes) as process:
        # An answer that never comes must fail the test, not hang it.
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def ask(process, line):
    process.stdin.write(line.encode() + b"\n")
    return process.stdout.readline()


def test_each_line_is_answered_before_the_next_is_sent():
    with replaying("--json") as process:
        assert json.loads(ask(process, RECORD))["legal"] == ["pass", "play"]
        assert json.loads(ask(process, '{"hands": ['))["error"]["code"] == "cut-off"
        assert json.loads(ask(process, RECORD))["id"] == 7
        process.stdin.close()
        assert process.wait() == 1


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_a_closed_pipe_gives_no_traceback(options):
    with replaying(*options) as process:
        process.stdout.close()
        process.stdin.write(RECORD.encode() + b"\n")
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.skipif(
    signal.getsignal(signal.SIGINT) is signal.SIG_IGN, reason="a background job ignores Ctrl-C"
)
def test_ctrl_c_gives_no_traceback():
    with replaying("--json") as process:
        ask(process, RECORD)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read().strip(), process.wait()) == (b"", 130)


def test_the_benchmark_counts_right_answers():
    assert time_replay(games_file("settled-house.jsonl"))[1:] == (27, 27)
