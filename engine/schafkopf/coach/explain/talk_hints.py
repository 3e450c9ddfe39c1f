"""The parts of a hint for a move that is not a card: a bid, a call, the bury, doubling."""

from functools import cached_property

from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.explain import think
from schafkopf.coach.explain.phrases import advised, cost, named
from schafkopf.coach.explain.talk import departure, talk_finding, temptation, yardstick
from schafkopf.coach.explain.ties import tie_remark, tie_remarks, ties
from schafkopf.coach.talk_assessment import WORTH_A_THOUGHT, TalkAssessment
from schafkopf.rules.actions import Announce, Pass, Phase
from schafkopf.rules.contracts import Goal, Level
from schafkopf.rules.facts import Statement

_WEAK_FOR_POINTS = ("far-too-weak", "weak-trumps", "weak-single-game")
_VAGUE_PASSES = ("pass-weak-sauspiel", "pass-low-trumps")
"""The coach can say better which cards are missing."""
_EVEN = 0.5
_MOST_RIVALS = 3


def _is_bettel(choice: Choice) -> bool:
    return isinstance(choice.action, Announce) and choice.action.contract.goal is Goal.NO_TRICK


def _restated_pass(maxim: Statement) -> Statement:
    """Weak cards are no reason against a Bettel, so a pass that names one needs another."""
    why, level = maxim.facts.get("why"), maxim.facts.get("level")
    is_bettel = isinstance(level, Level) and level.definition.goal is Goal.NO_TRICK
    if not (is_bettel and isinstance(why, Statement) and why.id in _WEAK_FOR_POINTS):
        return maxim
    return Statement(maxim.key, **{**maxim.facts, "why": Statement("hint.nor-a-bettel", why=why)})


class TalkExplainer:
    def __init__(self, assessment: Assessment) -> None:
        assert isinstance(assessment, TalkAssessment)
        self.assessment, self.view, self.chosen = assessment, assessment.view, assessment.chosen
        # A game that loses on average is not called as good as a pass, whatever the pass costs.
        self.ties = {
            choice: tie
            for choice, tie in ties(assessment).items()
            if choice.action not in assessment.unsound
        }
        others = (choice for choice in assessment.choices if choice is not self.chosen)
        self.worse = [choice for choice in others if choice not in self.ties]
        """The least bad first."""

    @property
    def think(self) -> Statement:
        is_forced = len(self.assessment.choices) == 1
        return Statement("think.forced") if is_forced else think.about_talk(self.view)

    def remarks(self) -> tuple[Statement, ...]:
        assessment, reason, said = self.assessment, self.reason, list[Statement | None]()
        if leaves := departure(assessment):
            said.append(leaves)
        elif tempting := temptation(assessment):
            return (tempting,)
        elif reason is self._maxim and (doubt := self._next_best_game()):
            asked = Statement("hint.and-not", other=named(self.view, doubt.action))
            said.append(self._contrast(doubt, asked))
        if reason is self._maxim and (doubts := self._ties_across_a_pass()):
            said.append(self._doubt(doubts))
        # One other pair is enough, or the same cards are named again and again.
        elif not (said and self.view.phase is Phase.BURYING):
            said += (each for each in self._tie_remarks if each != reason.facts.get("figure"))
        return tuple(filter(None, said))

    def why_not(self, choice: Choice) -> Statement:
        if kind := self.ties.get(choice):
            return tie_remark(self.assessment, kind, [choice])
        convention = self.assessment.broken_by(choice.action)
        is_sound = choice.action not in self.assessment.unsound
        if convention and is_sound and choice.payout >= self.chosen.payout:
            other, rule = named(self.view, choice.action), yardstick(convention.name)
            return Statement("choice.no-exception", other=other, rule=rule)
        figure = self._cost(choice)
        return self._contrast(choice, figure) or Statement("hint.no-single-cause", figure=figure)

    def _doubt(self, ties: list[Choice]) -> Statement:
        best = max(ties, key=lambda choice: choice.payout)
        name = "may-pay-more" if best.payout > self.chosen.payout else "about-as-good"
        return Statement(f"choice.{name}", other=named(self.view, best.action))

    def _cost(self, worse: Choice) -> Statement:
        if worse.action in self.assessment.unsound and worse.payout >= self.chosen.payout:
            return Statement("choice.too-bold", move=named(self.view, worse.action))
        match self.chosen.action, worse.action:
            case Announce(good), Announce(bad) if good.level != bad.level:
                # The games have other prices, so their chances alone say little.
                move, other = (named(self.view, it.action) for it in (self.chosen, worse))
                return Statement("hint.costs-payout", move=move, other=other)
        return cost(self.assessment, worse)

    def _contrast(self, worse: Choice, opening: Statement) -> Statement | None:
        """After `opening`, why the coach's move is better than `worse`."""
        if (talk := talk_finding(self.assessment, worse)) is None:
            return None
        return Statement(f"choice.{talk[0]}", opening=opening, **talk[1])

    @cached_property
    def _maxim(self) -> Statement | None:
        maxim = self.assessment.by_thumb.reason
        if self.assessment.aim != self.assessment.usual_aim:
            return None
        if maxim.id in _VAGUE_PASSES and not self.ties:
            return None
        if maxim.id in ("no-kontra", "no-retour") and self.chosen.win > _EVEN:
            return None
        # These say "you have" of a hand from which the opening lead may be gone.
        has_led = any(laid.seat == self.view.seat for laid in self.view.trick.plays)
        is_doubtful = maxim.id in ("kontra", "retour") and (has_led or self.chosen.win <= _EVEN)
        return None if is_doubtful else _restated_pass(maxim)

    @cached_property
    def reason(self) -> Statement:
        assessment, opening = self.assessment, advised(self.view, self.chosen.action)
        if len(assessment.choices) == 1:
            return assessment.by_thumb.reason
        if self._maxim:
            return self._maxim
        usual = assessment[assessment.by_thumb.action]
        # These findings need not name their rival, so they would be read as against `usual`.
        rivals = [usual] if usual is not self.chosen else [*self.worse, *self.ties][:_MOST_RIVALS]
        for rival in rivals:
            if found := self._contrast(rival, opening):
                return found
        figure = self._tie_remarks[0] if rivals[0] in self.ties else self._cost(rivals[0])
        return Statement("search.search", opening=opening, figure=figure)

    @cached_property
    def _tie_remarks(self) -> tuple[Statement, ...]:
        return tie_remarks(self.assessment, self.ties)

    def _ties_across_a_pass(self) -> list[Choice]:
        """Rules of thumb say flatly whether to pass; a plain tie would contradict them."""
        return [choice for choice in self.ties if Pass() in (choice.action, self.chosen.action)]

    def _next_best_game(self) -> Choice | None:
        """For points, where the rule of thumb only says that there is one card to call."""
        if self.view.phase is not Phase.ANNOUNCING or not self.reason.id.startswith(
            "call-the-only"
        ):
            return None
        # Next to a game that is as good, a warning against playing alone would be false.
        tempting = (it for it in self.worse if it.win >= WORTH_A_THOUGHT and not _is_bettel(it))
        return None if self.ties else next(tempting, None)
