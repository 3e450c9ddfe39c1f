"""Which cards a hint has to argue against: those that people would play."""

from dataclasses import replace
from functools import cached_property

from schafkopf.cards import Card
from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.comparison.trial import Bench, Trial
from schafkopf.coach.explain.ties import Tie, are_twins, ties
from schafkopf.coach.grades import NOISE
from schafkopf.rules.actions import Play
from schafkopf.search.kernels.layout import HUMAN

SLIGHT, CLEAR, COSTLY = 0.01, 0.03, 0.05
"""Losses, as shares of the stake."""
AT_TIMES_PLAYED, OFTEN_PLAYED = 0.05, 0.25
_MOST_RIVALS = 3
_AS_TEMPTING = 0.5
"""Of the appeal of the worse card that tempts most."""
_UNLIKELY, _NEARLY_SURE = 0.45, 0.85


def card_of(choice: Choice) -> Card:
    assert isinstance(choice.action, Play) and choice.action.card
    return choice.action.card


def appeal(bench: Bench) -> dict[Card, float]:
    """How often people would play each legal card here, or one that is just like it."""
    from schafkopf.search.rollouts import catch_up

    spot, view = bench.spot, bench.spot.view
    # The model sees only the seat's own cards, so any deal that fits will do.
    world = bench.assessment.belief.worlds[bench.worlds[:1]]
    fits = {
        card: float(catch_up(replace(view, trick=spot.after(card)), world, view.seat)[1][0, HUMAN])
        for card in view.legal_cards()
    }
    return {
        card: sum(fits[it] for it in fits if it == card or are_twins(spot.tracker, card, it))
        / sum(fits.values())
        for card in fits
    }


class Rivals:
    """The other cards beside the coach's: how much each tempts, and how much worse it is."""

    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.chosen = assessment, assessment.chosen
        self.card, self.bench = card_of(self.chosen), Bench(assessment)
        self.ties = ties(assessment)
        others = (choice for choice in assessment.choices if choice is not self.chosen)
        self.worse = [choice for choice in others if choice not in self.ties]

    def trial(self, rival: Choice) -> Trial:
        bench = self._hidden_bench if self.has_edge(rival) else self.bench
        return Trial(bench, self.card, card_of(rival))

    def has_edge(self, rival: Choice) -> bool:
        """The coach's card is better only because the hands are hidden."""
        return any(edge.other == rival.action for edge in self.assessment.edges)

    @cached_property
    def _hidden_bench(self) -> Bench:
        """It plays a solved ending on as people would, without seeing the cards."""
        return Bench(replace(self.assessment, is_exact=False))

    def loses(self, choice: Choice, share: float) -> bool:
        """Beyond the noise, and at least this share of the stake."""
        loss = choice.loss - self.chosen.loss
        return self.has_edge(choice) or loss > max(
            NOISE * choice.error, share * self.assessment.stake
        )

    @cached_property
    def ranked(self) -> list[Choice]:
        """The worse cards, those first that a player would ask about."""
        if exception := self.assessment.exception:
            usual = (it for it in self.worse if it.action in exception.convention.actions)
            return [max(usual, key=self.temptation, default=self.assessment[exception.usual])]
        return sorted(self.worse, key=self.precedence, reverse=True)

    def precedence(self, choice: Choice) -> tuple[float, int]:
        """Of twins, which tempt alike, people reach for the lower."""
        return round(self.temptation(choice), 6), self.bench.spot.order.place(card_of(choice))

    @cached_property
    def appeal(self) -> dict[Card, float]:
        return appeal(self.bench)

    def temptation(self, choice: Choice) -> float:
        """There is nothing to say about a neighbour that differs by a point.

        Whoever is told to risk a ten or an ace asks above all about the cheap card.
        """
        trial = self.trial(choice)
        is_cautious = trial.adds_fat and trial.takes == trial.other_takes
        return 0.0 if trial.are_alike else self.appeal[trial.other] * (2 if is_cautious else 1)

    def is_worth_a_reason(self, rival: Choice) -> bool:
        """In a doubtful trick, any cause for a slight loss has another one against it."""
        chance = self.bench.trick_chance(self.card)
        is_plain = max(chance, 1 - chance) > _NEARLY_SURE or self.assessment.is_needless(
            rival.action
        )
        return is_plain or self.is_clearly_worse(rival)

    def is_clearly_worse(self, rival: Choice) -> bool:
        return bool(self.assessment.exception) or self.loses(rival, CLEAR)

    def is_close(self, rival: Choice) -> bool:
        """A large loss is not called close, even if it is within the noise."""
        is_small = rival.loss - self.chosen.loss <= COSTLY * self.assessment.stake
        return is_small and not self.is_clearly_worse(rival)

    def is_wasteful(self, choice: Choice) -> bool:
        """A ten or an ace for a trick that is probably lost. No hint suggests it unasked."""
        trial = self.trial(choice)
        if self.bench.spot.game.contract.is_for_ducking or not trial.counts_points:
            return False
        is_lost = self.bench.trick_chance(trial.other) < _UNLIKELY
        return trial.keeps_fat and is_lost and self.ties.get(choice) is not Tie.SOLVED

    def is_outshone(self, rival: Choice) -> bool:
        """People would far sooner play one of the equal cards, or hardly ever this one."""
        others = [it for it, kind in self.ties.items() if kind is not Tie.TWINS]
        if others and self.appeal[card_of(rival)] < AT_TIMES_PLAYED:
            return True
        return any(self.temptation(rival) < _AS_TEMPTING * self.temptation(it) for it in others)

    def foremost(self, rivals: list[Choice]) -> list[Choice]:
        """A cause against any of the others would leave the real choice unexplained."""
        least = _AS_TEMPTING * max(map(self.temptation, rivals), default=0)
        return [it for it in rivals if self.temptation(it) >= least][:_MOST_RIVALS]
