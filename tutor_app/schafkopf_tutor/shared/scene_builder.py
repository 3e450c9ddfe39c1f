"""From one seat's view to the scene that shows it."""

from collections.abc import Mapping, Sequence

from schafkopf.cards import Card, Cards
from schafkopf.knowledge.sides import Sides, sides
from schafkopf.rules.actions import Phase, Pick
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.facts import Seat
from schafkopf.rules.tricks import Laid, Trick
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.scene import Face, Felt, Mark, Player, Row, Scene, Tag, faces

HAND = "hand"
"""The id of the learner's row."""


def view_scene(
    view: View,
    words: Wording,
    *,
    marks: Mapping[Card, Mark] | None = None,
    says: Mapping[int, str] | None = None,
    open_hands: Sequence[Cards | None] = (),
    finished_trick: bool = False,
    aids: bool = True,
) -> Scene:
    """Banner, felt and hand; add a prompt and choices with `dataclasses.replace`.

    `finished_trick` leaves the last trick lying in the middle. Without `aids` there are no trump
    marks, points or deduced sides, for questions that ask for just those.
    """
    order = view.order if aids else None
    trick = view.tricks[-1] if finished_trick else view.trick
    earlier = view.tricks[:-1] if finished_trick else view.tricks
    laid = {play.seat: _laid(view, trick, play, aids) for play in trick.plays}
    known = sides(view) if aids else None
    seats = [(view.seat + step) % view.rules.seats for step in range(view.rules.seats)]

    def player(seat: int) -> Player:
        shown = open_hands[seat] if open_hands else None
        cards = faces(view.order.sort(shown), order) if shown else _backs(view, seat)
        return Player(
            name=words.label(Seat(seat)),
            tags=_tags(view, known, seat, words),
            cards=() if seat == view.seat else cards,
            played=laid.get(seat),
            says=(says or {}).get(seat, ""),
            score=_score(view, seat, words) if aids else "",
            to_move=seat == view.to_move and not finished_trick,
        )

    is_blind_down = view.rules.has_blind and view.declarer is None and not view.is_over
    blind = Row((Face(None),) * view.rules.blind_size, words("seating.blind"))
    aside = blind if is_blind_down and view.game else _bury(view, words) or _exchanged(view, words)
    felt = Felt(
        players=tuple(map(player, seats)),
        leader=seats.index(trick.leader),
        middle=blind if is_blind_down and not view.game else _on_offer(view, words),
        last_trick=trick_row(view, earlier[-1], words, aids, "last-trick") if earlier else None,
        aside=aside,
    )
    notes = {card: words("seating.new") for card in view.blind if view.phase in _SORTING_PHASES}
    if view.offerer is not None and not view.tricks:
        received = view.returned if view.seat == view.offerer else view.offered
        notes |= {received: words("seating.new")} if received else {}
    if view.offered and view.phase in _OFFER_PHASES:
        notes[view.offered] = words("seating.offered-note")
    if view.under:
        notes[view.under] = words("seating.under-note")
    hand = Row(faces(view.hand, order, marks, notes), id=HAND)
    return Scene(banner=_banner(view, words), felt=felt, rows=(hand,))


def trick_row(
    view: View, trick: Trick, words: Wording, aids: bool, label: str, **facts: int
) -> Row:
    """A finished trick in the order played, under the catalogue's `label`."""
    who = {"leader": Seat(trick.leader), "who": Seat(trick.winner), "points": trick.points}
    cards = tuple(_laid(view, trick, laid, aids) for laid in trick.plays)
    return Row(cards, words(f"seating.{label}", **who, **facts), small=True)


_SORTING_PHASES = (Phase.ANNOUNCING, Phase.BURYING)
_OFFER_PHASES = (Phase.AUCTION, Phase.TAKING)


def _laid(view: View, trick: Trick, laid: Laid, aids: bool) -> Face:
    is_trump = bool(aids and laid.card and not laid.under and view.order.is_trump(laid.card))
    wins = len(trick.plays) == view.rules.seats and laid.seat == trick.winner
    mark: Mark | None = "winner" if wins else "dim" if laid.under and laid.card else None
    return Face(laid.card, is_trump, mark)


def _backs(view: View, seat: int) -> tuple[Face, ...]:
    rules = view.rules
    held = rules.first_packet if view.phase is Phase.DOUBLING else rules.hand_size
    if seat == view.declarer and view.phase in _SORTING_PHASES:
        held = rules.declarer_hand_size
    if view.phase is Phase.GIVING_BACK:
        held += (seat == view.declarer) - (seat == view.offerer)
    elif view.phase in _OFFER_PHASES and seat == view.offerer:
        held -= 1
    held -= len(view.tricks) + any(laid.seat == seat for laid in view.trick.plays)
    return (Face(None),) * held


def _bury(view: View, words: Wording) -> Row | None:
    if not view.rules.has_blind or view.declarer is None or view.phase in _SORTING_PHASES:
        return None
    cards = faces(view.bury, view.order) or (Face(None),) * view.rules.blind_size
    return Row(cards, words("seating.bury"))


def _on_offer(view: View, words: Wording) -> Row | None:
    if view.offerer is None or view.phase not in _OFFER_PHASES:
        return None
    return Row((Face(view.offered),), words("seating.offered"))


def _exchanged(view: View, words: Wording) -> Row | None:
    """Only the two partners of a Hochzeit see these."""
    if not (view.offered and view.returned):
        return None
    return Row(faces((view.offered, view.returned), view.order), words("seating.exchanged"))


def _score(view: View, seat: int, words: Wording) -> str:
    if view.contract is None:
        return ""
    if view.contract.is_by_tricks:
        return words("seating.tricks", count=len(view.tricks_won(seat)))
    # Whoever did not see the under card does not know what that trick is worth.
    unseen = any(laid.card is None for trick in view.tricks_won(seat) for laid in trick.plays)
    return words("seating.points-at-least" if unseen else "seating.points", count=view.points[seat])


def _tags(view: View, known: Sides | None, seat: int, words: Wording) -> tuple[Tag, ...]:
    tags = []
    if seat == view.declarer:
        tags.append(Tag(words("seating.declarer"), "declarer"))
    elif view.game is None:
        place = {0: "forehand", view.rules.seats - 1: "dealer"}.get(seat)
        tags += [Tag(words(f"seating.{place}"))] if place else []
    elif known and seat == known.partner:
        tags.append(Tag(words("seating.partner"), "declarer"))
    elif known and seat in known.defenders:
        tags.append(Tag(words("seating.defender"), "defender"))
    if seat == view.offerer and not view.is_offer_taken:
        tags.append(Tag(words("seating.offerer")))
    if seat in view.doubles:
        tags.append(Tag(words("seating.doubled"), "double"))
    if view.blitz and seat == view.declarer:
        tags.append(Tag(words("seating.blitz"), "double"))
    calls = [number for number, caller in enumerate(view.kontras) if caller == seat]
    if calls:
        tags.append(Tag(words.label(kontra_name(calls[-1])), "double"))
    return tuple(tags)


def _banner(view: View, words: Wording) -> tuple[str, ...]:
    contract, declarer = view.contract, view.declarer
    if contract is None:
        parts = [words("seating.passed-out" if view.is_over else "seating.no-game-yet")]
        if declarer is not None:
            parts = [words("seating.choosing", who=Seat(declarer))]
    elif declarer is None:
        parts = [words(f"seating.{contract.kind}")]
    elif view.is_offer_taken and view.offerer is not None:
        parts = [words("seating.takes", who=Seat(declarer), partner=Seat(view.offerer))]
    elif contract.called:
        key = "seating.calls-under" if view.went_under else "seating.calls"
        parts = [words(key, who=Seat(declarer), called=contract.called)]
    elif contract.definition.has_picker:
        parts = [words(f"seating.{contract.kind}", who=Seat(declarer))]
    else:
        parts = [words("seating.plays", who=Seat(declarer), game=contract)]
    if view.blitz:
        parts.append(words.say(action_label(view, Pick(view.blitz))))
    if view.is_muss:
        parts.append(words("seating.muss"))
    if view.pot:
        parts.append(words("seating.pot", pot=view.pot))
    if view.doubler:
        parts.append(words("seating.doubler"))
    return tuple(parts)
