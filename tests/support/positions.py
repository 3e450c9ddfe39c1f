"""Small positions whose best move is beyond doubt."""

from tests.support.games import deal_of


def tout_on_lead():
    """Any high trump wins this Herz Solo Tout; leading the Herz seven loses it at once."""
    hands = [
        "EO GO HO SO EU GU HU H7",
        "SU HA EA EZ EK E9 E8 E7",
        "HZ HK GA GZ GK G9 G8 G7",
        "H9 H8 SA SZ SK S9 S8 S7",
    ]
    return deal_of(hands=hands, contract="solo-H-tout", declarer=0, options={"max_kontras": 0})
