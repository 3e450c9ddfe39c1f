"""The bots on the human games: in duplicate against random play, and beside the humans' cards."""

import time

from benchmarks.arena import bot, duplicate, mean_and_error, random_player
from schafkopf.coach.players import human
from schafkopf.rules.actions import Phase
from tests.support.games import deal_of, rows
from tools.policy.decisions import HELD_OUT


def duplicate_wins(games):
    """For each deal, the share of its two games that the bots win."""
    shares = []
    for seed, row in enumerate(games):
        deal = deal_of(row, play="")
        declaring, defending = duplicate(deal, bot, random_player(seed))
        won = (deal.declarer in declaring.winners) + (deal.declarer not in defending.winners)
        shares.append(won / 2)
    return shares


def choices(games):
    """Each view with more than one legal card, and what the human did."""
    for row in games:
        whole = deal_of(row)
        deal = whole.rewind(0)
        for action in whole.actions:
            if (
                deal.phase is Phase.PLAYING
                and len((view := deal.view(deal.to_move)).legal_cards()) > 1
            ):
                yield view, action
            deal = deal.apply(action)


def agreements(positions, player=bot):
    return [player(view) == action for view, action in positions]


if __name__ == "__main__":
    games = rows("human.jsonl")
    print("duplicate games won: {:.1%} ± {:.1%}".format(*mean_and_error(duplicate_wins(games))))
    for name, half in (("even rows (tuned on)", games[::2]), ("odd rows", games[1::2])):
        positions, start = list(choices(half)), time.process_time()
        share, _ = mean_and_error(agreements(positions))
        each = (time.process_time() - start) / len(positions) * 1000
        print(f"{name}: the human's card in {share:.1%} of {len(positions)}, {each:.2f} ms each")
    positions = list(choices(games[::HELD_OUT]))
    for name, player in (("rules of thumb", bot), ("human policy", lambda view: human(view, 0))):
        share, error = mean_and_error(agreements(positions, player))
        print(f"{name}, in {len(positions)} cards not trained on: {share:.1%} ± {error:.1%}")
