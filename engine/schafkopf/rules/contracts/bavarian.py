"""The games of Schafkopf."""

from dataclasses import replace

from schafkopf.cards import Rank, Suit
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

SAUSPIEL = Definition(
    kind=Kind.SAUSPIEL,
    is_bid=True,
    named=Named.SOW,
    trump_ranks=(Rank.OBER, Rank.UNTER),
    trump_suit=Suit.HERZ,
    team=Team.CALLED,
    duties=(Duty.CALLED_CARD,),
    price=Price(base="partner", most_runners=14, plays_for_pot=True),
)

MUSS = replace(
    SAUSPIEL,
    kind=Kind.MUSS,
    is_bid=False,
    is_forced=True,
    named=Named.CARD,
    kontra_round=KontraRound.NEVER,
)
"""The call for a ten or a king."""

SOLO = Definition(
    kind=Kind.SOLO,
    is_bid=True,
    has_tout=True,
    named=Named.TRUMP_SUIT,
    trump_ranks=(Rank.OBER, Rank.UNTER),
    team=Team.ALONE,
    price=Price(base="single", most_runners=8),
)

WENZ = Definition(
    kind=Kind.WENZ,
    is_bid=True,
    has_tout=True,
    trump_ranks=(Rank.UNTER,),
    team=Team.ALONE,
    price=Price(base="single", most_runners=4, has_wenz_runners=True),
)

GEIER = replace(WENZ, kind=Kind.GEIER, is_extra=True, trump_ranks=(Rank.OBER,))

FARBWENZ = replace(
    SOLO, kind=Kind.FARBWENZ, suitless=Kind.WENZ, is_extra=True, trump_ranks=(Rank.UNTER,)
)

FARBGEIER = replace(
    SOLO, kind=Kind.FARBGEIER, suitless=Kind.GEIER, is_extra=True, trump_ranks=(Rank.OBER,)
)

BETTEL = Definition(
    kind=Kind.BETTEL,
    is_bid=True,
    is_extra=True,
    trump_ranks=(),
    suit_order=(
        *(Rank.ACE, Rank.KING, Rank.OBER, Rank.UNTER, Rank.TEN),
        *(rank for rank in Rank if not rank.points),
    ),
    team=Team.ALONE,
    goal=Goal.NO_TRICK,
    price=Price(base="single"),
)

SIE = Definition(
    kind=Kind.SIE,
    trump_ranks=(Rank.OBER, Rank.UNTER),
    team=Team.ALONE,
    kontra_round=KontraRound.NEVER,
    goal=Goal.SHOWN_HAND,
    price=Price(base="single", times=4, most_runners=8),
)

RAMSCH = Definition(
    kind=Kind.RAMSCH,
    trump_ranks=(Rank.OBER, Rank.UNTER),
    trump_suit=Suit.HERZ,
    team=Team.NO_SIDES,
    kontra_round=KontraRound.NEVER,
    goal=Goal.NOT_MOST_POINTS,
    price=Price(base="bonus"),
)

HOCHZEIT = Definition(
    kind=Kind.HOCHZEIT,
    is_extra=True,
    trump_ranks=(Rank.OBER, Rank.UNTER),
    trump_suit=Suit.HERZ,
    team=Team.OFFERER,
    steps=(Step.GIVE_BACK,),
    price=Price(base="partner", most_runners=14),
)

GAMES = (SAUSPIEL, BETTEL, FARBGEIER, FARBWENZ, GEIER, WENZ, SOLO, SIE, HOCHZEIT, RAMSCH)
"""Those that are bid stand in the order of their ranks, lowest first."""
