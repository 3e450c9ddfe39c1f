"""Deals of our own, written the way the NetSchafkopf program and one-line games write them."""

from schafkopf.cards import spell
from schafkopf.rules.contracts import Kind

NAMES = ("Anna", "Beppo", "Gast", "Dora")
HEAD = "Stammtisch-Regeln\ngespielt von Gast am 01.02.25 mit Version 8.00, Update 01.01.20.\n \n"
_SUITS = {"E": "Eichel", "G": "Grün", "H": "Herz", "S": "Schellen"}


def game_name(contract):
    suit = _SUITS[contract.suit.letter] if contract.suit else ""
    if contract.kind is Kind.SAUSPIEL:
        return f"Mit der {suit}-Ass"
    kind = contract.kind.value.removeprefix("farb").title()
    return f"{suit}-{kind}".lstrip("-") + (" Tout" if contract.tout else "")


def logged(deal, number=1, names=NAMES, price=""):
    lines = [f"Geber: {names[-1]}"]
    lines += [
        f"{name:>12} hat: {spell(hand)}" for name, hand in zip(names, deal.setup.hands, strict=True)
    ]
    if deal.declarer is None:
        loser = max(range(4), key=deal.points.__getitem__)
        lines.append("Es wurde Ramsch gespielt.")
        result = f"{names[loser]} verliert den Ramsch. {names[loser]} hat {max(deal.points)} Augen"
    else:
        lines.append(f"{names[deal.declarer]} spielt {game_name(deal.contract)}")
        result = (
            f"{names[deal.declarer]} gewinnt. Die Gegner \nhaben {120 - deal.bill.points} Augen"
        )
    lines += [f"{names[it.leader]:>12} spielt aus: {spell(it.cards)}" for it in deal.tricks]
    scores = [f"Spiel    Preis  {'  '.join(names)}  Stock", f"  {number}   5  -5  -5  -5  +15  0"]
    return "\n".join([*lines, result, *filter(None, [price]), *scores, " ", ""])


def one_line(deal):
    who = "" if deal.declarer is None else f" von {deal.declarer}"
    return f"{game_name(deal.contract)}{who}: {spell(deal.played).lower()}"
