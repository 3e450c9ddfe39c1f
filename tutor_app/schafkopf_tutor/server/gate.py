"""What every request passes: it gives browsers their cookies, and turns foreign pages away."""

from urllib.parse import quote, urlencode, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from schafkopf_tutor.server.owner import PARAMETER, Owner
from schafkopf_tutor.store.tokens import token_from

COOKIE = "schafkopf_learner"
_LIFE = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""


class Gate:
    def __init__(self, app: ASGIApp, owner: Owner | None) -> None:
        self._app, self._owner = app, owner

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._connect(HTTPConnection(scope), receive, send)
        elif _is_page(scope):
            await self._open(HTTPConnection(scope), receive, send)
        else:
            await self._app(scope, receive, send)

    async def _open(self, request: HTTPConnection, receive: Receive, send: Send) -> None:
        cookies, answer = self._cookies(request), self._app
        if PARAMETER in request.query_params:
            # A guest may have pasted the whole link.
            token = request.query_params[PARAMETER].rpartition(f"{PARAMETER}=")[2].strip()
            if self._owner and self._owner.admits(token):
                cookies[self._owner.cookie_name] = self._owner.cookie
            answer = RedirectResponse(_without_token(request), 303)
        await answer(request.scope, receive, _setting(cookies, request, send))

    async def _connect(self, request: HTTPConnection, receive: Receive, send: Send) -> None:
        # Streamlit would let in any page on localhost, which comes with the owner's cookie, and
        # to judge other pages it would ask an outside host for this machine's address.
        if _is_from_another_page(request):
            await WebSocketClose()(request.scope, receive, send)
            return
        # An open page may have lost its cookie, and the app must see the new one at once.
        cookies = self._cookies(request)
        sent = request.headers.getlist("cookie")
        headers = MutableHeaders(scope=request.scope)
        headers["cookie"] = "; ".join([*sent, f"{COOKIE}={cookies[COOKIE]}"])
        await self._app(request.scope, receive, _setting(cookies, request, send))

    def _cookies(self, request: HTTPConnection) -> dict[str, str]:
        cookies = {COOKIE: token_from(request.cookies.get(COOKIE))}
        if self._owner and self._owner.is_in(request.cookies):
            cookies[self._owner.cookie_name] = self._owner.cookie
        return cookies


def _is_page(scope: Scope) -> bool:
    """Not a POST: one from another site lacks the cookie, and a new one would replace it."""
    if scope["type"] != "http" or scope["method"] != "GET":
        return False
    name = scope["path"].removeprefix("/")
    return "/" not in name and "." not in name


def _is_from_another_page(request: HTTPConnection) -> bool:
    """Only a program that is no browser sends no origin."""
    origin = request.headers.get("origin")
    try:
        return origin is not None and urlsplit(origin).netloc != request.headers.get("host")
    except ValueError:
        return True


def _without_token(request: HTTPConnection) -> str:
    kept = urlencode([it for it in request.query_params.multi_items() if it[0] != PARAMETER])
    page = f".{quote(request.scope['path'])}"
    return f"{page}?{kept}" if kept else page


def _setting(cookies: dict[str, str], request: HTTPConnection, send: Send) -> Send:
    """A `send` that adds the cookies to the response."""
    attributes = f"Path=/; Max-Age={_LIFE}; HttpOnly; SameSite=Lax"
    origin = request.headers.get("origin", "")
    if request.scope["scheme"] in ("https", "wss") or origin.startswith("https:"):
        attributes += "; Secure"

    async def send_with_cookies(message: Message) -> None:
        if message["type"] in ("http.response.start", "websocket.accept"):
            message.setdefault("headers", [])
            headers = MutableHeaders(scope=message)
            headers["cache-control"] = "private, no-cache"
            for name, value in cookies.items():
                headers.append("set-cookie", f"{name}={value}; {attributes}")
        await send(message)

    return send_with_cookies
