"""The likely layout in which a card goes wrong, for reading and for drawing."""

from collections.abc import Iterator
from typing import NamedTuple

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment, Counterexample
from schafkopf.coach.comparison.lies import Condition, Lie, telling_lie, where_it_holds
from schafkopf.coach.comparison.odds import odds
from schafkopf.coach.comparison.trial import Bench, Trial
from schafkopf.coach.explain.stories import story_of
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import Group
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.tricks import Trick


class Holding(NamedTuple):
    seat: int
    cards: Cards
    void: Group | None


class Layout(NamedTuple):
    other: Card
    """The card that goes wrong."""
    example: Counterexample
    holdings: tuple[Holding, ...]
    """What matters about the hidden cards."""
    chance: float
    """Of all `holdings` at once."""
    trick: Trick
    """The one that makes the difference."""
    caption: Statement


def layout_against(assessment: Assessment, card: Card) -> Layout | None:
    """Where `card` pays less than the coach's; None if no such deal was found.

    Raises `RuleError` if `card` may not be played.
    """
    if refusal := assessment.view.refusal(Play(card)):
        raise RuleError(refusal)
    chosen = assessment.action
    if not isinstance(chosen, Play) or chosen.card is None or chosen.card == card:
        return None
    return layout_of(Trial(Bench(assessment), chosen.card, card))


def layout_of(trial: Trial) -> Layout | None:
    from schafkopf.coach.values.refutation import example_of

    # An example would blame a trick on a card whose neighbour takes and loses the same ones.
    if trial.are_alike and not trial.bench.assessment.is_exact:
        return None
    lie = telling_lie(trial)
    if (example := example_of(trial, lie)) is None:
        return None
    trick, story = story_of(trial, lie.mishap, example)
    if lie.conditions:
        about = tuple((it.seat, it.cards, int(it.is_held)) for it in lie.conditions)
        often = odds(trial.bench.mean(lie.where), "lie", None, *about)
        supposed = tuple(_supposed(lie.conditions))
        caption = Statement("layout.suppose", lie=supposed, often=often, story=story)
    else:
        caption, lie = Statement("layout.example", story=story), _winning_card(trial, trick, lie)
    holdings = tuple(_holding(it, example.deal) for it in lie.conditions)
    return Layout(trial.other, example, holdings, trial.bench.mean(lie.where), trick, caption)


def _winning_card(trial: Trial, trick: Trick, lie: Lie) -> Lie:
    """Where no few cards decide, the one that wins the trick is what to look at."""
    card = trick.best.card if trick.best else None
    if card is None or card not in trial.tracker.unseen:
        return lie
    condition = Condition(Seat(trick.winner), (card,), True, card)
    return lie._replace(conditions=(condition,), where=where_it_holds(trial, condition))


def _supposed(conditions: tuple[Condition, ...]) -> Iterator[Statement]:
    for before, (who, _, is_held, about) in zip((None, *conditions), conditions, strict=False):
        name = "holds" if isinstance(about, Card) else "follows" if is_held else "lacks"
        is_named = before is not None and before.seat == who
        yield Statement(f"layout.also-{name}" if is_named else f"layout.{name}", who=who, it=about)


def _holding(condition: Condition, deal: Deal) -> Holding:
    if not (condition.is_held or isinstance(condition.about, Card)):
        return Holding(condition.seat, (), condition.about)
    hand = deal.hands[condition.seat] or ()
    return Holding(condition.seat, tuple(it for it in condition.cards if it in hand)[:1], None)
