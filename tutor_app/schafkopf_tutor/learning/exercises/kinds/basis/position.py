"""A moment in a deal, written like a record and shown on the felt."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from schafkopf.cards import Card, spell
from schafkopf.records.fields import RecordMoveError
from schafkopf.records.record import Record
from schafkopf.records.replay import load_deal
from schafkopf.rules.actions import Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import AtAnyTable
from schafkopf_tutor.shared.content.faults import ContentError, content_error, invalid
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL, CardList
from schafkopf_tutor.shared.scene import Mark, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import trick_row, view_scene

_FIELD_OF_PROBLEM = {
    "kontra-not-allowed": "kontras",
    "too-many-kontras": "kontras",
    "doubled-twice": "doubles",
    "blind-size": "blind",
    "blitz-without-queens": "blitz",
}
Seats = Annotated[tuple[int, ...], Field(max_length=10)]


class InDeal(AtAnyTable):
    hands: Annotated[tuple[CardList, ...], Field(max_length=10)] = ()
    """All of them, as dealt, clockwise from forehand."""
    blind: CardList = ()
    doubler: bool = False
    doubles: Seats = ()
    declarer: int | None = None
    blitz: bool | Literal["black", "red"] = False
    bury: CardList = ()
    under: CardList = ()
    offered: CardList = ()
    returned: CardList = ()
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
            blitz=self.blitz,
            bury=spell(self.bury),
            under=spell(self.under) or None,
            offered=spell(self.offered) or None,
            returned=spell(self.returned) or None,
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

    @property
    def learner(self) -> int:
        return self.deal.to_move or 0

    @cached_property
    def view(self) -> View:
        return self.deal.view(self.learner)

    @property
    def can_be_explored(self) -> bool:
        return not self.hands

    def hand_row(
        self, words: Wording, marks: Mapping[Card, Mark] | None = None, id: str = ""
    ) -> Row:
        cards = faces(self.view.hand, self.game.order, marks)
        return Row(cards, words("exercise.your-hand"), id=id)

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
        earlier = numbered_tricks(view, words)[: -1 if is_between else None]
        felt = replace(scene.felt, players=players, last_trick=None)
        return replace(scene, felt=felt, rows=(*earlier, hand))

    def check_view(self) -> None:
        """For a whole deal that is seen from the learner's seat."""
        self._check_hands()
        self.check_seat(self.learner)

    def check_in_play(self) -> None:
        self._check_hands()
        if self.deal.phase is not Phase.PLAYING:
            raise invalid("nobody-to-play", "play")

    def check_for_points(self) -> None:
        if not self.deal.declarers or self.game.contract.is_by_tricks:
            raise content_error("proof.not-for-points", "contract")

    def _check_hands(self) -> None:
        if not self.hands:
            raise invalid("missing-key", name="hands")

    def check_called(self) -> None:
        if self.game.called is None:
            raise invalid("needs-called-sow", "contract")


class FromSeat(InDeal):
    """The learner need not be the one to move."""

    seat: int
    """The learner's."""

    @property
    def learner(self) -> int:
        return self.seat


def numbered_tricks(view: View, words: Wording) -> list[Row]:
    return [
        trick_row(view, trick, words, True, "numbered-trick", number=number)
        for number, trick in enumerate(view.tricks, start=1)
    ]
