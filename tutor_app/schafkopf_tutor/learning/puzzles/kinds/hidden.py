"""A decision on the learner's own cards, whose answer must be best by a wide margin."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from schafkopf.cards import Card
from schafkopf.coach import Assessment
from schafkopf.coach.grades import Grade, grade_of
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.facts import Statement
from schafkopf.text.moves import action_label
from schafkopf_tutor.learning.exercises.decision import Decision
from schafkopf_tutor.learning.exercises.proof import Proof, as_in_a_review, percent
from schafkopf_tutor.learning.exercises.soundness import AHEAD, CLEARLY_AHEAD, examine
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion
from schafkopf_tutor.shared.content.fields import Content
from schafkopf_tutor.shared.scene import Answer

LEAST_LEAD = 15
"""Of a new puzzle's answer by the coach's figures, in points of win chance or as much in payout."""
_WORTH_QUOTING = 10


class Leads(Content):
    rollouts: int
    solves: int


class LeadProof(Proof):
    lead: Leads
    """The least of every good answer over every other, in the trials of its soundness."""


class Confirmation(NamedTuple):
    proof: LeadProof | None
    flaw: Statement | None


class Hidden(ProvedQuestion, Decision):
    proof: LeadProof | None = None

    @property
    def can_be_proved(self) -> bool:
        return True

    def clearly_best(self, found: Assessment) -> list[str]:
        """The answers that `found` grades as good, if they are far ahead of all others."""
        from schafkopf_tutor.learning.exercises.trials import lead_among

        ranked = sorted(
            self.candidates.values(), key=lambda it: (it != found.action, found[it].loss)
        )
        good = [it for it in ranked if grade_of(found, it) is Grade.GOOD]
        poor = [it for it in ranked if it not in good]
        if not (good and poor):
            return []
        lead = lead_among(self.seen, found.choices, found.stake, good, poor)
        return list(map(self.code, good)) if lead.points >= LEAST_LEAD else []

    def fresh_proof(self, seed: int = 0, effort: float = 1) -> LeadProof | None:
        good = self.clearly_best(self.assessment) if self.can_be_proved else []
        return self.confirmed(good, seed, effort).proof if good else None

    def confirmed(self, good: Sequence[str], seed: int, effort: float = 1) -> Confirmation:
        """The proof that just these answers are right, or why they are not sound."""
        found, offered = self.assessment, self.candidates
        ranked = sorted(offered, key=lambda code: found[offered[code]].loss)
        chances = {code: percent(found[offered[code]].win) for code in ranked}
        proof = Proof(
            good={code: chances[code] for code in good},
            poor={code: it for code, it in chances.items() if code not in good},
        )
        flaw, leads = examine(self.seen, offered, proof, CLEARLY_AHEAD, seed, effort)
        if flaw:
            return Confirmation(None, flaw)
        rollouts = min(it for trial, it in leads.items() if trial != "solved")
        lead = Leads(rollouts=int(rollouts), solves=int(leads.get("solved", rollouts)))
        return Confirmation(LeadProof(good=proof.good, poor=proof.poor, lead=lead), None)

    def disproofs(self, seed: int, effort: float) -> Iterator[Statement]:
        assert self.proof is not None
        if flaw := examine(self.seen, self.candidates, self.proof, AHEAD, seed, effort).flaw:
            yield flaw

    @property
    def assessment(self) -> Assessment:
        return as_in_a_review(self.seen)

    @property
    def rival(self) -> Action:
        """The wrong answer that tempts most."""
        assert self.proof is not None
        poor = [self.candidates[code] for code in self.proof.poor]
        return self.usual.action if self.usual.action in poor else poor[0]

    @property
    def is_about_winning(self) -> bool:
        """Otherwise the best answer gains by how high the game is won or lost."""
        return (self.chance(self.best) or 0) - (self.chance(self.rival) or 0) >= _WORTH_QUOTING

    def explanation(self) -> tuple[Statement, ...]:
        if not (self.proof and self.proof.poor):
            return super().explanation()
        win, less = self.chance(self.best) or 0, self.chance(self.rival) or 0
        moves = {"move": self._named(self.best), "other": self._named(self.rival)}
        name = "wins-more" if self.is_about_winning else "pays-more"
        return (Statement(f"ask-hidden.{name}", win=win, less=less, **moves),)

    def _named(self, action: Action) -> Card | Statement:
        if isinstance(action, Play) and action.card:
            return action.card
        return Statement("ask-hidden.quoted", move=action_label(self.seen, action))

    def reasons(self) -> Iterator[Statement]:
        """What the best answer and its rival do, and then why the one is better."""
        raise NotImplementedError

    def idea(self, moves: Sequence[Answer]) -> tuple[Statement, ...]:
        return tuple(self.reasons()) if self.proof and self.proof.poor else ()
