"""A websocket that tells a page to look again. It carries nothing else."""

import asyncio
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from schafkopf_tutor.store.live import following

MOST_TOPICS = 8
_SECONDS_BETWEEN_BEATS = 15
"""By missing them, a browser notices that its connection is dead."""


async def _serve(socket: WebSocket) -> None:
    keys = socket.query_params.getlist("key")
    if not 0 < len(keys) <= MOST_TOPICS:
        await socket.close()
        return
    loop, changed = asyncio.get_running_loop(), asyncio.Event()
    with following(keys, lambda: loop.call_soon_threadsafe(changed.set)):
        await socket.accept()
        telling = asyncio.create_task(_tell(socket, changed))
        # A browser says nothing, so this waits until it has gone or the server stops.
        await socket.receive()
        telling.cancel()


async def _tell(socket: WebSocket, changed: asyncio.Event) -> None:
    # Something may have changed since the page was drawn.
    changed.set()
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _SECONDS_BETWEEN_BEATS)
            word = "look" if changed.is_set() else "beat"
            changed.clear()
            await socket.send_text(word)


LIVE_ROUTE = WebSocketRoute("/_live", _serve)
