"""A moment in a deal, written like a record and shown on the felt."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Annotated, Any

from pydantic import Field

from schafkopf.cards import spell
from schafkopf.records.loading import RecordMoveError, load_deal
from schafkopf.records.record import Record
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.content.faults import ContentError, invalid
from schafkopf_tutor.content.fields import ANY_SAUSPIEL, CardList
from schafkopf_tutor.exercises.kinds.any_table import AtAnyTable
from schafkopf_tutor.exercises.question import sample
from schafkopf_tutor.scene import Row, Scene
from schafkopf_tutor.seating import trick_row, view_scene

_FIELD_OF_PROBLEM = {
    "kontra-not-allowed": "kontras",
    "too-many-kontras": "kontras",
    "doubled-twice": "doubles",
    "blind-size": "blind",
}
Seats = Annotated[tuple[int, ...], Field(max_length=10)]


class InDeal(AtAnyTable):
    hands: Annotated[tuple[CardList, ...], Field(max_length=10)] = ()
    """All of them, as dealt, clockwise from forehand."""
    blind: CardList = ()
    doubler: bool = False
    doubles: Seats = ()
    declarer: int | None = None
    bury: CardList = ()
    under: CardList = ()
    kontras: Seats = ()
    play: CardList = ()

    @cached_property
    def deal(self) -> Deal:
        if self.contract == ANY_SAUSPIEL:
            if self.table.ladder:
                raise invalid("needs-called-sow", "contract")
            raise invalid("missing-key", name="contract")
        record = Record(
            rules=self.rules,
            options=self.options,
            hands=tuple(map(spell, self.hands)),
            blind=spell(self.blind),
            doubler=self.doubler,
            doubles=self.doubles,
            contract=self.contract.code,
            declarer=self.declarer,
            bury=spell(self.bury),
            under=spell(self.under) or None,
            kontras=self.kontras,
            play=spell(self.play),
        )
        try:
            return load_deal(record)
        except RecordMoveError as error:
            at = str(error.place.facts["name"])
            raise invalid("illegal-move", at, place=error.place, why=error.why) from None
        except RuleError as error:
            at = str(error.why.facts.get("name", _FIELD_OF_PROBLEM.get(error.code, "hands")))
            raise ContentError(error.why, (at,)) from None

    @cached_property
    def view(self) -> View:
        return self.deal.view(self.learner)

    @property
    def can_be_explored(self) -> bool:
        return not self.hands

    def on_felt(self, words: Wording, hand: Row, sides_shown: bool = True) -> Scene:
        """The table, the learner's `hand`, and above it every earlier trick."""
        view = self.view
        # Between tricks, the last one stays on the felt, where it shows who played what.
        is_between = bool(view.tricks) and not view.trick.plays and not hand.id
        says = {view.tricks[-1].leader: words("exercise.led")} if is_between else None
        scene = view_scene(view, words, finished_trick=is_between, says=says)
        assert scene.felt is not None
        players = scene.felt.players
        if not sides_shown:
            bare = view_scene(view, words, aids=False).felt
            assert bare is not None
            pairs = zip(players, bare.players, strict=True)
            players = tuple(replace(player, tags=plain.tags) for player, plain in pairs)
        earlier = (
            trick_row(view, trick, words, True, "numbered-trick", number=number)
            for number, trick in enumerate(view.tricks[: -1 if is_between else None], start=1)
        )
        felt = replace(scene.felt, players=players, last_trick=None)
        return replace(scene, felt=felt, rows=(*earlier, hand))

    def check_seat(self, seat: int) -> None:
        """For a whole deal that is seen from `seat`."""
        if not self.hands:
            raise invalid("missing-key", name="hands")
        if not 0 <= seat < self.table.seats:
            raise invalid("no-such-seat", "seat", last=self.table.seats - 1)

    def check_called(self) -> None:
        if self.game.called is None:
            raise ContentError(Statement("content.needs-called-sow"), ("contract",))


def random_hands(game: Game, rng: Random) -> list[Any]:
    deck, size = sample(game.rules.deck, len(game.rules.deck), rng), game.rules.hand_size
    return [deck[seat * size : (seat + 1) * size] for seat in range(game.rules.seats)]
