import ast

import pytest

from schafkopf.rules.conflicts import option_conflicts
from schafkopf.rules.presets import PRESETS, changed_options, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text.catalogue import ENGINE_CATALOGUE
from schafkopf.text.wording import Wording
from tests.support.games import ROOT
from tests.support.playouts import OPTION_VALUES


def test_seats_decks_and_hands():
    shapes = [(r.seats, len(r.deck), r.hand_size) for r in map(load_rules, PRESETS)]
    bavarian = [(4, 32, 8), (4, 32, 8), (4, 24, 6)]
    assert shapes == [*bavarian, (5, 32, 6), (3, 32, 10), (4, 34, 8), (5, 37, 7)]


def test_part_of_a_tariff_keeps_the_rest_of_the_preset():
    rules = load_rules("wirtshaus", {"tariff": {"single": 30}, "doubling": True})
    assert changed_options(rules) == {"tariff": {"partner": 10, "single": 30, "bonus": 5}}


@pytest.mark.parametrize(
    ("preset", "options", "code", "words"),
    [
        ("shafkopf", {}, "unknown-rules", "Did you mean “schafkopf”?"),
        ("skat", {}, "unknown-rules", "home-4 or home-5"),
        ("schafkopf", {"dubling": True}, "unknown-option", "Did you mean “doubling”?"),
        ("schafkopf", {"cracking": True}, "unknown-option", "cracking"),
        ("home-3", {"cracking": True}, "no-options", "home-3"),
        ("schafkopf", {"tariff": {"solo": 1}}, "unknown-option-part", "tariff.solo"),
        ("schafkopf", {"deck": "tiny"}, "bad-option", "It takes long or short."),
        ("schafkopf", {"wenz_runners": 4}, "bad-option", "It takes 2 or 3."),
        ("schafkopf", {"doubling": "yes"}, "bad-option", "true or false"),
        ("schafkopf", {"max_kontras": -1}, "bad-option", "at least 0"),
        ("schafkopf", {"tariff": {"bonus": 10**9}}, "bad-option", "at most 10000"),
        ("schafkopf", {"tariff": 10}, "bad-option", "curly brackets"),
        ("schafkopf", {"extra_games": "geier"}, "bad-option", "a list"),
    ],
)
def test_bad_options_get_a_named_error(preset, options, code, words):
    with pytest.raises(RuleError) as refused:
        load_rules(preset, options)
    assert refused.value.code == code
    assert words in Wording().say(refused.value.why)


@pytest.mark.parametrize(
    ("preset", "options", "conflict"),
    [
        ("kurz", {"withhold_sow": True}, "short-deck-withhold"),
        ("wirtshaus", {"tariff": {"partner": 0}}, "empty-pot"),
        ("kurz", {"tariff": {"bonus": 0}}, "free-ramsch"),
        ("sheepshead", {"partner": "jack", "under": "only-aces"}, "jack-under"),
        ("sheepshead", {"all_pass": "doubler", "leaster_needs_trick": False}, "doubler-leaster"),
    ],
)
def test_options_that_cannot_go_together(preset, options, conflict):
    assert option_conflicts(load_rules(preset).options) == []
    [found] = option_conflicts(load_rules(preset, options).options)
    assert found.id == conflict
    assert found.key in ENGINE_CATALOGUE


def test_random_tables_vary_every_option():
    for options, values in OPTION_VALUES.items():
        assert set(values) == set(options.model_fields)


def branches_on_preset(source):
    """The lines that compare something with a preset's name, or match on one."""

    def names_preset(node):
        items = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
        return any(isinstance(item, ast.Constant) and item.value in PRESETS for item in items)

    def branches(node):
        match node:
            case ast.Compare(left, _, others):
                return any(map(names_preset, [left, *others]))
            case ast.MatchValue(value):
                return names_preset(value)
            case ast.Attribute(ast.Attribute(attr="preset"), "startswith" | "endswith"):
                return True
        return False

    return [node.lineno for node in ast.walk(ast.parse(source)) if branches(node)]


@pytest.mark.parametrize(
    "source",
    [
        "name == 'kurz'",
        "x in ('home-3', 'y')",
        "r.preset.startswith('home')",
        "match x:\n case 'kurz': 1",
    ],
)
def test_a_branch_on_a_preset_is_noticed(source):
    assert branches_on_preset(source)


def test_no_source_file_branches_on_a_preset():
    files = [*(ROOT / "engine").rglob("*.py"), *(ROOT / "tutor_app").rglob("*.py")]
    found = [f"{f}:{line}" for f in files for line in branches_on_preset(f.read_text("utf-8"))]
    assert files
    assert found == []
