"""Seeded random questions at every table with a blind."""

import re
from functools import cache
from random import Random

import pytest

from schafkopf_tutor.learning.exercises.check import likely_answers, question_faults, wordings
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.situation import Setting


def table(rules="sheepshead", contract="sauspiel", **options):
    return Setting(rules=rules, contract=contract, options=options)


HOMES = [table("home-3"), table("home-4"), table("home-5")]
PLAIN = [table(), *HOMES]
CALLING = [table(), table(under="only-aces"), *HOMES[1:]]
JACK = table(contract="jack", partner="jack")
CALLS = [
    *(table(contract=code) for code in ("call-AC", "call-AH", "call-10S")),
    *(table("home-4", "call-7D"), table("home-5", "call-AS"), table("home-5", "call-10H"), JACK),
]
DOUBLER = table(all_pass="doubler")
CRACKING = table(cracking=True, double_on_the_bump=True, all_pass="doubler")
TABLES = {
    "trumps": PLAIN,
    "order": PLAIN,
    "trick-winner": PLAIN + CALLS,
    "legal-cards": HOMES[:1] + CALLS,
    "play": CALLS,
    "partner": CALLS,
    "callable-cards": CALLING,
    "may-call": CALLING,
    "bury": [*PLAIN, JACK, CALLS[2]],
    "may-bury": [*PLAIN, JACK, CALLS[2]],
    "share": [*PLAIN, JACK, CRACKING, table(contract="alone")],
    "picker-points": [*PLAIN, JACK],
    "leaster-winner": [*PLAIN, table(leaster_needs_trick=False)],
    "may-crack": [CRACKING, table(cracking=True, partner="jack")],
    "doubled-hands": [DOUBLER],
    "hands-left": [table(), DOUBLER, HOMES[0]],
    "hand-chance": PLAIN,
    "blind-chance": PLAIN,
}
BAVARIAN = re.compile(
    "Sauspiel|Rufsau|Wenz|Geier|[Dd]eclar|[Dd]efender|Spielmacher|Gegenspieler|Spielerpartei"
    "|said Kontra|said Retour|running away|In a leaster|Im Leaster"
)


@cache
def questions(kind, each=2):
    rng = Random(kind)
    return [deal_question(kind, [it], None, rng) for it in TABLES[kind] for _ in range(each)]


def everything_said(question):
    answers = likely_answers(question, question.scene(wordings(question)[0]))
    judgements = [question.judge(answer) for answer in answers]
    # A reply to a Schafkopf habit names that game on purpose.
    replies = [it.reply for it in judgements if it.reply and it.reply.id != "several-causes"]
    trapped = {idea: question.trapped(idea) for idea in question.misconceptions()}
    replies += [question.reply_to(idea, answer) for idea, answer in trapped.items() if answer]
    own = [it for it in replies if not it.key.startswith("misconception-sheepshead.")]
    return [question.prompt(), *question.hints(), *question.explanation(), *own]


@pytest.mark.parametrize("kind", TABLES)
def test_dealt_questions_are_sound_and_can_be_stored(kind):
    for question in questions(kind):
        assert list(question_faults(question)) == [], question.written()
        assert parse_question(question.written()).fingerprint == question.fingerprint


@pytest.mark.parametrize("kind", TABLES)
def test_they_speak_sheepshead(kind):
    for question in questions(kind):
        for words in wordings(question)[1::2]:
            for statement in everything_said(question):
                assert not BAVARIAN.search(words.say(statement)), question.written()
