import pytest

from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.own_rules.choice import (
    ChosenTable,
    all_tables,
    changed_table,
    last_choice,
    remember_choice,
)
from schafkopf_tutor.games.own_rules.draft import (
    Draft,
    adopt,
    keep_draft,
    open_draft,
    save_draft,
    start_draft,
)
from schafkopf_tutor.shared.house_rules.fields import (
    changes_since,
    differences,
    fields_of,
    rules_with,
    values_of,
)
from schafkopf_tutor.shared.house_rules.titles import table_summary, table_title
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.progress import OwnTable

WORDS = Wording(catalogue=CATALOGUE)


def draft(name="Friday", replaces="", **values):
    usual = values_of(load_rules())
    return Draft(preset="schafkopf", values={**usual, **values}, name=name, replaces=replaces)


def names(progress):
    return [table.name for table in progress.own_tables()]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_fields_cover_every_option(preset):
    rules, paths = load_rules(preset), set()
    for name, value in rules.options.model_dump().items():
        paths |= {f"{name}.{part}" for part in value} if isinstance(value, dict) else {name}
    assert {field.path for field in fields_of(rules)} == paths
    assert rules_with(preset, values_of(rules)) == rules


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_option_and_value_has_its_words(preset):
    keys = [f"preset.{preset}", f"preset.{preset}-summary"]
    for field in fields_of(load_rules(preset)):
        keys += [field.label.key, f"option.group-{field.group}"]
        keys += [field.explanation(value).key for value in field.choices or [None]]
        keys += [field.choice_label(value).key for value in field.choices if field.kind == "one"]
    assert [key for key in keys if key not in CATALOGUE] == []


def test_differences_name_the_option_and_both_values():
    changes = {"extra_games": [], "tariff": {"single": 30}, "max_kontras": None, "doubling": False}
    assert [WORDS.say(line) for line in differences(load_rules("kurz", changes))] == [
        "Extra games: none (usually: Farbwenz and Geier)",
        "Price of a single game: 30 (usually: 50)",
        "Doubling (Legen): off (usually: on)",
        "Most Kontras in a game: no limit (usually: 2)",
    ]


def test_titles_own_up_to_changes():
    changed = load_rules("schafkopf", {"doubling": True})
    assert table_title(WORDS, "", load_rules()) == "Classic Schafkopf"
    assert table_title(WORDS, "", changed) == "Classic Schafkopf, with house rules"
    assert table_title(WORDS, "{EO}", changed) == "{EO}"
    assert "1 option changed" in table_summary(WORDS, "Friday", changed)


def test_a_saved_table_becomes_the_chosen_one(progress):
    keep_draft(progress, draft())
    assert save_draft(progress, draft(" Friday\u00a0 night ", max_kontras=None)) == []
    assert last_choice(progress) == ("Friday night", load_rules("schafkopf", {"max_kontras": None}))
    assert open_draft(progress) is None


@pytest.mark.parametrize(
    ("refused", "why"),
    [
        (draft("New", deck="short", withhold_sow=True), "conflict.short-deck-withhold"),
        (draft("  "), "store.name-empty"),
        (draft("x" * 41), "store.name-too-long"),
        (draft("FRIDAY", doubling=True), "my-table.name-taken"),
    ],
)
def test_a_refused_table_changes_nothing_and_is_kept(progress, refused, why):
    save_draft(progress, draft())
    keep_draft(progress, refused)
    assert [reason.key for reason in save_draft(progress, refused)] == [why]
    assert progress.own_tables() == [("Friday", "schafkopf", {})]
    assert open_draft(progress) == refused


def test_editing_replaces_or_renames_a_table(progress):
    save_draft(progress, draft())
    assert save_draft(progress, draft(replaces="Friday", doubling=True)) == []
    assert progress.own_tables() == [("Friday", "schafkopf", {"doubling": True})]
    assert save_draft(progress, draft("friday", replaces="Friday")) == []
    assert names(progress) == ["friday"]


def test_the_choice_falls_back_when_its_table_is_gone_or_unplayable(progress):
    remember_choice(progress, ChosenTable("", load_rules("home-4")))
    assert last_choice(progress).rules.preset == "home-4"
    save_draft(progress, draft())
    progress.delete_table("Friday")
    progress.save_table(OwnTable("Future", "schafkopf", {"hochzeit": True}))
    assert last_choice(progress) == ("", load_rules())
    assert len(all_tables(progress)) == len(PRESETS)


def test_a_draft_that_cannot_be_played_is_not_opened(progress):
    keep_draft(progress, draft(deck="longer"))
    assert open_draft(progress) is None


@pytest.mark.parametrize(
    ("name", "kept"), [("class", "Class (2)"), ("x" * 40, "X" + "x" * 35 + " (2)")]
)
def test_a_table_from_a_link_is_kept_once_and_beside_its_namesake(progress, name, kept):
    save_draft(progress, draft(name))
    sent = ChosenTable(name.capitalize(), load_rules("kurz"))
    for _ in range(2):
        assert adopt(progress, sent) == []
        assert progress.own_tables() == [(kept, "kurz", {}), (name, "schafkopf", {})]
        assert last_choice(progress) == (kept, sent.rules)


def test_an_unsaved_form_outlasts_a_linked_table_and_another_tabs_form(progress):
    unsaved = draft("Friday", doubling=True)
    keep_draft(progress, unsaved)
    assert adopt(progress, ChosenTable("Class", load_rules("kurz"))) == []
    start_draft(progress, last_choice(progress))
    assert open_draft(progress) == unsaved


def test_a_number_that_cannot_be_read_is_kept_and_stops_the_saving(progress):
    typed = {"tariff.partner": "0.20", "schneider_at.defenders": "60"}
    refusals = save_draft(progress, draft().model_copy(update={"typed": typed}))
    assert list(map(WORDS.say, refusals)) == [
        "Price of a Sauspiel: Prices are in whole cents or points. For 0.20, type 20.",
        "Schneider for the defenders: 60 is not possible here. Type a number from 0 to 59.",
    ]
    assert progress.own_tables() == []


def test_the_summary_counts_the_lines_of_the_list():
    rules = load_rules("schafkopf", {"tariff": {"partner": 20, "bonus": 5}, "schneider_at": 20})
    assert len(differences(rules)) == 4
    assert "4 options changed" in table_summary(WORDS, "Friday", rules)


def test_a_match_learns_that_its_table_or_the_choice_has_changed(progress):
    save_draft(progress, draft())
    played = last_choice(progress)
    assert changed_table(progress, played) is None
    remember_choice(progress, ChosenTable("", load_rules("sheepshead")))
    assert changed_table(progress, played).rules.preset == "sheepshead"
    assert changes_since(played.rules, load_rules("sheepshead")) == []
    save_draft(progress, draft(replaces="Friday", doubling=True))
    (change,) = changes_since(played.rules, changed_table(progress, played).rules)
    assert WORDS.say(change) == "Doubling (Legen): off in this match, on at your table"
