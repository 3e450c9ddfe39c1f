"""Sheepshead questions and deals that several tests share."""


def ask(kind, **fields):
    return {"ask": kind, "rules": "sheepshead", **fields}


def _hands(text):
    return text.split(", ")


ONE_DUCKED = {
    "contract": "leaster",
    "hands": _hands(
        "QC JH 9D 7D KC 9H, QS QH JD 8D 7C 7H, JS AD KD 9S KH 8H, QD 8C AS 10S KS 10H, "
        "JC 10D 10C 9C 8S AH"
    ),
    "blind": "AC 7S",
    "play": "7D QS AD QD 10D 7C JS 8C 10C KC 8H 10H AH 9H 7H "
    "9C QC QH KD AS 9D 8D KH 10S JC 8S JH JD 9S KS",
}
"""Seat 3 takes no trick, and seat 2 the fewest points."""
BLIND_DECIDES = {
    "contract": "leaster",
    "hands": _hands(
        "QS 10D AC KC 7S 7H, AD 9C 7C AS AH 9H, JS KD 7D 8C 8S 10H, QD JH JD 8D 10S 9S, "
        "QH JC 9D KS KH 8H"
    ),
    "blind": "10C QC",
    "play": "7S AS 8S 10S KS 7C 8C QD QH AC 9D QS AD KD JD "
    "7H 9H 10H JH KH 8D JC 10D AH 7D 8H KC 9C JS 9S",
}
"""Seat 2 has 6 points and the last trick, seat 3 has 16."""
CRACKABLE = {
    "options": {"cracking": True},
    "contract": "call-AC",
    "hands": _hands(
        "QS JH AD 10S 8S 7S, QC JC JD 9C KS AH, JS KD 9D 7C 9S 8H, QH QD 8D 7D KC 10H, "
        "AC 10C 8C KH 9H 7H"
    ),
    "blind": "AS 10D",
    "declarer": 1,
    "bury": "AS KS",
}
"""Seat 4 is the partner."""
