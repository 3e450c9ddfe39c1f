"""Chances in words. Each remembers what it is the chance of, so that it can be checked."""

from schafkopf.rules.actions import Action, action_code
from schafkopf.rules.facts import Fact, Statement


def tenths(chance: float) -> int:
    return round(10 * chance)


def odds(chance: float, event: str, after: Action | None = None, *about: Fact) -> Statement:
    """Such as "in about 7 of 10 deals". `event` is one that `events.happens` knows."""
    count = tenths(chance)
    name = {0: "hardly-ever", 10: "almost-always"}.get(count, "some")
    return Statement(f"chance.{name}", tenths=count, **percent(chance, event, after, *about).facts)


def only(chance: Statement) -> Statement:
    """The lesser of two chances: "only about 3 times in 10"."""
    is_low = chance.id == "some" and chance.facts["tenths"] not in (8, 9)
    return Statement("chance.only-some", **chance.facts) if is_low else chance


def percent(chance: float, event: str, after: Action | None = None, *about: Fact) -> Statement:
    """The bare figure, for a sentence that says where it comes from."""
    move = action_code(after) if after else ""
    return Statement(
        "chance.percent", percent=round(100 * chance), event=event, after=move, about=about
    )


def certainty(happens: bool, event: str, after: Action, *about: Fact) -> Statement:
    """In place of `odds`, where the view proves that it happens, or that it does not."""
    name = "surely" if happens else "surely-not"
    return Statement(f"chance.{name}", event=event, after=action_code(after), about=about)
