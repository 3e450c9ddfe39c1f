"""What passed hands do to a match."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from schafkopf.rules.actions import Pass, Phase, Pick, Volunteer
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.match import Match
from schafkopf.rules.ruleset import AllPass
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_choices, figure_of
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import AtAnyTable
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import one_or_many
from schafkopf_tutor.shared.scene import Answer, Scene

Outcome = Literal["picked", "played", "passed"]


class _AboutMatch(AtAnyTable):
    section = "ask-passed-hands"
    shape = "choice"
    topics = ()
    card_fields = ()

    deals: Annotated[
        tuple[Outcome, ...], Field(min_length=1, max_length=8), BeforeValidator(one_or_many)
    ]

    def check(self) -> None:
        if self.table.all_pass is not AllPass.BOCK:
            self.check_has_blind()
        if self.table.all_pass is AllPass.FORCED_PICK:
            raise content_error("content-blind.nobody-passes", "options")
        if len(self.deals) >= self.table.match_length:
            raise content_error(
                "content-blind.match-is-over", "deals", count=self.table.match_length
            )

    @cached_property
    def match(self) -> Match:
        """Played out by the engine; which cards fall makes no difference."""
        match = Match(self.table)
        for seed, outcome in enumerate(self.deals):
            deal = match.next_deal(seed)
            wish = Pick() if self.table.has_picking else Volunteer()
            while deal.phase in (Phase.DOUBLING, Phase.AUCTION):
                is_first = deal.phase is Phase.AUCTION and deal.to_move == 0
                deal = deal.apply(wish if is_first and outcome != "passed" else Pass())
            while deal.to_move is not None:
                view = deal.view(deal.to_move)
                deal = deal.apply(next(it for it in view.candidates() if not view.refusal(it)))
            match = match.after(deal)
        return match

    def facts(self) -> Facts:
        return {
            "passed": self.deals.count("passed"),
            "played": self.match.games_played,
            "length": self.table.match_length,
            "figure": figure_of(self.solution),
        }

    def _told(self, outcome: Outcome) -> Statement:
        return Statement(f"{self.section}.{outcome}")

    def choices(self) -> Mapping[str, Statement]:
        return figure_choices(self.figures(step=1, count=5))

    def layout(self, words: Wording, solved: bool) -> Scene:
        steps = (
            words.say(self.say("deal", number=number, outcome=self._told(outcome)))
            for number, outcome in enumerate(self.deals, start=1)
        )
        return Scene(banner=(words(f"preset.{self.table.preset}"), *steps))

    def hints(self) -> tuple[Statement, ...]:
        return (self.say(f"rule-{self.table.all_pass}"),)

    def correction(self, answer: Answer) -> Statement:
        return self.hints()[0]

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        if game.rules.has_picking:
            return {"deals": rng.choices(("picked", "passed"), k=rng.randint(3, 5))}
        return {"deals": rng.choices(("played", "passed"), (3, 1), k=rng.randint(3, 6))}

    @property
    def is_dull(self) -> bool:
        return "passed" not in self.deals


class DoubledHands(_AboutMatch):
    ask: Literal["doubled-hands"]

    def check(self) -> None:
        super().check()
        if not self.table.doubled_per_pass:
            raise content_error("content-blind.needs-option", "options", name="all_pass: doubler")

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(self.match.doublers))

    def prompt(self) -> Statement:
        return self.say("doubled-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        queued = self.deals.count("passed") * self.table.doubled_per_pass
        name = "doubled" if self.table.has_picking else "bock"
        return (self.say(name, queued=queued, used=queued - self.match.doublers),)


class HandsLeft(_AboutMatch):
    ask: Literal["hands-left"]

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(self.table.match_length - self.match.games_played))

    def prompt(self) -> Statement:
        return self.say("left-prompt")

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint-length"), *super().hints())

    def correction(self, answer: Answer) -> Statement:
        return self.say("length-and-rule", rule=self.hints()[-1])

    def explanation(self) -> tuple[Statement, ...]:
        return (self.hints()[-1], self.say("left"))
