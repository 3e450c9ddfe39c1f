"""The likely layout in which a card goes wrong, for reading and for drawing."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment, Counterexample
from schafkopf.coach.comparison.lies import Condition, Lie, telling_lie, where_it_holds
from schafkopf.coach.comparison.odds import odds
from schafkopf.coach.comparison.trial import Bench, Trial
from schafkopf.coach.explain.stories import Story, best_story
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
    has_cause: bool
    """Whether the caption tells by which step the card goes wrong."""
    shows_a_loss: bool
    """Whether it tells that, or at least which card with points changes sides."""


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
    from schafkopf.coach.values.refutation import examples_of

    # An example would blame a trick on a card whose neighbour takes and loses the same ones.
    if trial.are_alike and not trial.bench.assessment.is_exact:
        return None
    lie = telling_lie(trial)
    if (story := best_story(trial, lie.mishap, examples_of(trial, lie))) is None:
        return None
    lie = _only(trial, lie, (it for it in lie.conditions if _bears_on(it, story)))
    if not lie.conditions:
        lie = _winning_card(trial, story.trick, lie)
    if lie.conditions:
        about = tuple((it.seat, it.cards, int(it.is_held)) for it in lie.conditions)
        often = odds(trial.bench.mean(lie.where), "lie", None, *about)
        supposed = tuple(_supposed(lie.conditions))
        caption = Statement("layout.suppose", lie=supposed, often=often, story=story.told)
    else:
        caption = Statement("layout.example", story=story.told)
    holdings = tuple(_holding(it, story.example.deal) for it in lie.conditions)
    chance = trial.bench.mean(lie.where)
    return Layout(
        trial.other,
        story.example,
        holdings,
        chance,
        story.trick,
        caption,
        story.has_cause,
        story.shows_a_loss,
    )


def _bears_on(condition: Condition, story: Story) -> bool:
    """Whether a reader sees it at work in one of the tricks that are told."""
    if isinstance(condition.about, Card):
        return any(trick.best and trick.best.card == condition.about for trick in story.tricks)
    return any(trick.led is condition.about for trick in story.tricks)


def _only(trial: Trial, lie: Lie, conditions: Iterable[Condition]) -> Lie:
    kept, where = tuple(conditions), np.ones_like(lie.where)
    for condition in kept:
        where &= where_it_holds(trial, condition)
    return lie._replace(conditions=kept, where=where)


def _winning_card(trial: Trial, trick: Trick, lie: Lie) -> Lie:
    """Where no few cards decide, the one that wins the trick is what to look at."""
    card = trick.best.card if trick.best else None
    if card is None or card not in trial.tracker.unseen:
        return lie
    return _only(trial, lie, [Condition(Seat(trick.winner), (card,), True, card)])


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
