"""What a hand can bid, and how good that is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from schafkopf.cards import Cards
from schafkopf.coach.advice import Strength, advise
from schafkopf.coach.explain import hint
from schafkopf.coach.figures import assess
from schafkopf.coach.talk_assessment import WORTH_A_THOUGHT, TalkAssessment
from schafkopf.notebook.answers.phrases import chance, move_label, payout
from schafkopf.notebook.picture import Bar, Bars, Drawable, Part, Text
from schafkopf.records.lone_hand import first_bid
from schafkopf.rules.actions import Action, Announce, Pass, action_code
from schafkopf.rules.calls import announcements, call_refusal, table_refusal
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording

Figures = dict[Action, tuple[float, float]]
"""The chance of winning and the mean payout of each game, or of the pick."""


def assess_hand(rules: Rules, hand: Cards, seat: int) -> TalkAssessment:
    """At the seat's first word, when the earlier seats have passed."""
    deal = first_bid(rules, hand, seat)
    if bill := deal.bill:
        raise RuleError(bill.result)
    found = assess(deal.view(seat))
    assert isinstance(found, TalkAssessment)
    return found


def bids_for(rules: Rules, hand: Cards, seat: int, words: Wording) -> "Bids":
    found = assess_hand(rules, hand, seat)
    is_forced = len(found.choices) == 1
    why = (
        (advise(found.view, Strength.HARD).reason,)
        if is_forced
        else hint(found.view, found).sentences
    )
    return Bids(replace(words, me=seat), found, why)


@dataclass(frozen=True, repr=False)
class Bids(Drawable):
    """The games open to a hand. Their figures assume that it gets the game."""

    _words: Wording
    _found: TalkAssessment
    _why: tuple[Statement, ...]

    @property
    def best(self) -> str:
        """The coach's choice: a contract, ``pick`` or ``pass``."""
        return self._code(self._found.aim)

    @property
    def wins(self) -> dict[str, float]:
        """The chance of winning each game that the hand may play, the best paying first."""
        return {self._code(aim): win for aim, (win, _) in self._figures().items()}

    @property
    def payouts(self) -> dict[str, float]:
        """What each of them pays on average."""
        return {self._code(aim): mean for aim, (_, mean) in self._figures().items()}

    def _code(self, aim: Action) -> str:
        return aim.contract.code if isinstance(aim, Announce) else action_code(aim)

    def _figures(self) -> Figures:
        found = self._found
        if found.view.rules.has_picking:
            return {it.action: (it.win, it.payout) for it in found.choices if it.action != Pass()}
        return {Announce(it.contract): (it.win, it.payout) for it in found.prospects}

    def _parts(self) -> Iterator[Part]:
        words, view, aim = self._words, self._found.view, self._found.aim
        yield Text(words("answer.bid", move=move_label(view, aim, words)), bold=True)
        yield Text(" ".join(map(words.say, self._why)))
        figures = self._figures()
        shown = [
            it
            for place, (it, (win, _)) in enumerate(figures.items())
            if win >= WORTH_A_THOUGHT or it == aim or place == 0
        ]
        yield Bars(tuple(self._bar(it, *figures[it]) for it in shown))
        yield Text(words("answer.bids-note" if view.seat else "answer.bids-note-first"))
        rest = [it.contract for it in figures if it not in shown and isinstance(it, Announce)]
        # A game goes without its suit, unless it stands above in another.
        above = {it.contract.level for it in shown if isinstance(it, Announce)}
        if games := tuple(dict.fromkeys(it if it.level in above else it.level for it in rest)):
            yield Text(words("answer.bids-rest", games=games))
        yield from map(Text, self._barred())

    def _bar(self, aim: Action, win: float, mean: float) -> Bar:
        words, label = self._words, move_label(self._found.view, aim, self._words)
        figure = f"{chance(win, words)} · {payout(mean, words)}"
        return Bar(f"★ {label}" if aim == self._found.aim else label, win, figure)

    def _barred(self) -> Iterator[str]:
        """The cards that it may not call. A picker calls only after he has seen the blind."""
        view = self._found.view
        calls = () if view.rules.has_picking else announcements(view.rules, view.hand)
        for call in calls:
            called = None if table_refusal(view.rules, call) else call.contract.called
            if called and called in view.hand:
                yield self._words("answer.call-own", called=called)
            elif called and call_refusal(view.rules, view.hand, call):
                yield self._words("answer.call-no-suit", called=called, suit=called.suit)
