"""Positions with the coach's figures, shared by the tests of the hints."""

from dataclasses import replace
from functools import cache

from schafkopf.cards import parse_card
from schafkopf.coach import assess
from schafkopf.coach.explain import hint
from schafkopf.rules.actions import Play
from schafkopf.text.wording import Wording
from tests.support.games import deal_of, rows

NAMES = ("Anna", "Sepp", "Resi", "Toni", "Vroni")
SEEKER = [
    "EU H9 GK G7 EA E8 SZ S7",
    "EO GO HO HA HZ HK G8 SK",
    "SO GU GA GZ EZ E9 S9 S8",
    "HU SU H8 H7 G9 EK E7 SA",
]
"""Seat 1 calls the Gras sow, and seat 0 can seek it."""


def with_figures(hands, cards, action, losses, error=0.002):
    """Seat 1 calls the Gras sow, and the coach advises `action`, whatever its own figures are.

    The losses and their error are shares of the stake. A card that is not named loses half of it.
    """
    deal = deal_of(hands=hands, contract="sauspiel-G", declarer=1, play=cards)
    found = assess(deal.view(deal.to_move), effort=0.3)
    losses = {action: 0, **losses}
    choices = tuple(
        replace(
            choice,
            loss=losses.get(choice.action.card.code(), 0.5) * found.stake,
            error=error * found.stake,
            is_close=losses.get(choice.action.card.code()) == 0,
            is_equal=False,
        )
        for choice in found.choices
    )
    action = Play(parse_card(action))
    return deal, replace(found, action=action, choices=choices, exception=None, gifts={})


def recorded_deal(name, cards):
    """A game of people after so many cards."""
    row = next(row for row in rows(f"{name.partition('-')[0]}.jsonl") if row["id"] == name)
    return deal_of(row, play=" ".join(row["play"].split()[:cards]))


@cache
def recorded(name, cards):
    deal = recorded_deal(name, cards)
    return assess(deal.view(deal.to_move))


def said(found, statement, language="en"):
    rules = found.view.rules
    return Wording(language, rules.pattern, rules.family, NAMES, found.view.seat).say(statement)


def hinted(name, cards):
    found = recorded(name, cards)
    return " ".join(said(found, it) for it in hint(found.view, found).sentences)
