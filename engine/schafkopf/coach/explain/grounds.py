"""Which reason a hint gives for its card, and against which other card."""

from functools import cached_property
from typing import NamedTuple

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.comparison import finding
from schafkopf.coach.comparison.odds import odds, only, tenths
from schafkopf.coach.explain import conventions
from schafkopf.coach.explain.deeds import deed, lead
from schafkopf.coach.explain.layouts import Layout, layout_of
from schafkopf.coach.explain.phrases import cost, in_turn
from schafkopf.coach.explain.rivals import CLEAR, COSTLY, Rivals, card_of
from schafkopf.coach.explain.sameness import (
    argument,
    better_spent_later,
    fewer_points,
    stake_it,
    worth_the_points,
)
from schafkopf.coach.explain.themes import THEMES, speaks_against
from schafkopf.coach.explain.ties import Tie, equal_cards
from schafkopf.coach.plan import planned_leads
from schafkopf.maxims.clauses import score
from schafkopf.maxims.conventions import Convention
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Statement

_RARE = 2
"""In tenths."""
_EVEN, _LIKELY, _ALL_BUT_SURE = 0.5, 0.65, 0.95
_CLOSE_CHANCES = 0.06


class Grounds(NamedTuple):
    reason: Statement
    rival: Choice | None = None
    """The worse card that the reason names."""


def _is_cheap(choice: Choice) -> bool:
    return card_of(choice).points < FAT


class Case:
    """The case for the coach's card."""

    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.view, self.chosen = assessment, assessment.view, assessment.chosen
        self.rivals = rivals = Rivals(assessment)
        self.card, self.bench = rivals.card, rivals.bench
        self.worse = rivals.worse
        self.ties = {it: tie for it, tie in rivals.ties.items() if not rivals.is_wasteful(it)}
        """Those that a hint names."""
        self.equals = [card_of(it) for it in self.ties]
        self._layouts: dict[Choice, Layout | None] = {}

    @property
    def reason(self) -> Statement:
        return self.grounds.reason

    @property
    def point(self) -> Statement:
        """The plain reason within the reason, or else the reason itself."""
        why = self.reason.facts.get("why")
        return why if isinstance(why, Statement) and why.id in THEMES else self.reason

    @property
    def is_against_the_plan(self) -> bool:
        """Whether the reason argues against the leads that the plan asks for."""
        rival, planned = self.grounds.rival, self.planned
        if not rival or rival not in planned:
            return False
        # What speaks against leading a ten says nothing against leading the seven beside it.
        is_typical = _is_cheap(rival) or not any(map(_is_cheap, planned))
        return is_typical and self.rivals.loses(
            planned[0], CLEAR if rival is planned[0] else COSTLY
        )

    def is_clearly_better_than(self, cards: Cards) -> bool:
        return all(self.rivals.is_clearly_worse(self.assessment[Play(it)]) for it in cards)

    @cached_property
    def convention(self) -> Convention | None:
        assessment = self.assessment
        kept = (it for it in assessment.conventions if assessment.action in it.actions)
        return None if assessment.exception else next(kept, None)

    @cached_property
    def planned(self) -> list[Choice]:
        """The worse leads that the plan asks for, unless it asks for a good one too."""
        cards = planned_leads(self.view)
        if any(card_of(it) in cards for it in (self.chosen, *self.ties)):
            return []
        return [it for it in self.worse if card_of(it) in cards]

    @cached_property
    def _maxim(self) -> Statement | None:
        """In a Tout or when ducking, the rule of thumb's words if they rule out the rival."""
        assessment, contract = self.assessment, self.bench.spot.game.contract
        if not (assessment.is_by_thumb and (contract.is_by_tricks or contract.is_for_ducking)):
            return None
        maxim, rivals = assessment.by_thumb.reason, map(card_of, self.rivals.ranked[:1])
        fits = all(speaks_against(self.bench.spot, maxim, self.card, other) for other in rivals)
        return maxim if fits and (self.worse or maxim.id == "already-decided") else None

    @cached_property
    def grounds(self) -> Grounds:
        assessment = self.assessment
        if len(assessment.choices) == 1:
            return Grounds(assessment.by_thumb.reason)
        if self._maxim:
            return Grounds(self._maxim)
        opening = deed(self.bench, self.card)
        if self.convention:
            if not self.view.trick.plays and self.card.points < FAT:
                # Such a lead is not after the trick, so its chance would only distract.
                opening = lead(self.bench.spot, self.card)
            return Grounds(conventions.kept(self.bench, self.convention, self.card, opening))
        if not self.worse and self.ties:
            twins = equal_cards(assessment, self.ties)
            return Grounds(Statement("finding.equal-cards", opening=opening, twins=twins))
        planned = [] if assessment.exception else self.planned
        if planned and self.rivals.loses(planned[0], COSTLY):
            usual = next(filter(_is_cheap, planned), planned[0])
            return self.with_a_cause(opening, usual) or self._uncaused(opening, usual)
        tempting = [*planned[:1], *self.rivals.foremost(self.rivals.ranked)]
        for rival in tempting:
            if grounds := self._against(opening, rival):
                return grounds
        worse = next((it for it in tempting if not self.rivals.is_close(it)), None)
        if worse and (assessment.exception or not self.rivals.is_outshone(worse)):
            return self._uncaused(opening, worse)
        if any(map(self.rivals.is_clearly_worse, self.worse)):
            return self._among_close_cards(opening)
        if wasteful := [it for it in self.assessment.choices if self.rivals.is_wasteful(it)]:
            rival = max(wasteful, key=self.rivals.precedence)
            why = fewer_points(self.rivals.trial(rival))
            return Grounds(Statement("finding.plain", opening=opening, why=why), rival)
        return Grounds(Statement("finding.slight-difference", opening=opening))

    def _against(self, opening: Statement, rival: Choice) -> Grounds | None:
        """A cause, or else a plain reason."""
        if self.wins_the_game(self.card) and not self.wins_the_game(card_of(rival)):
            return Grounds(self._won_now(opening, rival), rival)
        if self.rivals.is_worth_a_reason(rival) and (grounds := self.with_a_cause(opening, rival)):
            return grounds
        return None if self.lost_anyway() else self._plainly(opening, rival)

    def _won_now(self, opening: Statement, rival: Choice) -> Statement:
        """Where the other card wins too in the end, it is Schneider that tells them apart."""
        good, bad = self.chosen.schneider, rival.schneider
        if rival.win < _ALL_BUT_SURE or tenths(good) - tenths(bad) < 2:
            return self.say("wins-now", rival, opening)
        often = odds(good, "schneider", self.chosen.action)
        seldom = only(odds(bad, "schneider", rival.action))
        return self.say("wins-for-schneider", rival, opening, often=often, seldom=seldom)

    def _plainly(self, opening: Statement, rival: Choice) -> Grounds | None:
        """An exception needs more than a plain reason."""
        why = None if self.assessment.exception else argument(self.rivals.trial(rival), self.equals)
        return Grounds(Statement("finding.plain", opening=opening, why=why), rival) if why else None

    def wins_the_game(self, card: Card) -> bool:
        """In the open trick, and for certain."""
        contract = self.bench.spot.game.contract
        is_for_points = contract.has_sides and not contract.is_by_tricks
        return is_for_points and score(self.bench.spot, card).id == "reaches-win"

    def _among_close_cards(self, opening: Statement) -> Grounds:
        """Some cards are clearly worse, but the real choice lies among those that are not."""
        rivals = self.rivals
        near = [it for it in self.worse if rivals.is_close(it) and not rivals.is_wasteful(it)]
        said = [equal_cards(self.assessment, self.ties)] if self.ties else []
        if near and set(self.ties.values()) <= {Tie.TWINS}:
            said.append(Statement("hint.nearly-as-good", others=tuple(map(card_of, near))))
        if not said:
            rival = self.worse[0]
            return self.with_a_cause(opening, rival) or self._uncaused(opening, rival)
        return Grounds(Statement("finding.equal-cards", opening=opening, twins=in_turn(*said)))

    def with_a_cause(self, opening: Statement, rival: Choice) -> Grounds | None:
        found = finding(self.rivals.trial(rival), self.equals)
        return found and Grounds(self.say(found.name, rival, opening, **found.facts), rival)

    def _uncaused(self, opening: Statement, rival: Choice) -> Grounds:
        """What is left to say where no cause passes its test. Bare figures come last."""
        if risk := self.lost_anyway():
            return Grounds(Statement("finding.lost-later", opening=opening, risk=risk), rival)
        if grounds := self._plainly(opening, rival):
            return grounds
        if self.rivals.has_edge(rival):
            figure = cost(self.assessment, rival)
            return Grounds(Statement("finding.search", opening=opening, figure=figure), rival)
        trial, layout = self.rivals.trial(rival), self.layout(rival)
        is_usual = not self.assessment.exception
        is_likely = layout and (tenths(layout.chance) >= _RARE or not is_usual)
        if layout and layout.has_cause and is_likely:
            return self._shown(opening, layout, rival)
        if is_usual and (why := better_spent_later(trial)):
            return Grounds(Statement("finding.plain", opening=opening, why=why), rival)
        chances = ("win", "schneider", "schneidered")
        gap = max(abs(getattr(self.chosen, it) - getattr(rival, it)) for it in chances)
        if is_usual and (gap < _CLOSE_CHANCES or trial.are_alike):
            close = Statement("finding.close-call", opening=opening, other=card_of(rival))
            return Grounds(close, rival)
        if is_usual and (why := worth_the_points(trial)):
            return Grounds(Statement("finding.plain", opening=opening, why=why), rival)
        # A rare layout will do if it says how rare it is.
        if layout and layout.shows_a_loss and (is_likely or layout.caption.id == "suppose"):
            return self._shown(opening, layout, rival)
        figure = self.bare_figure(rival)
        return Grounds(Statement("finding.search", opening=opening, figure=figure), rival)

    def _shown(self, opening: Statement, layout: Layout, rival: Choice) -> Grounds:
        reason = Statement("finding.likely-layout", opening=opening, layout=layout.caption)
        return Grounds(reason, rival)

    def lost_anyway(self) -> Statement | None:
        """Why a ten or an ace is risked where a cheap card could go."""
        if not self.risks_points:
            return None
        cheap = min(self.bench.spot.cards, key=lambda it: it.points)
        kept = self.bench.event(cheap, "theirs", self.card)
        if cheap.points >= FAT or kept.chance < _LIKELY:
            return None
        now, later = tenths(self.bench.trick_chance(self.card)), 10 - tenths(kept.chance)
        if now == later and (gamble := stake_it(self.bench, self.card)):
            return gamble
        name = "stake-it-now" if now > later else "lost-later"
        return Statement(f"hint.{name}", card=self.card, often=kept.odds)

    @cached_property
    def risks_points(self) -> bool:
        contract = self.bench.spot.game.contract
        if contract.is_by_tricks or contract.is_for_ducking or self.card == self.view.under:
            return False
        return self.card.points >= FAT and self.bench.trick_chance(self.card) < _EVEN

    def bare_figure(self, rival: Choice) -> Statement:
        figure = cost(self.assessment, rival)
        if not self.rivals.trial(rival).are_neighbours:
            return Statement("hint.no-single-cause", figure=figure)
        return Statement("hint.same-strength", figure=figure, card=self.card, other=card_of(rival))

    def layout(self, rival: Choice) -> Layout | None:
        if rival not in self._layouts:
            self._layouts[rival] = layout_of(self.rivals.trial(rival))
        return self._layouts[rival]

    def say(self, name: str, rival: Choice, opening: Statement, **facts: Fact) -> Statement:
        cards = {"card": self.card, "other": card_of(rival)}
        return Statement(f"finding.{name}", opening=opening, **cards, **facts)
