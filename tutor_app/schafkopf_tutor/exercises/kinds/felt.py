"""Questions on the felt that take more than one rule. Trumps are not marked until the end."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from schafkopf.cards import Cards
from schafkopf.knowledge.whereabouts import Whereabouts
from schafkopf.rules.actions import Phase
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.text.wording import Wording
from schafkopf_tutor.content.faults import invalid
from schafkopf_tutor.exercises.asking import bots_position
from schafkopf_tutor.exercises.kinds.position import InDeal
from schafkopf_tutor.scene import Face, Row, Scene, faces


class OnFelt(InDeal):
    section = "ask-felt"
    card_fields = ()

    def check(self) -> None:
        if not self.hands:
            raise invalid("missing-key", name="hands")
        if self.deal.phase is not Phase.PLAYING:
            raise invalid("nobody-to-play", "play")

    @property
    def learner(self) -> int:
        return self.deal.to_move or 0

    @cached_property
    def unseen(self) -> Cards:
        return Whereabouts(self.view).unseen

    @property
    def trumps_out(self) -> Cards:
        return self.game.order.select(self.unseen, TRUMP)

    def name_trumps_out(self) -> Statement:
        return self.say("out" if self.trumps_out else "none-out", cards=self.trumps_out)

    def layout(self, words: Wording, solved: bool) -> Scene:
        cards = faces(self.view.hand, self.game.order, self.marks(solved))
        scene = self.on_felt(words, Row(cards, words("exercise.your-hand"), id="hand"))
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
