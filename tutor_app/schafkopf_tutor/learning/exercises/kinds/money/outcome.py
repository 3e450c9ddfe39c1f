"""The points and tricks that the declaring side took: possible ones, random ones, in words."""

from functools import cache
from random import Random
from typing import Annotated, Any

from pydantic import Field

from schafkopf.cards import TOTAL_POINTS, Cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.options import SchafkopfOptions
from schafkopf.rules.results import WINNING_POINTS
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.shared.content.faults import invalid

CardPoints = Annotated[int, Field(ge=0, le=TOTAL_POINTS)]
USUAL = SchafkopfOptions()


@cache
def _piles(deck: Cards) -> frozenset[tuple[int, int]]:
    """Each number of cards, with each sum that so many can have."""
    piles = {(0, 0)}
    for card in deck:
        piles |= {(count + 1, points + card.points) for count, points in piles}
    return frozenset(piles)


def check_outcome(rules: Rules, points: int, tricks: int | None) -> None:
    """`points` include the bury, if there is one."""
    if tricks is None and points in (0, TOTAL_POINTS) and rules.schwarz:
        raise invalid("needs-tricks", "points", points=points)
    counts = range(rules.hand_size + 1) if tricks is None else (tricks,)
    sizes = (count * rules.seats + rules.blind_size for count in counts)
    if not any((size, points) in _piles(rules.deck) for size in sizes):
        raise invalid("impossible-points", "points", points=points)


def took(points: int, tricks: int | None) -> Statement:
    name = "points" if tricks is None else "tricks" if tricks else "bury" if points else "none"
    return Statement(f"ask-result.took-{name}", points=points, tricks=tricks or 0)


def house_limits(rules: Rules) -> list[Statement]:
    """Where a Schafkopf table has its own idea of Schneider or Schwarz."""
    options, found = rules.options, []
    if isinstance(options, SchafkopfOptions):
        if (limits := options.schneider_at) != USUAL.schneider_at:
            name = "limit" if limits.declarers == limits.defenders else "limits"
            found.append(Statement(f"ask-result.house-{name}", **limits.model_dump()))
        if options.schwarz != USUAL.schwarz:
            found.append(Statement("ask-result.house-schwarz"))
    return found


def random_outcome(game: Game, rng: Random) -> dict[str, Any]:
    rules, size = game.rules, game.rules.hand_size
    if game.contract.is_by_tricks:
        # The slip of one trick, often an empty one, is what these games are about.
        points, tricks = rng.choice(((0, 0), (0, 0), (0, 1), (rng.randint(2, 25), 1)))
        if game.contract.tout:
            points, tricks = TOTAL_POINTS - points, size - tricks
    elif rng.random() < 0.2:
        points, tricks = rng.choice(
            ((0, 0), (0, 1), (TOTAL_POINTS, size), (TOTAL_POINTS, size - 1))
        )
    else:
        edges = (
            rules.declarers_schneider_at or USUAL.schneider_at.declarers,
            WINNING_POINTS - 1,
            TOTAL_POINTS - rules.defenders_schneider_at - 1,
        )
        points = rng.choice((rng.choice(edges) + rng.randint(-1, 1), rng.randint(15, 105)))
        tricks = round(points * size / TOTAL_POINTS) + rng.randint(-1, 1)
        tricks = min(max(tricks, 1), size - 1)
    return {"points": points, "tricks": tricks}
