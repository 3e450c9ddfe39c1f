"""Moves that are as good as the coach's, and in which sense."""

from enum import StrEnum

from schafkopf.cards import Card
from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.explain.contrasts import named
from schafkopf.knowledge.tracking import Tracker
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import Kind
from schafkopf.rules.facts import Statement

_MOST_NAMED = 3


class Tie(StrEnum):
    TWINS = "twins"
    """Nothing in the rules tells the cards apart."""
    SOLVED = "same-solved"
    """The same payout in every deal that fits, with best play."""
    TRIED = "same-tried"
    """The same payout in every deal that was tried."""
    CLOSE = "close"
    ONCE = "only-once"
    """The figures favour another Kontra, which the coach never says."""


def are_twins(tracker: Tracker, card: Card, other: Card) -> bool:
    view, order = tracker.view, tracker.order
    game = view.turn.game
    special = {view.under, game.contract.partner_card, game.kept_ace}
    breaks_ties = game.contract.kind is Kind.RAMSCH and order.is_trump(card)
    if {card, other} & special or breaks_ties or order.group(card) is not order.group(other):
        return False
    high, low = sorted(map(order.place, (card, other)))
    in_play = (*tracker.out(order.group(card)), *view.trick.cards)
    return card.points == other.points and not any(high < order.place(c) < low for c in in_play)


def ties(assessment: Assessment) -> dict[Choice, Tie]:
    """The other choices that are not worse than the coach's."""
    chosen, tracker = assessment.chosen, Tracker(assessment.view)

    def tie(choice: Choice) -> Tie | None:
        match chosen.action, choice.action:
            case Play(Card() as card), Play(Card() as other) if are_twins(tracker, card, other):
                return Tie.TWINS
        if chosen.is_equal and choice.is_equal:
            return Tie.SOLVED if assessment.is_exact else Tie.TRIED
        if not chosen.is_close:
            return Tie.ONCE
        # The coach's move may itself trail the best a little.
        return Tie.CLOSE if choice.is_close or choice.loss - chosen.loss <= choice.error else None

    found = {choice: tie(choice) for choice in assessment.choices if choice is not chosen}
    return {choice: kind for choice, kind in found.items() if kind}


def tie_remark(assessment: Assessment, kind: Tie, choices: list[Choice]) -> Statement:
    view = assessment.view
    move, others = named(view, assessment.action), tuple(named(view, c.action) for c in choices)
    if len(others) > _MOST_NAMED and not isinstance(move, Card):
        rest = Statement("hint.more-choices", count=len(others) - 2)
        others = (*others[:2], rest)
    is_all = len(choices) == len(assessment.choices) - 1 > 1 and kind is not Tie.TWINS
    return Statement(f"hint.{'all-' * is_all}{kind}", move=move, others=others)


def tie_remarks(assessment: Assessment, tied: dict[Choice, Tie]) -> tuple[Statement, ...]:
    """One remark for each kind of tie, except that a wider kind takes in a narrower one."""
    kinds = set(tied.values())
    if len(tied) == len(assessment.choices) - 1 and Tie.CLOSE not in kinds and len(kinds) > 1:
        # Twins pay the same, too.
        (kind,) = kinds - {Tie.TWINS}
        return (tie_remark(assessment, kind, list(tied)),)
    groups = {kind: [choice for choice in tied if tied[choice] is kind] for kind in Tie}
    return tuple(tie_remark(assessment, kind, group) for kind, group in groups.items() if group)
