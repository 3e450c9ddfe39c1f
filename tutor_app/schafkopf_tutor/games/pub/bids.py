"""What to say with a hand of real cards. The answer is the hint that a deal here would give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from schafkopf.cards import Card, Cards, Rank, Suit, parse_card
from schafkopf.coach.talk_assessment import TalkAssessment
from schafkopf.records.lone_hand import first_bid
from schafkopf.rules.actions import Announce, Pass, Phase, Pick, Volunteer
from schafkopf.rules.deal import Deal
from schafkopf.rules.exchange import may_offer
from schafkopf.rules.game import usual_game
from schafkopf.rules.muss import faces_muss
from schafkopf.rules.ruleset import Rules
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.hints import HintState, Step
from schafkopf_tutor.games.play.settlement import bill_sheet
from schafkopf_tutor.games.pub.prices import sie_bill
from schafkopf_tutor.shared.html import rank_letters
from schafkopf_tutor.shared.keypad import Key, KeyGroup, Taps
from schafkopf_tutor.shared.scene import Message, Row, Scene, faces

_PICKERS_PHASES = (Phase.ANNOUNCING, Phase.BURYING, Phase.UNDER)
_PLAIN_QUESTIONS = ("ask-volunteer", "ask-pick")
"""The others tell of something that binds this hand, such as an earlier volunteer."""


@dataclass(frozen=True)
class TappedHand:
    rules: Rules
    hand: Cards
    seat: int
    volunteers: tuple[int, ...] = ()
    blind: Cards = ()
    """What the player found after picking."""

    @staticmethod
    def of(rules: Rules, taps: Taps) -> "TappedHand":
        cards, size = tuple(map(parse_card, taps["cards"])), rules.hand_size
        volunteers = tuple(sorted(map(int, taps.get("volunteers", ()))))
        return TappedHand(rules, cards[:size], int(taps["seat"][0]), volunteers, cards[size:])

    @property
    def deal(self) -> Deal:
        deal = first_bid(self.rules, self.hand, self.seat, self.volunteers)
        if not self.blind:
            return deal
        return Deal.start(replace(deal.setup, blind=self.blind)).apply_all((*deal.actions, Pick()))


def hand_keys(rules: Rules, words: Wording) -> tuple[KeyGroup, ...]:
    notes = {0: words("pub.seat-first"), rules.seats - 1: words("pub.seat-last")}
    seats = tuple(Key(str(at), str(at + 1), notes.get(at, "")) for at in range(rules.seats))
    groups = [KeyGroup("seat", words("pub.seat"), seats), _deck(rules, words)]
    for seat in range(1, 0 if rules.has_picking else rules.seats):
        earlier = tuple(Key(str(at), words("pub.seat-name", number=at + 1)) for at in range(seat))
        label, counts = words("pub.volunteers"), tuple(range(seat + 1))
        when = {"seat": (str(seat),)}
        groups.append(
            KeyGroup("volunteers", label, earlier, counts, when=when, columns=rules.seats - 1)
        )
    return tuple(groups)


def _deck(rules: Rules, words: Wording) -> KeyGroup:
    """A row for each suit, with the ranks that are always trumps first, as people sort a hand."""
    high = rules.usual_contract.trump_ranks
    ranks = [*high, *(it for it in Rank if it not in high)]
    ranks = [rank for rank in ranks if any(card.rank is rank for card in rules.deck)]
    keys = tuple(
        Key(card.code(), rank_letters(words, [rank]), words.label(card), suit, column=column)
        for suit in Suit
        for column, rank in enumerate(ranks, start=1)
        if (card := Card(suit, rank)) in rules.deck
    )
    label = words("pub.cards-and-blind" if rules.has_blind else "pub.cards", count=rules.hand_size)
    counts = tuple(sorted({rules.hand_size, rules.declarer_hand_size}))
    return KeyGroup("cards", label, keys, counts, words("pub.cards-tapped"), columns=len(ranks))


def advice(tapped: TappedHand) -> list[HintState]:
    """For each decision that the hand faces, in their order. None for a hand that wins at once."""
    return [] if tapped.deal.is_over else list(_decisions(tapped))


def _decisions(tapped: TappedHand) -> Iterator[HintState]:
    rules, seat, deal = tapped.rules, tapped.seat, tapped.deal

    def hinted(stage: Deal) -> HintState:
        return HintState.of(stage.view(seat)).at(Step.MOVE)

    if tapped.blind:
        while deal.phase in _PICKERS_PHASES:
            yield (state := hinted(deal))
            deal = deal.apply(state.advised)
        return
    if rules.offered_contract and may_offer(rules, tapped.hand) and not tapped.volunteers:
        asked = [(move.seat, move.phase) for move in deal.moves].index((seat, Phase.OFFERING))
        yield (offer := hinted(deal.rewind(asked)))
        if offer.advised != Pass():
            return
    yield (bid := hinted(deal))
    if bid.advised == Pass() and faces_muss(rules, tapped.hand) and not tapped.volunteers:
        yield hinted(deal.apply_all(Pass() for _ in range(seat, rules.seats)))


def headline(states: list[HintState], words: Wording) -> str:
    """The first thing to say, and in a second line what follows it."""
    if not states:
        return words("pub.sie")
    said = []
    for state in states:
        move = action_label(state.view, state.advised)
        said.append(words("pub.if-all-pass", move=move) if state.view.is_muss else words.say(move))
        match state.assessment:
            case TalkAssessment(action=Volunteer(), aim=Announce(contract)):
                said.append(words.label(contract))
    return "\n".join(filter(None, (said[0], " · ".join(said[1:]))))


def advice_scene(tapped: TappedHand, states: list[HintState], words: Wording) -> Scene:
    if not states:
        return Scene(sheets=(bill_sheet(sie_bill(tapped.rules), words),))
    messages: list[Message] = []
    for state in states:
        first, *more = state.messages(words)
        asked = question(state.view)
        if not tapped.blind and asked.id not in _PLAIN_QUESTIONS:
            messages.append(Message(words.say(asked)))
        messages += [replace(first, title=""), *more]
    if any(message.rows for message in messages):
        return Scene(messages=tuple(messages))
    order = usual_game(tapped.rules).order
    hand = Row(faces(order.sort((*tapped.hand, *tapped.blind)), order), small=True)
    chances = states[0].at(Step.OPTIONS).sheets(words) if not tapped.blind else ()
    sheets = tuple(replace(it, tools=()) for it in chances)
    return Scene(rows=(hand,), messages=tuple(messages), sheets=sheets)
