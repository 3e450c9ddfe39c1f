"""A form of large keys that works in the browser alone, so that no tap waits for the server."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from schafkopf.cards import Suit

Taps = Mapping[str, Sequence[str]]
"""By a group's name, the values of its pressed keys in the order of pressing."""


@dataclass(frozen=True)
class Key:
    value: str
    label: str
    note: str = ""
    """Small, beneath the label. A card's is its name, which is spoken and not shown."""
    suit: Suit | None = None
    """Makes the key a card."""
    tone: Literal["plain", "good", "bad"] = "plain"
    column: int | None = None
    """From 1, for a key that does not simply follow the one before."""


@dataclass(frozen=True)
class KeyGroup:
    name: str
    """Groups may share a name if they are never shown together."""
    label: str
    keys: tuple[Key, ...]
    counts: tuple[int, ...] = (1,)
    """How many keys may be pressed in the end. If just one, a tap releases the other."""
    missing: str = ""
    """Said while the count is wrong. Without it, a group of one starts at its first key."""
    when: Taps = field(default_factory=dict)
    """It is shown if each of these earlier groups has one of these values."""
    without: tuple[str, ...] = ()
    """Values that are pressed in these earlier groups cannot be pressed here."""
    columns: int = 0
    """By default all keys stand in one row."""
    pattern: str = ""
    """Makes the group a field for a typed number, which counts as pressed once it matches."""


def read_taps(groups: Sequence[KeyGroup], taps: Taps) -> Taps | None:
    """What is pressed in the groups that are shown; None while one has the wrong count.

    `pressedKeys` in ``ui/keypad/keypad.js`` does the same in the browser.
    """
    pressed: dict[str, list[str]] = {}
    for group in groups:
        if any(set(pressed.get(name, ())).isdisjoint(it) for name, it in group.when.items()):
            continue
        taken = {value for name in group.without for value in pressed.get(name, ())}
        offered = [key.value for key in group.keys if key.value not in taken]
        values = [value for value in dict.fromkeys(taps.get(group.name, ())) if value in offered]
        if group.pattern:
            values = [it for it in taps.get(group.name, ()) if re.fullmatch(group.pattern, it)]
        if not values and group.counts == (1,) and not group.missing:
            values = offered[:1]
        if len(values) not in group.counts:
            return None
        pressed[group.name] = values
    return pressed
