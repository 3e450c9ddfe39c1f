"""The likely layout in which a card goes wrong, as rows of cards."""

from dataclasses import replace

from schafkopf.coach.explain import Layout
from schafkopf.rules.facts import Seat
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.scene import Row, faces
from schafkopf_tutor.shared.scene_builder import trick_row


def layout_rows(view: View, layout: Layout, words: Wording) -> tuple[Row, ...]:
    """The hidden cards that matter, then the trick that they decide."""
    rows = []
    for seat, cards, void in layout.holdings:
        if void is None:
            label = words("coach.if-holds", who=Seat(seat))
        else:
            key = "coach.if-lacks-and-holds" if cards else "coach.if-lacks"
            label = words(key, who=Seat(seat), suit=void)
        rows.append(Row(faces(cards, view.order), label, small=True))
    trick = layout.trick
    label = words("coach.then-trick", who=Seat(trick.winner))
    return (*rows, replace(trick_row(view, trick, words, True, "last-trick"), label=label))
