"""The parts of a hint for a move that is not a card: a bid, a call, the bury, doubling."""

from functools import cached_property

from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.explain import think
from schafkopf.coach.explain.phrases import advised, cost, named
from schafkopf.coach.explain.talk import talk_finding
from schafkopf.coach.explain.ties import Tie, tie_remark, tie_remarks, ties
from schafkopf.rules.actions import Announce, Pass, Phase
from schafkopf.rules.contracts import Goal, Level
from schafkopf.rules.facts import Statement

_WEAK_FOR_POINTS = ("far-too-weak", "weak-trumps", "weak-single-game")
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
        self.assessment, self.view, self.chosen = assessment, assessment.view, assessment.chosen
        self.ties = ties(assessment)
        others = (choice for choice in assessment.choices if choice is not self.chosen)
        self.worse = [choice for choice in others if choice not in self.ties]
        """The least bad first."""

    @property
    def think(self) -> Statement:
        is_forced = len(self.assessment.choices) == 1
        return Statement("think.forced") if is_forced else think.about_talk(self.view)

    @property
    def reason(self) -> Statement:
        return self._grounds[0]

    def remarks(self) -> tuple[Statement, ...]:
        assessment, (reason, rival) = self.assessment, self._grounds
        usual, said = assessment[assessment.conventional.action], list[Statement | None]()
        if usual in self.worse:
            name = "habit-fails" if rival is usual else "habit-trails"
            said.append(Statement(f"hint.{name}", usual=named(self.view, usual.action)))
        elif reason is self._maxim and (doubt := self._next_best_game()):
            asked = Statement("hint.and-not", other=named(self.view, doubt.action))
            said.append(self._contrast(doubt, asked))
        if reason is self._maxim and (doubts := self._ties_across_a_pass()):
            said.append(tie_remark(assessment, "close-to-the-habit", doubts))
        # One other pair is enough, or the same cards are named again and again.
        elif not (said and self.view.phase is Phase.BURYING):
            said += (each for each in self._tie_remarks if each != reason.facts.get("figure"))
        return tuple(filter(None, said))

    def why_not(self, choice: Choice) -> Statement:
        if kind := self.ties.get(choice):
            return tie_remark(self.assessment, kind, [choice])
        figure = cost(self.assessment, choice)
        return self._contrast(choice, figure) or Statement("hint.no-single-cause", figure=figure)

    def _contrast(self, worse: Choice, opening: Statement) -> Statement | None:
        """After `opening`, why the coach's move is better than `worse`."""
        if (talk := talk_finding(self.assessment, worse)) is None:
            return None
        return Statement(f"choice.{talk[0]}", opening=opening, **talk[1])

    @cached_property
    def _maxim(self) -> Statement | None:
        maxim = self.assessment.conventional.reason
        if not self.assessment.is_conventional:
            return None
        # These say "you have" of a hand from which the opening lead may be gone.
        has_led = any(laid.seat == self.view.seat for laid in self.view.trick.plays)
        is_doubtful = maxim.id in ("kontra", "retour") and (has_led or self.chosen.win <= _EVEN)
        return None if is_doubtful else _restated_pass(maxim)

    @cached_property
    def _grounds(self) -> tuple[Statement, Choice | None]:
        """The reason, and the worse choice that it names."""
        assessment, opening = self.assessment, advised(self.view, self.chosen.action)
        if len(assessment.choices) == 1:
            return assessment.conventional.reason, None
        if self._maxim:
            return self._maxim, None
        usual = assessment[assessment.conventional.action]
        # These findings need not name their rival, so they would be read as against `usual`.
        rivals = [usual] if usual in self.worse else self.worse[:_MOST_RIVALS]
        for rival in rivals:
            if found := self._contrast(rival, opening):
                return found, rival
        figure = cost(assessment, rivals[0]) if rivals else self._tie_remarks[0]
        return Statement("search.search", opening=opening, figure=figure), None

    @cached_property
    def _tie_remarks(self) -> tuple[Statement, ...]:
        return tie_remarks(self.assessment, self.ties)

    def _ties_across_a_pass(self) -> list[Choice]:
        """Rules of thumb say flatly whether to pass; a plain tie would contradict them."""
        return [
            choice
            for choice, tie in self.ties.items()
            if tie is not Tie.ONCE and Pass() in (choice.action, self.chosen.action)
        ]

    def _next_best_game(self) -> Choice | None:
        """For points, where the rule of thumb only says that there is one card to call."""
        if self.view.phase is not Phase.ANNOUNCING or not self.reason.id.startswith(
            "call-the-only"
        ):
            return None
        # Next to a game that is as good, a warning against playing alone would be false.
        return next((it for it in self.worse if not (self.ties or _is_bettel(it))), None)
