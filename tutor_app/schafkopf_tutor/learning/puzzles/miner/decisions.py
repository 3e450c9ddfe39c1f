"""Hidden puzzles: a quick look finds a clear best move, and fresh samples must confirm it."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from schafkopf.cards import count_points
from schafkopf.coach import assess
from schafkopf.coach.comparison import compare
from schafkopf.coach.values.cards import SOLVABLE_CARDS, cards_left, roll_cards
from schafkopf.coach.values.outcomes import Trial, mean
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.prospects import holding_in
from schafkopf.rules.actions import Action, Announce, Bury, Phase, Play, action_code
from schafkopf.rules.deal import Deal
from schafkopf.rules.view import View
from schafkopf.search.belief import believe
from schafkopf_tutor.learning.exercises.proof import GLANCE
from schafkopf_tutor.learning.exercises.trials import lead
from schafkopf_tutor.learning.puzzles.kinds.hidden import LEAST_LEAD, Hidden
from schafkopf_tutor.learning.puzzles.kinds.hidden_moves import HiddenCard
from schafkopf_tutor.learning.puzzles.miner.finds import (
    Fields,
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

_FEW_DEALS = 40
"""Deals rolled out in the first look."""
_SEED = 102
"""Of the trials that confirm an answer. They are made once, so none is picked for luck."""
_FEWEST_TRICKS, _MOST_GOOD = 3, 2
_PLAUSIBLE_WIN = 0.35
_ON_OFFER = 3

Temptation = Callable[[View, Action, Action], bool]
"""Whether a learner might take the first action in place of the second."""


def prospects(moments: Moments) -> Iterator[Prospect]:
    for deal, view in turns(moments):
        is_apt = len(view.hand) >= _FEWEST_TRICKS and cards_left(view) <= SOLVABLE_CARDS
        if is_apt and len(view.legal_cards()) > 1 and not deal.went_under:
            yield from _card(deal, view)
    yield from talk_prospects(moments)


def talk_prospects(moments: Moments) -> Iterator[Prospect]:
    """Those for a game or a bury."""
    if (contract := moments[-1].contract) is None or contract.tout:
        return
    for deal in moments:
        if deal.phase is Phase.BURYING and not deal.went_under:
            yield Prospect("burying", "burying", partial(_bury, deal))
        elif deal.phase is Phase.ANNOUNCING and not deal.rules.has_picking and not contract.called:
            yield Prospect("choosing-the-game", "choosing-the-game", partial(_game, deal))


def _card(deal: Deal, view: View) -> Iterator[Prospect]:
    belief, legal = believe(view, _FEW_DEALS, np.random.default_rng(0)), view.legal_cards()
    trial = Trial(1, belief.weights, dict(zip(map(Play, legal), roll_cards(belief), strict=True)))
    best = max(legal, key=lambda card: mean(trial.outcomes[Play(card)]["payout"], trial.weights))
    poor = tuple(c for c in legal if lead(trial, [Play(best)], [Play(c)]).points >= LEAST_LEAD)
    good = [card for card in legal if card not in poor]
    if len(good) > min(_MOST_GOOD, len(poor)):
        return
    is_obvious = obvious_card(view) in good
    tactic = compare(view, best, tempting_card(view, poor)).tactic
    if tactic and (not is_obvious or fools_a_beginner(view, good)):
        yield Prospect(tactic.theme, tactic.theme, partial(_dig_card, deal), is_obvious)


def _proved(fields: Fields) -> Hidden | None:
    """Puts the proof into `fields`."""
    question: Hidden | None = tried(fields)
    if question is None or not question.clearly_best(assess(question.seen, _SEED, GLANCE)):
        return None
    fields["proof"] = question.fresh_proof(_SEED)
    proved: Hidden | None = tried(fields) if fields["proof"] else None
    return proved


def _lead(question: Hidden) -> int:
    assert question.proof is not None
    return min(question.proof.lead.rollouts, question.proof.lead.solves)


def _dig_card(deal: Deal) -> Find | None:
    fields = asked_in(deal, "hidden-card")
    question = _proved(fields)
    if not isinstance(question, HiddenCard) or not question.proof or not question.tactic:
        return None
    view, good, poor = question.view, question.solution.cards, question.proof.poor
    is_obvious, fools = obvious_card(view) in good, fools_a_beginner(view, good)
    if len(good) > min(_MOST_GOOD, len(poor)) or (is_obvious and not fools):
        return None
    if (example := question.layouts.example) is None or example.is_vague:
        return None
    rating = (
        800
        + for_more_players(deal)
        + 300 * (not is_obvious)
        + 120 * fools
        + 70 * (len(view.hand) - _FEWEST_TRICKS)
        + 70 * len(poor)
        + 80 * (not view.trick.plays)
        - 3 * min(_lead(question) - LEAST_LEAD, 50)
    )
    return Find(fields, (question.tactic.theme,), rating, question.tactic.theme, None, is_obvious)


def _game(deal: Deal) -> Find | None:
    return _talk(deal, {"ask": "hidden-game"}, "choosing-the-game", _tempting_game)


def _bury(deal: Deal) -> Find | None:
    fields = {"ask": "hidden-bury", "blind": deal.setup.blind, "contract": deal.contract}
    return _talk(deal, fields, "burying", _tempting_bury)


def _talk(deal: Deal, fields: Fields, theme: str, tempts: Temptation) -> Find | None:
    seat, pattern = deal.to_move or 0, deal.rules.pattern
    view = deal.view(seat)
    best, *others = assess(view, effort=GLANCE).choices
    least = LEAST_LEAD / 100
    behind = (it.action for it in others if _PLAUSIBLE_WIN <= it.win <= best.win - least)
    rivals = [action for action in behind if tempts(view, action, best.action)][: _ON_OFFER - 1]
    if not rivals:
        return None
    among = sorted(action_code(action, pattern) for action in (best.action, *rivals))
    fields |= {"rules": deal.rules.preset, "hand": deal.setup.hands[seat], "seat": seat}
    fields["among"] = among
    question = _proved(fields)
    if question is None or question.best != best.action:
        return None
    is_obvious = question.usual.action == question.best
    rating = 950 + 300 * (not is_obvious) + 100 * len(rivals) - 3 * min(_lead(question), 50)
    origin = {"hands": deal.setup.hands, "blind": deal.setup.blind}
    return Find(fields, (theme,), rating, theme, origin, is_obvious)


def _tempting_game(view: View, action: Action, best: Action) -> bool:
    """Of two single games, one of another kind, or one with no fewer trumps."""
    assert isinstance(action, Announce) and isinstance(best, Announce)
    games = game, rival = best.contract, action.contract
    own, other = (len(holding_in(view.rules, view.hand, it).trumps) for it in games)
    is_single = not any(it.called or it.tout for it in games)
    return is_single and (rival.kind is not game.kind or other >= own)


def _tempting_bury(view: View, action: Action, best: Action) -> bool:
    """One that saves more points than the best, or empties a suit."""
    assert isinstance(action, Bury) and isinstance(best, Bury)
    order, cards = view.order, action.cards
    if any(order.is_trump(card) and card.points < FAT for card in cards):
        return False
    suits = (order.select(view.hand, order.group(card)) for card in cards)
    return count_points(cards) > count_points(best.cards) or any(
        set(it) <= set(cards) for it in suits
    )
