"""``convert``: deals of any readable format as records."""

from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.batch import answer_to
from schafkopf_tutor.cli.output import Answer, Fault, JsonOutput, PeopleOutput


class _RecordsOnly(JsonOutput):
    """Faults go to standard error, so that the output can be saved as a file of records."""

    def __init__(self) -> None:
        self._people = PeopleOutput()

    def fault(self, fault: Fault) -> None:
        self._people.fault(fault)


def convert(file: str, as_json: bool, language: Language) -> int:
    return answer_to(JsonOutput() if as_json else _RecordsOnly(), file, _record, language)


def _record(deal: Deal, _words: Wording) -> Answer:
    return Answer(write_record(deal).to_json(), tuple)
