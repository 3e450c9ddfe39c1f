"""A decision on the learner's own cards, whose answer must be best by a wide margin."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from schafkopf.cards import Card
from schafkopf.coach import Assessment, assess
from schafkopf.coach.grades import STARTS_AT, Grade
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.facts import Statement
from schafkopf.text.moves import action_label
from schafkopf_tutor.learning.exercises.decision import Decision
from schafkopf_tutor.learning.exercises.proof import Proof, percent
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion
from schafkopf_tutor.shared.content.fields import Content
from schafkopf_tutor.shared.scene import Answer

LEAST_LEAD = 15
"""Points of win chance, or as much in payout."""
_AS_GOOD = 100 * STARTS_AT[Grade.INACCURACY] / 2
"""An answer that trails by less is graded good. A win in place of a loss is worth two stakes."""
_ERRORS = 3
_WORTH_QUOTING = 10


class Leads(Content):
    rollouts: int
    solves: int


class LeadProof(Proof):
    lead: Leads
    """Of every good answer over every other."""


class Hidden(ProvedQuestion, Decision):
    proof: LeadProof | None = None

    def fresh_proof(self, seed: int = 0, effort: float = 1) -> LeadProof | None:
        from schafkopf_tutor.learning.puzzles.kinds import leads

        offered = list(self.candidates.values())
        trials = leads.trials(self.seen, offered, seed, effort)
        offered.sort(key=lambda action: -leads.average(trials[0], action, "payout"))
        best = offered[0]
        good = [it for it in offered if leads.lead(trials[0], [best], [it]).points < _AS_GOOD]
        poor = [it for it in offered if it not in good]
        if not poor or len(trials) < 2:
            return None
        rollouts, solves = (int(leads.lead(trial, good, poor).points) for trial in trials)
        if min(rollouts, solves) < LEAST_LEAD:
            return None

        def chances(actions: Sequence[Action]) -> dict[str, int]:
            return {self.code(it): percent(leads.average(trials[0], it, "win")) for it in actions}

        lead = Leads(rollouts=rollouts, solves=solves)
        return LeadProof(good=chances(good), poor=chances(poor), lead=lead)

    def fresh_leads(self, seed: int, effort: float) -> list[tuple[float, float]]:
        """The stored answer's lead and its standard error, by rollouts and by solves."""
        from schafkopf_tutor.learning.puzzles.kinds import leads

        good = [
            it for code, it in self.candidates.items() if self.proof and code in self.proof.good
        ]
        poor = [it for it in self.candidates.values() if it not in good]
        trials = leads.trials(self.seen, list(self.candidates.values()), seed, effort)
        return [leads.lead(trial, good, poor) for trial in trials]

    def disproofs(self, seed: int, effort: float) -> Iterator[Statement]:
        found = self.fresh_leads(seed, effort)
        if len(found) < 2:
            yield Statement("scenario.unfair")
        for method, (lead, error) in zip(Leads.model_fields, found, strict=False):
            if lead + _ERRORS * error < LEAST_LEAD:
                yield Statement(f"scenario.small-lead-{method}", lead=int(lead), least=LEAST_LEAD)

    @cached_property
    def assessment(self) -> Assessment:
        return assess(self.seen)

    @property
    def rival(self) -> Action:
        """The wrong answer that tempts most."""
        assert self.proof is not None
        poor = [self.candidates[code] for code in self.proof.poor]
        return self.usual.action if self.usual.action in poor else poor[0]

    def explanation(self) -> tuple[Statement, ...]:
        if not (self.proof and self.proof.poor):
            return super().explanation()
        win, less = self.chance(self.best) or 0, self.chance(self.rival) or 0
        moves = {"move": self._named(self.best), "other": self._named(self.rival)}
        name = "wins-more" if win - less >= _WORTH_QUOTING else "pays-more"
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
