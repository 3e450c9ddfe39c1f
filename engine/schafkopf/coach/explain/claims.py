"""What an explanation asserts, as values that can be checked against a deal with open cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from schafkopf.coach.comparison.odds import odds
from schafkopf.coach.explain import card_checks, checks, comparison_checks, hand_checks, plan_checks
from schafkopf.coach.explain.events import happens
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.rules.actions import Action, Play, parse_action
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Fact, Statement


class Certainty(StrEnum):
    CERTAIN = "certain"
    """True in every deal that fits the view."""
    LIKELY = "likely"
    """A chance, and worded as one."""


_MAXIMS = {**card_checks.MAXIMS, **hand_checks.HANDS}
CERTAIN: Mapping[str, Mapping[str, Check]] = {
    "reason": _MAXIMS,
    "clause": _MAXIMS,
    "finding": card_checks.FINDINGS,
    "same": card_checks.SAMENESS,
    "deed": card_checks.DEEDS,
    "convention": card_checks.CONVENTIONS,
    "gift": card_checks.GIFTS,
    "objection": comparison_checks.OBJECTIONS,
    "effect": comparison_checks.EFFECTS,
    "tactic": comparison_checks.TACTICS,
    "choice": hand_checks.CHOICES,
    "hint": checks.REMARKS,
    "chance": checks.CHANCES,
    "think": checks.THINKING,
    "known": checks.PANEL,
    "plan": plan_checks.PLANS,
    "purpose": plan_checks.PURPOSES,
}
"""By catalogue section and id."""

GUESSES: Mapping[str, tuple[str, str]] = {
    "clause.holder-led-trump": ("friend", "who"),
    "clause.holder-led-side-suit": ("friend", "who"),
    "clause.holder-smeared": ("friend", "who"),
    "clause.holder-probably-friend": ("friend", "who"),
    "clause.probably-ours": ("ours", "card"),
    "deed.probably-friend": ("friend", "who"),
    "deed.probably-foe": ("foe", "who"),
    "objection.likely-but-lean": ("ours", "card"),
    "reason.leave-to-those-behind": ("ours", "card"),
    "reason.seek-with-points": ("friend_trumps", "card"),
    "reason.would-be-beaten": ("theirs", "kept"),
    "reason.run-away": ("trumped", "called"),
    "reason.lead-trump-for-declarer": ("long", "who"),
    "reason.kontra": ("win", ""),
    "reason.retour": ("win", ""),
    "known.probable-partner": ("partner", "who"),
}
"""Sentences that say "probably" without a figure: the event, and the fact that it is about."""
_EVEN = 0.5


@dataclass(frozen=True)
class Claim:
    statement: Statement
    certainty: Certainty
    seat: int
    action: Action | None = None
    """The move that was advised."""
    plan: Contract | None = None
    """The game that a hand is described for, if not the table's."""

    @property
    def chance(self) -> float | None:
        """The stated chance of a likely claim. None if it only says "probably"."""
        figure = self.statement.facts.get("percent")
        return figure / 100 if isinstance(figure, int) else None

    def holds(self, deal: Deal) -> bool | None:
        """`deal` has all hands, at the moment of the claim. None if it never comes to the test."""
        truth, statement = Truth(deal, self.seat, self.action, self.plan), self.statement
        if self.certainty is Certainty.CERTAIN:
            return bool(CERTAIN[_section(statement)][statement.id](truth, **statement.facts))
        facts: Mapping[str, Any] = _as_odds(statement, self.action).facts
        after = parse_action(facts["after"]) if facts["after"] else None
        return happens(truth, facts["event"], after, facts["about"])


def _section(statement: Statement) -> str:
    return statement.key.partition(".")[0]


def claims_in(seat: int, action: Action | None, *statements: Statement) -> tuple[Claim, ...]:
    """All that `statements` and their parts assert to `seat`, who is advised `action`."""

    def find(fact: Fact, plan: Contract | None) -> Iterator[Claim]:
        if isinstance(fact, Statement):
            game = fact.facts.get("plan", fact.facts.get("game"))
            plan = game if isinstance(game, Contract) else plan
            if fact.id in CERTAIN.get(_section(fact), ()):
                yield Claim(fact, Certainty.CERTAIN, seat, action, plan)
            if "percent" in fact.facts or fact.key in GUESSES:
                yield Claim(fact, Certainty.LIKELY, seat, action, plan)
            fact = tuple(fact.facts.values())
        for part in fact if type(fact) is tuple else ():
            yield from find(part, plan)

    return tuple(find(statements, None))


def _as_odds(statement: Statement, action: Action | None) -> Statement:
    if statement.key not in GUESSES:
        return statement
    event, name = GUESSES[statement.key]
    if name in ("who", ""):
        return odds(_EVEN, event, action, *([statement.facts[name]] if name else []))
    assert isinstance(action, Play) and action.card
    card: Any = statement.facts.get(name, action.card)
    return odds(_EVEN, event, Play(card), card)
