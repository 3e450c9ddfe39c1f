"""What a table is called. The result may hold a user's text."""

from schafkopf.rules.presets import changed_options
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.house_rules.fields import differences


def preset_title(words: Wording, preset: str) -> str:
    return words(f"preset.{preset}")


def table_title(words: Wording, name: str, rules: Rules) -> str:
    """An own table's `name`; without one, the preset's title, which owns up to any changes."""
    if name:
        return name
    title = preset_title(words, rules.preset)
    return words("preset.changed", preset=title) if changed_options(rules) else title


def table_summary(words: Wording, name: str, rules: Rules) -> str:
    """One line on a preset, or on where an own table comes from."""
    changes = len(differences(rules))
    if not name and not changes:
        return words(f"preset.{rules.preset}-summary")
    key = "preset.own-summary" if changes else "preset.own-unchanged"
    return words(key, preset=preset_title(words, rules.preset), count=changes)
