"""The games of Sheepshead and of the home game."""

from dataclasses import replace

from schafkopf.cards import Card, Rank, Suit
from schafkopf.rules.contracts.definition import (
    Definition,
    Duty,
    Goal,
    Kind,
    KontraRound,
    Named,
    Price,
    Step,
    Team,
)

JACK_OF_DIAMONDS = Card(Suit.SCHELLEN, Rank.UNTER)

ALONE = Definition(
    kind=Kind.ALONE,
    pattern="french",
    trump_ranks=(Rank.OBER, Rank.UNTER),
    trump_suit=Suit.SCHELLEN,
    team=Team.ALONE,
    steps=(Step.BURY,),
    kontra_round=KontraRound.CRACKING,
    price=Price(base="single"),
)

CALL = replace(
    ALONE,
    kind=Kind.CALL,
    named=Named.CARD,
    team=Team.CALLED,
    steps=(Step.BURY, Step.UNDER),
    duties=(Duty.UNDER, Duty.CALLED_CARD, Duty.KEPT_ACE, Duty.HOLD_CARD),
    price=Price(base="partner"),
)

JACK = replace(
    ALONE,
    kind=Kind.JACK,
    team=Team.FIXED_CARD,
    partner_card=JACK_OF_DIAMONDS,
    price=Price(base="partner"),
)

LEASTER = replace(
    ALONE,
    kind=Kind.LEASTER,
    team=Team.NO_SIDES,
    steps=(),
    kontra_round=KontraRound.NEVER,
    goal=Goal.FEWEST_POINTS,
)

GAMES = (CALL, JACK, ALONE, LEASTER)
