"""Which cards are runners, and how many are paid?"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Literal

from schafkopf.cards import Card, Cards
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import call_refusal
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.results import Runners, least_runners, runner_trumps
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.money.outcome import USUAL
from schafkopf_tutor.learning.exercises.question import NONE, Question
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import (
    ENGINE,
    Facts,
    RuleModel,
    Topic,
    with_rules,
)
from schafkopf_tutor.shared.content.faults import ContentError, invalid
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL, CardList, check_count
from schafkopf_tutor.shared.scene import Answer, Mark, Row, Scene, faces

_MOST_COUNTS = 6


def _say(name: str, facts: Facts) -> Statement:
    return Statement(f"ask-runners.{name}", **facts)


class AboutSide(Question):
    """The declaring side's cards as dealt. The learner is the declarer."""

    section = "ask-runners"
    topics: ClassVar[tuple[Topic, ...]] = ("runners",)
    card_fields = ("hand", "partner")

    hand: CardList
    partner: CardList = ()
    """Ignored in a single game, so that one example can be explored under both."""

    def check(self) -> None:
        self.check_hands(needs_runners=True)

    def check_hands(self, needs_runners: bool) -> None:
        called, size = self.game.called, self.table.hand_size
        if self.contract == ANY_SAUSPIEL:
            raise invalid("needs-called-sow", "contract")
        if needs_runners and not runner_trumps(self.game):
            raise invalid("no-runners", "contract", game=self.contract)
        for name in ("hand", "partner")[: 1 + bool(self.contract.has_partner or self.partner)]:
            check_count(getattr(self, name), size, name)
        if self.contract == self.table.offered_contract:
            if self.game.order.select(self.partner, TRUMP) or not self.game.order.select(
                self.hand, TRUMP
            ):
                raise invalid("not-after-the-exchange", "partner")
        elif why := call_refusal(self.table, self.hand, Announce(self.contract)):
            raise ContentError(why, ("hand",))
        if called and called not in self.partner:
            raise invalid("partner-lacks-sow", "partner", called=called)

    @property
    def partners(self) -> Cards:
        return self.partner if self.contract.has_partner else ()

    @property
    def held(self) -> Cards:
        return (*self.game.order.sort(self.hand + self.partners), *self.game.order.trumps)

    def run_by(self, model: RuleModel) -> Runners:
        return model.runners(self.game, self.hand, self.partners)

    @cached_property
    def run(self) -> Runners:
        return self.run_by(ENGINE)

    @property
    def breaker(self) -> Card | None:
        """The trump that ends the run, if the limit does not."""
        return next(iter(runner_trumps(self.game)[len(self.run.cards) :]), None)

    def facts(self) -> Facts:
        run = self.run
        if not run.cards:
            return {}
        facts: dict[str, Fact] = {"top": run.cards[0], "last": run.cards[-1], "run": run.cards}
        facts.update(length=len(run.cards), least=run.least, bonus=self.table.tariff.bonus)
        if self.breaker:
            facts["breaker"] = self.breaker
        reach = runner_trumps(self.game)[: len(run.cards) + 1]
        if partners := tuple(card for card in reach if card in self.partners):
            facts["partners"] = partners
        return facts

    def house_runners(self) -> list[Statement]:
        usual = with_rules(self.game, wenz_runners=USUAL.wenz_runners)
        is_usual = least_runners(usual) == self.run.least
        return [] if is_usual else [_say("house-least", {"least": self.run.least})]

    def layout(self, words: Wording, solved: bool) -> Scene:
        banner = (words.label(self.contract), *map(words.say, self.house_runners()))
        return Scene(banner=banner, rows=self.rows(words, solved))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        order = self.game.order
        marks: dict[Card, Mark] = dict.fromkeys(self.run.cards if solved else (), "right")
        hands = (("hand", "your-hand", self.hand), ("partner", "partners-hand", self.partners))
        rows = [
            Row(faces(order.sort(cards), order, marks), words(f"exercise.{label}"), id=name)
            for name, label, cards in hands
            if cards
        ]
        if solved and self.run.cards and not self.run.held:
            label = words("ask-runners.defenders-run")
            rows.append(Row(faces(self.run.cards, order, marks), label, small=True))
        return tuple(rows)

    def run_explanation(self) -> tuple[Statement, ...]:
        how = "with" if self.run.held else "without"
        names = (f"run-{how}", f"ends-{how}" if self.breaker else "ends-at-limit")
        return tuple(_say(name, {"game": self.contract, **self.facts()}) for name in names)

    def run_hints(self) -> tuple[Statement, ...]:
        return (
            _say("hint-top", self.facts()),
            _say("hint-down", {"cards": runner_trumps(self.game)[:8]}),
        )

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        size, trumps = game.rules.hand_size, game.order.trumps
        longest = min(len(runner_trumps(game)), 6 if rng.random() < 0.9 else 10)
        length = rng.randint(1, longest or 1)
        is_with = rng.random() < 0.7 or length > 6
        ours = list(trumps[:length] if is_with else trumps[length : length + 1])
        # A declaring side is rich in trumps.
        ours += [card for card in trumps[length + 1 :] if rng.random() < 0.6]
        plain = [c for c in game.rules.deck if c not in trumps and c != game.called]
        if game.contract.definition.is_offered:
            rest = sample(plain, len(plain), rng)
            return {"hand": (*ours, *rest[size:])[:size], "partner": rest[:size]}
        if game.called is None:
            return {"hand": (*ours, *sample(plain, size, rng))[:size]}
        mixed, rest = sample(ours, len(ours), rng), sample(plain, len(plain), rng)
        cut = min((len(mixed) * 3 + 4) // 5, size - 1)
        hand, partner = (*mixed[:cut], *rest[:size]), (game.called, *mixed[cut:], *rest[size:])
        return {"hand": hand[:size], "partner": partner[:size]}


class RunnerCards(AboutSide):
    shape = "cards"
    answer_rows = ("hand", "partner")
    may_be_none = True

    ask: Literal["runner-cards"]

    def answer_by(self, model: RuleModel) -> Answer:
        run = self.run_by(model)
        return Answer(cards=run.cards if run.held else ())

    def prompt(self) -> Statement:
        return self.say("cards-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        return self.run_explanation()

    def hints(self) -> tuple[Statement, ...]:
        return self.run_hints()

    def correction(self, answer: Answer) -> Statement:
        right, order = self.solution.cards, self.game.order
        for card in order.sort(set(answer.cards) - set(right)):
            if not order.is_trump(card):
                return self.say("no-trump", card=card)
            if card not in runner_trumps(self.game):
                return self.say("beyond-limit", card=card, most=len(runner_trumps(self.game)))
            return self.say("after-gap", card=card, gap=runner_trumps(self.game)[len(right)])
        missed = next(card for card in right if card not in answer.cards)
        return self.say("goes-on" if missed != right[0] else "starts-at-top", card=missed)


class RunnerCount(AboutSide):
    shape = "choice"

    ask: Literal["runners"]

    def answer_by(self, model: RuleModel) -> Answer:
        run = self.run_by(model)
        return Answer(f"{'with' if run.held else 'without'}-{run.paid}" if run.paid else NONE)

    def prompt(self) -> Statement:
        return self.say("count-prompt")

    def choices(self) -> Mapping[str, Statement]:
        believed = {len(self.run_by(idea).cards) for idea in self.misconceptions()}
        # Some room above, so that the longest offer is no clue.
        longest = max(len(self.run.cards) + self.fingerprint % 2, *believed, 5)
        counts = list(range(2, min(longest, len(runner_trumps(self.game))) + 1))
        if len(counts) > _MOST_COUNTS:
            counts = [it for it in counts if it in {*believed, len(self.run.cards), *counts[-3:]}]
        offers = {
            f"{how}-{count}": self.say(f"choice-{how}", count=count)
            for how in ("with", "without")
            for count in counts
        }
        return {**offers, NONE: self.say("choice-none")}

    def explanation(self) -> tuple[Statement, ...]:
        how = "paid-with" if self.run.held else "paid-without"
        return (*self.run_explanation(), self.say(how if self.run.paid else "too-short"))

    def hints(self) -> tuple[Statement, ...]:
        return (*self.run_hints(), self.say("hint-least"))

    def correction(self, answer: Answer) -> Statement:
        if answer.choice == NONE:
            return self.say("long-enough")
        how, _, figure = (answer.choice or "").partition("-")
        count, run = int(figure), self.run
        if (how == "with") != run.held:
            return self.say("it-is-with" if run.held else "it-is-without")
        if count == len(run.cards):
            return self.say("too-short")
        if count < len(run.cards):
            return self.say("longer", count=count, card=run.cards[count])
        return self.say("shorter", count=count)
