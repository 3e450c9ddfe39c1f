"""How long ``replay --json`` takes over the human games, start-up included."""

import json
import statistics
import subprocess
import sys
import time

from tests.support.games import games_file

COMMAND = (sys.executable, "-c", "from schafkopf_tutor.cli import main; main()")
RUNS = 5


def time_replay(file):
    """Seconds, games answered as expected, and games in all."""
    start = time.perf_counter()
    done = subprocess.run([*COMMAND, "replay", file, "--json"], capture_output=True, check=True)
    seconds = time.perf_counter() - start
    expected = [json.loads(line)["expect"] for line in file.read_bytes().splitlines()]
    answers = map(json.loads, done.stdout.splitlines())
    right = sum(e.items() <= answer.items() for e, answer in zip(expected, answers, strict=True))
    return seconds, right, len(expected)


if __name__ == "__main__":
    times, rights, counts = zip(
        *(time_replay(games_file("human.jsonl")) for _ in range(RUNS)), strict=True
    )
    print(f"{min(rights)} of {counts[0]} games as expected")
    print(f"median {statistics.median(times):.1f} s, slowest {max(times):.1f} s, of {RUNS} runs")
