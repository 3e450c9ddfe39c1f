"""Score sheets and their lines."""

from datetime import UTC, datetime

from schafkopf.rules.contracts import Kind
from schafkopf.rules.presets import changed_options, load_rules
from schafkopf.rules.report import Ending, Report
from schafkopf_tutor.games.pub.evening import Evening, Line

NOW = datetime(2026, 3, 6, 20, tzinfo=UTC)
NAMES = ("Anna", "Bene", "Cilli", "Dori", "Emil", "Flo")
PUB = load_rules("wirtshaus")


def begun(rules, *lines, extra=0):
    return Evening(
        preset=rules.preset,
        options=changed_options(rules),
        names=NAMES[: rules.seats + extra],
        started_at=NOW,
        saved_at=NOW,
        lines=lines,
    )


def passed(id, out=None):
    return Line(id=id, report=Report(None), out=out)


def sauspiel(id, ending=Ending.WON, out=None):
    return Line(id=id, report=Report(Kind.SAUSPIEL, ending), side=(0, 1), out=out)
