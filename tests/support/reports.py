"""What the players of a finished deal would tell the one who keeps the score."""

from schafkopf.rules.contracts import MUSS, Goal, Kind
from schafkopf.rules.report import Ending, Report
from schafkopf.rules.results import runners, verdict


def report_of(deal):
    """The report, and the seats that it names."""
    game, bill = deal.game, deal.bill
    if game is None:
        return Report(None), ()
    kind, doubles = game.contract.kind, len(deal.doubles)
    if game.contract.goal is Goal.FEWEST_POINTS:
        return Report(kind, Ending.WON if bill.winners else Ending.TIED), bill.winners
    if game.contract.goal is Goal.NOT_MOST_POINTS:
        seats = range(deal.rules.seats)
        by_jungfrauen = ("lost", "one-jungfrau", "two-jungfrauen", "durchmarsch")
        ending = Ending(by_jungfrauen[sum(not deal.tricks_won(seat) for seat in seats)])
        return Report(kind, ending, doubles=doubles), (int(bill.result.facts["who"]),)
    side = deal.declarers
    if kind is MUSS.kind:
        kind = Kind.SAUSPIEL
    elif kind is Kind.JACK and len(side) == 1:
        kind = Kind.ALONE
    result = verdict(game, bill.points or 0, sum(len(deal.tricks_won(seat)) for seat in side))
    ending = "won" if result.won else "lost"
    if game.contract.tout:
        ending = f"tout-{ending}"
    elif result.schneider:
        ending += "-schwarz" if result.schwarz else "-schneider"
    paid = runners(game, deal.declarers_cards).paid if game.contract.is_played_out else 0
    return Report(kind, Ending(ending), paid, doubles, len(deal.kontras), bool(deal.blitz)), side
