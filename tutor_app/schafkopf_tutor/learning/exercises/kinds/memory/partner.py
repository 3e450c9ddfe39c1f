"""Who is the declarer's partner, as far as the learner can know?"""

from collections.abc import Mapping
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any, Literal

from schafkopf.cards import Card
from schafkopf.knowledge.sides import sides
from schafkopf.rules.actions import Announce
from schafkopf.rules.contracts import Team
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.setup import Assignment, Setup
from schafkopf.rules.tricks import Trick
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.blind_deals import picked_deal, played_on
from schafkopf_tutor.learning.exercises.choices import clockwise, seat_choices, seat_id, seat_of
from schafkopf_tutor.learning.exercises.kinds.basis.playouts import random_play
from schafkopf_tutor.learning.exercises.kinds.basis.position import FromSeat
from schafkopf_tutor.learning.exercises.position_fields import deal_fields
from schafkopf_tutor.learning.exercises.random_cards import random_hands
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.scene import Answer, Scene

UNKNOWN, NOBODY = "unknown", "nobody"


class Partner(FromSeat):
    section = "ask-partner"
    shape = "choice"
    topics = ("partner",)
    card_fields = ()

    ask: Literal["partner"]

    def check(self) -> None:
        if self.game.contract.definition.team is not Team.FIXED_CARD:
            self.check_called()
        self.check_view()
        if self.deal.declarer is None:
            raise invalid("missing-key", name="declarer")

    def answer_by(self, model: RuleModel) -> Answer:
        if self._is_alone:
            return Answer(NOBODY)
        partner = model.partner(self.view)
        return Answer(UNKNOWN if partner is None else seat_id(partner))

    @property
    def _card(self) -> Card:
        card = self.game.contract.partner_card
        assert card is not None
        return card

    @cached_property
    def _is_alone(self) -> bool:
        """The picker is known to have had the partner's jack himself."""
        return len(sides(self.view).defenders) == self.table.seats - 1

    def facts(self) -> Facts:
        suit = self.game.order.group(self._card)
        return {"called": self._card, "suit": suit, "declarer": Seat(self.declarer or 0)}

    def prompt(self) -> Statement:
        return self.say("prompt-mine" if self.seat == self.declarer else "prompt")

    def choices(self) -> Mapping[str, Statement]:
        names = seat_choices(it for it in clockwise(self.table, self.seat) if it != self.declarer)
        if self.game.called is None:
            names[NOBODY] = self.say("nobody")
        return {**names, UNKNOWN: self.say("unknown")}

    def layout(self, words: Wording, solved: bool) -> Scene:
        return self.on_felt(words, self.hand_row(words), sides_shown=solved)

    def explanation(self) -> tuple[Statement, ...]:
        view, called, known = self.view, self._card, sides(self.view)
        if self._is_alone:
            is_seen = called in (*view.hand, *view.bury, *view.played)
            return (self.say("own-jack" if is_seen else "nobody-else"),)
        if known.partner is None:
            doubtful = (s for s in range(self.table.seats) if s not in known.defenders)
            seats = tuple(Seat(seat) for seat in doubtful if seat != self.declarer)
            is_own_possible = self.game.called is None and self.seat != self.declarer
            said = [self.say("still-open", who=seats)]
            if is_own_possible:
                said.append(self.say("or-own"))
            return tuple(said)
        who, search = Seat(known.partner), self._search
        if called in view.hand:
            return (self.say("you-hold-it"),)
        if view.player_of(called) is not None:
            return (self.say("played-it", who=who),)
        if who in view.kontras[1::2]:
            return (self.say("said-retour", who=who),)
        if search and search.leader == who and search in view.tricks:
            return (self.say("ran-away", who=who, card=search.cards[0]),)
        others = (Seat(seat) for seat in sorted(known.defenders))
        return (*map(self._cleared, others), self.say("the-one-left", who=who))

    def hints(self) -> tuple[Statement, ...]:
        search = self._search
        if self.game.called is None:
            return (self.say("hint-rule"), self.say("hint-jack"))
        if search is None:
            return (self.say("hint-rule"), self.say("hint-not-led"))
        led = "hint-led-withheld" if self.table.withhold_sow else "hint-led"
        return (self.say("hint-rule"), self.say(led, who=Seat(search.leader)))

    def correction(self, answer: Answer) -> Statement:
        if answer.choice == UNKNOWN:
            return self.say("can-be-known")
        if answer.choice == NOBODY:
            return self.say("not-alone")
        seat = seat_of(answer.choice)
        if seat not in sides(self.view).defenders:
            return self.say("not-proved", who=seat)
        is_seen = self._card in (*self.view.hand, *self.view.bury, *self.view.played)
        return self.say("look-for-it", who=seat) if is_seen else self._cleared(seat)

    def _cleared(self, seat: Seat) -> Statement:
        """Why `seat` cannot hold the called card."""
        if seat == self.seat:
            return self.say("not-you")
        if seat in self.view.kontras[::2]:
            return self.say("said-kontra", who=seat)
        # Where nobody runs away, the leader is bound like the rest.
        followers = self._search.plays[self.table.may_run_away :] if self._search else ()
        if card := next((laid.card for laid in followers if laid.seat == seat), None):
            return self.say("did-not-play-it", who=seat, card=card)
        return self.say("cannot-hold-it", who=seat)

    @property
    def _search(self) -> Trick | None:
        """The first trick in which the called suit was led."""
        tricks, group = self.view.all_tricks, self.game.called_group
        return next((trick for trick in tricks if group and trick.led is group), None)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        if game.rules.has_picking:
            return _picked(game, rng)
        rules = game.rules
        hands, _ = random_hands(rules, rng)
        declarer = rng.randrange(rules.seats)
        fields = {"hands": hands, "declarer": declarer, "seat": rng.randrange(rules.seats)}
        if game.called is None:
            return fields
        deal = Deal.start(Setup(rules, hands, assignment=Assignment(declarer)))
        if deal.refusal(Announce(game.contract)):
            return fields
        length = rng.randint(3, 3 * rules.seats)
        deal = random_play(deal.apply(Announce(game.contract)), rng, length)
        return {**fields, "play": deal.played}


def _picked(game: Game, rng: Random) -> dict[str, Any]:
    seats, deal = game.rules.seats, picked_deal(game, rng)
    if deal is None:
        return {}
    *_, deal = islice(played_on(deal, rng), rng.randint(seats, 3 * seats))
    return {**deal_fields(deal), "seat": rng.randrange(seats)}
