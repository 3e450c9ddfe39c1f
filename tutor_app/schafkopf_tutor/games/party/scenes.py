"""What a party adds to a member's scene: who is a bot, who is awaited, and who asks for what."""

from dataclasses import replace
from datetime import datetime

from schafkopf.rules.actions import Phase
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.party.commands import AnswerWatcher, Signal, StandIn
from schafkopf_tutor.games.party.party import Party
from schafkopf_tutor.games.party.turns import may_ask_undo
from schafkopf_tutor.games.play.commands import Button
from schafkopf_tutor.games.play.sitting import Sight, Sitting
from schafkopf_tutor.shared.scene import Choice, Command, Mark, Message, Row, Scene, Tag, faces


class Company:
    """The party around one member."""

    def __init__(self, party: Party, learner: int, sitting: Sitting, words: Wording) -> None:
        self._party, self._learner, self._sitting, self._words = party, learner, sitting, words
        self._member = party.members[learner]

    def with_bots(self, scene: Scene) -> Scene:
        """Marks the seats at which a bot moves."""
        if scene.felt is None:
            return scene
        party, players = self._party, []
        for step, shown in enumerate(scene.felt.players):
            holder = party.holder((self._sitting.player + step) % party.seats)
            if holder is None or holder.is_away:
                tag = Tag(self._words("party.stand-in" if holder else "party.bot"))
                shown = replace(shown, tags=(*shown.tags, tag))
            players.append(shown)
        return replace(scene, felt=replace(scene.felt, players=tuple(players)))

    def last_scene(self, scene: Scene, now: datetime) -> Scene:
        sitting, member = self._sitting, self._member
        if not may_ask_undo(self._party, self._learner):
            tools = tuple(it for it in scene.tools if it.command is not Button.UNDO)
            scene = replace(scene, tools=tools)
        scene = replace(scene, messages=(*self._notes(), *scene.messages))
        if sitting.deal.is_over:
            scene = self._ending(scene)
        if member.is_away:
            return self._asking(scene, self._words("party.you-are-away"), Signal.BACK)
        if sitting.sealed is not None and self._party.present:
            scene = self._round(scene)
        elif request := self._request(scene):
            return request
        return replace(scene, choices=(*scene.choices, *self._stand_ins(now)))

    def _notes(self) -> list[Message]:
        party, member, words, notes = self._party, self._member, self._words, []
        if not party.deciders:
            notes.append(words("party.paused"))
        if member.next_player is not None:
            notes.append(words("party.seat-next-deal"))
        if party.wait.undo_by in party.present and member.agrees_to_undo:
            missing = [player for player, it in party.present.items() if not it.agrees_to_undo]
            notes.append(words("party.undo-waits", who=self._seats(missing)))
        if party.wait.is_undo_refused and member.agrees_to_undo:
            notes.append(words("party.undo-refused"))
        return [Message(note, "hint") for note in notes]

    def _round(self, scene: Scene) -> Scene:
        """Those who are not really asked get buttons too, or their silence would tell."""
        sitting, words, view = self._sitting, self._words, self._sitting.view
        is_offer, call = view.phase is Phase.OFFERING, kontra_name(len(view.kontras))
        if sitting.sight is not Sight.OWN or sitting.player not in sitting.awaited:
            key = "party.others-may-offer" if is_offer else "party.others-may-double"
            return replace(scene, prompt=words(key, call=call))
        if not sitting.is_due:
            key = "party.cannot-offer" if is_offer else "party.cannot-double"
            scene = self._asking(scene, words(key, call=call), Signal.GO_ON)
        if self._party.round_ends is None:
            return scene
        note = Message(words("party.silence-is-no" if sitting.is_due else "party.why-go-on"))
        more = () if self._party.wait.is_extended else (self._choice(Signal.MOMENT),)
        return replace(scene, choices=(*scene.choices, *more), messages=(note, *scene.messages))

    def _request(self, scene: Scene) -> Scene | None:
        party, member, words = self._party, self._member, self._words
        if member.player is None:
            return None
        asker = party.wait.undo_by
        if asker is not None and asker in party.present and not member.agrees_to_undo:
            prompt = words("party.undo-asked", who=self._seats([asker]))
            return self._asking(scene, prompt, Signal.ALLOW_UNDO, Signal.REFUSE_UNDO)
        for id, watcher in party.members.items():
            if watcher.asks == member.player:
                prompt = words("party.watch-asked", name=watcher.name)
                return self._asking(
                    scene, prompt, AnswerWatcher(id, True), AnswerWatcher(id, False)
                )
        return None

    def _ending(self, scene: Scene) -> Scene:
        party, member, sitting, words = self._party, self._member, self._sitting, self._words
        choices, prompt = [], scene.prompt
        if party.terms.is_duplicate and sitting.is_finished:
            choices.append(self._choice(Signal.RESULTS, "chosen"))
        elif member in party.deciders and not member.is_ready:
            label = words("play.new-match" if sitting.is_finished else "play.next")
            choices.append(Choice.of(Button.NEXT, label, "chosen"))
        elif party.awaited:
            waiting = words("party.not-ready", who=self._seats(party.awaited))
            prompt = f"{prompt} {waiting}".strip()
        choices.append(self._choice(Signal.WALK))
        if member.sitting is not None:
            choices.append(Choice.of(Button.REVIEW, words("party.own-review")))
        return replace(self._uncovered(scene), prompt=prompt, choices=tuple(choices))

    def _uncovered(self, scene: Scene) -> Scene:
        """With the hands as they were at the first lead."""
        assert scene.felt is not None
        sitting, order = self._sitting, self._sitting.deal.order
        hands = [faces(order.sort(hand or ()), order) for hand in sitting.deal.opening_hands]
        own, *others = hands[sitting.seat :] + hands[: sitting.seat]
        bottom, *rest = scene.felt.players
        players = (
            bottom,
            *(replace(it, cards=hand) for it, hand in zip(rest, others, strict=True)),
        )
        bury = Row(faces(sitting.deal.bury, order), self._words("seating.bury"))
        aside = bury if bury.cards else scene.felt.aside
        felt = replace(scene.felt, players=players, last_trick=None, aside=aside)
        return replace(scene, felt=felt, rows=(Row(own, small=True),))

    def _stand_ins(self, now: datetime) -> list[Choice]:
        party, member = self._party, self._member
        plays = member.player is not None or member.next_player is not None
        is_waiting = (plays or self._learner == party.host) and member.player not in party.awaited
        has_ended = party.terms.is_duplicate and self._sitting.is_finished
        if not is_waiting or has_ended or now < party.patience_ends:
            return []
        return [
            Choice.of(StandIn(it), self._words("party.let-bot-play", who=self._seats([it])))
            for it in party.awaited
        ]

    def _asking(self, scene: Scene, prompt: str, *commands: Command) -> Scene:
        """With this question in the place of any other."""
        first, *others = commands
        return replace(
            scene,
            prompt=prompt,
            choices=(self._choice(first, "chosen"), *map(self._choice, others)),
            rows=tuple(replace(row, id="") for row in scene.rows),
            selection=None,
            tools=(),
        )

    def _choice(self, command: Command, mark: Mark | None = None) -> Choice:
        return Choice.of(command, self._words(f"party.{command.id}"), mark)

    def _seats(self, players: list[int]) -> tuple[Seat, ...]:
        return tuple(Seat(self._sitting.earlier.seat_of(player)) for player in players)
