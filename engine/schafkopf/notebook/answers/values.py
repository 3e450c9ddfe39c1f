"""The coach's move, and what every move is worth."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from schafkopf.coach.advice import Strength, advise_in_full
from schafkopf.coach.assessment import Assessment
from schafkopf.coach.figures import assess
from schafkopf.coach.review import Decision
from schafkopf.notebook.answers.phrases import chance, move_label, payout
from schafkopf.notebook.arguments import check_choice, check_whole_number
from schafkopf.notebook.picture import Drawable, Grid, Part, Text
from schafkopf.notebook.pieces import Advice
from schafkopf.rules.actions import action_code
from schafkopf.rules.facts import Seat
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording

_MOST_SHOWN = 12
_MOST_OBJECTIONS = 2


def advice_for(view: View, words: Wording, level: str, seed: int) -> Advice:
    check_choice("level", level, [strength.value for strength in Strength])
    check_whole_number("seed", seed)
    advice = advise_in_full(view, Strength(level), int(seed))
    return Advice(words, view, advice.action, advice.reason, advice.sentences, advice.plan)


def values_of(view: View, words: Wording) -> "Values":
    return Values(words, assess(view))


@dataclass(frozen=True, repr=False)
class Values(Drawable):
    """Every legal move with the figures behind the coach's hints and grades."""

    _words: Wording
    _found: Assessment

    @property
    def best(self) -> str:
        """The coach's move. Among moves that pay about alike, it keeps the conventions."""
        return next(iter(self._decisions()))

    @property
    def payouts(self) -> dict[str, float]:
        """What the seat can expect to win or lose after each move."""
        return {code: self._found[it.action].payout for code, it in self._decisions().items()}

    @property
    def wins(self) -> dict[str, float | None]:
        """The chance of winning after each move; None for a pass after which nobody plays."""
        return {code: decision.win for code, decision in self._decisions().items()}

    @property
    def grades(self) -> dict[str, str]:
        """``good``, ``inaccuracy``, ``mistake`` or ``blunder``, as in a review."""
        return {code: decision.grade.value for code, decision in self._decisions().items()}

    def _decisions(self) -> dict[str, Decision]:
        """The coach's move first, and then the best paying."""
        found = self._found
        actions = (found.action, *(choice.action for choice in found.choices))
        return {action_code(it, found.view.rules.pattern): Decision(found, it) for it in actions}

    def _parts(self) -> Iterator[Part]:
        words, view = self._words, self._found.view
        decisions = list(self._decisions().values())
        yield Text(words("answer.values", who=Seat(view.seat)), bold=True)
        head = ("", words("answer.wins"), words("answer.pays"), words("answer.grade"))
        yield Grid(head, tuple(map(self._row, decisions[:_MOST_SHOWN])))
        if (hidden := len(decisions) - _MOST_SHOWN) > 0:
            yield Text(words("answer.more-moves", count=hidden))
        faults = [decision for decision in decisions if not decision.is_good]
        for objection in filter(None, map(Decision.objection, faults[:_MOST_OBJECTIONS])):
            yield Text(replace(words, me=view.seat).say(objection))
        yield Text(words("answer.values-note", who=Seat(view.seat)))

    def _row(self, decision: Decision) -> tuple[str, ...]:
        words, label = self._words, move_label(decision.view, decision.action, self._words)
        return (
            f"★ {label}" if decision.action == decision.best else label,
            "–" if decision.win is None else chance(decision.win, words),
            payout(self._found[decision.action].payout, words),
            words(f"grade.{decision.grade}"),
        )
