"""The table and the game that a question or a lesson is about."""

from functools import cached_property
from typing import Any, Self

from pydantic import model_validator

from schafkopf.cards import Cards
from schafkopf.rules.actions import Announce
from schafkopf.rules.contracts import Contract
from schafkopf.rules.game import Game
from schafkopf.rules.muss import never_allowed
from schafkopf.rules.presets import DEFAULT_PRESET, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.shared.content.faults import ContentError, content_error, invalid
from schafkopf_tutor.shared.content.fields import (
    ANY_SAUSPIEL,
    Content,
    ContractCode,
    RuleOptions,
)


class Setting(Content):
    rules: str = DEFAULT_PRESET
    options: RuleOptions = {}  # noqa: RUF012 (pydantic copies it)
    contract: ContractCode = ANY_SAUSPIEL

    @cached_property
    def table(self) -> Rules:
        return load_rules(self.rules, self.options)

    @cached_property
    def game(self) -> Game:
        is_usual = self.contract == ANY_SAUSPIEL and not self.table.ladder
        return Game(self.table, self.table.usual_contract if is_usual else self.contract)

    def setting_fields(self) -> dict[str, Any]:
        """For a question at the same table."""
        return self.model_dump(include=set(Setting.model_fields), exclude_defaults=True)

    @model_validator(mode="after")
    def _is_played(self) -> Self:
        try:
            load_rules(self.rules, self.options)
        except RuleError as error:
            at = "rules" if error.code == "unknown-rules" else "options"
            raise ContentError(error.why, (at,)) from None
        self.check_played(self.contract, "contract")
        return self

    def check_played(self, contract: Contract, at: str) -> None:
        unannounced = (ANY_SAUSPIEL, self.table.usual_contract, self.table.offered_contract)
        is_named = contract not in unannounced
        if is_named and (why := never_allowed(self.table, Announce(contract))):
            raise ContentError(why, (at,))

    def check_deck(self, cards: Cards, at: str) -> None:
        for card in cards:
            if card not in self.table.deck:
                raise content_error("problem.not-in-deck", at, card=card)

    def check_seat(self, seat: int, at: str = "seat") -> None:
        if not 0 <= seat < self.table.seats:
            raise invalid("no-such-seat", at, last=self.table.seats - 1)

    def check_has_blind(self) -> None:
        if not self.table.has_blind:
            raise content_error("content-blind.needs-blind", "rules")

    def check_is_schafkopf(self) -> None:
        if not self.table.ladder:
            raise content_error("ask-kontra.only-schafkopf", "rules")
