"""The last sentence of a hint, which links its card to the plan."""

from collections.abc import Mapping
from typing import Any

from schafkopf.cards import Cards
from schafkopf.coach.comparison.odds import tenths
from schafkopf.coach.explain.card_hints import CardExplainer
from schafkopf.coach.explain.deeds import has_reached_a_mark
from schafkopf.coach.explain.themes import THEMES
from schafkopf.coach.plan import hope_in, patience_in, purpose
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.facts import Statement

_SAID_ALIKE = {
    "seek": ("seek", "seek-the-partner"),
    "draw": ("lead-trump", "lead-trump-as-partner", "lead-trump-as-a-sign", "trumps-first"),
    "save-trumps": ("lead-a-side-suit", "keep-trumps-for-trumping", "keep-the-trump"),
    "run-away": ("run-away",),
    "through": ("long-suit",),
    "up-to": ("short-suit",),
    "make-trump": ("cost-declarer-a-trump",),
    "lead-to-draw": ("lead-next",),
    "lead-to-cash": ("lead-next",),
    "unload": ("unload-points",),
    "shed": ("shed-a-loser",),
}
"""For a purpose, the reasons that repeat the plan themselves."""
_DEPARTURES = ("draw-later", "seek-later")
_SLIM, _FAIR, _EVEN = 0.15, 0.4, 0.5


def link(
    told: CardExplainer, plan: tuple[Statement, ...], remarks: tuple[Statement, ...]
) -> Statement | None:
    """None where it would only repeat the reason, or crowd it: a hint is read on a phone."""
    reason = told.reason
    if told.assessment.exception or any(
        remark.id.startswith(("win-", "wins-")) for remark in remarks
    ):
        return None
    if has_reached_a_mark(told.bench, told.card):
        return None
    point = _point(reason, remarks)
    has_aside = any(remark is not point for remark in remarks)
    is_long = told.equal or reason.key.startswith("convention.") or reason.id == "plain"
    if has_aside and is_long:
        return None
    is_points = THEMES.get(point.id) == "points" or point.id in ("keep-a-guard", "guard")
    kept, said = _kept(told, point), purpose(told.case.view, told.card)
    hope = None if has_aside else hope_in(plan, told.case.view.order, kept, is_points)
    if hope and hope.id == "save-points" and "dear" in point.facts:
        return None  # The reason has said just that.
    is_about_the_trick = said is not None and said.id.startswith(("collect", "contest"))
    if is_about_the_trick and (has_aside or (hope and not _is_trying(told))):
        return hope
    if said and said.id == "shed" and kept:
        return hope  # The choice is about the card that stays.
    is_held_back = is_points and bool(kept and told.case.view.trick.plays)
    if said and not _is_beside_the_point(told, said, is_held_back):
        return None if point.id in _SAID_ALIKE.get(said.id, ()) else said
    return hope or (patience_in(plan) if _gives_up(told) and not has_aside else None)


def _is_trying(told: CardExplainer) -> bool:
    """The card goes for the trick, or adds points to it."""
    return told.card in told.bench.spot.takers or told.card.points >= KING_POINTS


def _gives_up(told: CardExplainer) -> bool:
    """The card stakes nothing on a trick that is probably lost, and later ones give hope."""
    card, chance = told.card, told.bench.trick_chance(told.card)
    is_lost = chance < (_SLIM if card in told.bench.spot.takers else _FAIR)
    has_hope = len(told.case.view.hand) > 2 and tenths(told.case.chosen.win) > 0
    return card.points < FAT and is_lost and has_hope


def _point(reason: Statement, remarks: tuple[Statement, ...]) -> Statement:
    """The sentence that sets the card against another."""
    parts = (*reason.facts.values(), *(remarks if THEMES.get(reason.id) == "alike" else ()))
    plain = (it for it in parts if isinstance(it, Statement) and it.key.startswith("same."))
    return next(plain, reason)


def _kept(told: CardExplainer, point: Statement) -> Cards:
    """The cards that `point` wants to have for later, and expects something of."""
    facts: Mapping[str, Any] = point.facts
    if "dear" in facts:
        return tuple(facts["dear"])
    theme = THEMES.get(point.id)
    if theme == "points":
        other = facts.get("other", told.card)
        return (other,) if other.points > max(told.card.points + 1, KING_POINTS - 1) else ()
    is_kept = theme in ("keep", "wait", "guard", "take-cheaply") and "other" in facts
    is_kept &= point.id not in ("use-it-now", "shed-a-loser", "drive-out")
    is_kept &= "often" not in facts or facts["often"].facts.get("percent", 100) >= 100 * _EVEN
    return (facts.get("guarded", facts["other"]),) if is_kept else ()


def _is_beside_the_point(told: CardExplainer, said: Statement, is_held_back: bool) -> bool:
    if said.id in _DEPARTURES:
        has_no_reason = THEMES[told.reason.id] in ("lie", "alike") and told.reason.id != "plain"
        return not told.case.is_against_the_plan or has_no_reason
    if said.id == "trump-instead":
        return not told.case.is_clearly_better_than(told.bench.spot.side_cards)
    chance = told.bench.trick_chance(told.card)
    if said.id.startswith("contest"):
        return chance < (_SLIM if _is_trying(told) and not is_held_back else _EVEN)
    return said.id.startswith("lead-to-") and chance < _FAIR
