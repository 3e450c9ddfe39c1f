"""Who probably holds which card, judged from one seat."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from schafkopf.cards import Card, Rank
from schafkopf.knowledge.count import Tracker
from schafkopf.notebook.answers.phrases import chance
from schafkopf.notebook.picture import Drawable, Grid, Part, Text
from schafkopf.rules.facts import Seat
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording

_WORLDS = 4000
_TRUMPS_SHOWN = 4

BySeat = tuple[float, ...]


def holders_for(view: View, words: Wording) -> "Holders":
    import numpy as np

    from schafkopf.search.belief import believe

    belief, seats = believe(view, _WORLDS, np.random.default_rng(0)), range(view.rules.seats)
    cards = {card: tuple(belief.holds(at, card) for at in seats) for card in Tracker(view).unseen}
    voids = {
        group: tuple(1 - belief.holds_any(at, view.order.members(group)) for at in seats)
        for group in view.order.groups
    }
    return Holders(words, view, cards, voids, tuple(belief.partners.get(at, 0.0) for at in seats))


@dataclass(frozen=True, repr=False)
class Holders(Drawable):
    """Chances by seat, from the bids and the play so far."""

    _words: Wording
    _view: View
    _cards: Mapping[Card, BySeat]
    _voids: Mapping[Group, BySeat]
    _partners: BySeat

    @property
    def cards(self) -> dict[str, BySeat]:
        """For each unseen card, each seat's chance of holding it. The rest is the bury's."""
        return {card.code(self._view.rules.pattern): it for card, it in self._cards.items()}

    @property
    def voids(self) -> dict[str, BySeat]:
        """For ``trump`` and each side suit, such as ``eichel``, the chance of having none left."""
        return {group.name.lower(): chances for group, chances in self._voids.items()}

    @property
    def partners(self) -> BySeat:
        """Each seat's chance of being the declarer's partner."""
        return self._partners

    def _parts(self) -> Iterator[Part]:
        words, view = self._words, self._view
        others = [(view.seat + step) % view.rules.seats for step in range(1, view.rules.seats)]
        trumps = view.order.select(self._cards, TRUMP)[:_TRUMPS_SHOWN]
        aces = (it for it in self._cards if it.rank is Rank.ACE and not view.order.is_trump(it))
        rows = {words.label(card): self._cards[card] for card in (*trumps, *aces)}
        rows |= {words("answer.void", suit=group): it for group, it in self._voids.items()}
        if any(self._partners[seat] for seat in others):
            rows = {words("answer.is-partner"): self._partners, **rows}
        yield Text(words("answer.holders", who=Seat(view.seat)), bold=True)
        yield Grid(
            ("", *(words.label(Seat(seat)) for seat in others)),
            tuple((label, *(chance(it[at], words) for at in others)) for label, it in rows.items()),
        )
        yield Text(words("answer.holders-note"))
