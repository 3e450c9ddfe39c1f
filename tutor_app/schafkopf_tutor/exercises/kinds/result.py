"""Who has won, and by how much?"""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from schafkopf.cards import TOTAL_POINTS, Cards, count_points
from schafkopf.rules.contracts import Kind
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.results import WINNING_POINTS, Verdict, schneider_limit
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.content.faults import invalid
from schafkopf_tutor.content.fields import CardList
from schafkopf_tutor.exercises.kinds.points import addition, with_points
from schafkopf_tutor.exercises.question import Question
from schafkopf_tutor.exercises.reading import ENGINE, Facts, Reading
from schafkopf_tutor.scene import Answer, Face, Row, Scene

CardPoints = Annotated[int, Field(ge=0, le=TOTAL_POINTS)]
_PLAIN = ("won", "lost")
_RESULTS = ("won-schwarz", "won-schneider", *_PLAIN, "lost-schneider", "lost-schwarz")
_CLOSE_CALLS = (29, 30, 31, 59, 60, 61, 89, 90, 91)


@cache
def _piles(deck: Cards) -> frozenset[tuple[int, int]]:
    """Each number of cards, with each sum that so many can have."""
    piles = {(0, 0)}
    for card in deck:
        piles |= {(count + 1, points + card.points) for count, points in piles}
    return frozenset(piles)


def check_outcome(rules: Rules, points: int, tricks: int | None) -> None:
    if tricks is None and points in (0, TOTAL_POINTS):
        raise invalid("needs-tricks", "points", points=points)
    counts = range(rules.hand_size + 1) if tricks is None else (tricks,)
    if not any((count * rules.seats, points) in _piles(rules.deck) for count in counts):
        raise invalid("impossible-points", "points", points=points)


def took(points: int, tricks: int | None) -> Statement:
    if tricks is None:
        return Statement("ask-result.took-points", points=points)
    return Statement(
        "ask-result.took-tricks" if tricks else "ask-result.took-none", points=points, tricks=tricks
    )


def random_outcome(game: Game, rng: Random) -> dict[str, Any]:
    size = game.rules.hand_size
    if rng.random() < 0.2:
        points, tricks = rng.choice(
            ((0, 0), (0, 1), (TOTAL_POINTS, size), (TOTAL_POINTS, size - 1))
        )
        return {"points": points, "tricks": tricks}
    points = rng.choice((rng.choice(_CLOSE_CALLS), rng.randint(15, 105)))
    tricks = round(points * size / TOTAL_POINTS) + rng.randint(-1, 1)
    return {"points": points, "tricks": min(max(tricks, 1), size - 1)}


class Result(Question):
    """Give the learner's side its `points`, or the `cards` that it took."""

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
        contract = self.game.contract
        if contract.tout or contract.kind in (Kind.BETTEL, Kind.SIE) or not contract.has_sides:
            raise invalid("not-by-points", "contract", game=contract)
        if (self.points is None) != bool(self.cards) or (self.cards and self.tricks is not None):
            raise invalid("points-or-cards")
        if len(self.cards) % self.table.seats:
            raise invalid("whole-tricks", "cards", count=self.table.seats, found=len(self.cards))
        check_outcome(self.table, *self.own)

    @property
    def own(self) -> tuple[int, int | None]:
        """The points and tricks of the learner's side."""
        if self.points is None:
            return count_points(self.cards), len(self.cards) // self.table.seats
        return self.points, self.tricks

    def verdict_by(self, reading: Reading) -> Verdict:
        points, tricks = self.own
        if self.cards:
            points = sum(map(reading.points, self.cards))
        if self.side == "defenders":
            points = TOTAL_POINTS - points
            tricks = None if tricks is None else self.table.hand_size - tricks
        return reading.verdict(self.game, points, tricks)

    def answer_by(self, reading: Reading) -> Answer:
        verdict = self.verdict_by(reading)
        extra = "-schwarz" if verdict.schwarz else "-schneider" if verdict.schneider else ""
        outcome = "won" if verdict.won == (self.side == "declarers") else "lost"
        return Answer(outcome if self.only_winner else outcome + extra)

    def facts(self) -> Facts:
        points = self.own[0]
        declarers = points if self.side == "declarers" else TOTAL_POINTS - points
        return {
            "points": points,
            "declarers": declarers,
            "defenders": TOTAL_POINTS - declarers,
            "declarers_free": (schneider_limit(self.table, declarers_won=False) or 0) + 1,
            "defenders_free": self.table.defenders_schneider_at + 1,
        }

    def prompt(self) -> Statement:
        taken = self.say("took-these") if self.cards else took(*self.own)
        return self.say("prompt", took=taken)

    def choices(self) -> Mapping[str, Statement]:
        return {name: self.say(name) for name in (_PLAIN if self.only_winner else _RESULTS)}

    def layout(self, words: Wording, solved: bool) -> Scene:
        return Scene(banner=(words(f"ask-result.you-{self.side}"),), rows=self.rows(words, solved))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        if self.cards:
            return (with_points(self.cards, solved),)
        pile = (Face(None),) * (self.tricks or 0)
        return (Row(pile, words("ask-result.your-tricks"), small=True),) if pile else ()

    def explanation(self) -> tuple[Statement, ...]:
        verdict, (points, _) = self.verdict_by(ENGINE), self.own
        losers = "defenders" if verdict.won else "declarers"
        lines = [self.say("sum", sum=addition(self.cards))] * bool(self.cards and points)
        lines.append(self.say(f"{losers}-lose"))
        if self.only_winner:
            return tuple(lines)
        lines.append(self.say(f"{losers}-{'schneider' if verdict.schneider else 'free'}"))
        if verdict.schwarz:
            lines.append(self.say(f"schwarz-{self.table.schwarz}"))
        elif points in (0, TOTAL_POINTS):
            lines.append(self.say("empty-trick"))
        return tuple(lines)

    def hints(self) -> tuple[Statement, ...]:
        rule = "hint-winning" if self.only_winner else "hint-limits"
        return (self.say(rule, winning=WINNING_POINTS), self.say("hint-both"))

    def correction(self, answer: Answer) -> Statement:
        given, right = answer.choice or "", self.solution.choice or ""
        if given.startswith("won") != right.startswith("won"):
            return self.say(f"needed-by-{self.side}")
        if "schwarz" in given:
            return self.say(f"not-schwarz-{self.table.schwarz or 'here'}")
        if "schwarz" in right:
            return self.say("even-more")
        losers = "defenders" if self.verdict_by(ENGINE).won else "declarers"
        return self.say(f"look-at-{losers}")

    def variations(self) -> Mapping[str, tuple[Statement, dict[str, Any]]]:
        other = "defenders" if self.side == "declarers" else "declarers"
        found: dict[str, tuple[Statement, dict[str, Any]]] = {}
        for step in () if self.points is None else (-10, -1, 1, 10):
            # No pile is worth 1 or 119, and the very ends depend on the tricks.
            points = min(max(self.own[0] + step, 2), TOTAL_POINTS - 2)
            found[f"points{step:+}"] = (
                self.say("step", step=step),
                {"points": points, "tricks": None},
            )
        return {**found, "side": (self.say("change-sides"), {"side": other})}

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {**random_outcome(game, rng), "side": rng.choice(("declarers", "defenders"))}
