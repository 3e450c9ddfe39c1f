"""What every finder takes and gives: a played game, and a puzzle that may come of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from schafkopf.cards import Card
from schafkopf.coach.easy import easy_card
from schafkopf.rules.actions import Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import shuffle
from schafkopf.rules.view import View
from schafkopf.search.rollouts import likely_line
from schafkopf_tutor.learning.exercises.position_fields import position_fields
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.thumb import by_thumb
from schafkopf_tutor.learning.puzzles.kinds import PuzzleQuestion

Fields = dict[str, Any]
Moments = Sequence[Deal]
"""A game before each of its moves, and at its end."""

_QUESTION: TypeAdapter[Question] = TypeAdapter(PuzzleQuestion)


class Find(NamedTuple):
    question: Fields
    themes: tuple[str, ...]
    rating: int
    motif: str
    """Finer than the theme. The rarest are looked for first."""
    origin: Fields | None = None
    is_obvious: bool = False
    """The rules of thumb solve it."""


class Prospect(NamedTuple):
    """A place worth digging at. `dig` is the slow part, and may find nothing."""

    theme: str
    motif: str
    dig: Callable[[], Find | None]
    is_obvious: bool = False


Finder = Callable[[Moments], Iterator[Prospect]]


def played(rules: Rules, seed: int) -> Moments:
    """Once all is said, the compiled policy plays on, which is many times faster."""
    moments = [deal := Deal.start(shuffle(rules, seed))]
    while deal.to_move is not None and len(deal.played) < 2:
        moments.append(deal := by_thumb(deal))
    for card in () if deal.is_over else likely_line(deal):
        moments.append(deal := deal.apply(Play(card)))
    return moments


def turns(moments: Moments) -> Iterator[tuple[Deal, View]]:
    """Each turn to play a card, in a game in which two sides play for points."""
    contract = moments[-1].contract
    if contract and contract.has_sides and not contract.is_by_tricks:
        for deal in moments:
            if deal.phase is Phase.PLAYING and deal.to_move is not None:
                yield deal, deal.view(deal.to_move)


def asked_in(deal: Deal, ask: str, **more: Any) -> Fields:
    return {"ask": ask, "rules": deal.rules.preset, **position_fields(deal), **more}


def tried(fields: Mapping[str, Any]) -> Any:
    """The question, or None if these fields make none."""
    try:
        return _QUESTION.validate_python(fields)
    except ValidationError:
        return None


def for_more_players(deal: Deal) -> int:
    """What a fifth hand to keep track of adds to a rating."""
    return 200 * (deal.rules.seats - 4)


def fools_a_beginner(view: View, right: Sequence[Card]) -> bool:
    return easy_card(view).action not in [Play(card) for card in right]
