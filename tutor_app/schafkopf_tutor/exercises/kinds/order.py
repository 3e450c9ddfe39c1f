"""What is trump, what beats what, and who takes the trick?"""

from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any, ClassVar, Literal

from schafkopf.cards import Cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP, Group, trump_ranks, trump_suit
from schafkopf.rules.ruleset import Partnering
from schafkopf.text.wording import Wording
from schafkopf_tutor.content.faults import invalid
from schafkopf_tutor.content.fields import CardList
from schafkopf_tutor.exercises.kinds.any_table import AtAnyTable, unfit
from schafkopf_tutor.exercises.kinds.order_reasons import trump_rule, why_beats, why_trump
from schafkopf_tutor.exercises.question import sample
from schafkopf_tutor.exercises.reading import Facts, Reading, Topic
from schafkopf_tutor.scene import Answer, Row, Scene, faces


class _AboutOrder(AtAnyTable):
    section = "ask-order"
    topics: ClassVar[tuple[Topic, ...]] = ("american-order", "order")

    def layout(self, words: Wording, solved: bool) -> Scene:
        # Which sow was called makes no difference to the order.
        contract = self.game.contract
        is_sauspiel = contract.called and not self.is_american
        name = words.label(contract.level) if is_sauspiel else self.game_name(words)
        return Scene(banner=(name,), rows=self.rows(words, solved))

    def ladder(self, cards: Cards) -> Statement:
        """How the group of `cards` ranks."""
        order, ranks = self.game.order, trump_ranks(self.game.contract.kind)
        group = order.group(cards[0])
        ladder = tuple(card.rank for card in order.members(group) if card.rank not in ranks)
        if self.game.kept_ace and group is self.game.called_group:
            return self.say("ladder-called-ten", suit=group, ladder=ladder)
        if group is not TRUMP:
            return self.say("ladder-plain", ladder=ladder)
        if suit := trump_suit(self.game.contract):
            return self.say("ladder-trumps", ranks=ranks, suit=suit, ladder=ladder)
        return self.say("ladder-ranks", ranks=ranks)


class _AboutCards(_AboutOrder):
    card_fields = ("cards",)
    answer_rows = ("cards",)

    cards: CardList

    def check(self) -> None:
        if len(self.cards) < 2:
            most = len(self.table.deck)
            raise invalid("card-count", "cards", least=2, most=most, found=len(self.cards))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        order = self.game.order
        if solved:
            return (Row(faces(order.sort(self.cards), order, self.marks(solved)), id="cards"),)
        return (Row(faces(self.mixed(self.cards)), id="cards"),)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {"cards": sample(game.rules.deck, game.rules.hand_size, rng)}

    @property
    def trumps(self) -> Cards:
        order = self.game.order
        return order.sort(order.select(self.cards, TRUMP))

    @property
    def is_dull(self) -> bool:
        return len(self.trumps) < 2


class Trumps(_AboutCards):
    shape = "cards"
    may_be_none = True

    ask: Literal["trumps"]

    def answer_by(self, reading: Reading) -> Answer:
        order = reading.order(self.game)
        return Answer(cards=order.sort(order.select(self.cards, TRUMP)))

    def prompt(self) -> Statement:
        return self.say("trumps-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        found = self.say("trumps-here" if self.trumps else "no-trumps-here", cards=self.trumps)
        return (trump_rule(self.game), found)

    def hints(self) -> tuple[Statement, ...]:
        return (trump_rule(self.game), self.say("hint-count", count=len(self.trumps)))

    def correction(self, answer: Answer) -> Statement:
        if wrong := [card for card in answer.cards if card not in self.trumps]:
            return why_trump(self.game, wrong[0])
        missed = len(self.trumps) - len(answer.cards)
        return self.say(
            "more-trumps" if answer.cards else "some-trumps", cards=answer.cards, count=missed
        )


class HighestTrump(_AboutCards):
    shape = "card"

    ask: Literal["highest-trump"]

    def check(self) -> None:
        super().check()
        if not self.trumps:
            raise invalid("no-trump", "cards", game=self.game.contract)

    def answer_by(self, reading: Reading) -> Answer:
        order = reading.order(self.game)
        return Answer(cards=order.sort(order.select(self.cards, TRUMP))[:1])

    def prompt(self) -> Statement:
        return self.say("highest-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        best, *others = self.trumps
        if not others:
            return (self.say("only-trump", card=best), trump_rule(self.game))
        return (self.say("highest", card=best), why_beats(self.game, best, others[0]))

    def hints(self) -> tuple[Statement, ...]:
        return (self.ladder(self.trumps), self.say("trumps-here", cards=self.mixed(self.trumps)))

    def correction(self, answer: Answer) -> Statement:
        card = answer.cards[0]
        if card not in self.trumps:
            return why_trump(self.game, card)
        return self.say("higher-trumps", card=card, count=self.trumps.index(card))


class Order(_AboutCards):
    shape = "order"

    ask: Literal["order"]

    def check(self) -> None:
        super().check()
        order = self.game.order
        plain = [card for card in self.cards if not order.is_trump(card)]
        for first, second in pairwise(plain):
            if first.suit is not second.suit:
                raise invalid("no-order", "cards", first=first, second=second)

    def answer_by(self, reading: Reading) -> Answer:
        return Answer(cards=reading.order(self.game).sort(self.cards))

    def prompt(self) -> Statement:
        return self.say("order-prompt")

    def layout(self, words: Wording, solved: bool) -> Scene:
        is_plain = not self.trumps and "contract" not in self.model_fields_set
        return Scene(rows=self.rows(words, solved)) if is_plain else super().layout(words, solved)

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        if not solved:
            return super().rows(words, solved)
        places = {card: str(place) for place, card in enumerate(self.solution.cards, start=1)}
        return (Row(faces(places, self.game.order, notes=places), id="cards"),)

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        return (self.say("in-order", cards=cards), self.ladder(cards))

    def hints(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        return (self.ladder(cards), self.say("hint-first", card=cards[0]))

    def correction(self, answer: Answer) -> Statement:
        beats = self.game.order.beats
        low, high = next(pair for pair in pairwise(answer.cards) if beats(pair[1], pair[0]))
        return self.say("swapped", low=low, high=high, why=why_beats(self.game, high, low))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {"cards": sample(game.order.trumps or game.rules.deck[:8], 5, rng)}

    @property
    def is_dull(self) -> bool:
        return False


class TrickWinner(_AboutOrder):
    shape = "card"
    topics = ("american-play", "american-order", "trick", "order")
    card_fields = ("trick",)
    answer_rows = ("trick",)

    ask: Literal["trick-winner"]
    trick: CardList
    under: CardList = ()
    """The card of the trick that the picker played face down."""

    def check(self) -> None:
        if len(self.trick) != self.table.seats:
            raise invalid("exact-count", "trick", count=self.table.seats, found=len(self.trick))
        if not self.under:
            return
        if self.under[0] not in self.trick:
            raise unfit("not-among", "under", card=self.under[0], name="trick")
        may_go_under = self.table.partnering is Partnering.CALLED_ACE and self.game.has_hold_card
        is_due = self._led is self.game.called_group and self.game.called in self._open
        if not (may_go_under and is_due and len(self.under) == 1):
            raise unfit("no-under", "under")

    @property
    def _open(self) -> Cards:
        return tuple(card for card in self.trick if card not in self.under)

    @property
    def _led(self) -> Group:
        first, called = self.trick[0], self.game.called_group
        return called if called and first in self.under else self.game.order.group(first)

    @property
    def has_special_rule(self) -> bool:
        return bool(self.under)

    def answer_by(self, reading: Reading) -> Answer:
        if self.under:
            return Answer(cards=(reading.winner_despite_under(self.game, self.trick, *self.under),))
        return Answer(cards=(reading.winner(self.game, self.trick),))

    def facts(self) -> Facts:
        facts: Facts = {"first": self.trick[0], "led": self._led}
        return {**facts, "under": self.under[0], "suit": self._led} if self.under else facts

    def prompt(self) -> Statement:
        return self.say("trick-prompt")

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        # Seeing what is trump is half of the question.
        order = self.game.order if solved else None
        label = words.say(self.say("trick-label"))
        notes = dict.fromkeys(self.under, words("seating.under-note"))
        shown = faces(self.trick, order, self.marks(solved), notes)
        cards = tuple(replace(it, trump=False) if it.note else it for it in shown)
        return (Row(cards, label, id="trick"),)

    def explanation(self) -> tuple[Statement, ...]:
        order, (best,) = self.game.order, self.solution.cards
        rivals = order.sort(c for c in order.select(self._open, order.group(best)) if c != best)
        if order.is_trump(best):
            name = "wins-highest-trump" if rivals else "wins-only-trump"
        else:
            name = "wins-highest-of-suit" if rivals else "wins-unfollowed"
        reasons = [why_beats(self.game, best, low) for low in rivals[:1]]
        return (*[self.say("under")] * bool(self.under), self.say(name, card=best), *reasons)

    def hints(self) -> tuple[Statement, ...]:
        trumps = self.game.order.select(self._open, TRUMP)
        look = self.say("trumps-here", cards=trumps) if trumps else self.say("hint-no-trump")
        return (self.say("hint-trick", rule=trump_rule(self.game)), look)

    def correction(self, answer: Answer) -> Statement:
        order, card, (best,) = self.game.order, answer.cards[0], self.solution.cards
        if card in self.under:
            return self.say("under")
        if order.group(card) is order.group(best):
            return self.say("beaten-in-group", card=card, group=order.group(card))
        return self.say("beaten-by-trump" if order.is_trump(best) else "off-suit", card=card)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        deck = game.rules.deck
        first = rng.choice(deck)
        # Most players can follow suit.
        alike = sample(game.order.members(game.order.group(first)), 2, rng)
        if game.kept_ace and game.called:
            first = rng.choice(game.order.members(game.called.suit))
            alike = (game.called, game.kept_ace)
        others = dict.fromkeys((first, *alike, *sample(deck, len(deck), rng)))
        rest = list(others)[1 : game.rules.seats]
        return {"trick": (first, *sample(rest, len(rest), rng))}
