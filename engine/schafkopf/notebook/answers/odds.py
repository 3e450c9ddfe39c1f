"""The exact chances beside one hand, in a freshly shuffled deal."""

from collections.abc import Iterator
from dataclasses import dataclass

from schafkopf.cards import Cards
from schafkopf.knowledge import odds
from schafkopf.notebook.answers.phrases import chance
from schafkopf.notebook.picture import Bar, Bars, Drawable, Part, Text
from schafkopf.rules.order import TRUMP, CardOrder, Group
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording

_WORTH_A_BAR = 0.005


@dataclass(frozen=True, repr=False)
class Odds(Drawable):
    """How the other cards lie beside a whole hand. Bids and play are left out."""

    _words: Wording
    _rules: Rules
    _order: CardOrder
    _cards: Cards

    @property
    def trumps(self) -> tuple[float, ...]:
        """The chance that a given other player has no trump, one, two and so on."""
        return self._drawing(self._rules.hand_size)

    @property
    def blind(self) -> tuple[float, ...]:
        """The same of the blind."""
        return self._drawing(self._rules.blind_size)

    @property
    def all_follow(self) -> dict[str, float]:
        """For each side suit, such as ``eichel``, the chance that all others were dealt it."""
        return {suit.name.lower(): self._all_follow(suit) for suit in self._order.side_suits}

    def _missing(self, group: Group) -> int:
        return len(set(self._order.members(group)) - set(self._cards))

    def _drawing(self, size: int) -> tuple[float, ...]:
        unseen = len(self._rules.deck) - len(self._cards)
        return tuple(map(float, odds.drawing(self._missing(TRUMP), unseen, size)))

    def _all_follow(self, suit: Group) -> float:
        return float(odds.all_follow(self._rules, self._missing(suit)))

    def _parts(self) -> Iterator[Part]:
        words, order = self._words, self._order
        if order.trumps:
            yield Text(words("answer.odds-trumps", count=self._missing(TRUMP)), bold=True)
            yield self._counts(self.trumps)
        if self._rules.has_blind:
            yield Text(words("answer.odds-blind"), bold=True)
            yield self._counts(self.blind)
        if held := [suit for suit in order.side_suits if order.select(self._cards, suit)]:
            yield Text(words("answer.odds-follow"), bold=True)
            yield Bars(tuple(self._bar(words.label(it), self._all_follow(it)) for it in held))
        yield Text(words("answer.odds-note"))

    def _counts(self, chances: tuple[float, ...]) -> Bars:
        likely = ((count, it) for count, it in enumerate(chances) if it >= _WORTH_A_BAR)
        return Bars(tuple(self._bar(self._words("answer.trumps", count=n), it) for n, it in likely))

    def _bar(self, label: str, share: float) -> Bar:
        return Bar(label, share, chance(share, self._words))
