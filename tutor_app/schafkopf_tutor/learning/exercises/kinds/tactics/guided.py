"""A deal with a word of guidance at each decision. The rules of thumb play all other cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from schafkopf.maxims import advise
from schafkopf.rules.actions import Announce, Kontra, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Setup
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.decision import Decision
from schafkopf_tutor.learning.exercises.kinds.basis.parts import part_of
from schafkopf_tutor.learning.exercises.kinds.basis.position import FromSeat
from schafkopf_tutor.learning.exercises.kinds.tactics import best_card, best_talk
from schafkopf_tutor.learning.exercises.passage import final_scene, move_scenes, table_scene
from schafkopf_tutor.learning.exercises.position_fields import decision_fields
from schafkopf_tutor.learning.exercises.proof import Proof
from schafkopf_tutor.learning.exercises.several import SeveralMoves
from schafkopf_tutor.learning.exercises.thumb import by_thumb
from schafkopf_tutor.shared.content.faults import ContentError, content_error
from schafkopf_tutor.shared.content.fields import Content, Text
from schafkopf_tutor.shared.scene import Answer, Message, Scene

_STAGES: Mapping[str, type[Decision]] = {
    "best-card": best_card.BestCard,
    "best-bid": best_talk.BestBid,
    "best-call": best_talk.BestCall,
    "best-game": best_talk.BestGame,
    "best-bury": best_talk.BestBury,
    "best-kontra": best_talk.BestKontra,
}
_NO_POINT = Statement("proof.no-point")


class Guidance(Content):
    say: Text
    proof: Proof | None = None


class Stop(NamedTuple):
    deal: Deal
    asked: Decision


class GuidedDeal(SeveralMoves, FromSeat):
    """Without a `declarer` it begins with the auction.

    It always goes on with the recommended move, so that the guidance stays true.
    """

    section = "ask-guided"

    ask: Literal["guided-deal"]
    steps: Annotated[tuple[Guidance, ...], Field(min_length=1, max_length=12)]

    def check(self) -> None:
        self.check_view()
        _ = self.stops

    @cached_property
    def stops(self) -> tuple[Stop, ...]:
        stops, deal = [], self._opening()
        for number, step in enumerate(self.steps):
            while not (deal.is_over or (fields := self._decision(deal))):
                deal = by_thumb(deal)
            if deal.is_over or not fields:
                raise content_error("proof.too-many-steps", "steps", number)
            try:
                asked = part_of(self, _STAGES[fields["ask"]], **fields, proof=step.proof)
            except ContentError as error:
                raise ContentError(error.why, ("steps", number)) from None
            stops.append(Stop(deal, asked))
            deal = deal.apply(asked.best)
        return tuple(stops)

    @cached_property
    def end(self) -> Deal:
        deal = self.stops[-1].deal.apply(self.stops[-1].asked.best)
        while not deal.is_over:
            deal = by_thumb(deal)
        return deal

    def _opening(self) -> Deal:
        if self.declarer is not None:
            return self.deal
        try:
            return Deal.start(Setup(self.table, self.hands, self.blind))
        except RuleError as error:
            raise ContentError(error.why, ("hands",)) from None

    def _decision(self, deal: Deal) -> dict[str, Any] | None:
        """He is asked where he has a choice, and about Kontra only if his cards suggest one."""
        if deal.to_move != self.seat or len(legal := deal.legal_actions()) < 2:
            return None
        if deal.phase is Phase.KONTRA and advise(deal.view(self.seat)).action != Kontra():
            return None
        fields = decision_fields(deal)
        calls = sum(isinstance(it, Announce) and bool(it.contract.called) for it in legal)
        return None if fields and fields["ask"] == "best-call" and calls < 2 else fields

    def stage(self, moves: Sequence[Answer]) -> Decision | None:
        return self.stops[len(moves)].asked if len(moves) < len(self.stops) else None

    def doubts(self) -> Iterator[Statement]:
        for number, (_, asked) in enumerate(self.stops, start=1):
            for why in asked.doubts():
                if why != _NO_POINT:
                    yield Statement("proof.at-step", number=number, why=why)
                    # Later steps depend on this one's move.
                    return
        if not any(step.proof and step.proof.poor for step in self.steps):
            yield _NO_POINT

    def framed(self, scene: Scene, moves: Sequence[Answer], words: Wording) -> Scene:
        number = len(moves)
        table = table_scene(self.stops[number].deal.view(self.seat), words)
        title = words("ask-guided.step", number=number + 1, total=len(self.steps))
        guidance = Message(self.steps[number].say.worded(words), "hint", title)
        return replace(
            scene,
            banner=table.banner,
            felt=table.felt,
            rows=(replace(scene.rows[-1], label=""),),
            messages=(guidance, *scene.messages),
        )

    def comment(self, moves: Sequence[Answer]) -> tuple[Statement, ...]:
        asked = self.stops[len(moves) - 1].asked
        if asked.action_of(moves[-1]) == asked.best:
            return asked.explanation()[:1]
        verdict, reason, *_ = asked.explanation_after(moves[-1])
        return (verdict, self.say("goes-on"), reason)

    def passage(self, moves: Sequence[Answer], words: Wording) -> Sequence[Scene]:
        is_last = len(moves) == len(self.stops)
        later = self.end if is_last else self.stops[len(moves)].deal
        return move_scenes(self.stops[len(moves) - 1].deal, later, self.seat, words, is_last)

    def ending(self, moves: Sequence[Answer], words: Wording) -> Scene:
        scene = final_scene(self.end, self.seat, words)
        rest = self.end.actions[len(self.stops[-1].deal.moves) :]
        is_cut = sum(isinstance(action, Play) for action in rest) > 2 * self.table.seats
        return replace(scene, prompt=words("ask-guided.played-out") if is_cut else "")
