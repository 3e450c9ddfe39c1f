"""Keeping count of the card points while the deal runs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, Literal

from schafkopf.cards import count_points
from schafkopf.knowledge.count import Tracker
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.results import points_to_win, schneider_limit
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_choices, figure_of
from schafkopf_tutor.learning.exercises.kinds.basis.felt import OnFelt
from schafkopf_tutor.learning.exercises.kinds.basis.position import numbered_tricks
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Row, Scene, faces


class _Score(OnFelt):
    section = "ask-score"
    shape = "choice"
    topics = ()

    def check(self) -> None:
        super().check()
        known = self.tracker.sides
        is_hidden = self.table.has_blind and (self.learner in known.declarers - {self.declarer})
        if len(known.declarers | known.defenders) < self.table.seats or is_hidden or self.under:
            raise content_error("proof.needs-sides", "play")

    @cached_property
    def tracker(self) -> Tracker:
        return Tracker(self.view)

    @property
    def side(self) -> tuple[Seat, ...]:
        return tuple(map(Seat, sorted({self.learner, *self.tracker.sides.friends(self.learner)})))

    @property
    def points(self) -> int:
        return self.tracker.points_of(self.side)

    def facts(self) -> Facts:
        return {"side": self.side, "points": self.points}

    def sum_line(self) -> Statement:
        parts = [trick.points for trick in self.view.tricks if trick.winner in self.side]
        # What the tricks do not account for lies in the bury.
        if sum(parts) < self.points:
            parts.append(count_points(self.view.bury))
        name = "sum" if len(parts) > 1 else "total"
        return self.say(name, sum=" + ".join(map(str, parts)))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        rows = numbered_tricks(self.view, words)
        if self.view.bury:
            rows.append(Row(faces(self.view.bury), words("seating.bury"), small=True))
        return tuple(rows)

    def layout(self, words: Wording, solved: bool) -> Scene:
        banner = (*super().layout(words, solved).banner, words.say(self.say("side")))
        return Scene(banner=banner, rows=self.rows(words, solved))

    @property
    def is_dull(self) -> bool:
        return not self.points


class SidePoints(_Score):
    ask: Literal["side-points"]

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        rows = list(super().rows(words, solved))
        for place, trick in enumerate(() if solved else self.view.tricks):
            label = self.say("trick", number=place + 1, who=Seat(trick.winner))
            rows[place] = replace(rows[place], label=words.say(label))
        return tuple(rows)

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(self.points))

    def choices(self) -> Mapping[str, Statement]:
        return figure_choices(self.figures(2))

    def prompt(self) -> Statement:
        return self.say("points-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        return (self.sum_line(),)

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint-whose"), self.say("hint-values"))

    def correction(self, answer: Answer) -> Statement:
        return self.say("more" if figure_of(answer) < self.points else "fewer")


class PointsNeeded(_Score):
    ask: Literal["points-needed"]
    goal: Literal["win", "out-of-schneider"] = "win"

    def check(self) -> None:
        super().check()
        self.check_for_points()
        if self.target <= self.points:
            raise content_error("proof.already-won", "play")

    @property
    def is_declaring(self) -> bool:
        return self.declarer in self.side

    @property
    def target(self) -> int:
        if self.goal == "win":
            return points_to_win(self.is_declaring)
        limit = schneider_limit(self.table, declarers_won=not self.is_declaring)
        return 0 if limit is None else limit + 1

    def facts(self) -> Facts:
        return {**super().facts(), "target": self.target, "needed": self.target - self.points}

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(self.target - self.points))

    def choices(self) -> Mapping[str, Statement]:
        return figure_choices(self.figures(1, least=1))

    def prompt(self) -> Statement:
        return self.say(f"{self.goal}-prompt")

    @property
    def _rule(self) -> Statement:
        return self.say(f"{self.goal}-{'declaring' if self.is_declaring else 'defending'}")

    def explanation(self) -> tuple[Statement, ...]:
        return (self.sum_line(), self._rule, self.say("needed"))

    def hints(self) -> tuple[Statement, ...]:
        return (self._rule, self.sum_line())

    def correction(self, answer: Answer) -> Statement:
        reached = self.points + figure_of(answer)
        return self.say("short" if reached < self.target else "beyond", reached=reached)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {**super().dealt(game, rng), "goal": rng.choice(["win", "win", "out-of-schneider"])}
