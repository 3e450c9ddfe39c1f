"""Questions whose answer holds in every deal that fits the tricks so far."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from schafkopf.cards import Card, Cards
from schafkopf.knowledge.whereabouts import ASIDE
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.facts import Seat, Statement, in_words
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import clockwise
from schafkopf_tutor.learning.exercises.kinds.basis.position import FromSeat
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.learning.puzzles.kinds.clues import Chain, Clues
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion
from schafkopf_tutor.learning.puzzles.kinds.scenes import named_tricks, open_trick
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import Content
from schafkopf_tutor.shared.scene import Answer, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import view_scene

if TYPE_CHECKING:
    from schafkopf_tutor.learning.puzzles.kinds.every_deal import Deals

MOST_DEALS = 300_000
"""So many can be gone through one by one."""


class Count(Content):
    deals: int
    """How many fit what the learner has seen. The answer was checked in each."""


class Deduction(ProvedQuestion, FromSeat):
    """The answer comes from the clues, and the proof checks it."""

    section = "ask-deduce"
    topics = ()
    card_fields = ()
    is_about_places: ClassVar[bool] = True
    """Otherwise it is no news that the answer holds in every deal."""

    proof: Count | None = None

    def deduced(self) -> Answer | None:
        """None if nothing follows that would be worth asking."""
        raise NotImplementedError

    def chain(self) -> Chain:
        raise NotImplementedError

    def answer_in(self, deals: "Deals") -> Answer | None:
        """The answer found by looking at all `deals`, without reasoning."""
        raise NotImplementedError

    def offer(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        """Cards to pick from."""
        return ()

    def check(self) -> None:
        self.check_view()
        self.check_in_play()
        deal = self.deal
        if not deal.declarers or deal.went_under or self.game.kept_ace:
            raise content_error("scenario.needs-plain-game", "contract")
        if not self.clues.is_complete or self.deduced() is None:
            raise content_error("scenario.nothing-follows", "play")

    def check_other(self, who: int) -> None:
        if who not in self.others:
            raise content_error("scenario.needs-other-seat", "who")

    @property
    def others(self) -> tuple[Seat, ...]:
        return clockwise(self.table, self.seat)[1:]

    @cached_property
    def clues(self) -> Clues:
        return Clues(self.view)

    @property
    def unseen(self) -> Cards:
        return self.clues.where.unseen

    def answer_by(self, model: RuleModel) -> Answer:
        return self.deduced() or Answer()

    def fresh_proof(self, seed: int = 0, effort: float = 1) -> Count | None:
        """Replies say where a card may be, so that must be exact too."""
        from schafkopf_tutor.learning.puzzles.kinds.every_deal import Deals

        deals = Deals(self.view, self.clues.sizes)
        if deals.count > MOST_DEALS or self.answer_in(deals) != self.solution:
            return None
        is_exact = all(deals.places(card) == set(self.clues.places(card)) for card in self.unseen)
        return Count(deals=deals.count) if is_exact else None

    def layout(self, words: Wording, solved: bool) -> Scene:
        view, order = self.view, self.game.order
        calls = [words("bill.blitz", queens=view.blitz)] if view.blitz else []
        calls += (
            words("ask-deduce.said", who=Seat(seat), call=kontra_name(number))
            for number, seat in enumerate(view.kontras)
        )
        own = [Row(faces(view.hand, order), words("exercise.your-hand"), small=True)]
        if view.bury:
            own.append(Row(faces(view.bury, order), words("seating.bury"), small=True))
        rows = (
            *named_tricks(view, words),
            *open_trick(view, words),
            *own,
            *self.offer(words, solved),
        )
        return Scene((*view_scene(view, words).banner, *calls), rows=rows)

    def story(self) -> Statement:
        if self.view.trick.plays:
            return self.say("story-open")
        name = "story-blind" if ASIDE in self.clues.sizes else "story"
        return self.say(name, left=len(self.view.hand), buried=in_words(self.table.blind_size))

    def idea(self, moves: Sequence[Answer]) -> tuple[Statement, ...]:
        steps = enumerate(self.chain(), start=1)
        said = [self.say("step", number=number, step=step) for number, step in steps]
        if self.proof and self.is_about_places:
            said.append(
                self.say("holds" if self.proof.deals > 1 else "one-deal", count=self.proof.deals)
            )
        return tuple(said)

    def hints(self) -> tuple[Statement, ...]:
        """The way to look, and then the start of the chain."""
        return (self.say(f"{self.ask}-hint"), *self.chain()[:-2][:2])

    def prompt(self) -> Statement:
        return self.say(f"{self.ask}-prompt")

    def title(self) -> Statement:
        return self.say(f"{self.ask}-title")

    def explanation(self) -> tuple[Statement, ...]:
        return (self.say(f"{self.ask}-result"),)

    def elsewhere(self, card: Card, seat: int) -> Statement:
        """Where `card` may be, other than with `seat`."""
        seats = tuple(Seat(it) for it in self.clues.places(card) if it not in (seat, ASIDE))
        return self.say("may-be-with" if seats else "may-be-buried", card=card, holders=seats)
