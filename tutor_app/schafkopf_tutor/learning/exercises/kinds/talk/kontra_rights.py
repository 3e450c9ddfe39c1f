"""After the first lead: which call is open to the learner, and for how long?"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Literal

from schafkopf.cards import Cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.parts import part_of
from schafkopf_tutor.learning.exercises.kinds.basis.playouts import random_play
from schafkopf_tutor.learning.exercises.kinds.basis.position import FromSeat
from schafkopf_tutor.learning.exercises.kinds.talk.kontra import MayKontra
from schafkopf_tutor.learning.exercises.misconceptions.auction import KontraUntilOwnCard
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, Misconception, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Scene

_KONTRA, _RETOUR, _BOTH, _NEITHER = "kontra", "retour", "both", "neither"
_SECOND, _OWN = "second", "own"
_THIRD_SEAT = 2


class KontraRights(FromSeat):
    """``may-kontra`` for each call, both now and after one more card."""

    section = "ask-kontra-rights"
    shape = "choice"
    topics = ("kontra",)
    card_fields = ()

    ask: Literal["kontra-rights"]

    def check(self) -> None:
        if len(self.now.play) != 1 or self.kontras or self.seat < _THIRD_SEAT:
            raise content_error("ask-kontra-rights.needs-lead", "play")
        if self.table.max_kontras in (0, 1) or not self.contract.has_sides:
            raise content_error("ask-kontra-rights.needs-retour", "contract")
        self.answer_by(ENGINE)

    def _moment(self, play: Cards, kontras: tuple[int, ...] = ()) -> MayKontra:
        fields = self.model_dump(include={"hands", "doubles", "declarer", "seat"})
        return part_of(self, MayKontra, **fields, play=play, kontras=kontras)

    @cached_property
    def now(self) -> MayKontra:
        return self._moment(self.play)

    @cached_property
    def _moments(self) -> Mapping[tuple[str, str], MayKontra]:
        """By the call, and by the deadline that would allow it then."""
        others = set(range(self.table.seats)) - {*self.deal.declarers, self.seat}
        later = random_play(self.deal, Random(0), cards=1).played
        return {
            (call, until): self._moment(play, kontras)
            for call, kontras in ((_KONTRA, ()), (_RETOUR, (min(others),)))
            for until, play in ((_SECOND, self.play), (_OWN, later))
        }

    def answer_by(self, model: RuleModel) -> Answer:
        moments = self._moments.items()
        allowed = [key for key, it in moments if model.may_say_kontra(it.deal, self.seat)]
        if not allowed:
            return Answer(_NEITHER)
        call, *more = {call for call, _ in allowed}
        is_late = any(until == _OWN for _, until in allowed)
        return Answer(f"{_BOTH if more else call}-{_OWN if is_late else _SECOND}")

    def facts(self) -> Facts:
        return self.now.facts()

    def prompt(self) -> Statement:
        return self.say("prompt")

    def choices(self) -> Mapping[str, Statement]:
        offers = {
            f"{calls}-{until}": self.say("choice", calls=self.say(calls), until=self.say(until))
            for calls in (_KONTRA, _RETOUR, _BOTH)
            for until in (_SECOND, _OWN)
        }
        return {**offers, _NEITHER: self.say(_NEITHER)}

    def layout(self, words: Wording, solved: bool) -> Scene:
        return self.now.layout(words, solved)

    def explanation(self) -> tuple[Statement, ...]:
        role = self.now.explanation()[0]
        return (role, self.say("sides"), self.say("window"))

    def hints(self) -> tuple[Statement, ...]:
        return self.now.hints()

    def correction(self, answer: Answer) -> Statement:
        given, right = ((it.choice or "").partition("-")[0] for it in (answer, self.solution))
        return self.say("window" if given == right else "sides")

    def reply_to(self, idea: Misconception, answer: Answer) -> Statement | None:
        # Its own reply speaks of a second card that already lies there.
        is_early = isinstance(idea, KontraUntilOwnCard)
        return self.say(idea.id) if is_early else super().reply_to(idea, answer)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        fields = MayKontra.dealt(game, rng)
        lead = {"play": fields.get("play", ())[:1], "kontras": ()}
        return {**fields, **lead, "seat": rng.randrange(_THIRD_SEAT, game.rules.seats)}
