"""A contract at a particular table."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from schafkopf.cards import Card, Cards, Rank
from schafkopf.rules.contracts import Contract, Duty, KontraRound
from schafkopf.rules.order import CardOrder, Group, card_order
from schafkopf.rules.ruleset import Partnering, Rules

_shared_order = lru_cache(maxsize=512)(card_order)


@dataclass(frozen=True)
class Game:
    rules: Rules
    contract: Contract

    @cached_property
    def order(self) -> CardOrder:
        promoted = self.called if self.kept_ace else None
        return _shared_order(self.rules.deck, self.contract, promoted)

    @cached_property
    def called(self) -> Card | None:
        return self.contract.called

    @cached_property
    def called_group(self) -> Group | None:
        """The suit whose first lead brings out the called card; trump in the home game for four."""
        return self.order.group(self.called) if self.called else None

    @cached_property
    def kept_ace(self) -> Card | None:
        """The ace that a Sheepshead picker must keep and play because he called its ten."""
        called = self.called
        is_kept = self._has(Duty.KEPT_ACE) and self.rules.partnering is Partnering.CALLED_ACE
        if is_kept and called and called.rank is Rank.TEN:
            return Card(called.suit, Rank.ACE)
        return None

    @cached_property
    def has_hold_card(self) -> bool:
        """Whether the picker must keep a card of the called suit."""
        calls = (Partnering.CALLED_ACE, Partnering.HIGHEST_MISSING)
        return self._has(Duty.HOLD_CARD) and self.rules.partnering in calls and not self.kept_ace

    @property
    def base_price(self) -> int:
        """What the game costs before bonuses and doubles."""
        price: int = getattr(self.rules.tariff, self.contract.definition.price.base)
        return price

    @property
    def max_kontras(self) -> int | None:
        """How many doubling calls the game can take; None for any number."""
        is_closed = self.contract.definition.kontra_round is KontraRound.NEVER
        return 0 if is_closed else self.rules.max_kontras

    def _has(self, duty: Duty) -> bool:
        return duty in self.contract.definition.duties


def usual_game(rules: Rules) -> Game:
    """The everyday trump order of a table, before any game is announced."""
    return Game(rules, rules.usual_contract)


def sie_cards(rules: Rules) -> Cards:
    """The hand that wins at once: all Ober and Unter, or the six top trumps of the short deck."""
    return usual_game(rules).order.trumps[: rules.hand_size] if rules.shown_contract else ()
