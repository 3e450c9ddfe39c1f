"""Parties of four on one server: how soon a card is seen by the three others.

Each player is a websocket client on the same cores as the server. He thinks for one to three
seconds, sometimes takes a hint, and plays at random, so that the coach has much to criticise. A
card is timed from its tap until another's page has been sent whole.

Arguments: how many parties, how many seconds, and optionally a PostgreSQL URL for two servers.
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import Random

import numpy as np

from schafkopf.coach.startup import load_kernels
from tests.support.app import App
from tests.support.guests import Guest, new_tokens, seat_visitors, some_move
from tests.support.learners import tools

ARRIVAL = 20
"""Seconds in which the players arrive, and the server loads. They are not measured."""
HINT_SHARE = 0.3
AIM = 0.3


class Player:
    def __init__(self, guest, tapped, rng):
        """`tapped` is shared by a party: when each card of each deal was last tapped."""
        self.guest, self._tapped, self._rng = guest, tapped, rng
        self._seen, self.delays, self.errors = set(), [], []

    def play(self, start, end):
        guest, acts_at = self.guest, None
        while (now := time.monotonic()) < end:
            has_move = some_move(guest.scene, self._rng)
            acts_at = (acts_at or now + self._rng.uniform(1, 3)) if has_move else None
            alarm = now + guest.alarm if guest.alarm is not None else end
            if not guest.follow(max(0, min(acts_at or end, alarm, end) - now)):
                if acts_at and time.monotonic() >= acts_at:
                    acts_at = self._act()
                elif time.monotonic() >= alarm:
                    guest.look()
            self._note_cards(start)
            self.errors += guest.errors

    def _act(self):
        """When he acts next, if that is sooner than after thinking again."""
        guest, stamp = self.guest, self.guest.table["stamp"]
        if "hint" in tools(guest.scene) and self._rng.random() < HINT_SHARE:
            guest.answer(choice="hint")
            return time.monotonic() + 1
        move = some_move(guest.scene, self._rng)
        for card in move.get("cards", ()):
            self._tapped[self._deal(), card] = time.monotonic()
            self._seen.add((self._deal(), card))
        guest.answer(**move)
        is_refused = guest.table["stamp"] == stamp
        return time.monotonic() + 0.3 if is_refused else None

    def _deal(self):
        return self.guest.table["stamp"].partition("/")[0]

    def _note_cards(self, start):
        now, deal = time.monotonic(), self._deal()
        for card in self.guest.table["cards"]:
            tapped = self._tapped.get((deal, card))
            if tapped and (deal, card) not in self._seen:
                self._seen.add((deal, card))
                if tapped > start:
                    self.delays.append(now - tapped)


def measure(folder, parties, duration, url=None):
    """Every delay in seconds, the number of errors, and the share of a core that serving took."""
    load_kernels()
    flags = ["--shared", "--database", url] if url else ["--shared"]
    with ExitStack() as stack, ThreadPoolExecutor(4 * parties) as pool:
        apps = [stack.enter_context(App(folder, flags=flags)) for _ in range(2 if url else 1)]
        players, start = [], time.monotonic() + ARRIVAL
        for number in range(parties):
            tokens, tapped = new_tokens(4), {}
            code = seat_visitors(url or folder / "progress.sqlite", tokens, seed=number)
            for seat, token in enumerate(tokens):
                guest = stack.enter_context(Guest(apps[seat % len(apps)], token, code))
                players.append(Player(guest, tapped, Random(4 * number + seat)))
        running = [pool.submit(player.play, start, start + duration) for player in players]
        time.sleep(max(0, start - time.monotonic()))
        before = sum(app.milliseconds_used() for app in apps)
        for each in running:
            each.result()
        load = (sum(app.milliseconds_used() for app in apps) - before) / duration / 1000
    errors = sum(len(it.errors) for it in players) + apps[0].log.read_text().count("Traceback")
    return [delay for player in players for delay in player.delays], errors, load


if __name__ == "__main__":
    parties, duration = map(int, [*sys.argv[1:3], *["8", "300"][len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory() as name:
        delays, errors, load = measure(Path(name), parties, duration, *sys.argv[3:])
    median, slow = 1000 * np.percentile(delays, (50, 95))
    print(f"{len(delays)} cards seen: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
    print(f"{np.mean(np.array(delays) <= AIM):.1%} within {1000 * AIM:.0f} ms")
    print(f"{errors} errors; serving took {load:.2f} cores")
