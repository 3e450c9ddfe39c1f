"""The games that can be asked for at a table."""

from collections.abc import Mapping

from schafkopf.cards import Rank
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import announcements, table_refusal
from schafkopf.rules.contracts import LEVELS_BY_CODE
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.ruleset import Partnering, Rules

Calls = tuple[Announce, ...]
"""One game in each of its suits. Those count too that nobody announces, such as the Ramsch."""


def games_at(rules: Rules) -> Mapping[str, Calls]:
    """By name, the everyday game first."""
    contracts = [call.contract for call in announcements(rules, ())]
    if rules.partnering is Partnering.LOW_TRUMP:
        contracts.remove(rules.lone_contract)  # No hand holds every possible partner's card.
    if rules.shown_contract:
        contracts.append(rules.shown_contract)
    calls = [Announce(contract, under) for contract in contracts for under in (False, True)]
    calls = [call for call in calls if not table_refusal(rules, call)]
    if rules.offered_contract:
        calls.append(Announce(rules.offered_contract))
    if rules.all_pass_contract:
        calls.append(Announce(rules.all_pass_contract))
    games: dict[str, Calls] = {}
    for call in calls:
        name = _name(rules, call)
        games[name] = (*games.get(name, ()), call)
    return games


def _name(rules: Rules, call: Announce) -> str:
    card = call.contract.card
    if card is None:
        return call.contract.level.code
    if rules.partnering is Partnering.LOW_TRUMP:
        return "call-trump"
    if card.rank is Rank.ACE:
        return "call-under" if call.under else "call-ace"
    return "call-ten" if rules.partnering is Partnering.CALLED_ACE else "call-lower"


def game_label(name: str) -> Fact:
    return LEVELS_BY_CODE.get(name) or Statement(f"practice.game-{name}")


def call_label(call: Announce) -> Fact:
    """What tells `call` from the others of its game."""
    return call.contract.called or call.contract.suit or call.contract
