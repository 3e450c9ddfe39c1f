"""Open puzzles: endings with one way through, and at least one more chance to go wrong."""

from collections.abc import Iterator
from functools import partial

from schafkopf.cards import TOTAL_POINTS, Cards
from schafkopf.coach.comparison import Tactic, compare
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.deal import Deal
from schafkopf.rules.results import WINNING_POINTS, schneider_limit
from schafkopf.rules.view import View
from schafkopf.search.solver import solve
from schafkopf_tutor.learning.puzzles.kinds.endgame import MOST_TRICKS, OpenEnding
from schafkopf_tutor.learning.puzzles.lines import Goal, solved_lines
from schafkopf_tutor.learning.puzzles.miner.finds import (
    Find,
    Moments,
    Prospect,
    asked_in,
    fools_a_beginner,
    for_more_players,
    tried,
    turns,
)
from schafkopf_tutor.learning.puzzles.temptation import obvious_card, tempting_card

_FEWEST_TRICKS = 3
_MOST_WINNERS, _MOST_LINES = 2, 14
_SURPRISES = ("ducking", "overtaking-a-friend", "trump-in-defence", "forcing")


def prospects(moments: Moments) -> Iterator[Prospect]:
    for deal, view in turns(moments):
        legal = view.legal_cards()
        if deal.went_under or len(legal) < 2 or not _FEWEST_TRICKS <= len(view.hand) <= MOST_TRICKS:
            continue
        values, is_declaring = solve(deal).values, view.seat in deal.declarers
        for target in _targets(deal, is_declaring):
            winners = tuple(card for card in legal if (values[card] >= target) == is_declaring)
            losers = tuple(card for card in legal if card not in winners)
            if not 0 < len(winners) <= min(_MOST_WINNERS, len(losers)):
                continue
            tactic = compare(view, winners[0], tempting_card(view, losers), deal).tactic
            is_obvious = obvious_card(view) in winners
            if tactic and (not is_obvious or fools_a_beginner(view, winners)):
                themes: tuple[str, ...] = (tactic.theme,)
                if target != WINNING_POINTS:
                    themes = ("escaping-schneider", *themes)
                dig = partial(_dig, deal, view, target, themes, tactic, winners)
                yield Prospect(themes[0], tactic.theme, dig, is_obvious)


def _targets(deal: Deal, is_declaring: bool) -> Iterator[int]:
    yield WINNING_POINTS
    limit = schneider_limit(deal.rules, declarers_won=not is_declaring)
    if limit is not None:
        yield limit + 1 if is_declaring else TOTAL_POINTS - limit


def _rich(end: Deal, goal: Goal) -> int:
    won = (card for trick in end.tricks if trick.winner in goal.side for card in trick.cards)
    return sum(card.points >= FAT for card in won)


def _dig(
    deal: Deal, view: View, target: int, themes: tuple[str, ...], tactic: Tactic, winners: Cards
) -> Find | None:
    lines = solved_lines(deal, Goal.of(deal, target))
    fields = asked_in(deal, "open-ending", target=target, proof={"lines": lines})
    question: OpenEnding | None = tried(fields) if len(lines) <= _MOST_LINES else None
    if question is None or (first := question.stage(())) is None:
        return None
    root = question.root
    for card in winners:
        onward = root.branches[card]
        wrong = root.branches[first.tempting].deal
        # Unless tens and aces make the difference, the idea would point at the wrong thing.
        if not onward.branches or _rich(onward.end.deal, root.goal) <= _rich(wrong, root.goal):
            return None
    choices = [node for node in root.onward() if node.losers]
    traps = sum(obvious_card(node.view) in node.losers for node in choices)
    rating = (
        560
        + for_more_players(deal)
        + 230 * (len(view.hand) - _FEWEST_TRICKS)
        + 130 * traps
        + 50 * len(choices)
        + 30 * len(root.losers)
        + 80 * (tactic.theme in _SURPRISES)
    )
    return Find(fields, themes, rating, tactic.theme, is_obvious=obvious_card(view) in winners)
