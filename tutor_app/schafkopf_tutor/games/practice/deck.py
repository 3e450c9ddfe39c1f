"""The deck laid out for tapping, with each entered card marked by its holder."""

from dataclasses import dataclass, replace

from schafkopf.cards import Card
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.deck import deck_rows
from schafkopf_tutor.games.practice.entry import Entry, place_name
from schafkopf_tutor.shared.scene import Answer, Choice, Mark, Scene


@dataclass(frozen=True)
class ClearEntry:
    """Takes back all cards."""

    id = "clear"


def place_label(words: Wording, place: str) -> str:
    return words.label(Seat(int(place))) if place.isdecimal() else words(f"practice.{place}")


def deck_scene(entry: Entry, place: str, words: Wording) -> Scene:
    """Tapped cards go to `place`."""
    holders = entry.holders
    marks: dict[Card, Mark] = {c: "chosen" if at == place else "dim" for c, at in holders.items()}
    notes = {card: place_label(words, at) for card, at in holders.items()}
    clear = Choice.of(ClearEntry(), words("practice.entry-clear"))
    return Scene(
        rows=deck_rows(entry.rules, marks, notes),
        prompt=words("practice.entry-prompt", place=place_name(place)),
        choices=tuple(_place_choice(entry, it, it == place, words) for it in entry.places),
        tools=(clear,) if any(entry.typed.values()) else (),
    )


def after_answer(entry: Entry, place: str, answer: Answer) -> tuple[Entry, str]:
    """The entry after an answer to `deck_scene`, and the place that the next card goes to."""
    if isinstance(answer.command, ClearEntry):
        return replace(entry, typed=dict.fromkeys(entry.places, "")), entry.places[0]
    if answer.choice:
        return entry, answer.choice
    (card,) = answer.cards
    # A card that is taken back leaves its gap to be filled next.
    place = entry.holders.get(card) or entry.next_open(place)
    entry = entry.tapped(card, place)
    return entry, entry.next_open(place)


def _place_choice(entry: Entry, place: str, is_chosen: bool, words: Wording) -> Choice:
    count = f"{len(entry.cards(place))}/{entry.room(place)}"
    return Choice(place, f"{place_label(words, place)} {count}", "chosen" if is_chosen else None)
