"""What one game with real cards costs, for players who are known only by their parts."""

from dataclasses import replace

from schafkopf.rules.bill import Bill
from schafkopf.rules.report import Report, settle_report
from schafkopf.rules.ruleset import AllPass, Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.settlement import bill_sheet
from schafkopf_tutor.games.pub.report_keys import report_keys, report_of, yes_or_no
from schafkopf_tutor.shared.keypad import KeyGroup, Taps
from schafkopf_tutor.shared.scene import Message, Scene


def price_keys(rules: Rules, words: Wording) -> tuple[KeyGroup, ...]:
    doubler = [yes_or_no("doubler", words)] if rules.doubled_per_pass else []
    return (*report_keys(rules, words), *doubler)


def tapped_bill(rules: Rules, taps: Taps) -> Bill:
    """The declarer has the first seat, and his partner the second."""
    report, is_doubled = report_of(taps), "1" in taps.get("doubler", ())
    return settle_report(rules, report, tuple(range(report.side_size)), doubler=is_doubled)


def sie_bill(rules: Rules) -> Bill:
    assert rules.shown_contract is not None
    return settle_report(rules, Report(rules.shown_contract.kind), (0,))


def headline(bill: Bill, words: Wording) -> str:
    """The price, and in a second line who gets and who pays."""
    if not bill.lines:
        return words.say(bill.result)
    first, second, *_, last = bill.payout
    if not bill.declarers:
        parts = words(
            "pub.shares-winner" if first > 0 else "pub.shares-loser", own=first, other=last
        )
    elif len(bill.declarers) == 1:
        parts = words("pub.shares-alone", own=first, other=last)
    else:
        parts = words("pub.shares-partners", own=first, partner=second, other=last)
    return f"{words('pub.costs', value=bill.value)}\n{parts}"


def price_scene(rules: Rules, report: Report, bill: Bill, words: Wording) -> Scene:
    scene = Scene(sheets=(bill_sheet(bill, words),) if bill.lines else ())
    price = report.level.definition.price if report.level else None
    if rules.all_pass is AllPass.POT and price and price.plays_for_pot:
        key = "pub.pot-on-top-won" if report.ending.is_won else "pub.pot-on-top-lost"
        return replace(scene, messages=(Message(words(key)),))
    return scene
