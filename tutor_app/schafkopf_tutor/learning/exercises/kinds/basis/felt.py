"""Questions on the felt that take more than one rule. Trumps are not marked until the end."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from schafkopf.cards import Cards
from schafkopf.knowledge.whereabouts import Whereabouts
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.exercises.thumb import bots_position
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Face, Scene


class OnFelt(InDeal):
    section = "ask-felt"
    card_fields = ()

    def check(self) -> None:
        self.check_in_play()

    @cached_property
    def unseen(self) -> Cards:
        return Whereabouts(self.view).unseen

    @property
    def trumps_out(self) -> Cards:
        return self.game.order.select(self.unseen, TRUMP)

    def check_no_under(self) -> None:
        """An under card never wins, whatever it is, and may lie face down."""
        if self.deal.went_under:
            raise content_error("proof.needs-no-under", "under")

    def name_trumps_out(self) -> Statement:
        return self.say("out" if self.trumps_out else "none-out", cards=self.trumps_out)

    def layout(self, words: Wording, solved: bool) -> Scene:
        scene = self.on_felt(words, self.hand_row(words, self.marks(solved), "hand"))
        scene = scene if solved else unmarked(scene)
        # An empty felt would only push the earlier tricks out of sight.
        return scene if self.view.trick.plays else replace(scene, felt=None)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        tricks = rng.randint(2, game.rules.hand_size - 3)
        return bots_position(game, tricks * game.rules.seats + cls.cards_into_trick(game), rng)

    @classmethod
    def cards_into_trick(cls, game: Game) -> int:
        return 0


def unmarked(scene: Scene) -> Scene:
    """Without the signs for trumps, and for the winner of the trick in the middle."""
    assert scene.felt is not None
    players = (replace(it, played=it.played and Face(it.played.card)) for it in scene.felt.players)
    rows = (
        replace(row, cards=tuple(replace(face, trump=False) for face in row.cards))
        for row in scene.rows
    )
    return replace(scene, felt=replace(scene.felt, players=tuple(players)), rows=tuple(rows))
