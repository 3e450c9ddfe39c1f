"""The last sentence of a hint, which links its card to the plan."""

from collections.abc import Iterable, Mapping
from typing import Any

from schafkopf.cards import Cards
from schafkopf.coach.comparison.trial import LIKELY, NOTICEABLE
from schafkopf.coach.explain.grounds import Case
from schafkopf.coach.explain.rivals import card_of
from schafkopf.coach.explain.themes import THEMES
from schafkopf.coach.plan import hope_in, names_in, purpose
from schafkopf.coach.plan.methods import DRAWING
from schafkopf.maxims.guesses import KING_POINTS
from schafkopf.rules.facts import Fact, Statement

_REPEATED = {
    ("seek",): ("seek", "seek-the-partner", "seek-for-a-void"),
    (*DRAWING, "outlast"): (
        "lead-trump",
        "lead-trump-alone",
        "lead-trump-as-partner",
        "lead-trump-as-a-sign",
        "trumps-first",
        "draw-before-the-winner",
        "free-round",
        "last-trump",
    ),
    ("side-suits",): ("lead-a-side-suit", "keep-trumps-for-trumping"),
    ("run-away",): ("run-away",),
    ("call-trumped",): ("spare-the-called-suit",),
    ("long-suit",): ("long-suit",),
    ("short-suit",): ("short-suit",),
    ("make-trump",): ("cost-declarer-a-trump",),
    ("aces-first",): ("ace-against-few-trumps",),
    ("trump-the-call",): ("trump-the-called-card",),
    ("feed", "support", "rely-on-partner"): ("give-no-points", "keep-the-points", "give-little"),
    ("ramsch", "ramsch-ahead", "ramsch-behind", "leaster"): (
        "lead-to-lose",
        "hope-to-be-overtaken",
        "stay-out-of-the-trick",
        "duck-with-only-loser",
    ),
    ("leaster-trick",): ("get-the-needed-trick", "stay-out-of-the-trick"),
    ("high-trumps",): ("take-it-while-cheap",),
    ("losers", "losers-in"): ("shed-a-loser",),
    ("no-low-card",): ("bettel-keep-low-cards",),
    ("unload",): ("unload-points", "shed-points", "shed-points-elsewhere"),
}
"""For some parts of a plan, the reasons that say the same of the card."""
_ON_THE_GOAL = ("reaches", "falls-short", "only-hope", "win-at-once", "win-or-schneider")
_DEPARTURES = ("draw-later", "seek-later")
_GAINS = ("add-points", "catch")
_WORTH_KEEPING, _FAIR = 0.25, 0.4
_TELLING = 3
"""Card points that a card is likely to bring in more than another."""


def is_linked(sentences: Iterable[Statement], plan: tuple[Statement, ...]) -> bool:
    """Whether they repeat a part of the plan, or say that its goal is reached or missed."""
    said, planned = _ids(tuple(sentences)), names_in(plan)
    repeats = (reasons for parts, reasons in _REPEATED.items() if planned.intersection(parts))
    return any(map(said.intersection, (_ON_THE_GOAL, *repeats)))


def _ids(fact: Fact) -> set[str]:
    if isinstance(fact, Statement):
        return {fact.id, *_ids(tuple(fact.facts.values()))}
    return set().union(*map(_ids, fact)) if type(fact) is tuple else set()


def link(
    case: Case, plan: tuple[Statement, ...], remarks: tuple[Statement, ...]
) -> Statement | None:
    """None where the hint has made the link already, or names the rule that its card leaves."""
    if case.assessment.exception or is_linked((case.reason, *remarks), plan):
        return None
    said = _to_a_part(case, plan, _point(case.reason, remarks))
    # "That is why" has to follow the reason itself.
    return None if remarks and said and said.id in _DEPARTURES else said


def _to_a_part(case: Case, plan: tuple[Statement, ...], point: Statement) -> Statement | None:
    """To the plan's method or to a card that it names, or what a rich trick brings."""
    is_points = THEMES.get(point.id) == "points" or point.id in ("keep-a-guard", "guard")
    kept, said = _kept(case, point, is_points), purpose(case.view, case.card)
    hope = hope_in(plan, case.view.order, kept, is_points)
    if said and said.id == "shed" and kept:
        return hope  # The choice is about the card that stays.
    is_repeated = said and said.id.startswith("lead-to-") and point.id == "lead-next"
    if said and not (is_repeated or _is_beside_the_point(case, said)):
        return said
    if point.id == "force-out-a-top-trump" and names_in(plan).intersection(DRAWING):
        return Statement("purpose.force-out")
    return hope


def is_a_count(said: Statement) -> bool:
    """It sets the trick against the plan's points, and speaks of no method or card."""
    return said.id.startswith(("collect", "contest", "cannot-spare"))


def _brings_more(case: Case, said: Statement) -> bool:
    """A gain speaks for the card only if the one that tempts would bring less of this trick."""
    rival = case.grounds.rival or next(iter(case.rivals.ranked), None)
    if rival is None or THEMES.get(case.reason.id) == "alike":
        return False
    other, trick = card_of(rival), case.bench.spot.after
    good, bad = map(case.bench.trick_chance, (case.card, other))
    if said.id in ("cannot-spare", "contest-for-all"):
        return good - bad > NOTICEABLE
    return good * trick(case.card).points - bad * trick(other).points >= _TELLING


def _point(reason: Statement, remarks: tuple[Statement, ...]) -> Statement:
    """The sentence that sets the card against another."""
    parts = (*reason.facts.values(), *(remarks if THEMES.get(reason.id) == "alike" else ()))
    plain = (it for it in parts if isinstance(it, Statement) and it.key.startswith("same."))
    return next(plain, reason)


def _kept(case: Case, point: Statement, is_points: bool) -> Cards:
    """The cards that `point` wants to have for later, and of which something may come."""
    facts: Mapping[str, Any] = point.facts
    theme, card = THEMES.get(point.id), case.card
    if "dear" in facts:
        kept: Cards = facts["dear"]
    elif theme == "points":
        other = facts.get("other", card)
        kept = (other,) if other.points > max(card.points + 1, KING_POINTS - 1) else ()
    elif theme in ("keep", "wait", "guard", "take-cheaply") and "other" in facts:
        is_kept = point.id not in ("use-it-now", "shed-a-loser", "drive-out")
        kept = (facts.get("guarded", facts["other"]),) if is_kept else ()
    else:
        kept = ()
    event = "ours" if is_points else "wins"
    return tuple(it for it in kept if case.bench.event(card, event, it).chance >= _WORTH_KEEPING)


def _is_beside_the_point(case: Case, said: Statement) -> bool:
    if said.id == "add-points" and case.bench.trick_chance(case.card) < LIKELY:
        return True
    if is_a_count(said) or said.id in _GAINS:
        return not _brings_more(case, said)
    if said.id == "save-trumps":
        return any(map(case.view.order.is_trump, case.equals))
    if said.id in _DEPARTURES:
        has_no_reason = THEMES[case.reason.id] in ("lie", "alike") and case.reason.id != "plain"
        return not case.is_against_the_plan or has_no_reason
    if said.id == "trump-instead":
        return not case.is_clearly_better_than(case.bench.spot.side_cards)
    return said.id.startswith("lead-to-") and case.bench.trick_chance(case.card) < _FAIR
