"""How often people, the rules of thumb and the hint keep each convention of card play.

``python -m benchmarks.conventions [POSITIONS]`` takes so many positions for each convention: for
Schafkopf from the games of ``human.jsonl`` that no policy has learned from, and for Sheepshead from
deals that the human policy plays.
"""

import sys
from collections import defaultdict
from statistics import fmean

from benchmarks.bot_humans import choices
from schafkopf.coach import assess
from schafkopf.coach.arena import Contest, shuffled_deal
from schafkopf.coach.players import human
from schafkopf.maxims.conventions import card_conventions
from schafkopf.rules.presets import load_rules
from tests.support.games import rows
from tools.policy.decisions import HELD_OUT

MOST_DEALS = 500


def sheepshead_choices():
    for number in range(MOST_DEALS):
        deal = shuffled_deal(load_rules("sheepshead"), Contest.CARDS, f"conventions {number}")
        while not deal.is_over:
            view = deal.view(deal.to_move)
            yield view, (action := human(view, 0))
            deal = deal.apply(action).without_kontra()


def kept(positions, size):
    """By convention: whether the player, the rules of thumb and the hint kept it."""
    found = defaultdict(list)
    for view, action in positions:
        rows = [
            (name, it)
            for it in card_conventions(view)
            for name in {it.name, f"{it.name}, opening lead" if not view.played else it.name}
            if len(found[name]) < size
        ]
        if rows:
            hint = assess(view)
            for name, it in rows:
                moves = action, hint.by_thumb.action, hint.action
                found[name].append([move in it.actions for move in moves])
    return found


def report(positions, size, who):
    for name, cases in sorted(kept(positions, size).items()):
        player, thumb, hint = map(fmean, zip(*cases, strict=True))
        print(
            f"  {name}: {len(cases)} positions, {who} {player:.0%}, "
            f"rules of thumb {thumb:.0%}, hint {hint:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 100
    print("Schafkopf")
    report(choices(rows("human.jsonl")[::HELD_OUT]), size, "people")
    print("Sheepshead")
    report(sheepshead_choices(), size, "human policy")
