"""Who is probably the partner, by the way the others have played?"""

from collections.abc import Iterator, Mapping
from itertools import dropwhile
from typing import Literal

from schafkopf.cards import Card
from schafkopf.knowledge.count import Tracker
from schafkopf.knowledge.sides import sides
from schafkopf.maxims.guesses import FAT, Guesses
from schafkopf.rules.facts import Seat, Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import clockwise, seat_choices, seat_id
from schafkopf_tutor.learning.exercises.decision import Proved
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.exercises.proof import Proof, percent
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Scene

LIKELY = 70
"""In 100. Anyone else then has less than half that chance."""
_MARGIN = 8


class LikelyPartner(Proved, InDeal):
    section = "ask-signs"
    shape = "choice"

    ask: Literal["likely-partner"]

    def check(self) -> None:
        self.check_called()
        self.check_in_play()
        if len(self.suspects) < 2:
            raise content_error("proof.needs-doubt", "play")
        super().check()

    @property
    def suspects(self) -> Mapping[str, Seat]:
        known, around = sides(self.view), clockwise(self.table, self.learner)
        placed = known.declarers | known.defenders
        return {seat_id(seat): seat for seat in around if seat not in placed}

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(self.suspects)

    def _chances(self, seed: int, effort: float) -> dict[str, int]:
        """By the coach's reading of the cards so far, which needs no rollouts."""
        from numpy.random import default_rng

        from schafkopf.coach.values.cards import WORLDS
        from schafkopf.search.belief import believe

        partners = believe(self.view, round(WORLDS * effort), default_rng(seed)).partners
        return {code: percent(partners.get(seat, 0)) for code, seat in self.suspects.items()}

    def study(self) -> Proof | None:
        chances = self._chances(seed=1, effort=4)
        good = {code: chance for code, chance in chances.items() if chance >= LIKELY}
        poor = {code: chance for code, chance in chances.items() if code not in good}
        return Proof(good=good, poor=poor) if good else None

    def contradictions(self, proof: Proof) -> Iterator[Statement]:
        chance = self._chances(seed=0, effort=1)[proof.best]
        if chance < LIKELY - _MARGIN or abs(chance - proof.good[proof.best]) > 2 * _MARGIN:
            yield Statement("proof.other-chance", name=proof.best, win=chance)

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(self.proof.best if self.proof else self.codes[0])

    def fits(self, given: Answer, expected: Answer) -> bool:
        return not self.proof or self.proof.accepts(given.choice or "")

    def prompt(self) -> Statement:
        is_own = self.learner == self.declarer
        return self.say("prompt-mine" if is_own else "prompt", who=Seat(self.declarer or 0))

    def choices(self) -> Mapping[str, Statement]:
        return seat_choices(self.suspects.values())

    def layout(self, words: Wording, solved: bool) -> Scene:
        return self.on_felt(words, self.hand_row(words))

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint-leads"), self.say("hint-smears"))

    def _signs(self, seat: Seat) -> list[Statement]:
        signs = Guesses(Tracker(self.view)).signs[seat]
        leads = (self.say(sign, who=seat) for sign in dict.fromkeys(signs) if sign != "smeared")
        declarer = Seat(self.declarer or 0)
        gifts = (self.say("gave", who=seat, card=it, declarer=declarer) for it in self._gifts(seat))
        return [*gifts, *leads]

    def _gifts(self, giver: Seat) -> Iterator[Card]:
        """His fat cards on tricks that the declarer already held, and won."""
        for trick in self.view.tricks_won(self.declarer or 0):
            later = dropwhile(lambda laid: laid.seat != self.declarer, trick.plays)
            yield from (c for seat, c, _ in later if seat == giver and c and c.points >= FAT)

    def _chance(self, code: str) -> Statement:
        win = self.quoted(code) or 100 // len(self.codes)
        return self.say("chance", who=self.suspects[code], win=win)

    def explanation(self) -> tuple[Statement, ...]:
        signs = (sign for seat in self.suspects.values() for sign in self._signs(seat))
        return (*signs, self._chance(self.solution.choice or ""))

    def correction(self, answer: Answer) -> Statement:
        code = answer.choice or ""
        signs = self._signs(self.suspects[code]) or [self.say("no-sign", who=self.suspects[code])]
        return Statement("ask-best.joined", first=signs[-1], second=self._chance(code))
