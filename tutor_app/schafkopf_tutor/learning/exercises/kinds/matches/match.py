"""A match: who deals next, is it over, and what is the final score?"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.match import Match
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import (
    clockwise,
    figure_choices,
    seat_choices,
    seat_id,
    seat_of,
)
from schafkopf_tutor.learning.exercises.kinds.basis.round_table import round_table
from schafkopf_tutor.learning.exercises.kinds.matches.score_sheet import (
    PASSED,
    random_sheet,
    read_sheet,
    score_sheet,
    scores,
)
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, RuleModel
from schafkopf_tutor.learning.exercises.rule_model_talk import leaders
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Scene, Tag

GO_ON, DRAW = "go-on", "draw"


class _AboutMatch(Question):
    """Players are numbered clockwise from the learner, who is 0."""

    section = "ask-match"
    shape = "choice"
    topics = ("match",)
    card_fields = ()

    @property
    def can_be_explored(self) -> bool:
        return False


class NextDeal(_AboutMatch):
    ask: Literal["next-deal"]
    dealer: int
    """Of the deal that has just ended."""
    passed: bool = False
    role: Literal["dealer", "forehand"] = "dealer"

    def check(self) -> None:
        self.check_seat(self.dealer, "dealer")
        self.answer_by(ENGINE)

    @cached_property
    def match(self) -> Match:
        line = PASSED if self.passed else "0 " * self.table.seats
        match = read_sheet(self.table, (line,), "passed")
        return replace(match, first_forehand=(self.dealer + 1) % self.table.seats)

    def answer_by(self, model: RuleModel) -> Answer:
        who = model.next_dealer if self.role == "dealer" else model.next_forehand
        return Answer(seat_id(who(self.match)))

    def facts(self) -> Facts:
        return {"last": Seat(self.dealer)}

    def prompt(self) -> Statement:
        return self.say(f"{self.role}-prompt", end=self.say("passed" if self.passed else "played"))

    def choices(self) -> Mapping[str, Statement]:
        return seat_choices(clockwise(self.table, self.learner))

    def layout(self, words: Wording, solved: bool) -> Scene:
        says = dict.fromkeys(range(self.table.seats) if self.passed else (), words("move.pass"))
        tags = {self.dealer: Tag(words("ask-match.has-dealt"))}
        if solved:
            tags[ENGINE.next_dealer(self.match)] = Tag(words("seating.dealer"), "declarer")
            tags[ENGINE.next_forehand(self.match)] = Tag(words("seating.forehand"), "declarer")
        return Scene(felt=round_table(self.table, self.learner, words, says, tags))

    def explanation(self) -> tuple[Statement, ...]:
        return (
            self.say("deals", who=Seat(ENGINE.next_dealer(self.match))),
            self.say("leads", who=Seat(ENGINE.next_forehand(self.match))),
        )

    def hints(self) -> tuple[Statement, ...]:
        said = [self.say("hint-deal")]
        if self.role == "forehand":
            said.append(self.say("hint-forehand"))
        return tuple(said)

    def correction(self, answer: Answer) -> Statement:
        return self.say("not-this-one", who=seat_of(answer.choice), rule=self.hints()[-1])

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {
            "dealer": rng.randrange(game.rules.seats),
            "passed": rng.random() < 0.4,
            "role": rng.choice(("dealer", "forehand")),
        }


class OnSheet(_AboutMatch):
    sheet: Annotated[tuple[str, ...], Field(min_length=1, max_length=40)]
    """A line for each deal: what each player won or lost, or ``passed``."""

    @cached_property
    def match(self) -> Match:
        return read_sheet(self.table, self.sheet, "sheet")

    def check(self) -> None:
        self.answer_by(ENGINE)

    def facts(self) -> Facts:
        match = self.match
        return {
            "games": match.games_played,
            "length": self.table.match_length,
            "top": tuple(map(Seat, leaders(match))),
            "best": max(match.totals),
            "pot": match.pot,
        }

    def layout(self, words: Wording, solved: bool) -> Scene:
        pot = (words("seating.pot", pot=self.match.pot),) if self.match.pot else ()
        banner = (words("ask-match.banner", deals=len(self.sheet)), *pot)
        return Scene(banner=banner, sheets=(score_sheet(self.match, words),))


class MatchWinner(OnSheet):
    ask: Literal["match-winner"]

    def answer_by(self, model: RuleModel) -> Answer:
        winners = model.match_winners(self.match)
        return Answer(DRAW if winners[1:] else seat_id(winners[0]) if winners else GO_ON)

    def prompt(self) -> Statement:
        return self.say("winner-prompt")

    def choices(self) -> Mapping[str, Statement]:
        winners = seat_choices(clockwise(self.table, self.learner), "ask-match.wins")
        return {**winners, DRAW: self.say(DRAW), GO_ON: self.say(GO_ON)}

    def explanation(self) -> tuple[Statement, ...]:
        if self.match.games_played < self.table.match_length:
            return (self.say("too-few"),)
        return (self.say("won" if self.match.is_over else "tied"),)

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint-length"), self.say("hint-games"))

    def correction(self, answer: Answer) -> Statement:
        if not self.match.is_over:
            return self.explanation()[0]
        return self.say("is-over" if answer.choice == GO_ON else "look-at-totals")

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        games = game.rules.match_length + rng.choice((-2, -1, 0, 0, 0, 0))
        return {"sheet": random_sheet(game.rules, games, rng)}


class FinalScore(OnSheet):
    """The learner's, with his share of what is left in the pot."""

    ask: Literal["final-score"]

    def check(self) -> None:
        if not (self.match.is_over and self.match.pot):
            raise content_error("ask-match.needs-pot", "sheet")

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(self.match.totals[self.learner]))

    def prompt(self) -> Statement:
        return self.say("score-prompt")

    def choices(self) -> Mapping[str, Statement]:
        own, share = scores(self.match)[self.learner], self.match.pot // self.table.seats
        figures = (own + share * count for count in range(-1, self.table.seats + 1))
        return figure_choices(figures, "ask-price.signed")

    def explanation(self) -> tuple[Statement, ...]:
        own, total = scores(self.match)[self.learner], self.match.totals[self.learner]
        return (self.say("shared", share=total - own, total=total),)

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint-pot"),)

    def correction(self, answer: Answer) -> Statement:
        return self.say("hint-pot")

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {"sheet": random_sheet(game.rules, game.rules.match_length, rng)}
