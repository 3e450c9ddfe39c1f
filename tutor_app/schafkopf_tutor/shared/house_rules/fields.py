"""The options of a table as the fields of a form, each with its label and its explanation."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from schafkopf.rules.contracts import Kind, Level
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.options import MAX_PRICE, MAX_SCHNEIDER, SchafkopfOptions, SheepsheadOptions
from schafkopf.rules.presets import load_rules
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.shared.house_rules.numbers import read_whole

MAX_KONTRA_LIMIT = 99
Values = Mapping[str, Any]
"""What stands in each field, by its path."""


class Field(NamedTuple):
    path: str
    """The option's name; ``tariff.single`` for a part of one."""
    kind: Literal["switch", "one", "several", "number", "limit"]
    """A limit is a number, or None for no limit."""
    group: str
    choices: tuple[Any, ...] = ()
    most: int = 0

    @property
    def _key(self) -> str:
        return "option." + self.path.replace(".", "-").replace("_", "-")

    @property
    def label(self) -> Statement:
        return Statement(self._key)

    def explanation(self, value: Any) -> Statement:
        """One line on the option; where one of a few values is chosen, on that `value`."""
        key = f"{self._key}-{value}" if self.kind == "one" else self._key
        return Statement(f"{key}-means")

    def read(self, typed: str) -> int:
        """For a number or a limit. Raises `RuleError`."""
        return read_whole(typed, self.most, is_price=self.path.startswith("tariff."))

    def choice_label(self, choice: Any) -> Fact:
        return Level(Kind(choice)) if self.kind == "several" else Statement(f"{self._key}-{choice}")

    def value_label(self, value: Any) -> Fact:
        match self.kind:
            case "switch":
                return Statement("option.on" if value else "option.off")
            case "one":
                return self.choice_label(value)
            case "several":
                return tuple(map(self.choice_label, value)) or Statement("option.none")
        return Statement("option.no-limit") if value is None else int(value)


_FIELDS: Mapping[type, tuple[Field, ...]] = {
    SchafkopfOptions: (
        Field("deck", "one", "games", ("long", "short")),
        Field(
            "extra_games",
            "several",
            "games",
            ("farbwenz", "geier", "farbgeier", "bettel", "hochzeit"),
        ),
        Field("all_pass", "one", "games", ("throw-in", "pot", "ramsch", "muss", "bock")),
        Field("withhold_sow", "switch", "games"),
        Field("tariff.partner", "number", "stakes", most=MAX_PRICE),
        Field("tariff.single", "number", "stakes", most=MAX_PRICE),
        Field("tariff.bonus", "number", "stakes", most=MAX_PRICE),
        Field("doubling", "switch", "stakes"),
        Field("max_kontras", "limit", "stakes", most=MAX_KONTRA_LIMIT),
        Field("schneider_at.declarers", "number", "bonuses", most=MAX_SCHNEIDER),
        Field("schneider_at.defenders", "number", "bonuses", most=MAX_SCHNEIDER),
        Field("schwarz", "one", "bonuses", ("no-trick", "no-points")),
        Field("wenz_runners", "one", "bonuses", (2, 3)),
    ),
    SheepsheadOptions: (
        Field("players", "one", "players", (5, 4, 3)),
        Field("partner", "one", "partner", ("called-ace", "jack")),
        Field("under", "one", "partner", ("any", "only-aces")),
        Field("all_pass", "one", "passing", ("leaster", "doubler", "forced-pick")),
        Field("leaster_needs_trick", "switch", "passing"),
        Field("double_on_the_bump", "switch", "stakes"),
        Field("cracking", "switch", "stakes"),
        Field("blitz", "switch", "stakes"),
    ),
}


def fields_of(rules: Rules) -> tuple[Field, ...]:
    return _FIELDS.get(type(rules.options), ())


def values_of(rules: Rules) -> dict[str, Any]:
    options, values = rules.options.model_dump(mode="json"), {}
    for field in fields_of(rules):
        name, _, part = field.path.partition(".")
        values[field.path] = options[name][part] if part else options[name]
    return values


def rules_with(preset: str, values: Values) -> Rules:
    """The preset with these fields changed. Raises `RuleError`."""
    options: dict[str, Any] = {}
    for path, value in values.items():
        name, _, part = path.partition(".")
        options[name] = {**options.get(name, {}), part: value} if part else value
    return load_rules(preset, options)


def differences(rules: Rules) -> list[Statement]:
    """Each field in which `rules` depart from their preset."""
    return [
        Statement("option.differs", option=option, value=value, usual=usual)
        for option, usual, value in _compared(load_rules(rules.preset), rules)
    ]


def changes_since(then: Rules, now: Rules) -> list[Statement]:
    """Each field in which a table departs from a match's rules; none if it plays another game."""
    if fields_of(then) != fields_of(now):
        return []
    return [
        Statement("option.changed-since", option=option, then=before, now=after)
        for option, before, after in _compared(then, now)
    ]


def _compared(first: Rules, second: Rules) -> list[tuple[Statement, Fact, Fact]]:
    """The label and both values of each field that differs."""
    one, other = values_of(first), values_of(second)
    return [
        (field.label, field.value_label(one[field.path]), field.value_label(other[field.path]))
        for field in fields_of(first)
        if one[field.path] != other[field.path]
    ]
