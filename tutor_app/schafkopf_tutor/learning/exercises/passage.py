"""A stretch of a deal as scenes, for a question that takes several moves."""

from dataclasses import replace
from itertools import starmap

from schafkopf.knowledge.count import Tracker
from schafkopf.rules.actions import Pass, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import clockwise
from schafkopf_tutor.learning.exercises.hand_decision import bids_heard
from schafkopf_tutor.learning.exercises.question import clickable
from schafkopf_tutor.shared.scene import Message, Player, Row, Scene, Tag, faces
from schafkopf_tutor.shared.scene_builder import view_scene

_MOVE_SECONDS, _TRICK_SECONDS = 0.7, 1.6


def table_scene(view: View, words: Wording, finished_trick: bool = False) -> Scene:
    """Earlier tricks are out of sight, so the table counts the trumps and notes who is void."""
    scene = view_scene(view, words, says=bids_heard(view, words), finished_trick=finished_trick)
    if view.game is None or scene.felt is None:
        return scene
    tracker, (me, *others) = Tracker(view), scene.felt.players

    def noted(step: int, player: Player) -> Player:
        seat = (view.seat + step) % view.rules.seats
        voids = (it for it in view.order.groups if (seat, it) in tracker.whereabouts.shown_voids)
        tags = (Tag(words("ask-guided.void", suit=it)) for it in voids if tracker.out(it))
        return replace(player, tags=(*player.tags, *tags))

    felt = replace(scene.felt, players=(me, *starmap(noted, enumerate(others, start=1))))
    count = words("ask-guided.unseen", count=len(tracker.trumps_out))
    return replace(scene, banner=(*scene.banner, count), felt=felt)


def move_scenes(start: Deal, end: Deal, seat: int, words: Wording, hurry: bool) -> list[Scene]:
    """What `seat` sees after each move from `start` to `end`. With `hurry`, later tricks whole."""
    scenes, deal = [], start
    for _, phase, action in end.moves[len(start.moves) :]:
        deal = deal.apply(action)
        ends_trick = isinstance(action, Play) and not deal.trick.plays
        is_rushed = hurry and len(deal.tricks) - ends_trick > len(start.tricks)
        # Who is asked for a Kontra must not show, not even by a pause.
        is_silent = phase is Phase.KONTRA and action == Pass()
        if not ends_trick and (is_silent or is_rushed or len(deal.moves) == len(end.moves)):
            continue
        scene = table_scene(deal.view(seat), words, ends_trick)
        pause = _TRICK_SECONDS if ends_trick else _MOVE_SECONDS
        rows = clickable(scene.rows, ())
        scenes.append(replace(scene, rows=rows, prompt=" ", pause=pause))
    return scenes


def final_scene(deal: Deal, seat: int, words: Wording) -> Scene:
    """All hands as they were played, with the result."""
    bill, view = deal.bill, deal.view(seat)
    assert bill is not None
    rows = []
    for other in clockwise(deal.rules, seat):
        cards = view.order.sort(card for card in deal.played if deal.player_of(card) == other)
        label = words("ask-guided.hand-of", who=other, points=deal.points[other])
        rows += [Row(faces(cards, view.order), label, small=True)] if cards else []
    own = bill.payout[seat]
    title = words("ask-guided.payout", amount=own)
    result = Message(words.say(bill.result), "good" if own > 0 else "plain", title)
    return Scene(view_scene(view, words).banner, rows=tuple(rows), messages=(result,))
