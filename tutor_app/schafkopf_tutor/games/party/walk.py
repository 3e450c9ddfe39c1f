"""Going through a finished deal together: the same move for all, each from his own seat."""

from dataclasses import replace

from schafkopf.rules.actions import Action, Play
from schafkopf.rules.deal import ONLOOKER, Deal
from schafkopf.rules.facts import Seat
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.verdicts import table_talk
from schafkopf_tutor.games.party.commands import Signal, WalkTo
from schafkopf_tutor.games.play.scenes import thought
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.games.play.story import Beat, story
from schafkopf_tutor.shared.scene import Choice, Message, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import view_scene


def walk_scene(sitting: Sitting, step: int, words: Wording) -> Scene:
    """After `step` of the moves that all saw, with every hand open."""
    deal = sitting.deal
    beats = [
        it for it in story(sitting.current, sitting.seat) if deal.is_seen_by(it.move, ONLOOKER)
    ]
    if step:
        number = sitting.current.seen_moves(ONLOOKER)[step - 1]
        scene = _after(beats[:step], deal.actions[number], words)
    else:
        scene = _as_dealt(Deal.start(deal.setup), sitting.seat, words)
    tricks = [number for number, beat in enumerate(beats, start=1) if beat.ends_trick]
    targets = {
        "walk-earlier": max((it for it in tricks if it < step), default=0),
        "walk-back": max(step - 1, 0),
        "walk-forward": min(step + 1, len(beats)),
        "walk-later": min((it for it in tricks if it > step), default=len(beats)),
    }
    choices = (
        Choice.of(WalkTo(target, id), words(f"party.{id}"), "dim" if target == step else None)
        for id, target in targets.items()
    )
    return replace(
        scene,
        banner=(*scene.banner, words("party.together")),
        rows=tuple(replace(row, id="") for row in scene.rows if row.cards),
        choices=tuple(choices),
        tools=(Choice.of(Signal.LEAVE_WALK, words("party.leave-walk")),),
    )


def _as_dealt(deal: Deal, seat: int, words: Wording) -> Scene:
    view = replace(deal.view(seat), hand=deal.order.sort(deal.hands[seat] or ()), to_move=None)
    scene = view_scene(view, words, open_hands=deal.hands)
    assert scene.felt is not None
    blind = Row(faces(deal.setup.blind, deal.order), words("seating.blind"))
    felt = replace(scene.felt, middle=blind if blind.cards else None)
    return replace(scene, felt=felt, prompt=words("party.as-dealt"))


def _after(beats: list[Beat], action: Action, words: Wording) -> Scene:
    """`action` is the last move with the cards that it hid, such as the bury."""
    beat = beats[-1]
    scene = view_scene(
        replace(beat.after, to_move=None),
        words,
        says=table_talk(beats, words),
        open_hands=beat.deal.hands,
        finished_trick=beat.ends_trick,
    )
    mover = beat.move.seat
    card = action.card if isinstance(action, Play) else None
    move = words.label(card) if card else words.say(action_label(beat.before, action))
    # A comment speaks to the seat that it was made for, and a watcher has none.
    said = [beat.comment, *beat.findings] if words.me not in (None, mover) else []
    messages = [Message(words.say(it)) for it in said]
    if beat.reason:
        messages.append(Message(thought(words, mover, beat.reason)))
    return replace(scene, prompt=f"{words.label(Seat(mover))}: {move}", messages=tuple(messages))
