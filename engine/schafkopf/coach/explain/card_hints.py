"""A hint in steps, and what is wrong with the other moves."""

from functools import cached_property

from schafkopf.cards import Card
from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.comparison import Bench, compare, finding
from schafkopf.coach.explain import think
from schafkopf.coach.explain.claims import is_borne_out
from schafkopf.coach.explain.phrases import advised, cost, named
from schafkopf.coach.explain.specifics import restated
from schafkopf.coach.explain.talk import talk_finding
from schafkopf.coach.explain.themes import THEMES, speaks_against
from schafkopf.coach.explain.ties import Tie, tie_remark, tie_remarks, ties
from schafkopf.rules.actions import Announce, Pass, Phase, Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Statement

_WORTH_A_REMARK, _SLIGHT = 0.1, 0.04
"""Of the stake."""
_EVEN = 0.5
_MOST_RIVALS = 3


def _card(choice: Choice) -> Card:
    assert isinstance(choice.action, Play) and choice.action.card
    return choice.action.card


def _is_bettel(choice: Choice) -> bool:
    return isinstance(choice.action, Announce) and choice.action.contract.goal is Goal.NO_TRICK


class CardExplainer:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.view, self.chosen = assessment, assessment.view, assessment.chosen
        self.is_card = self.view.phase is Phase.PLAYING
        self.ties = ties(assessment)
        others = (choice for choice in assessment.choices if choice is not self.chosen)
        self.worse = [choice for choice in others if choice not in self.ties]
        """The least bad first."""

    @cached_property
    def bench(self) -> Bench:
        return Bench(self.assessment)

    def contrast(self, worse: Choice, opening: Statement) -> Statement | None:
        """After `opening`, why the coach's move is better than `worse`."""
        if not self.is_card:
            if (talk := talk_finding(self.assessment, worse)) is None:
                return None
            return Statement(f"choice.{talk[0]}", opening=opening, **talk[1])
        card, other = _card(self.chosen), _card(worse)
        if (found := finding(self.bench, card, other)) is None:
            return None
        key = f"finding.{found.name}"
        return Statement(key, opening=opening, card=card, other=other, **found.facts)

    @cached_property
    def _left_open(self) -> list[Choice]:
        """The worse choices of which the rule of thumb says nothing, the worst first."""
        if not self.is_card:
            return []
        spot, maxim, card = self.bench.spot, self.assessment.conventional.reason, _card(self.chosen)
        return [c for c in self.worse[::-1] if not speaks_against(spot, maxim, card, _card(c))]

    @cached_property
    def _maxim(self) -> Statement | None:
        """If it speaks against most worse choices, and the deals bear out its guesses."""
        maxim = self.assessment.conventional.reason
        if not self.assessment.is_conventional or 2 * len(self._left_open) > len(self.worse):
            return None
        if self.is_card:
            if not is_borne_out(maxim, self.bench):
                return None
            return restated(maxim, self.bench, _card(self.chosen), list(map(_card, self.worse)))
        return None

    @cached_property
    def _grounds(self) -> tuple[Statement, Choice | None]:
        """The reason, and the worse choice that it names."""
        assessment, opening = self.assessment, advised(self.view, self.chosen.action)
        if self.ties and not self.worse and set(self.ties.values()) == {Tie.TWINS}:
            twins = tie_remark(assessment, Tie.TWINS, list(self.ties))
            return Statement("finding.equal-cards", opening=opening, twins=twins), None
        if len(assessment.choices) == 1:
            return assessment.conventional.reason, None
        if self._maxim:
            return self._maxim, None
        usual = assessment[assessment.conventional.action]
        tempting = [usual] if usual in self.worse else []
        first = self._left_open if usual is self.chosen else tempting
        # Before the play, the worst choices are those that tempt nobody.
        others = self.worse[::-1] if self.is_card else self.worse
        rivals = list(dict.fromkeys([*first, *others]))[:_MOST_RIVALS]
        if first and not self.is_card:
            # These findings need not name their rival, so they would be read as against `usual`.
            rivals = first
        for rival in rivals:
            if found := self.contrast(rival, opening):
                return found, rival
        figure = cost(assessment, rivals[0]) if rivals else self._tie_remarks[0]
        return Statement("search.search", opening=opening, figure=figure), None

    @property
    def reason(self) -> Statement:
        return self._grounds[0]

    def remarks(self) -> tuple[Statement, ...]:
        assessment, (reason, rival) = self.assessment, self._grounds
        usual, said = assessment[assessment.conventional.action], list[Statement | None]()
        if usual in self.worse:
            said.append(self._departure(usual, is_explained=rival is usual))
        elif rival and self.is_card:
            said.append(cost(assessment, rival))
        elif reason is self._maxim and (doubt := self._open_doubt()):
            asked = Statement("hint.and-not", other=named(self.view, doubt.action))
            said.append(self.contrast(doubt, asked))
        if reason is self._maxim and (doubts := self._ties_across_a_pass()):
            said.append(tie_remark(assessment, "close-to-the-habit", doubts))
        elif reason.id not in ("equal-cards", "already-decided") and not (
            # One other pair is enough, or the same cards are named again and again.
            said and self.view.phase is Phase.BURYING
        ):
            said += (each for each in self._tie_remarks if each != reason.facts.get("figure"))
        return tuple(filter(None, said))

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

    def _open_doubt(self) -> Choice | None:
        """A costly card that the rule of thumb ignores, or the next best game for points."""
        if self.view.phase is Phase.ANNOUNCING and self.reason.id.startswith("call-the-only"):
            # Next to a game that is as good, a warning against playing alone would be false.
            games = (choice for choice in self.worse if not (self.ties or _is_bettel(choice)))
            return next(games, None)
        return next(filter(self._is_costly, self._left_open), None)

    def _is_costly(self, choice: Choice, share: float = _WORTH_A_REMARK) -> bool:
        return choice.loss - self.chosen.loss >= share * self.assessment.stake

    def _departure(self, usual: Choice, is_explained: bool) -> Statement:
        move, figure = named(self.view, usual.action), cost(self.assessment, usual)
        if not self.is_card:
            return Statement(f"hint.habit-{'fails' if is_explained else 'trails'}", usual=move)
        rule = Statement(f"rule.{THEMES[self.assessment.conventional.reason.id].name}")
        if not (is_explained or self._is_costly(usual, _SLIGHT)):
            return Statement("hint.rule-slightly-worse", rule=rule, usual=move)
        if self.reason.id == "search":
            return Statement("hint.rule-trails", rule=rule, usual=move)
        name = "rule-fails" if is_explained else "rule-costs"
        return Statement(f"hint.{name}", rule=rule, usual=move, cost=figure)

    equal = None
    layout = None

    @property
    def think(self) -> Statement:
        if self.reason.id in THEMES:
            return think.about_cards(self.bench.spot, self.reason)
        return Statement("think.forced")

    def why_not(self, choice: Choice) -> Statement:
        assessment = self.assessment
        if kind := self.ties.get(choice):
            return tie_remark(assessment, kind, [choice])
        if gift := assessment.gifts.get(choice.action):
            return gift.reason
        figure = cost(assessment, choice)
        if found := self.contrast(choice, figure):
            return found
        if (plain := compare(self.view, _card(self.chosen), _card(choice))).is_concrete:
            return Statement("hint.and-on-the-cards", figure=figure, objection=plain.objection)
        return Statement("hint.no-single-cause", figure=figure)
