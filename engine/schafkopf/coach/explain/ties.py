"""Moves that are as good as the coach's, and in which sense."""

from enum import StrEnum

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.explain.phrases import named, swapped
from schafkopf.coach.plan.stock import Stock
from schafkopf.knowledge.count import Tracker
from schafkopf.rules.actions import Action, Bury, Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View

_MOST_NAMED = 3
_FAR_APART = 0.05
"""As a share of the stake."""


class Tie(StrEnum):
    TWINS = "twins"
    """Nothing in the rules tells the cards apart."""
    SOLVED = "same-solved"
    """The same payout in every deal that fits, with best play."""
    TRIED = "same-tried"
    """The same payout in every deal that was tried."""
    CLOSE = "close"
    UNSURE = "unsure"
    """Far apart in the deals tried, but within a sampling error that is as large."""


def are_twins(tracker: Tracker, card: Card, other: Card) -> bool:
    view, order = tracker.view, tracker.order
    game = view.turn.game
    special = {view.under, game.contract.partner_card, game.kept_ace}
    breaks_ties = game.contract.goal is Goal.NOT_MOST_POINTS and order.is_trump(card)
    if {card, other} & special or breaks_ties or order.group(card) is not order.group(other):
        return False
    high, low = sorted(map(order.place, (card, other)))
    in_play = (*tracker.out(order.group(card)), *view.trick.cards)
    return card.points == other.points and not any(high < order.place(c) < low for c in in_play)


def ties(assessment: Assessment) -> dict[Choice, Tie]:
    """The other choices that are not worse than the coach's."""
    chosen, tracker = assessment.chosen, Tracker(assessment.view)

    def tie(choice: Choice) -> Tie | None:
        if assessment.is_needless(choice.action) or assessment.broken_by(choice.action):
            return None
        if any(edge.other == choice.action for edge in assessment.edges):
            return None
        match chosen.action, choice.action:
            case Play(Card() as card), Play(Card() as other) if are_twins(tracker, card, other):
                return Tie.TWINS
        if chosen.is_equal and choice.is_equal:
            return Tie.SOLVED if assessment.is_exact else Tie.TRIED
        if isinstance(choice.action, Play):
            exception = assessment.exception
            if exception and choice.action in exception.convention.actions:
                return None
        # The coach's move may itself trail the best a little.
        loss = choice.loss - chosen.loss
        if not (choice.is_close or loss <= choice.error):
            return None
        is_far = isinstance(choice.action, Play) and abs(loss) > _FAR_APART * assessment.stake
        return Tie.UNSURE if is_far else Tie.CLOSE

    found = {choice: tie(choice) for choice in assessment.choices if choice is not chosen}
    return {choice: kind for choice, kind in found.items() if kind}


def _other_buries(good: Cards, others: list[Cards]) -> Statement:
    """The first of `others`, and all that swap the same card; whole pairs would repeat names."""
    swaps = [swapped(good, other) for other in others]
    spent = swaps[0][0]
    if len(spent) > 1:
        return Statement("hint.close-pair", cards=others[0])
    cards = tuple(saved[0] for gone, saved in swaps if gone == spent)
    return Statement("hint.close-swap", card=spent[0], cards=cards[:_MOST_NAMED])


def tie_remark(assessment: Assessment, name: str, choices: list[Choice]) -> Statement:
    view = assessment.view
    if isinstance(assessment.action, Bury):
        buries = [choice.action.cards for choice in choices if isinstance(choice.action, Bury)]
        return _other_buries(assessment.action.cards, buries)
    move, others = named(view, assessment.action), tuple(named(view, c.action) for c in choices)
    if len(others) > _MOST_NAMED and not isinstance(move, Card):
        others = (*others[:2], Statement("hint.more-choices", count=len(others) - 2))
    return Statement(f"hint.{name}", move=move, others=others)


def _is_settled(assessment: Assessment) -> bool:
    """A rounded 0 or 1 is not enough: a very unlikely deal may still end the other way."""
    from schafkopf.search.solver import solve_positions

    belief, cards = assessment.belief, assessment.view.legal_cards()[:1]
    if assessment.chosen.win not in (0, 1):
        return False
    return len(set(solve_positions(belief.code, belief.positions, cards)["win"].flat)) == 1


def tie_remarks(assessment: Assessment, tied: dict[Choice, Tie]) -> tuple[Statement, ...]:
    """One remark for each kind of tie, or a single one if it holds of all choices."""
    if tied and isinstance(assessment.action, Bury):
        return (tie_remark(assessment, Tie.CLOSE, list(tied)),)
    # Twins pay the same, too.
    kinds, is_all = set(tied.values()) - {Tie.TWINS}, len(tied) == len(assessment.choices) - 1
    if is_all and kinds == {Tie.SOLVED} and _is_settled(assessment):
        name = "won-anyway" if assessment.chosen.win else "lost-anyway"
        return (tie_remark(assessment, name, list(tied)),)
    if is_all and len(tied) > 1 and kinds in ({Tie.SOLVED}, {Tie.TRIED}, {Tie.CLOSE}):
        return (tie_remark(assessment, f"all-{kinds.pop()}", list(tied)),)
    remarks: list[Statement] = []
    for kind in Tie:
        if group := [choice for choice in tied if tied[choice] is kind]:
            is_brief = kind is Tie.TWINS or (kind is Tie.CLOSE and remarks)
            remarks.append(tie_remark(assessment, f"{kind}-in-brief" if is_brief else kind, group))
    return tuple(remarks)


def _has_only_sure_leads(view: View) -> bool:
    stock = Stock(view)
    is_for_tricks = stock.game.contract.has_sides and not stock.game.contract.is_for_ducking
    return is_for_tricks and not view.trick.plays and len(stock.sure) == len(view.hand)


def equal_cards(assessment: Assessment, tied: dict[Choice, Tie]) -> Statement:
    """One sentence on all cards that are as good as the coach's."""
    if unsure := [it for it in tied if tied[it] is Tie.UNSURE]:
        equal = [it for it in tied if it not in unsure]
        return tie_remark(assessment, "about-equal" if equal else Tie.UNSURE, equal or unsure)
    kinds, is_all = set(tied.values()), len(tied) == len(assessment.choices) - 1
    if is_all and _has_only_sure_leads(assessment.view):
        return Statement("hint.all-yours")
    if kinds == {Tie.TWINS}:
        return tie_remark(assessment, Tie.TWINS if is_all else "twins-in-brief", list(tied))
    if is_all and (len(tied) > 1 or Tie.SOLVED in kinds) and len(kinds - {Tie.TWINS}) == 1:
        return tie_remarks(assessment, tied)[0]
    if is_all and len(tied) > 1:
        return tie_remark(assessment, "all-close", list(tied))
    view, chosen = assessment.view, assessment.chosen
    worse = tuple(named(view, it.action) for it in assessment.choices if it not in (chosen, *tied))
    if 0 < len(worse) < len(tied) - 1:
        return Statement("hint.all-but", worse=worse, move=named(view, chosen.action))
    return tie_remark(assessment, "about-equal", list(tied))


def is_as_good(assessment: Assessment, action: Action) -> bool:
    """Whether the coach has nothing against `action`."""
    return action == assessment.action or assessment[action] in ties(assessment)


def pay_alike(assessment: Assessment) -> bool:
    """Every move paid the same in every deal tried."""
    return all(it.is_equal for it in assessment.choices) and not assessment.edges


def are_all_equal(assessment: Assessment) -> bool:
    """Also if a convention prefers one of them."""
    return pay_alike(assessment) or len(ties(assessment)) == len(assessment.choices) - 1
