"""Options that contradict each other.

The engine plays such a table all the same, since one of the two options then never applies.
So a record stays readable, while a table that someone sets up is refused.
"""

from schafkopf.rules.facts import Statement
from schafkopf.rules.options import Options, SchafkopfOptions, SheepsheadOptions


def option_conflicts(options: Options) -> list[Statement]:
    found = {}
    if isinstance(options, SchafkopfOptions):
        found = {
            "short-deck-withhold": options.deck == "short" and options.withhold_sow,
            "empty-pot": options.all_pass == "pot" and options.tariff.partner == 0,
            "free-ramsch": options.all_pass == "ramsch" and options.tariff.bonus == 0,
        }
    elif isinstance(options, SheepsheadOptions):
        found = {
            "jack-alone": options.players < 5 and options.partner == "jack",
            "under-alone": options.players < 5 and options.under == "only-aces",
            "jack-under": options.partner == "jack" and options.under == "only-aces",
            "forced-leaster": options.all_pass == "forced-pick" and not options.leaster_needs_trick,
            "doubler-leaster": options.all_pass == "doubler" and not options.leaster_needs_trick,
        }
    return [Statement(f"conflict.{name}") for name, applies in found.items() if applies]
