"""The deal around one hand, whose other cards are not known."""

from collections.abc import Collection

from schafkopf.cards import Cards, spell
from schafkopf.records.record import Record
from schafkopf.records.replay import load_deal
from schafkopf.rules.actions import Pass, Phase, Volunteer
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.presets import changed_options
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import Setup


def first_bid(rules: Rules, hand: Cards, seat: int, volunteers: Collection[int] = ()) -> Deal:
    """At the seat's first word in the auction, or over if the hand wins at once.

    The earlier seats have passed, but for the `volunteers`. Raises `RuleError`.
    """
    deal = Deal.start(
        Setup(rules, tuple(hand if at == seat else None for at in range(rules.seats)))
    )
    while not deal.is_over and (deal.phase, deal.to_move) != (Phase.AUCTION, seat):
        wants = deal.phase is Phase.AUCTION and deal.to_move in volunteers
        deal = deal.apply(Volunteer() if wants else Pass())
    return deal


def first_trick(
    game: Game, hand: Cards, seat: int, declarer: int | None, trick: Cards = (), bury: Cards = ()
) -> Deal:
    """After the cards of `trick`. A picker's `hand` is what he has kept. Raises `RuleError`."""
    rules = game.rules
    record = Record(
        rules=rules.preset,
        options=changed_options(rules),
        hands=tuple(spell(hand) if at == seat else None for at in range(rules.seats)),
        blind=spell(bury),
        contract=game.contract.code,
        declarer=declarer,
        bury=spell(bury),
        play=spell(trick),
    )
    return load_deal(record)
