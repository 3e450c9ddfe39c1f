"""Finds decisions for drills in seeded games among the rules of thumb.

One is kept if the coach makes the rule of thumb's move, finds another much worse, and if the answer
is sound. The cheap tests come first.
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
from schafkopf_tutor.learning.exercises.decision import Decision
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.position_fields import decision_fields
from schafkopf_tutor.learning.exercises.proof import GLANCE, as_in_a_review
from tools.manifest import BankTable, Theme

CLEAR_SHARE = 0.15
MOST_TRIES = 20
"""For each decision that is wanted, so that a rule of thumb which seldom holds costs little."""
BEFORE_THE_PLAY = ("best-bid", "best-call", "best-bury", "best-kontra")
NEAR_MISS = {Kind.SAUSPIEL: -1.6, Kind.SOLO: -3.0, Kind.WENZ: -2.6}


class Found(NamedTuple):
    maxim: str
    seed: int
    question: dict[str, Any]


def moments(rules, seed, theme):
    """Each decision of one game that may be on `theme`, with the rule of thumb's advice."""
    deal = Deal.start(shuffle(rules, seed))
    while deal.to_move is not None:
        is_other_game = deal.contract and theme.about not in ("", deal.contract.kind)
        if is_other_game or (theme.ask in BEFORE_THE_PLAY and len(deal.played) > 1):
            return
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


def is_clear(found, question, advice, game):
    worst = max(found[action].loss for action in question.candidates.values())
    if found.action != advice.action or found.exception or worst < CLEAR_SHARE * found.stake:
        return False
    return advice.action != Volunteer() or found.chosen.plan.kind is game.kind


def proved(question, advice, game):
    """The question with its proof, if it is clear and sound enough for a drill."""
    is_decision = isinstance(question, Decision)
    if is_decision and not (
        is_clear(assess(question.seen, effort=GLANCE), question, advice, game)
        and is_clear(as_in_a_review(question.seen), question, advice, game)
    ):
        return None
    proof = question.study()
    if not (proof and proof.poor) or any(question.contradictions(proof)):
        return None
    question = question.changed(proof=proof)
    is_usual = not is_decision or question.best == advice.action
    return question if is_usual and not question.flaw(proof) else None


def search(
    table: BankTable, theme: Theme, seeds: Iterable[int], wanted: Mapping[str, int]
) -> Iterator[Found]:
    """So many for each of the theme's rules of thumb."""
    rules, left = load_rules(table.rules, table.options), Counter(wanted)
    tries = Counter({maxim: MOST_TRIES * count for maxim, count in wanted.items()})
    for seed in seeds:
        if not left & tries:
            return
        for deal, view, advice in moments(rules, seed, theme):
            maxim = "any" if "any" in theme.maxims else advice.reason.id
            game = left[maxim] and tries[maxim] and subject(view, advice)
            if not (game and (question := asked(table, theme, deal, game))):
                continue
            tries[maxim] -= 1
            if question := proved(question, advice, game):
                left[maxim] -= 1
                setting = {"rules": table.rules, "options": table.options, "contract": "sauspiel"}
                yield Found(maxim, seed, {**setting, **question.written()})
                # Two from one game would give each other away.
                break


def asked(table, theme, deal, game):
    """The question on `theme` that this decision makes, if any."""
    fields = decision_fields(deal)
    if not fields or theme.about not in ("", game.kind):
        return None
    if fields["ask"] not in (theme.ask, "best-card"):
        return None
    if theme.ask == "likely-partner" and len(deal.tricks) not in (1, 2, 3):
        return None
    shown = game if theme.about in ("solo", "wenz") else "sauspiel"
    setting = {"rules": table.rules, "options": table.options, "contract": shown}
    try:
        return parse_question({**setting, **fields, "ask": theme.ask})
    except ValidationError:
        return None
