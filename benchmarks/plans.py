"""Whether plans are true, how often they change, and how much the commentary says.

Takes the number of deals from each source, 200 if none is given.
"""

import sys
from collections import Counter
from itertools import pairwise
from random import Random
from time import process_time

from schafkopf import maxims
from schafkopf.coach.commentary import Topics, comment, findings
from schafkopf.coach.explain import claims_in
from schafkopf.coach.plan import has_changed, plan, purpose
from schafkopf.rules.actions import Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import shuffle
from tests.support.games import deal_of, rows
from tests.support.situations import CORNERS, stages


def stages_of(deal):
    found = [Deal.start(deal.setup)]
    for action in deal.actions:
        found.append(found[-1].apply(action))
    return found


def bot_stages(preset, seed):
    found = [Deal.start(shuffle(load_rules(preset), seed))]
    while not (deal := found[-1]).is_over:
        found.append(deal.apply(maxims.advise(deal.view(deal.to_move)).action))
    return found


def said_at(deal):
    """The mover's plan, and the purpose of every card that he may play, each with its move."""
    view = deal.view(deal.to_move)
    purposes = ((Play(card), purpose(view, card)) for card in view.legal_cards())
    return [(None, line) for line in plan(view)] + [(move, it) for move, it in purposes if it]


def claims_at(deal):
    return [claim for move, line in said_at(deal) for claim in claims_in(deal.to_move, move, line)]


def commentary(game, seat):
    """How many lines there are to say to `seat`, and how many of them teach something."""
    topics, counts = Topics(), Counter()
    for before, after in pairwise(deal.view(seat) for deal in game):
        if len(after.moves) > len(before.moves):
            on_move = [comment(before, after)] if after.moves[-1].seat != seat else []
            for said in (*on_move, *findings(before, after)):
                counts.update(lines=1, shown=topics.is_new(said, after))
    return counts


def changes(game, seat):
    turns = (deal for deal in game if deal.phase is Phase.PLAYING and deal.to_move == seat)
    plans = filter(None, (plan(deal.view(seat)) for deal in turns))
    return sum(has_changed(*pair) for pair in pairwise(plans))


def main(size):
    rng, corners = Random(1), list(CORNERS)
    sources = {
        "people": [stages_of(deal_of(row)) for row in rng.sample(rows("human.jsonl"), size)],
        "bots": [bot_stages(PRESETS[n % len(PRESETS)], 1000 + n) for n in range(size)],
        "rare rules": [stages(corners[n % len(corners)], n) for n in range(size)],
    }
    for name, games in sources.items():
        positions = [deal for game in games for deal in game if deal.phase is Phase.PLAYING]
        claims = [(claim, deal) for deal in positions for claim in claims_at(deal)]
        false = Counter(claim.statement.key for claim, deal in claims if not claim.holds(deal))
        print(f"{name}: {len(positions)} positions, {len(claims)} claims, false: {dict(false)}")
    for preset in ("schafkopf", "sheepshead"):
        games = [game for n in range(size // 2) if (game := bot_stages(preset, n))[-1].tricks]
        counts = sum((commentary(game, n % 4) for n, game in enumerate(games)), Counter())
        start = process_time()
        changed = sum(changes(game, n % 4) for n, game in enumerate(games))
        print(
            f"{preset}, for each of {len(games)} deals: {counts['lines'] / len(games):.1f} lines "
            f"to say, {counts['shown'] / len(games):.1f} shown; {changed / len(games):.1f} new "
            f"plans; {1000 * (process_time() - start) / len(games):.1f} ms for all plans"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
