"""A browser tab without a browser: it speaks Streamlit's websocket protocol, and clicks tables."""

import json

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from schafkopf_tutor.server.gate import COOKIE

_RERUN = ForwardMsg.ScriptFinishedStatus.FINISHED_EARLY_FOR_RERUN
_WAYS_OUT = ("review", "new-match")


class Tab:
    """A visitor's if it is given his `token`, and otherwise the owner's."""

    def __init__(self, app, token=None):
        (owners,) = app.cookies
        cookie = f"{owners['name']}={owners['value']}" if token is None else f"{COOKIE}={token}"
        self._connection = connect(
            f"ws://127.0.0.1:{app.port}/_stcore/stream",
            origin=app.url,
            additional_headers={"Cookie": cookie},
            subprotocols=["streamlit"],
            max_size=None,
            compression=None,
            proxy=None,
        )
        self.url = app.url
        self.received = b""
        """All that the last run sent."""
        self._elements, self._page, self._query, self._hash = {}, "", "", ""
        self._run_id = ""

    def __enter__(self):
        self.socket = self._connection.__enter__()
        return self

    def __exit__(self, *error):
        self._connection.__exit__(*error)

    def open(self, address):
        self._page, _, self._query = address.partition("?")
        self._elements, self._hash = {}, ""
        return self._run(self._message())

    @property
    def page(self):
        """Each element with its fragment, from the top."""
        return [self._elements[path] for path in sorted(self._elements)]

    def elements(self, kind):
        return [(getattr(it, kind), fragment) for it, fragment in self.page if it.HasField(kind)]

    @property
    def errors(self):
        alerts = [it.body for it, _ in self.elements("alert") if it.format == it.ERROR]
        return alerts + [it.message for it, _ in self.elements("exception")]

    @property
    def table(self):
        """The data of the last table that takes answers."""
        return self._live()[0]

    @property
    def scene(self):
        return self.table["scenes"][-1]

    def has_button(self, key):
        return any(key in button.id for button, _ in self.elements("button"))

    def press(self, key):
        button, fragment = next(it for it in self.elements("button") if key in it[0].id)
        message = self._message(fragment)
        message.rerun_script.widget_states.widgets.add(id=button.id, trigger_value=True)
        return self._run(message)

    def answer(self, **answer):
        data, id, fragment = self._live()
        value = {"turn": data["turn"], "stamp": data["stamp"], **answer}
        return self._trigger(id, fragment, "answer", value)

    def _trigger(self, id, fragment, name, value):
        event = {"event": name, "value": value}
        message = self._message(fragment)
        message.rerun_script.widget_states.widgets.add(
            id=f"$$STREAMLIT_INTERNAL_KEY_{id}__events", json_trigger_value=json.dumps([event])
        )
        return self._run(message)

    def _live(self):
        for component, fragment in reversed(self.elements("bidi_component")):
            data = json.loads(component.json or component.mixed.json or "{}")
            if data.get("live"):
                return data, component.id, fragment
        raise LookupError(f"no table on /{self._page}: {self.errors}")

    def _message(self, fragment=""):
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.page_script_hash = self._page, self._hash
        state.query_string, state.fragment_id = self._query, fragment
        state.context_info.locale, state.context_info.timezone = "en-US", "UTC"
        state.context_info.url = f"{self.url}/{self._page}"
        return message

    def _run(self, message):
        self.socket.send(message.SerializeToString())
        received = []
        while True:
            received.append(self.socket.recv(timeout=120))
            reply = ForwardMsg.FromString(received[-1])
            if (run := reply.metadata.run).script_run_id not in ("", self._run_id):
                self._run_id = run.script_run_id
                self._forget(run.fragment_ids)
            match reply.WhichOneof("type"):
                case "navigation":
                    self._hash = reply.navigation.page_script_hash
                case "page_info_changed":
                    self._query = reply.page_info_changed.query_string
                case "delta" if reply.delta.HasField("new_element"):
                    element = (reply.delta.new_element, reply.delta.fragment_id)
                    self._elements[tuple(reply.metadata.delta_path)] = element
                case "script_finished" if reply.script_finished != _RERUN:
                    self.received = b"".join(received)
                    return self

    def _forget(self, fragments):
        """What the coming run draws again: some fragments, or everything."""
        kept = self._elements.items() if fragments else ()
        self._elements = {path: it for path, it in kept if it[1] not in fragments}


def some_answer(scene, rng):
    """One that the scene offers: a button or cards, right or wrong, but no tool or way out."""
    cards = [face["card"] for row in scene["rows"] if row["id"] for face in row["cards"]]
    if scene["selection"] and cards:
        return {"cards": rng.sample(cards, scene["selection"]["count"] or 1)}
    if ids := [choice["id"] for choice in scene["choices"] if choice["id"] not in _WAYS_OUT]:
        return {"choice": "pass" if "pass" in ids else rng.choice(ids)}
    return {"cards": [rng.choice(cards)]} if cards else None
