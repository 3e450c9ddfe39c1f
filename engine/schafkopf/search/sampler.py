"""The ways the hidden cards can lie, given all that one seat knows.

A table counts them, so each can be picked directly: nothing is drawn and thrown away.
"""

from typing import NamedTuple

import numpy as np

from schafkopf.knowledge.whereabouts import ASIDE, Whereabouts
from schafkopf.rules.actions import Phase
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import usual_game
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View
from schafkopf.search.cases import Case, cases
from schafkopf.search.kernels.combinations import count_deals, pick_deals
from schafkopf.search.kernels.layout import ASIDE_PLACE, PLACES, UNDER_PLACE, Array
from schafkopf.search.translation import encode


class _Table(NamedTuple):
    leans: Array
    ways: Array


class Sampler:
    """Gives worlds: masks of how the cards lay before the first lead, in the order of `code`."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.code = code = encode(view.game or usual_game(view.rules))
        where = Whereabouts(view)
        suit = code.cards(code.record["called_suit"])
        self._cards = sorted(where.unseen, key=lambda card: card not in suit)
        self._suit_cards = sum(card in suit for card in self._cards)
        self._bits = 1 << code.places(self._cards)
        self._known = self._place_known_cards()
        self._sizes, allowed = self._open_places(where)
        self._strides = np.cumprod([1, *(self._sizes[:-1] + 1)])
        narrowed = ((self._narrowed(allowed, case), case) for case in cases(view, where))
        self._cases = [(places, case) for places, case in narrowed if places is not None]
        self._even = self._tables(np.ones((len(code.deck), PLACES)))
        self.count = int(sum(table.ways[-1] for table in self._even))
        """How many worlds there are."""
        if not self.count:
            # Only a record with unknown hands can get here.
            raise RuleError(Statement("search.no-deal-fits"))

    def every(self) -> Array:
        return self._pick(self._even, np.arange(self.count) + 0.5)[0]

    def draw(
        self, size: int, rng: np.random.Generator, leans: Array | None = None
    ) -> tuple[Array, Array]:
        """Worlds in no random order, and the weight by which each was favoured.

        `leans[card, place]` makes a card likelier in a place; without it, all worlds are alike.
        """
        tables = self._even if leans is None else self._tables(leans)
        total = sum(table.ways[-1] for table in tables)
        return self._pick(tables, (np.arange(size) + rng.random(size)) * (total / size))

    def _place_known_cards(self) -> Array:
        view, mask, world = self.view, self.code.mask, np.zeros(PLACES, np.int64)
        world[ASIDE_PLACE], world[UNDER_PLACE] = mask(view.bury), mask([view.under])
        world[view.seat] = mask(card for card in view.hand if card != view.under)
        for trick in (*view.tricks, view.trick):
            for laid in trick.plays:
                world[UNDER_PLACE if laid.under else laid.seat] |= mask([laid.card])
        return world

    def _open_places(self, where: Whereabouts) -> tuple[Array, Array]:
        view = self.view
        sizes, allowed = np.zeros(PLACES, np.int64), np.zeros((len(self._cards), PLACES))
        # While doubling, the cards in no other hand are the rest of the seat's own.
        aside = view.seat if view.phase is Phase.DOUBLING else ASIDE_PLACE
        for place, size in where.sizes.items():
            column = aside if place == ASIDE else place
            sizes[column] = size
            allowed[:, column] = [card in where.possible[place] for card in self._cards]
        if view.went_under and view.declarer != view.seat and not self._known[UNDER_PLACE]:
            sizes[ASIDE_PLACE] -= 1
            sizes[UNDER_PLACE], allowed[:, UNDER_PLACE] = 1, allowed[:, ASIDE_PLACE]
        return sizes, allowed

    def _narrowed(self, allowed: Array, case: Case) -> Array | None:
        """Where each card may be in `case`; None if the cards already seen rule it out."""
        allowed, game = allowed.copy(), self.view.game
        places = np.arange(PLACES)
        is_pickers = (places == self.view.declarer) | (places >= ASIDE_PLACE)
        pickers = self.code.cards(self._known[is_pickers].sum())
        for cards, was_picked in ((case.picked, True), (case.not_picked, False)):
            for card in cards:
                if card in self._cards:
                    allowed[self._cards.index(card)] *= is_pickers == was_picked
                elif (card in pickers) != was_picked:
                    return None
        if case.holder is not None and game and game.called:
            allowed[self._cards.index(game.called)] *= places == case.holder
        if own := case.trump:
            allowed[self._cards.index(own.card)] *= places == own.seat
            allowed[[self._cards.index(card) for card in own.lacked], own.seat] = 0
        return allowed

    def _tables(self, leans: Array) -> list[_Table]:
        tables, own = [], leans[self.code.places(self._cards)]
        for allowed, case in self._cases:
            least, room = np.zeros((2, PLACES), np.int64)
            for seat, number in case.least:
                least[seat] = number
            table = _Table(own * allowed, np.empty(np.prod(self._sizes + 1)))
            first = self._suit_cards
            count_deals(table.leans, self._sizes, self._strides, least, first, room, table.ways)
            tables.append(table)
        return tables

    def _pick(self, tables: list[_Table], marks: Array) -> tuple[Array, Array]:
        worlds, weights = np.tile(self._known, (len(marks), 1)), np.empty(len(marks))
        tables = [table for table in tables if table.ways[-1] > 0]
        starts = np.cumsum([0, *(table.ways[-1] for table in tables[:-1])])
        ends = [*np.searchsorted(marks, starts), len(marks)]
        layout, room = (self._sizes, self._strides, self._bits), np.zeros(PLACES, np.int64)
        for number, (leans, ways) in enumerate(tables):
            part = slice(ends[number], ends[number + 1])
            own = marks[part] - starts[number]
            pick_deals(leans, *layout, ways, own, room, worlds[part], weights[part])
        return worlds, weights
