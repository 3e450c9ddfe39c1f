"""What does each seat win or lose at a table with a blind?"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from schafkopf.cards import TOTAL_POINTS, Rank
from schafkopf.rules.actions import BLITZES
from schafkopf.rules.bill import Line, doublings, total
from schafkopf.rules.contracts import Team
from schafkopf.rules.facts import Statement, in_words
from schafkopf.rules.game import Game
from schafkopf.rules.results import WINNING_POINTS, verdict
from schafkopf.rules.ruleset import AllPass, Partnering
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.blind_deals import picker_call
from schafkopf_tutor.learning.exercises.choices import figure_of
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import AtAnyTable
from schafkopf_tutor.learning.exercises.kinds.money import bills
from schafkopf_tutor.learning.exercises.kinds.money.outcome import CardPoints
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, Misconception, RuleModel
from schafkopf_tutor.shared.content.faults import content_error, invalid
from schafkopf_tutor.shared.scene import Answer, Face, Row, Scene, Sheet

Role = Literal["picker", "partner", "opponent"]
_SIDES: Mapping[Role, tuple[int, int]] = {"picker": (0, 2), "partner": (2, 0), "opponent": (2, 3)}
"""The picker's seat and the partner's, with the learner at seat 0."""
_AMOUNTS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192)
_STEPS = (25, 45, 75, 95)
_CLOSE_CALLS = (30, 31, 60, 61, 90, 91)
_MOST_IN_A_TRICK = 54


class Share(AtAnyTable):
    section = "ask-share"
    shape = "choice"
    topics = ("share",)
    card_fields = ()

    ask: Literal["share"]
    role: Role = "picker"
    points: CardPoints
    """Of the picker's side, with the bury where it counts."""
    tricks: Annotated[int, Field(ge=0)]
    own_jack: bool = False
    cracks: Annotated[int, Field(ge=0, le=2)] = 0
    doubler: bool = False
    blitz: bool = False

    def check(self) -> None:
        table, team = self.table, self.game.contract.definition.team
        if not table.has_blind:
            raise content_error("content-blind.needs-blind", "rules")
        if not self.game.contract.has_sides:
            raise content_error("content-blind.needs-picker", "contract")
        if team is Team.ALONE and table.partnering is Partnering.LOW_TRUMP:
            raise content_error("content-blind.never-alone", "contract")
        if self.own_jack and team is not Team.FIXED_CARD:
            raise content_error("content-blind.needs-jack", "own_jack")
        if self.role == "partner" and len(self._side) == 1:
            raise content_error("content-blind.no-partner", "role")
        if self.cracks and not table.max_kontras:
            raise content_error("content-blind.needs-option", "cracks", name="cracking")
        if self.blitz and not table.may_blitz:
            raise content_error("content-blind.needs-option", "blitz", name="blitz")
        if self.doubler and table.all_pass is not AllPass.DOUBLER:
            raise content_error("content-blind.needs-option", "doubler", name="all_pass: doubler")
        buried = (
            table.blind_size * Rank.ACE.points if self.tricks or not table.bury_needs_trick else 0
        )
        least = TOTAL_POINTS - (table.hand_size - self.tricks) * _MOST_IN_A_TRICK
        if not least <= self.points <= self.tricks * _MOST_IN_A_TRICK + buried:
            raise invalid("impossible-points", "points", points=self.points)

    @property
    def _side(self) -> tuple[int, ...]:
        has_partner = self.game.contract.has_partner and not self.own_jack
        return _SIDES[self.role][: 2 if has_partner else 1]

    @property
    def _won(self) -> bool:
        return verdict(self.game, self.points, self.tricks).won

    @property
    def _doublings(self) -> tuple[Line, ...]:
        queens = BLITZES["black"].blitz if self.blitz else ()
        return doublings((), (1, self._side[0])[: self.cracks], self.doubler, queens)

    def _lines(self, model: RuleModel) -> tuple[Line, ...]:
        return model.picker_price(self.game, self.points, self.tricks) + self._doublings

    def _payout(self, model: RuleModel) -> tuple[int, ...]:
        value = total(self._lines(model)) * (1 if self._won else -1)
        return model.picker_shares(value, self.table.seats, self._side)

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(f"{self._payout(model)[0]:+}")

    def facts(self) -> Facts:
        return {"points": self.points, "others": self.table.seats - len(self._side)}

    def prompt(self) -> Statement:
        role = "alone" if self.role == "picker" and len(self._side) == 1 else self.role
        role = "picker" if self.own_jack and role == "alone" else role
        question = self.say("ask-tokens" if self.table.for_tokens else "ask")
        return self.say(f"prompt-{role}", question=question)

    def choices(self) -> Mapping[str, Statement]:
        answers = (self.solution, *map(self.answer_by, self.misconceptions()))
        amounts = dict.fromkeys(abs(figure_of(answer)) for answer in answers)
        # A run of four with the right one anywhere in it, each with both signs.
        place = _AMOUNTS.index(next(iter(amounts))) - Random(self.fingerprint).randrange(4)
        shown = list({**amounts, **dict.fromkeys(_AMOUNTS[max(place, 0) :])})[:4]
        signed = sorted(sign * amount for amount in shown for sign in (1, -1))
        return {f"{amount:+}": Statement("ask-price.signed", figure=amount) for amount in signed}

    def layout(self, words: Wording, solved: bool) -> Scene:
        table = self.table
        banner = [words(f"preset.{table.preset}")]
        if table.partnering is Partnering.NOBODY:
            banner.append(words.say(self.say("players", count=in_words(table.seats))))
        else:
            banner.append(words.label(self.contract))
        if self.own_jack:
            banner.append(words.say(self.say("own-jack")))
        if table.double_on_the_bump and not table.for_tokens:
            banner.append(words.say(self.say("bump")))
        banner += [words.say(line.what) for line in self._doublings]
        sheets = self._sheets(words) if solved else ()
        return Scene(banner=tuple(banner), rows=self.rows(words, solved), sheets=sheets)

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        name = "took" if self.tricks else "took-none"
        label = words.say(self.say(name, tricks=self.tricks, size=self.table.hand_size))
        if not self.tricks:
            return (Row((Face(None),) * self.table.hand_size, label, small=True),)
        return (Row((Face(None),) * self.tricks, label, small=True),)

    def _sheets(self, words: Wording) -> tuple[Sheet, ...]:
        payout = self._payout(ENGINE)
        seats = {**dict(zip(("picker", "partner"), self._side, strict=False)), "opponent": 1}
        lines = (
            (words.say(self.say(f"line-{role}")), bills.signed(words, payout[at]))
            for role, at in seats.items()
        )
        bill = bills.price_sheet(self._lines(ENGINE), words, "ask-share.one-share")
        return (bill, Sheet(words.say(self.say("seats")), tuple(lines)))

    def _split(self) -> Statement:
        if len(self._side) == 1:
            return self.say("split-alone")
        is_even = self.table.seats == 2 * len(self._side)
        return self.say("split-even" if is_even else "split-two-to-one")

    def explanation(self) -> tuple[Statement, ...]:
        return (self.say("won" if self._won else "lost", needed=WINNING_POINTS), self._split())

    def hints(self) -> tuple[Statement, ...]:
        scale = self.say("hint-home" if self.table.for_tokens else "hint-scale")
        return (scale, self._split(), self.say("hint-value", value=total(self._lines(ENGINE))))

    def oversights(self, answer: Answer, ideas: Sequence[Misconception]) -> list[Statement]:
        right, explained = figure_of(self.solution), [self._lines(idea) for idea in ideas]
        return bills.oversights(self._lines(ENGINE), right, figure_of(answer), explained)

    def correction(self, answer: Answer) -> Statement:
        amount, right = figure_of(answer), figure_of(self.solution)
        if amount * right < 0:
            return self.say("wrong-side", needed=WINNING_POINTS)
        return self.say("too-much" if abs(amount) > abs(right) else "too-little", size=abs(amount))

    def variations(self) -> Mapping[str, tuple[Statement, dict[str, Any]]]:
        size = self.table.hand_size
        outcomes = [(0, 0), *((it, _usual_tricks(it, size)) for it in _STEPS), (TOTAL_POINTS, size)]
        labels = {0: "try-none", size: "try-all"}
        return {
            f"points-{points}": (
                self.say(labels.get(tricks, "try-points"), points=points),
                {"points": points, "tricks": tricks},
            )
            for points, tricks in outcomes
        }

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        rules, size = game.rules, game.rules.hand_size
        points = rng.choice((rng.choice(_CLOSE_CALLS), rng.randint(15, 105)))
        tricks = _usual_tricks(points, size)
        if rng.random() < 0.2:
            points, tricks = rng.choice(((0, 0), (TOTAL_POINTS, size), (TOTAL_POINTS, size - 1)))
        contract = game.contract if game.contract.has_sides else picker_call(game, rng)[1]
        return {
            "contract": contract,
            "role": rng.choice(("picker", "picker", "partner", "opponent")),
            "points": points,
            "tricks": tricks,
            "own_jack": contract.definition.team is Team.FIXED_CARD and rng.random() < 0.3,
            "cracks": rng.randint(0, rules.max_kontras or 0),
            "doubler": rules.all_pass is AllPass.DOUBLER and rng.random() < 0.5,
            "blitz": rules.may_blitz and rng.random() < 0.5,
        }


def _usual_tricks(points: int, size: int) -> int:
    return min(max(round(points * size / TOTAL_POINTS), 1), size - 1)
