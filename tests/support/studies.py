"""Studies with every kind of cell."""

from random import Random

from schafkopf.maxims import advise
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.learning.studies.cells import ASKS, HandCell, Note, Question, Quiz, TrickCell
from schafkopf_tutor.learning.studies.positions import deal_cell
from schafkopf_tutor.learning.studies.study import Study

NASTY = (
    '"""\'); raise SystemExit #\n![x](http://pictures.invalid/x.png) <img src=x> {EO} $1 [a](b.pdf)'
)
STRONG = "EO GO HO HK H8 EA G9 G7"


def study_of(*cells, title="Friday"):
    study, rng = Study(title=title), Random(0)
    for cell in cells:
        study = study.added(study.named(cell, rng))
    return study


def hand(cards=STRONG, trick="", **fields):
    return HandCell(typed={"0": cards, "trick": trick}, **fields)


def played(rules, seed, cards):
    """By the rules of thumb, up to so many cards."""
    deal = Deal.start(shuffle(rules, seed))
    while not deal.is_over and (deal.game is None or len(deal.played) < cards):
        deal = deal.apply(advise(deal.view(deal.to_move)).action)
    return deal.without_kontra()


def every_kind():
    """At three tables, one of them an own one."""
    own = load_rules("schafkopf", {"tariff": {"partner": 20}, "doubling": True})
    sheepshead = load_rules("sheepshead")
    of_a_hand = ("bids", "runners", "price", "odds", "advice", "values", "simulate")
    return study_of(
        Note(text=NASTY),
        HandCell.at(own, typed={"0": STRONG}, contract="sauspiel-G", declarer=0),
        *(Question(ask=ask, partner="SO", kontras=1, doubles=1, deals=100) for ask in of_a_hand),
        TrickCell.at(own, typed={"trick": "E7 H7"}),
        Question(ask="taker"),
        Question(ask="legal"),
        Quiz(text=NASTY, right="<b>Yes</b>", wrong="No\n{maybe}", because=NASTY),
        deal_cell(played(sheepshead, 3, 16), 1),
        *(Question(ask=ask, deals=100) for ask in ASKS if ask != "runners"),
        title=NASTY[:70],
    )
