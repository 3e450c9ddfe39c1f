"""Finds decisions for drills in seeded games among the rules of thumb.

One is kept if the coach confirms the rule of thumb, and finds another move much worse.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError

from schafkopf.coach import assess
from schafkopf.maxims import advise, rate_contracts
from schafkopf.rules.actions import Phase, Volunteer
from schafkopf.rules.contracts import Kind
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.position_fields import decision_fields
from tools.manifest import BankTable, Theme

CLEAR_SHARE = 0.15
NEAR_MISS = {Kind.SAUSPIEL: -1.6, Kind.SOLO: -3.0, Kind.WENZ: -2.6}


class Found(NamedTuple):
    theme: Theme
    maxim: str
    seed: int
    question: dict[str, Any]


def moments(rules, seed):
    """Each decision of one game, with the rule of thumb's advice."""
    deal = Deal.start(shuffle(rules, seed))
    while deal.to_move is not None:
        view = deal.view(deal.to_move)
        advice = advise(view)
        if len(view.legal_actions()) > 1:
            yield deal, view, advice
        deal = deal.apply(advice.action)


def subject(view, advice):
    """The game that a decision is about; None for one that nobody would think twice about."""
    trumps = sum(map(view.order.is_trump, view.hand))
    if view.rules.has_blind:
        return None if view.phase is Phase.AUCTION and trumps < 3 else view.rules.usual_contract
    if view.game:
        return None if view.phase is Phase.KONTRA and trumps < 4 else view.contract
    ratings = rate_contracts(view.rules, view.hand, view.seat)
    if view.auction.volunteers and view.phase is Phase.AUCTION:
        ratings = [rating for rating in ratings if not rating.contract.called]
    contract, margin = ratings[0]
    is_near = NEAR_MISS.get(contract.kind, 99) < margin < 2
    return contract if is_near else None


def proved(fields, view, advice, game):
    """The question with its proof, if it is clear enough for a drill."""
    try:
        question = parse_question(fields)
    except ValidationError:
        return None
    if fields["ask"] != "likely-partner":
        found = assess(question.seen)
        worst = max(found[action].loss for action in question.candidates.values())
        if not found[advice.action].is_close or worst < CLEAR_SHARE * found.stake:
            return None
        if advice.action == Volunteer() and found.best.plan.kind is not game.kind:
            return None
    elif len(view.tricks) not in (1, 2, 3):
        return None
    proof = question.study()
    if not (proof and proof.poor):
        return None
    question = question.changed(proof=proof)
    is_usual = fields["ask"] == "likely-partner" or question.best == advice.action
    return question if is_usual and not list(question.doubts()) else None


def search(
    table: BankTable, seeds: Iterable[int], wanted: Mapping[tuple[Theme, str], int]
) -> Iterator[Found]:
    """So many for each theme and rule of thumb. No theme's finds depend on another's."""
    rules, left = load_rules(table.rules, table.options), Counter(wanted)
    for seed in seeds:
        themes = list(dict.fromkeys(theme for theme, _ in +left))
        if not themes:
            return
        for deal, view, advice in moments(rules, seed):
            for theme in tuple(themes):
                maxim = "any" if "any" in theme.maxims else advice.reason.id
                if left[theme, maxim] and (question := asked(table, theme, deal, view, advice)):
                    left[theme, maxim] -= 1
                    # Two from one game would give each other away.
                    themes.remove(theme)
                    yield Found(theme, maxim, seed, question)


def asked(table, theme, deal, view, advice):
    """The fields of the proved question, if this decision makes one on `theme`."""
    game, fields = subject(view, advice), decision_fields(deal)
    if not (game and fields) or theme.about not in ("", game.kind):
        return None
    if fields["ask"] not in (theme.ask, "best-card"):
        return None
    shown = game if theme.about in ("solo", "wenz") else "sauspiel"
    setting = {"rules": table.rules, "options": table.options, "contract": shown}
    question = proved({**setting, **fields, "ask": theme.ask}, view, advice, game)
    return question and {**setting, "contract": "sauspiel", **question.written()}
