"""Who has won, and by how much?"""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from schafkopf.cards import TOTAL_POINTS, count_points
from schafkopf.rules.facts import Statement, in_words
from schafkopf.rules.game import Game
from schafkopf.rules.results import WINNING_POINTS, Verdict, schneider_limit
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.cards.points import addition, with_points
from schafkopf_tutor.learning.exercises.kinds.money.outcome import (
    CardPoints,
    check_outcome,
    house_limits,
    random_outcome,
    took,
)
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error, invalid
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Answer, Face, Row, Scene

_PLAIN = ("won", "lost")
_RESULTS = ("won-schwarz", "won-schneider", *_PLAIN, "lost-schneider", "lost-schwarz")


class Result(Question):
    """Give the learner's side its `points`, or the `cards` that it took. A bury is among them."""

    section = "ask-result"
    shape = "choice"
    topics = ("result",)
    card_fields = ("cards",)

    ask: Literal["result"]
    side: Literal["declarers", "defenders"] = "declarers"
    points: CardPoints | None = None
    tricks: int | None = None
    cards: CardList = ()
    only_winner: bool = False
    """Leaves Schneider and Schwarz out, for learners who have not met them."""

    def check(self) -> None:
        contract, seats, found = self.contract, self.table.seats, len(self.cards)
        if not (contract.is_played_out and contract.has_sides):
            raise invalid("not-by-points", "contract", game=contract)
        if (self.points is None) != bool(self.cards) or (self.cards and self.tricks is not None):
            raise invalid("points-or-cards")
        if found and (found - self._buried) % seats:
            if self._buried:
                buried = in_words(self._buried)
                raise content_error("ask-result.needs-bury", "cards", count=seats, buried=buried)
            raise invalid("whole-tricks", "cards", count=seats, found=found)
        if self.own[1] is None and contract.is_by_tricks:
            raise invalid("missing-key", name="tricks")
        check_outcome(self.table, *self._turned(*self.own))

    @property
    def _buried(self) -> int:
        return self.table.blind_size if self.side == "declarers" else 0

    @property
    def own(self) -> tuple[int, int | None]:
        """The points and tricks of the learner's side."""
        if self.points is None:
            return count_points(self.cards), (len(self.cards) - self._buried) // self.table.seats
        return self.points, self.tricks

    def _turned(self, points: int, tricks: int | None) -> tuple[int, int | None]:
        """From the learner's side to the declaring side."""
        if self.side == "declarers":
            return points, tricks
        return TOTAL_POINTS - points, None if tricks is None else self.table.hand_size - tricks

    def verdict_by(self, model: RuleModel) -> Verdict:
        points, tricks = self.own
        if self.cards:
            points = sum(map(model.points, self.cards))
        return model.verdict(self.game, *self._turned(points, tricks))

    def answer_by(self, model: RuleModel) -> Answer:
        verdict = self.verdict_by(model)
        extra = "-schwarz" if verdict.schwarz else "-schneider" if verdict.schneider else ""
        outcome = "won" if verdict.won == (self.side == "declarers") else "lost"
        return Answer(outcome if self._is_plain else outcome + extra)

    @property
    def _is_plain(self) -> bool:
        return self.only_winner or self.contract.is_by_tricks

    @property
    def _is_bury_lost(self) -> bool:
        points, tricks = self._turned(*self.own)
        return self.table.bury_needs_trick and tricks == 0 and points > 0

    def facts(self) -> Facts:
        points, tricks = self._turned(*self.own)
        declarers = 0 if self._is_bury_lost else points
        return {
            "points": self.own[0],
            "declarers": declarers,
            "defenders": TOTAL_POINTS - declarers,
            "declarers_free": (schneider_limit(self.table, declarers_won=False) or 0) + 1,
            "defenders_free": self.table.defenders_schneider_at + 1,
            "taken": tricks or 0,
            "size": self.table.hand_size,
        }

    def prompt(self) -> Statement:
        taken = self.say("took-these") if self.cards else took(*self.own)
        has_bury = self._buried and (self.cards or self.tricks != 0)
        return self.say("prompt-with-bury" if has_bury else "prompt", took=taken)

    def choices(self) -> Mapping[str, Statement]:
        return {name: self.say(name) for name in (_PLAIN if self._is_plain else _RESULTS)}

    def layout(self, words: Wording, solved: bool) -> Scene:
        banner = [words(f"ask-result.you-{self.side}")]
        if self.contract.is_by_tricks:
            banner.insert(0, words.label(self.contract))
        elif not self.only_winner:
            banner += map(words.say, house_limits(self.table))
        return Scene(banner=tuple(banner), rows=self.rows(words, solved))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        if self.cards:
            return (with_points(self.cards, solved),)
        pile = (Face(None),) * (self.tricks or 0)
        return (Row(pile, words("ask-result.your-tricks"), small=True),) if pile else ()

    @property
    def _trick_rule(self) -> str:
        return "tout" if self.contract.tout else "bettel"

    def explanation(self) -> tuple[Statement, ...]:
        verdict, (points, _) = self.verdict_by(ENGINE), self.own
        if self.contract.is_by_tricks:
            return (self.say(f"{self._trick_rule}-{'won' if verdict.won else 'lost'}"),)
        losers = "defenders" if verdict.won else "declarers"
        lines = [self.say("sum", sum=addition(self.cards))] if self.cards and points else []
        if self._is_bury_lost:
            lines.append(self.say("bury-lost"))
        lines.append(self.say(f"{losers}-lose"))
        if self.only_winner:
            return tuple(lines)
        if schneider_limit(self.table, verdict.won) is None:
            return (*lines, self.say("never-schneider"))
        lines.append(self.say(f"{losers}-{'schneider' if verdict.schneider else 'free'}"))
        if verdict.schwarz:
            lines.append(self.say(f"schwarz-{self.table.schwarz}"))
        elif points in (0, TOTAL_POINTS):
            lines.append(self.say("empty-trick" if self.table.schwarz else "not-schwarz-here"))
        return tuple(lines)

    def hints(self) -> tuple[Statement, ...]:
        if self.contract.is_by_tricks:
            return (self.say(f"hint-{self._trick_rule}"), self.say("hint-taken"))
        limits = "hint-one-limit" if self.table.declarers_schneider_at is None else "hint-limits"
        rule = "hint-winning" if self.only_winner else limits
        return (self.say(rule, winning=WINNING_POINTS), self.say("hint-both"))

    def correction(self, answer: Answer) -> Statement:
        given, right = answer.choice or "", self.solution.choice or ""
        if self.contract.is_by_tricks:
            return self.say(f"hint-{self._trick_rule}")
        if given.startswith("won") != right.startswith("won"):
            return self.say(f"needed-by-{self.side}")
        if "schwarz" in given:
            return self.say(f"not-schwarz-{self.table.schwarz or 'here'}")
        if "schwarz" in right:
            return self.say("even-more")
        won = self.verdict_by(ENGINE).won
        if schneider_limit(self.table, won) is None:
            return self.say("never-schneider")
        return self.say(f"look-at-{'defenders' if won else 'declarers'}")

    def variations(self) -> Mapping[str, tuple[Statement, dict[str, Any]]]:
        other = "defenders" if self.side == "declarers" else "declarers"
        found: dict[str, tuple[Statement, dict[str, Any]]] = {}
        is_fixed = self.points is None or self.contract.is_by_tricks
        for step in () if is_fixed else (-10, -1, 1, 10):
            # No pile is worth 1 or 119, and the very ends depend on the tricks.
            points = min(max(self.own[0] + step, 2), TOTAL_POINTS - 2)
            found[f"points{step:+}"] = (
                self.say("step", step=step),
                {"points": points, "tricks": None},
            )
        return {**found, "side": (self.say("change-sides"), {"side": other})}

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        outcome = random_outcome(game, rng)
        if rng.random() < 0.5:
            return outcome
        points, tricks = TOTAL_POINTS - outcome["points"], game.rules.hand_size - outcome["tricks"]
        return {"side": "defenders", "points": points, "tricks": tricks}
