"""How likely is a hand, or help from the blind?"""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from random import Random
from typing import Any, ClassVar, Literal

from schafkopf.cards import Cards
from schafkopf.knowledge import odds
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.text import formats
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_choices, figure_of
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import AtAnyTable
from schafkopf_tutor.learning.exercises.proof import percent
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel, Topic
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import CardList, check_count
from schafkopf_tutor.shared.scene import Answer, Row, Scene, Sheet, faces

_ESTIMATES = (1, 3, 10, 20, 35, 50, 65, 80, 95)
"""Far enough apart that a fair guess finds the right one."""
_FULL_BAR = 20


class _AboutChance(AtAnyTable):
    section = "ask-chance"
    shape = "choice"
    topics: ClassVar[tuple[Topic, ...]] = ()

    least: int = 1
    most: int | None = None

    @property
    def chances(self) -> odds.Distribution:
        raise NotImplementedError

    @property
    def counts(self) -> range:
        return range(self.least, len(self.chances) if self.most is None else self.most + 1)

    def check(self) -> None:
        if not (self.counts and self.least >= 0 and self.counts[-1] < len(self.chances)):
            raise content_error("content-blind.no-such-count", "least", most=len(self.chances) - 1)

    @property
    def percent(self) -> int:
        return percent(sum((self.chances[count] for count in self.counts), Fraction()))

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(self.percent))

    def facts(self) -> Facts:
        name = "exactly" if len(self.counts) == 1 else "from-to" if self.most else "at-least"
        many = Statement(f"{self.section}.{name}", least=self.least, most=self.counts[-1])
        return {
            "many": many,
            "percent": self.percent,
            "last": self.least if self.most is None else self.most,
        }

    def choices(self) -> Mapping[str, Statement]:
        right, rng = self.percent, Random(self.fingerprint)
        # Round figures would give the exact one away.
        rough = (it + rng.randint(-2, 2) * (it >= 10) for it in _ESTIMATES)
        apart = [it for it in rough if abs(it - right) > min(9, max(it, right) // 2)]
        figures = sorted((right, *rng.sample(apart, 3)))
        return figure_choices(figures, "ask-chance.percent")

    def layout(self, words: Wording, solved: bool) -> Scene:
        sheets = (self._sheet(words),) if solved else ()
        banner = (words(f"preset.{self.table.preset}"),)
        return Scene(banner=banner, rows=self.rows(words, solved), sheets=sheets)

    def _sheet(self, words: Wording) -> Sheet:
        def line(count: int, chance: Fraction) -> tuple[str, str]:
            figure = formats.percent(float(chance), words.language, 1)
            if chance and not round(chance, 3):
                least = formats.percent(0.001, words.language, 1)
                figure = words.say(self.say("next-to-none", least=least))
            bar = ("█" if count in self.counts else "░") * ceil(_FULL_BAR * chance)
            return (f"{count} {bar}", figure)

        lines = tuple(line(count, chance) for count, chance in enumerate(self.chances))
        return Sheet(words.say(self.say("sheet")), lines)

    def correction(self, answer: Answer) -> Statement:
        return self.say("rarer" if figure_of(answer) > self.percent else "more-often")

    @property
    def is_dull(self) -> bool:
        return not 2 <= self.percent <= 98


class HandChance(_AboutChance):
    """Of being dealt from `least` to `most` of `cards`; without `cards`, of the trumps."""

    card_fields = ("cards",)

    ask: Literal["hand-chance"]
    cards: CardList = ()

    @property
    def wanted(self) -> Cards:
        return self.cards or self.game.order.trumps

    @property
    def chances(self) -> odds.Distribution:
        return odds.in_hand(self.table, self.wanted)

    def prompt(self) -> Statement:
        name = "cards-prompt" if self.cards else "trumps-prompt"
        return self.say(name, size=self.table.hand_size)

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        if self.cards:
            return (Row(faces(self.cards), id="cards"),)
        label = words.say(self.say("trumps", count=len(self.wanted), deck=len(self.table.deck)))
        half = (len(self.wanted) + 1) // 2
        top, rest = faces(self.wanted[:half]), faces(self.wanted[half:])
        return (Row(top, label, small=True), Row(rest, small=True))

    def explanation(self) -> tuple[Statement, ...]:
        return (self.say("of-100-hands"),)

    def hints(self) -> tuple[Statement, ...]:
        whole, tenth = divmod(round(10 * odds.mean(self.chances)), 10)
        return (self.say("hint-mean", whole=whole, tenth=tenth, count=len(self.wanted)),)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        cards = game.order.trumps[: rng.choice((0, 0, 2, 4, 8))]
        return {"cards": cards, "least": rng.randint(1, min(len(cards) or 5, 3 + 2 * (not cards)))}


class BlindChance(_AboutChance):
    """That the blind brings `hand` from `least` to `most` trumps."""

    card_fields = ("hand",)

    ask: Literal["blind-chance"]
    hand: CardList

    def check(self) -> None:
        self.check_has_blind()
        check_count(self.hand, self.table.hand_size, "hand")
        super().check()

    @property
    def _trumps(self) -> int:
        return len(self.game.order.select(self.hand, TRUMP))

    @property
    def chances(self) -> odds.Distribution:
        return odds.trumps_in_blind(self.table, self._trumps)

    def prompt(self) -> Statement:
        return self.say("blind-prompt")

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        order = self.game.order
        return (Row(faces(order.sort(self.hand), order), words("exercise.your-hand"), id="hand"),)

    def explanation(self) -> tuple[Statement, ...]:
        return (*self.hints(), self.say("of-100-blinds"))

    def hints(self) -> tuple[Statement, ...]:
        out, unseen = (
            len(self.game.order.trumps) - self._trumps,
            len(self.table.deck) - len(self.hand),
        )
        return (self.say("hint-unseen", count=self._trumps, out=out, unseen=unseen),)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {
            "hand": sample(game.rules.deck, game.rules.hand_size, rng),
            "least": rng.randint(1, 2),
        }
