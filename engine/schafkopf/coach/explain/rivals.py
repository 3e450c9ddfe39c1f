"""Which cards a hint need not argue against, because nobody would play them."""

from schafkopf.cards import Card
from schafkopf.coach.comparison.trial import NOTICEABLE, Trial
from schafkopf.maxims.guesses import FAT, KING_POINTS

_EVEN, _SAFE = 0.5, 0.85


def is_far_fetched(trial: Trial) -> bool:
    """Whether a third card does what the worse card does, and plainly more cheaply."""
    spot, card, other, chance = trial.spot, trial.card, trial.other, trial.bench.trick_chance
    contract = spot.game.contract
    if contract.is_by_tricks or contract.is_for_ducking or trial.view.under in (card, other):
        return False
    cheap = [it for it in spot.cards if it not in (card, other) and it.points < FAT]
    if trial.is_lead:
        is_exposed = other.points >= KING_POINTS > card.points and chance(other) < _EVEN
        return is_exposed and any(it in spot.suit_of(other) and not it.points for it in cheap)
    if trial.takes and trial.other_takes:
        beats = spot.order.beats
        between = (it for it in cheap if beats(other, it) and beats(it, card))
        apart = (it for it in between if not Trial(trial.bench, card, it).are_neighbours)
        return other.points < FAT and any(chance(other) - chance(it) < NOTICEABLE for it in apart)
    if not (trial.takes or trial.other_takes):
        return False

    def stands_in(third: Card) -> bool:
        if (third in spot.takers) != trial.other_takes:
            return False
        if not trial.other_takes:
            return other.points >= FAT and chance(other) < _SAFE
        if other.points >= FAT:
            return chance(other) < _EVEN <= chance(third)
        return spot.order.beats(other, third) and chance(other) - chance(third) < NOTICEABLE

    return any(map(stands_in, cheap))
