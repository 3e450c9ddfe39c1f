"""The exam's table: no aids during a deal, then the tricks to count and all that makes a price."""

from dataclasses import replace
from itertools import chain

from schafkopf.cards import Rank, count_points
from schafkopf.rules.actions import Phase
from schafkopf.rules.facts import Seat
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.settlement import bill_sheet
from schafkopf_tutor.learning.exam.rehearsal import ALLOWED_SLIPS, GAMES, Rehearsal, Task, pile
from schafkopf_tutor.shared.scene import Message, Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import view_scene


def standing(rehearsal: Rehearsal, words: Wording) -> str:
    game = words("play.game-of", n=rehearsal.sitting.earlier.games_played + 1, of=GAMES)
    slips = words("exam.slips", count=len(rehearsal.marks.slips), allowed=ALLOWED_SLIPS)
    return f"{game} · {slips}"


def with_standing(scene: Scene, rehearsal: Rehearsal, words: Wording) -> Scene:
    return replace(scene, banner=(*scene.banner, standing(rehearsal, words)))


def question(rehearsal: Rehearsal, task: Task, words: Wording) -> str:
    """It says whose points, or whose share of the price, it wants."""
    deal, seat = rehearsal.sitting.deal, rehearsal.sitting.seat
    contract, bill = deal.contract, deal.bill
    assert contract is not None and bill is not None
    if task == "points":
        has_company = contract.has_sides and deal.declarers != (seat,)
        return words("exam.points-question-side" if has_company else "exam.points-question")
    if contract.has_sides:
        is_even = 2 * len(deal.declarers) == deal.rules.seats
        text = words("exam.price-question-each" if is_even else "exam.price-question")
    elif len(bill.winners) == 1:
        text = words("exam.price-question-winner", who=Seat(bill.winners[0]))
    else:
        (loser,) = set(range(deal.rules.seats)) - set(bill.winners)
        text = words("exam.price-question-loser", who=Seat(loser))
    return f"{text} {words('exam.without-pot')}" if deal.pot else text


def unaided(scene: Scene, view: View, words: Wording) -> Scene:
    """The usual prompt would tell whether the card led is a trump."""
    must_follow = view.phase is Phase.PLAYING and view.to_move == view.seat and view.trick.plays
    return replace(scene, prompt=words("exam.your-turn")) if must_follow else scene


def reckoning(rehearsal: Rehearsal, words: Wording) -> Scene:
    sitting, task = rehearsal.sitting, rehearsal.task
    banner = view_scene(sitting.view, words, aids=False).banner
    if task == "points":
        return Scene(banner=banner, rows=_pile(rehearsal))
    bill = sitting.deal.bill
    assert bill is not None
    result = Message(words.say(bill.result))
    scene = Scene(banner=banner, rows=_declarers_hands(rehearsal, words))
    if task == "price":
        said = (*_reply(rehearsal, "points", words), result, *_table_talk(rehearsal, words))
        return replace(scene, messages=said)
    notes = (Message(words.say(note)) for note in bill.notes)
    # A tied leaster has no price, so there the count was the last thing asked.
    last: Task = "price" if "price" in rehearsal.answers else "points"
    said = (*_reply(rehearsal, last, words), result, *notes)
    return replace(scene, messages=said, sheets=(bill_sheet(bill, words),) if bill.lines else ())


def _pile(rehearsal: Rehearsal) -> tuple[Row, ...]:
    """Two tricks to a row, so that the largest pile fits a phone."""
    sitting = rehearsal.sitting
    taken = pile(sitting.deal, sitting.seat)
    pairs = (sum(taken[at : at + 2], ()) for at in range(0, len(taken), 2))
    return tuple(Row(faces(cards), small=True) for cards in pairs)


def _declarers_hands(rehearsal: Rehearsal, words: Wording) -> tuple[Row, ...]:
    """At a real table they would say which top trumps they held."""
    deal = rehearsal.sitting.deal
    return tuple(
        Row(
            faces(deal.order.sort(deal.opening_hands[seat] or ())),
            words("exam.held", who=Seat(seat)),
            small=True,
        )
        for seat in deal.declarers
        if not deal.rules.has_picking
    )


def _table_talk(rehearsal: Rehearsal, words: Wording) -> list[Message]:
    deal = rehearsal.sitting.deal
    # By sides, since one player without a trick would only hint at a Schwarz that is none.
    idle = [seat for seat in range(deal.rules.seats) if not pile(deal, seat)]
    facts = {"no-trick": idle if deal.tricks else [], "doubled": deal.doubles}
    lines = [words(f"exam.{key}", who=tuple(map(Seat, who))) for key, who in facts.items() if who]
    if deal.blitz:
        lines.append(words("exam.blitz", who=Seat(deal.declarer or 0)))
    lines += (words("exam.kontra", who=Seat(seat)) for seat in deal.kontras)
    if deal.contract and deal.contract.definition.price.base == "bonus":
        lines.append(words("exam.tariff-ramsch", bonus=deal.rules.tariff.bonus))
    elif not deal.rules.has_picking:
        lines.append(words("exam.tariff", **deal.rules.tariff.model_dump()))
    return [Message(" ".join(lines))] if lines else []


def _reply(rehearsal: Rehearsal, task: Task, words: Wording) -> list[Message]:
    mark, sitting = rehearsal.mark_of(task), rehearsal.sitting
    if mark is None:
        return []
    right = rehearsal.answers[task]
    if mark.right:
        return [Message(words(f"exam.{task}-right", right=right), "good")]
    text = words(f"exam.{task}-wrong", given=mark.given, right=right)
    if task == "points":
        cards = chain.from_iterable(pile(sitting.deal, sitting.seat))
        fat = count_points(card for card in cards if card.rank in (Rank.ACE, Rank.TEN))
        text += " " + words("exam.in-parts", fat=fat, pictures=right - fat)
    return [Message(text, "bad")]
