"""Prints random hints with their plans and positions, for a reader to judge.

The reader labels each as false, misleading, empty or good. The hidden hands are shown to the
reader only: a hint is made from the seat's view, so an unlucky layout does not make it false.
"""

from argparse import ArgumentParser
from random import Random

from benchmarks.explanations import real_positions, self_play
from schafkopf.cards import spell
from schafkopf.coach import assess
from schafkopf.coach.explain import hint, why_not
from schafkopf.rules.actions import action_code
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording

NAMES = ("Anna", "Sepp", "Resi", "Toni", "Vroni")


def position(deal):
    seat, pattern = deal.to_move, deal.rules.pattern
    names = [*NAMES[:seat], "YOU", *NAMES[seat + 1 :]]

    def cards(some):
        return spell(deal.order.sort(some or ()), pattern)

    if deal.contract is None:
        said = (f"{names[it.seat]} {action_code(it.action, pattern)}" for it in deal.moves)
        yield f"{deal.rules.family.value}, {deal.phase.value}. So far: {', '.join(said) or '-'}"
    else:
        declarer = "nobody" if deal.declarer is None else names[deal.declarer]
        kontras = "".join(f", doubled by {names[each]}" for each in deal.kontras)
        yield f"{deal.contract.code} by {declarer}{kontras}"
    for trick in deal.all_tricks:
        if trick.plays:
            laid = ", ".join(f"{names[it.seat]} {it.card.code(pattern)}" for it in trick.plays)
            is_done = len(trick.plays) == deal.rules.seats
            yield f"  {laid}" + (f" -> {names[trick.winner]} {trick.points}" if is_done else " ...")
    yield f"Hand: {cards(deal.view(seat).hand)}"
    hidden = [f"{names[n]} {cards(hand)}" for n, hand in enumerate(deal.hands) if n != seat]
    yield "Hidden: " + "; ".join([*hidden, *([f"bury {cards(deal.bury)}"] if deal.bury else [])])


def advice(view, found, language, rng, asks_why_not):
    say = Wording(language, view.rules.pattern, view.rules.family, NAMES, view.seat).say
    given = hint(view, found)
    if given.plan:
        yield "Plan: " + " ".join(map(say, given.plan))
    yield f"Think: {say(given.think)}"
    yield f"Hint [{given.reason.id}]: " + " ".join(map(say, given.sentences))
    if given.layout and given.reason.id != "likely-layout":
        yield f"Layout: {say(given.layout.caption)}"
    if asks_why_not:
        other = rng.choice([it.action for it in found.choices if it is not found.chosen])
        answer = say(why_not(view, found, other))
        yield f"Why not {action_code(other, view.rules.pattern)}? {answer}"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--why-not", action="store_true", help="also ask about another move")
    parser.add_argument(
        "--self-play", action="store_true", help="bots' games of all presets, with their bids"
    )
    options = parser.parse_args()
    rng = Random(options.seed)
    deals = (self_play if options.self_play else real_positions)(options.count, rng)
    for number, deal in enumerate(deals, 1):
        view = deal.view(deal.to_move)
        said = advice(view, assess(view), options.language, rng, options.why_not)
        print(f"#{number}", "\n".join((*position(deal), *said)), end="\n\n")


if __name__ == "__main__":
    main()
