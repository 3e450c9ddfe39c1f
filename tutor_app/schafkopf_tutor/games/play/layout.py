"""The likely layout in which a card goes wrong, as rows of cards."""

from dataclasses import replace

from schafkopf.coach.explain import Layout
from schafkopf.rules.facts import Seat
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.scene import Row, faces
from schafkopf_tutor.shared.scene_builder import trick_row


def layout_rows(view: View, layout: Layout, words: Wording) -> tuple[Row, ...]:
    """The hidden cards that matter, one row a player, then the trick that they decide."""
    rows = []
    for seat in dict.fromkeys(it.seat for it in layout.holdings):
        own = [it for it in layout.holdings if it.seat == seat]
        cards = tuple(card for it in own for card in it.cards)
        voids = tuple(it.void for it in own if it.void is not None)
        if voids:
            key = "coach.if-lacks-and-holds" if cards else "coach.if-lacks"
            label = words(key, who=Seat(seat), suits=voids)
        else:
            label = words("coach.if-holds", who=Seat(seat))
        rows.append(Row(faces(cards, view.order), label, small=True))
    trick = layout.trick
    label = words("coach.then-trick", who=Seat(trick.winner))
    return (*rows, replace(trick_row(view, trick, words, True, "last-trick"), label=label))
