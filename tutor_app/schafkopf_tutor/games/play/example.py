"""A likely deal in which a card goes wrong, laid out on the table and played through."""

from dataclasses import replace

from schafkopf.coach import Counterexample
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.shared.scene import Choice, Message, Scene, Tone
from schafkopf_tutor.shared.scene_builder import view_scene

_CARD_SECONDS = 0.8
_TRICK_SECONDS = 1.6


def example_scene(example: Counterexample, words: Wording) -> Scene:
    lines: tuple[tuple[Button, Deal, Tone], ...] = (
        (Button.WRONG_LINE, example.wrong, "bad"),
        (Button.RIGHT_LINE, example.right, "good"),
    )
    choices, messages = [], []
    for command, line, tone in lines:
        first, bill = line.actions[len(example.deal.moves)], line.bill
        assert isinstance(first, Play) and first.card and bill and words.me is not None
        choices.append(Choice.of(command, words("coach.play-through", card=first.card)))
        paid = words("coach.line-pays", amount=bill.payout[words.me])
        title = words("coach.after-card", card=first.card)
        messages.append(Message(f"{words.say(bill.result)} {paid}", tone, title))
    how = words("coach.example-solved" if example.is_solved else "coach.example-played")
    return replace(
        _open_table(example.deal, words),
        prompt=words("coach.example-prompt"),
        choices=(*choices, Choice.of(Button.CLOSE_EXAMPLE, words("coach.close-example"), "chosen")),
        messages=(*messages, Message(how)),
    )


def play_through(start: Deal, end: Deal, words: Wording, pace: float) -> list[Scene]:
    scenes, deal = [], start
    for action in end.actions[len(start.moves) :]:
        deal = deal.apply(action)
        if isinstance(action, Play):
            ends_trick = not deal.trick.plays
            seconds = _TRICK_SECONDS if ends_trick else _CARD_SECONDS
            scenes.append(replace(_open_table(deal, words, ends_trick), pause=seconds * pace))
    return scenes


def _open_table(deal: Deal, words: Wording, finished_trick: bool = False) -> Scene:
    view = deal.view(words.me or 0)
    scene = view_scene(view, words, open_hands=deal.hands, finished_trick=finished_trick)
    rows = tuple(replace(row, id="") for row in scene.rows)
    return replace(scene, banner=(words("coach.example-banner"), *scene.banner), rows=rows)
