"""Who takes a trick, and why."""

from collections.abc import Iterator
from dataclasses import dataclass

from schafkopf.notebook.picture import Drawable, Part, Text
from schafkopf.notebook.rows import trick_result, trick_row
from schafkopf.rules.facts import Statement
from schafkopf.rules.order import TRUMP, CardOrder
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.tricks import Trick
from schafkopf.text.wording import Wording


def taker_of(trick: Trick, rules: Rules, order: CardOrder, words: Wording) -> "Taker":
    if trick.best is None or trick.best.card is None or trick.led is None:
        raise RuleError(Statement("api.trick-open"))
    card = trick.best.card
    rivals = order.select((it.card for it in trick.plays if it.card and not it.under), TRUMP)
    name = "highest-trump" if len(rivals) > 1 else "only-trump" if rivals else "highest-of-suit"
    return Taker(words, rules, trick, Statement(f"answer.{name}", card=card, suit=trick.led))


@dataclass(frozen=True, repr=False)
class Taker(Drawable):
    """Who takes a trick, or holds it so far, with the reason."""

    _words: Wording
    _rules: Rules
    _trick: Trick
    _why: Statement

    @property
    def seat(self) -> int:
        """The seat whose card is the highest."""
        return self._trick.winner

    @property
    def text(self) -> str:
        """Why that card is the highest."""
        return self._words.say(self._why)

    def _parts(self) -> Iterator[Part]:
        yield Text(trick_result(self._trick, self._rules, self._words), bold=True)
        yield trick_row("", self._trick, self._words)
        yield Text(self.text)
