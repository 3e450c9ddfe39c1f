"""What can be played. Each game is one `Definition`, in `bavarian` or in `american`.

Other code asks a contract what it needs to know, such as its goal, and never which kind it is.
"""

from schafkopf.rules.contracts.american import JACK_OF_DIAMONDS
from schafkopf.rules.contracts.bavarian import MUSS
from schafkopf.rules.contracts.contract import (
    DEFINITIONS,
    LEVELS_BY_CODE,
    Contract,
    Level,
    UnknownContractError,
    contract_calling,
    contracts_at,
    parse_contract,
)
from schafkopf.rules.contracts.definition import (
    Definition,
    Duty,
    Goal,
    Kind,
    KontraRound,
    Named,
    Step,
    Team,
)

__all__ = [
    "DEFINITIONS",
    "JACK_OF_DIAMONDS",
    "LEVELS_BY_CODE",
    "MUSS",
    "Contract",
    "Definition",
    "Duty",
    "Goal",
    "Kind",
    "KontraRound",
    "Level",
    "Named",
    "Step",
    "Team",
    "UnknownContractError",
    "contract_calling",
    "contracts_at",
    "parse_contract",
]
