"""Questions with no one right answer by the rules: the coach has graded each that is offered."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from schafkopf import maxims
from schafkopf.rules.actions import Action, action_code
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import Family
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label
from schafkopf_tutor.learning.exercises import bank
from schafkopf_tutor.learning.exercises.proof import Proof, confirms, disagreements, prove
from schafkopf_tutor.learning.exercises.question import Judgement, Question
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.learning.exercises.soundness import NOT_BEHIND, examine
from schafkopf_tutor.shared.content.faults import clipped, content_error
from schafkopf_tutor.shared.scene import Answer

NOTICEABLE = 3
"""Chances in 100 that differ by less are not quoted against each other."""
_DRILL_EFFORT = 0.3
"""Enough to show that a wrong answer is clearly the better one."""


class Proved(Question):
    """Answers have codes. Until it has a proof, none is called wrong."""

    section = "ask-best"
    topics = ()
    card_fields: ClassVar[tuple[str, ...]] = ()

    proof: Proof | None = None

    @property
    def codes(self) -> tuple[str, ...]:
        raise NotImplementedError

    def study(self) -> Proof | None:
        """Ask the coach for the proof, which takes long. None if it cannot decide."""
        raise NotImplementedError

    def contradictions(self, proof: Proof) -> Iterator[Statement]:
        raise NotImplementedError

    def flaw(self, proof: Proof, seed: int = 1, effort: float = 1) -> Statement | None:
        """Why its answer is not sound. This searches more than `contradictions` does."""
        return None

    def is_confirmed(self, proof: Proof) -> bool:
        """Whether a proof that was made at another table holds here too."""
        return not any(self.contradictions(proof))

    def quoted(self, code: str) -> int | None:
        """An answer's chance in 100. An estimate is never quoted as a certainty."""
        chance = self.proof.chances.get(code) if self.proof else None
        return None if chance is None else min(max(chance, 1), 99)

    def check(self) -> None:
        for code in self.proof.chances if self.proof else ():
            if code not in self.codes:
                raise content_error("proof.stale", "proof", name=clipped(code))

    def doubts(self) -> Iterator[Statement]:
        found = list(self.contradictions(self.proof)) if self.proof else []
        if found or not self.proof:
            fresh = self.study()
            why = found[0] if found else Statement("proof.missing")
            mend = Statement("proof.write", line=fresh.line) if fresh else None
            yield Statement("proof.fault", why=why, mend=mend or Statement("proof.undecided"))
        elif not self.proof.poor:
            yield Statement("proof.no-point")

    @property
    def can_be_explored(self) -> bool:
        return False

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return bank.drawn(cls.asks()[0], game, rng)


class Decision(Proved):
    """A move at the table, judged on what the learner's seat can see."""

    @property
    def seen(self) -> View:
        raise NotImplementedError

    def action_of(self, answer: Answer) -> Action:
        raise NotImplementedError

    def answer_for(self, action: Action) -> Answer:
        raise NotImplementedError

    def objection(self, action: Action) -> Statement:
        """What is wrong with a poor move."""
        raise NotImplementedError

    def is_offered(self, action: Action) -> bool:
        return True

    @cached_property
    def candidates(self) -> Mapping[str, Action]:
        actions = filter(self.is_offered, self.seen.legal_actions())
        return {self.code(action): action for action in actions}

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(self.candidates)

    def code(self, action: Action) -> str:
        return action_code(action, "french" if self.table.family is Family.AMERICAN else "german")

    @cached_property
    def usual(self) -> maxims.Advice:
        return maxims.advise(self.seen)

    @property
    def best(self) -> Action:
        if self.proof:
            return self.candidates[self.proof.best]
        offered = list(self.candidates.values())
        return self.usual.action if self.usual.action in offered else offered[0]

    def is_as_good(self, action: Action) -> bool:
        return self.code(action) in self.proof.good if self.proof else action == self.best

    def accepts(self, action: Action) -> bool:
        return self.proof is None or self.proof.accepts(self.code(action))

    def chance(self, action: Action) -> int | None:
        return self.quoted(self.code(action))

    def check(self) -> None:
        if len(self.candidates) < 2:
            raise content_error("proof.no-choice")
        super().check()

    def study(self) -> Proof | None:
        return prove(self.seen, self.candidates)

    def contradictions(self, proof: Proof) -> Iterator[Statement]:
        return disagreements(self.seen, self.candidates, proof)

    def flaw(self, proof: Proof, seed: int = 1, effort: float = 1) -> Statement | None:
        effort *= _DRILL_EFFORT
        return examine(self.seen, self.candidates, proof, NOT_BEHIND, seed, effort).flaw

    def is_confirmed(self, proof: Proof) -> bool:
        return confirms(self.seen, self.candidates, proof)

    def answer_by(self, model: RuleModel) -> Answer:
        return self.answer_for(self.best)

    def fits(self, given: Answer, expected: Answer) -> bool:
        if len(given.cards) != len(expected.cards):
            return False
        action = self.action_of(given)
        return action in self.candidates.values() and self.accepts(action)

    def judge(self, answer: Answer) -> Judgement:
        is_right = self.fits(answer, self.solution)
        return Judgement(is_right, None if is_right else self.correction(answer))

    def correction(self, answer: Answer) -> Statement:
        action = self.action_of(answer)
        return self.seen.refusal(action) or self.objection(action)

    def costed(self, why: Statement, action: Action) -> Statement:
        """`why`, and what the poor move costs."""
        win, best = self.chance(action), self.chance(self.best)
        cost = self.say("pays-less")
        if win is not None and best is not None and best - win >= NOTICEABLE:
            cost = self.say("wins-less", win=win, best=best)
        return self.say("joined", first=why, second=cost)

    def explanation(self) -> tuple[Statement, ...]:
        if self.best == self.usual.action:
            return (self.usual.reason,)
        return (self.say("coachs-move", move=action_label(self.seen, self.best)),)

    def explanation_after(self, answer: Answer) -> tuple[Statement, ...]:
        action = self.action_of(answer)
        if action == self.best:
            return self.explanation()
        name = "as-good" if self.is_as_good(action) else "playable"
        return (self.say(name, move=action_label(self.seen, action)), *self.explanation())

    def say(self, name: str, /, **facts: Any) -> Statement:
        return Statement(f"{self.section}.{name}", **facts)
