"""What can be wrong with a scenario or a schedule. The sentences are in ``scenario.yaml``."""

from schafkopf.rules.facts import Fact, Statement
from schafkopf_tutor.content.faults import ContentError


def unsound(code: str, /, *at: str | int, **facts: Fact) -> ContentError:
    return ContentError(Statement(f"scenario.{code}", **facts), at)
