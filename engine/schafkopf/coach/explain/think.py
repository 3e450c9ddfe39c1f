"""The first step of a hint: where things stand, and a question. It names no card of the hand."""

from schafkopf.coach.explain.themes import THEMES
from schafkopf.maxims.clauses import own_points
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Phase
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.results import points_to_win
from schafkopf.rules.view import View

_WITHIN_REACH = 25
"""The score is worth a thought when one good trick may decide the game."""


def _say(name: str, **facts: Fact) -> Statement:
    return Statement(f"think.{name}", **facts)


def about_cards(spot: Spot, reason: Statement) -> Statement:
    scene = _following(spot) if spot.trick.plays else _leading(spot)
    contract = spot.game.contract
    if contract.has_sides and not contract.is_by_tricks:
        points, target = own_points(spot), points_to_win(spot.is_declaring)
        if 0 < target - points <= _WITHIN_REACH:
            scene = _say("both", first=scene, second=_say("score", points=points, target=target))
    return _say("both", first=scene, second=_question(spot, THEMES[reason.id]))


def _question(spot: Spot, theme: str) -> Statement:
    """Giving points and holding them back ask the same, or the question would tell."""
    if theme == "draw" and not spot.rival_trumps:
        return _say("cash")
    if theme != "points":
        return _say(theme)
    if not spot.trick.plays:
        return _say("fat-lead")
    who = Seat(spot.trick.winner)
    if who not in spot.sides.declarers | spot.sides.defenders:
        return _say("which-side", who=who)
    return _say("can-it-change" if spot.later else "whose-points")


def _following(spot: Spot) -> Statement:
    behind = _say("behind", who=tuple(map(Seat, spot.later))) if spot.later else _say("last")
    if spot.best is None:
        return _say("under-led", behind=behind)
    return _say("held", who=Seat(spot.trick.winner), best=spot.best, behind=behind)


def _leading(spot: Spot) -> Statement:
    declarer = spot.view.declarer
    if declarer is not None and not spot.is_declaring:
        return _say(
            "declarer-last" if spot.later[-1] == declarer else "declarer-between",
            who=Seat(declarer),
        )
    if not spot.order.trumps:
        return _say("on-lead")
    unseen = len(spot.order.select(spot.tracker.unseen, TRUMP))
    if not (unseen and spot.held(TRUMP)):
        return _say("no-trumps-held" if unseen else "no-trumps-out")
    return _say("trump-count", own=len(spot.held(TRUMP)), unseen=unseen)


def about_talk(view: View) -> Statement:
    match view.phase:
        case Phase.DOUBLING:
            return _say("double", count=len(view.hand))
        case Phase.KONTRA if view.contract and view.contract.tout:
            return _say("kontra-tout")
        case Phase.KONTRA if view.contract and view.contract.goal is Goal.NO_TRICK:
            return _say("kontra-bettel")
        case Phase.KONTRA if view.kontras:
            return _say("retour", who=Seat(view.kontras[-1]))
        case Phase.KONTRA if view.declarer is not None:
            return _say("kontra", who=Seat(view.declarer))
        case Phase.OFFERING | Phase.TAKING | Phase.GIVING_BACK:
            return _say(view.phase)
        case Phase.AUCTION if view.rules.has_picking:
            return _say("pick", count=view.rules.seats - view.seat - 1)
        case Phase.AUCTION:
            rivals = tuple(Seat(seat) for seat in view.auction.volunteers if seat != view.seat)
            return _say("outbid", who=rivals) if rivals else _say("volunteer")
        case Phase.ANNOUNCING:
            return _say("call" if view.rules.has_picking else "announce")
    return _say("bury" if view.phase is Phase.BURYING else "under")
