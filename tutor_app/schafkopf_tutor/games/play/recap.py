"""Looking back: tricks and what they show, and after the deal all hands and real reasons."""

from schafkopf.coach import is_ready
from schafkopf.coach.explain import known
from schafkopf.rules.actions import Pass, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.scenes import thought
from schafkopf_tutor.shared.scene import Message, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import trick_row
from schafkopf_tutor.shared.search_pool import assessed


def trick_history(view: View, words: Wording) -> Scene:
    numbered = enumerate(view.tricks, start=1)
    rows = (
        trick_row(view, trick, words, True, "numbered-trick", number=n) for n, trick in numbered
    )
    return Scene(rows=tuple(rows))


def what_is_known(view: View, words: Wording) -> Scene:
    if view.game is None:
        return Scene(messages=(Message(words("coach.known-later")),))
    partners = assessed(view).partners if is_ready() and view.to_move == view.seat else None
    facts = known(view, partners)
    out = words("coach.trumps-out", count=len(facts.trumps_out))
    rows = (
        Row(faces(facts.trumps_out, view.order), out, small=True),
        Row(faces(facts.highest, view.order), words("coach.highest"), small=True),
    )
    messages = tuple(Message(words.say(line)) for line in facts.lines)
    return Scene(rows=tuple(row for row in rows if row.cards), messages=messages)


def dealt_hands(deal: Deal, words: Wording) -> Scene:
    order = deal.order
    rows = [
        Row(faces(order.sort(hand or ()), order), words.label(Seat(seat)), small=True)
        for seat, hand in enumerate(deal.setup.hands)
    ]
    if deal.setup.blind:
        rows.append(Row(faces(deal.setup.blind, order), words("seating.blind"), small=True))
    for label, card in (("seating.offered", deal.offered), ("seating.returned", deal.returned)):
        if card:
            rows.append(Row(faces((card,), order), words(label), small=True))
    return Scene(rows=tuple(rows))


def real_reasons(played: PlayedDeal, words: Wording) -> list[tuple[str, Scene]]:
    """The moves before the first card, then those of each trick, under their headings."""
    deal = Deal.start(played.deal.setup)
    parts: dict[int, list[Message]] = {}
    for (seat, phase, action), reason in zip(played.deal.moves, played.reasons, strict=True):
        if (phase, action) == (Phase.OFFERING, Pass()):
            # The reason would tell who could have offered.
            deal = deal.apply(action)
            continue
        has_begun = phase is Phase.PLAYING or deal.trick.plays
        label = words.say(action_label(deal, action))
        why = ""
        if reason:
            why = words.say(reason) if seat == words.me else thought(words, seat, reason)
        message = Message(label, title=f"{words.label(Seat(seat))}:", quote=why)
        parts.setdefault(len(deal.tricks) + 1 if has_begun else 0, []).append(message)
        deal = deal.apply(action)
    rows = (None, *trick_history(deal.view(words.me or 0), words).rows)
    return [
        (
            str(number) if number else words("play.before-cards"),
            Scene(rows=tuple(filter(None, rows[number : number + 1])), messages=tuple(messages)),
        )
        for number, messages in parts.items()
    ]
