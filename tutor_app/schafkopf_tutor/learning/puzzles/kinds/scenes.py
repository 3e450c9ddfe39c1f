"""Scenes of a deal with all cards face up, and tricks that name who played each card."""

from collections.abc import Iterator
from dataclasses import replace

from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.rules.tricks import Trick
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.position import numbered_tricks
from schafkopf_tutor.learning.exercises.question import clickable
from schafkopf_tutor.shared.scene import Row, Scene, Tag, faces
from schafkopf_tutor.shared.scene_builder import view_scene

_CARD_SECONDS, _TRICK_SECONDS = 0.8, 1.9


def open_scene(deal: Deal, seat: int, words: Wording, finished_trick: bool = False) -> Scene:
    """The sides and the bury are shown too."""
    scene = view_scene(deal.view(seat), words, open_hands=deal.hands, finished_trick=finished_trick)
    assert scene.felt is not None

    def tag(other: int) -> Tag:
        if other not in deal.declarers:
            return Tag(words("seating.defender"), "defender")
        return Tag(
            words(f"seating.{'declarer' if other == deal.declarer else 'partner'}"), "declarer"
        )

    seats = enumerate(scene.felt.players, start=seat)
    players = tuple(replace(it, tags=(tag(at % deal.rules.seats),)) for at, it in seats)
    bury = Row(faces(deal.bury, deal.order), words("seating.bury")) if deal.bury else None
    return replace(scene, felt=replace(scene.felt, players=players, aside=bury, last_trick=None))


def played_scenes(start: Deal, end: Deal, seat: int, words: Wording) -> Iterator[Scene]:
    """The open trick card by card, and then trick by trick."""
    deal = start
    for card in end.played[len(start.played) :]:
        deal = deal.apply(Play(card))
        is_whole = not deal.trick.plays
        is_slow = len(deal.tricks) == len(start.tricks) or len(deal.tricks) == len(end.tricks)
        if is_whole or (is_slow and len(deal.played) < len(end.played)):
            scene = open_scene(deal, seat, words, is_whole)
            pause = _TRICK_SECONDS if is_whole else _CARD_SECONDS
            yield replace(scene, rows=clickable(scene.rows, ()), prompt=" ", pause=pause)


def named_tricks(view: View, words: Wording, first: int = 0) -> Iterator[Row]:
    """The finished tricks from the one at index `first`."""
    for row, trick in zip(numbered_tricks(view, words)[first:], view.tricks[first:], strict=True):
        yield _named(row, trick, words)


def open_trick(view: View, words: Wording) -> Iterator[Row]:
    if view.trick.plays:
        label = words("ask-deduce.open-trick", number=len(view.tricks) + 1)
        yield _named(Row(faces(view.trick.cards, view.order), label, small=True), view.trick, words)


def _named(row: Row, trick: Trick, words: Wording) -> Row:
    names = (words.label(Seat(laid.seat)) for laid in trick.plays)
    cards = (replace(face, note=name) for face, name in zip(row.cards, names, strict=True))
    return replace(row, cards=tuple(cards))


def summary_scene(start: Deal, end: Deal, seat: int, words: Wording) -> Scene:
    """The tricks that were played from `start` on."""
    view = end.view(seat)
    rows = named_tricks(view, words, len(start.tricks))
    return Scene(view_scene(view, words).banner, rows=tuple(rows))
