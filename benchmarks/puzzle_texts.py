"""Prints random puzzles with their position, hints and solution, for a fresh reader to judge.

Every card is shown, also those that the learner cannot see. Each solution is one of: false,
misleading, empty or good.
"""

from collections import Counter
from random import Random
from typing import Annotated

import typer

from schafkopf.cards import spell
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.facts import Seat
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.exercises.hand_decision import TalkDecision
from schafkopf_tutor.learning.exercises.work import worded_hints
from schafkopf_tutor.learning.puzzles.collection import shipped_puzzles
from schafkopf_tutor.learning.puzzles.story import idea_of, lines_of, model_moves, story_of


def tricks(words, played, first=1):
    for number, trick in enumerate(played, start=first):
        cards = (f"{words.label(Seat(it.seat))} {codes(words, [it.card])}" for it in trick.plays)
        print(f"  {number}. {', '.join(cards)}")


def codes(words, cards):
    return spell(filter(None, cards), words.pattern)


def position(puzzle, words):
    question, deal = puzzle.question, puzzle.deal
    if isinstance(question, TalkDecision):
        game = f"{question.seen.contract.code}; " if question.seen.contract else ""
        print(f"{game}you hold {codes(words, question.seen.hand)}; on offer: {question.among}")
        return
    if deal.contract:
        print(f"{deal.contract.code} by", _declarers(deal, words))
    if puzzle.kind != "open":
        tricks(words, deal.tricks)
    if deal.trick.plays:
        tricks(words, [deal.trick], len(deal.tricks) + 1)
    hands = (
        f"{words.label(Seat(seat))}: {codes(words, deal.order.sort(hand))}"
        for seat, hand in enumerate(deal.hands)
    )
    print(" | ".join(hands), *([f"| buried: {codes(words, deal.bury)}"] if deal.bury else []))


def _declarers(deal, words):
    return " and ".join(words.label(Seat(seat)) for seat in deal.declarers)


def show(puzzle, language):
    question, moves = puzzle.question, model_moves(puzzle.question)
    wanted = (language, question.table.pattern)
    words = next(it for it in wordings(question) if (it.language, it.pattern) == wanted)
    first = question.stage(())
    print(f"\n## {puzzle.id} ({question.ask}, {puzzle.theme})")
    position(puzzle, words)
    print(story_of(puzzle, words), words.say(first.prompt()))
    for number, hint in enumerate(worded_hints(first, words), start=1):
        print(f"Hint {number}: {hint}")
    print("Answer:", *map(words.say, first.explanation()))
    print(idea_of(puzzle, moves, words).replace("\n\n", "\n"))
    if puzzle.kind == "open":
        print("The line that was played")
        done = len(question.deal.tricks)
        tricks(words, question.node_after(moves).deal.tricks[done:], done + 1)
    for start, end, caption in lines_of(puzzle, moves):
        print(words.say(caption))
        tricks(words, end.tricks[len(start.tricks) :], len(start.tricks) + 1)


def count_causes(endings):
    moves = ((puzzle.idea, puzzle.question.first) for puzzle in endings)
    counts = Counter(
        "written" if idea else it.cause(it.node.end).name for idea, it in moves if it.node.losers
    )
    for cause, count in [*counts.most_common(), ("in all", counts.total())]:
        print(f"{count:4} {cause}")


def main(
    count: int = 50,
    seed: int = 0,
    language: str = "en",
    causes: Annotated[bool, typer.Option(help="Count the causes of all open endings.")] = False,
    only: Annotated[
        list[str] | None, typer.Argument(help="Kinds, themes or ids. Without: open and hidden.")
    ] = None,
):
    load_kernels()
    puzzles, wanted = shipped_puzzles().puzzles, set(only or ("open", "hidden"))
    ids = sorted(it.id for it in puzzles.entries.values() if wanted & {it.id, it.kind, *it.themes})
    if causes:
        count_causes(puzzles[it.id] for it in puzzles.entries.values() if it.kind == "open")
        return
    for id in Random(seed).sample(ids, min(count, len(ids))):
        show(puzzles[id], language)


if __name__ == "__main__":
    typer.run(main)
