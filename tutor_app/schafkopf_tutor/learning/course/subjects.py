"""What a lesson may say that it teaches: the engine's rules, and the tables' options."""

from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import Rule
from schafkopf_tutor.shared.content.faults import clipped, content_error, suggestion

OPTIONS = tuple(dict.fromkeys(name for it in PRESETS for name, _ in load_rules(it).options))
TEACHABLE = (*(rule.value for rule in Rule), *OPTIONS)


def check_teaches(names: tuple[str, ...]) -> None:
    for name in names:
        if name not in TEACHABLE:
            known = suggestion(name, TEACHABLE)
            raise content_error("course.unknown-rule", "teaches", name=clipped(name), known=known)
