"""A study to start from, for each of the two games."""

from schafkopf.rules.presets import load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.practice.entry import TRICK
from schafkopf_tutor.learning.studies.cells import OWN, Cell, HandCell, Note, Question, TrickCell
from schafkopf_tutor.learning.studies.study import Study

EXAMPLES = {
    "schafkopf": ("EO HO GU HK H8 EA G9 G7", "sauspiel-G", "GK", "EA H7 EK SU"),
    "sheepshead": ("QC QH JD AD AH 7S", "call-AC", "KH", "AH 10H 7D KH JS"),
}
"""By preset: a hand, a game, a lead before that hand, and a whole trick."""


def example(preset: str, words: Wording) -> Study:
    """`words` are those of that preset's table."""
    rules, (hand, contract, lead, trick) = load_rules(preset), EXAMPLES[preset]
    cells: list[Cell] = [
        Note(text=words("study.example-start")),
        HandCell.at(rules, typed={OWN: hand}),
        Question(ask="bids"),
        Question(ask="simulate"),
        Note(text=words("study.example-follow")),
        HandCell.at(rules, typed={OWN: hand, TRICK: lead}, contract=contract, declarer=1),
        Question(ask="legal"),
        TrickCell.at(rules, typed={TRICK: trick}),
        Question(ask="taker"),
        Note(text=words("study.example-end")),
    ]
    numbered = (cell.changed(id=str(number)) for number, cell in enumerate(cells, start=1))
    return Study(title=words("study.example-title"), cells=tuple(numbered))
