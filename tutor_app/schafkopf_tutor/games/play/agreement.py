"""What was chosen when a sitting began. The store keeps it under the key "plan"."""

from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from schafkopf.coach import Strength
from schafkopf.rules.presets import changed_options, load_rules
from schafkopf.rules.ruleset import Rules

Mode = Literal["match", "practice", "exam", "brought", "party"]
"""A deal that was played elsewhere, or with other people, is stored as a sitting of its own."""


class Agreement(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    mode: Mode
    preset: str
    options: dict[str, Any] = {}
    table_name: str = ""
    """Of one of the learner's own tables."""
    seat: int = 0
    """The learner's seat in the first deal."""
    bots: Strength = Strength.NORMAL
    open_hands: bool = False
    watch: bool = False
    """A bot plays the learner's seat too, one step at a time."""

    @staticmethod
    def at(mode: Mode, rules: Rules, table_name: str, **choices: Any) -> "Agreement":
        options = changed_options(rules)
        return Agreement(
            mode=mode, preset=rules.preset, options=options, table_name=table_name, **choices
        )

    @property
    def has_aids(self) -> bool:
        return self.mode != "exam"

    @property
    def is_match(self) -> bool:
        """Whether deal follows deal, with a score sheet."""
        return self.mode in ("match", "party")

    @cached_property
    def rules(self) -> Rules:
        return load_rules(self.preset, self.options)
