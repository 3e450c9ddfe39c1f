"""A party's game in one member's browser tab."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from random import Random

from schafkopf.rules.actions import Pass
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.party import seats, turns
from schafkopf_tutor.games.party.commands import AnswerWatcher, Signal, StandIn, WalkTo
from schafkopf_tutor.games.party.parties import Parties
from schafkopf_tutor.games.party.party import Member, Party
from schafkopf_tutor.games.party.scenes import Company
from schafkopf_tutor.games.party.walk import walk_scene
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.sitting import Sight, Sitting
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.games.play.viewer import Change, Viewer
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.scene import Answer, Command, Scene
from schafkopf_tutor.store.settings import Pace

_BOTS_GRACE = timedelta(seconds=5)
"""The tab that made the last move lets the bots move. After this long, any other does."""


class PartyViewer(Viewer):
    """Its methods raise `RefusedError` once the party is closed or the member has left."""

    def __init__(self, parties: Parties, party: Party, learner: int) -> None:
        super().__init__(party.sitting_of(learner))
        self.party, self.learner, self._parties = party, learner, parties
        self._has_left_walk = False
        self._drawn: list[Scene] = []
        self._still_at = parties.now()
        """When the felt comes to the last of the scenes that were drawn."""

    @property
    def member(self) -> Member:
        return self.party.members[self.learner]

    @property
    def stamp(self) -> str:
        """Names the decision on the felt, from what the member may know."""
        sitting = self.sitting
        return f"{sitting.number}/{len(sitting.view.moves)}/{sitting.is_due}"

    @property
    def is_walking(self) -> bool:
        return self.party.wait.step is not None and not self._has_left_walk

    @property
    def has_shown_all(self) -> bool:
        """Whether the felt has had the time to show every move so far."""
        return self._shown == len(self.sitting.view.moves) and self._parties.now() >= self._still_at

    @property
    def seconds_to_look_again(self) -> float | None:
        """Until the clock changes what the felt shows."""
        party, now = self.party, self._parties.now()
        moments = [party.round_ends, party.patience_ends if party.awaited else None]
        moments.append(party.wait.since + _BOTS_GRACE if self.sitting.is_bots_turn else None)
        return min(((it - now).total_seconds() for it in moments if it and it > now), default=None)

    @property
    def seconds_to_show_all(self) -> float:
        """Not cut off at 0, since a page sets its alarm anew only for another number."""
        return (self._still_at - self._parties.now()).total_seconds()

    def named(self, words: Wording) -> Wording:
        """With the players' names. A watcher is none of them."""
        me = self.sitting.seat if self.sitting.sight is Sight.OWN else None
        return replace(words, names=self.party.names_by_seat, me=me)

    def catch_up(self, party: Party) -> None:
        """Also does what is due by the clock, for which the server has no timers of its own."""
        now = self._parties.now()
        self._take(party)
        are_bots_late = self.sitting.is_bots_turn and now >= party.wait.since + _BOTS_GRACE
        if are_bots_late or (party.round_ends and now >= party.round_ends):
            self.change(lambda party: party)

    def change(self, change: Callable[[Party], Party]) -> None:
        def as_member(party: Party) -> Party:
            return change(party) if self.learner in party.members else party

        self._take(self._parties.change(self.party.code, as_member))

    def set_away(self, is_away: bool) -> None:
        if self.member.player is not None:
            self.change(lambda party: party.with_member(self.learner, is_away=is_away))

    def take_scenes(self, words: Wording, pace: Pace) -> list[Scene]:
        company = Company(self.party, self.learner, self.sitting, words)
        if self.is_walking:
            scenes = [walk_scene(self.sitting, self.party.wait.step or 0, words)]
        else:
            scenes = super().take_scenes(words, pace)
            if not self.turn_state.example:
                scenes[-1] = company.last_scene(scenes[-1], self._parties.now())
        scenes = [company.with_bots(scene) for scene in scenes]
        # A second drawing may overtake the first, whose moves would then never be shown.
        if self._drawn[-1:] != scenes:
            pauses = timedelta(seconds=sum(scene.pause for scene in scenes[:-1]))
            self._drawn, self._still_at = scenes, self._parties.now() + pauses
        return self._drawn

    def answer(self, answer: Answer, rng: Random, guard: bool = False) -> None:
        self._drawn = []
        super().answer(answer, rng, guard)

    def _steer(self, command: Command | None, rng: Random) -> bool:
        learner, player, now = self.learner, self.sitting.player, self._parties.now()
        match command:
            case Button.UNDO:
                self.change(lambda party: turns.ask_undo(party, learner))
            case Signal.ALLOW_UNDO | Signal.REFUSE_UNDO:
                agrees = command is Signal.ALLOW_UNDO
                self.change(lambda party: turns.answer_undo(party, learner, agrees))
            case Button.NEXT:
                self._if_unmoved(lambda party: party.with_member(learner, is_ready=True))
            case Signal.GO_ON:
                self._save(lambda sitting: sitting.move(Pass()))
            case Signal.MOMENT:
                self.change(turns.extend_round)
            case Signal.BACK:
                self.set_away(False)
            case StandIn(absent):
                self.change(lambda party: seats.replace_by_bot(party, absent, now))
            case AnswerWatcher(watcher, is_allowed):
                self.change(lambda party: seats.answer_watcher(party, player, watcher, is_allowed))
            case Signal.WALK:
                self._has_left_walk = False
                self._if_unmoved(lambda party: party.with_wait(step=party.wait.step or 0))
            case WalkTo(step):
                self._if_unmoved(lambda party: party.with_wait(step=step))
            case Signal.LEAVE_WALK:
                self._has_left_walk = True
            case _:
                return super()._steer(command, rng)
        return True

    def _save(self, change: Change) -> bool:
        def changed(party: Party) -> Party:
            return turns.with_sitting(party, self.learner, change(party.sitting_of(self.learner)))

        return self._if_unmoved(changed)

    def _if_unmoved(self, change: Callable[[Party], Party]) -> bool:
        """Drops the change if the member's decision is no longer the one that he saw."""
        seen, is_unmoved = _decision(self.sitting), False

        def guarded(party: Party) -> Party:
            nonlocal is_unmoved
            is_unmoved = _decision(party.sitting_of(self.learner)) == seen
            return change(party) if is_unmoved else party

        self.change(guarded)
        return is_unmoved

    def _take(self, party: Party) -> None:
        if self.learner not in party.members:
            raise RefusedError("party.unknown")
        if party is self.party:
            return
        before, sitting = self.sitting, party.sitting_of(self.learner)
        self.party, self.sitting = party, sitting
        if _decision(before) != _decision(sitting):
            self.turn_state = TurnState()
        if (before.number, before.deal.setup) != (sitting.number, sitting.deal.setup):
            self._shown, self._has_left_walk, self.slip = -1, False, None
        if (before.sight, before.player) != (sitting.sight, sitting.player):
            self._beats = []
            self._shown = min(self._shown, 0) or len(sitting.view.moves)


def _decision(sitting: Sitting) -> object:
    return sitting.number, sitting.view, sitting.player in sitting.awaited
