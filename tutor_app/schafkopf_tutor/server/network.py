"""Opening an app that listens on loopback to the home network, without a restart."""

import asyncio
import socket
import threading
from contextlib import closing, suppress
from functools import cache, partial
from ipaddress import IPv4Address

import psutil  # type: ignore[import-untyped]

_CHUNK = 1 << 16
_opened: set[str] = set()


def network_host() -> str | None:
    """This computer's address in the home network; None if it is in none."""
    cards = psutil.net_if_stats()
    addresses = [
        IPv4Address(it.address)
        for name, own in psutil.net_if_addrs().items()
        for it in own
        if it.family == socket.AF_INET and name in cards and cards[name].isup
    ]
    return likeliest(addresses)


def likeliest(addresses: list[IPv4Address]) -> str | None:
    """Home routers give out 192.168.… or 10.…, whereas 172.… is mostly a container's network."""
    private = [it for it in addresses if it.is_private and not (it.is_loopback or it.is_link_local)]
    best = min(private, key=lambda it: (it.packed[0] != 192, it.packed[0] != 10), default=None)
    return str(best) if best else None


def is_open(host: str) -> bool:
    return host in _opened


@cache
def open_to_network(host: str, own_host: str, port: int) -> None:
    """Passes on what arrives at `host` until the app stops. Raises `OSError` if it cannot listen.

    The owner is known by his cookie and not by his address, so all who come this way are guests.
    """
    door = socket.create_server((host, port))
    threading.Thread(target=asyncio.run, args=[_serve(door, own_host, port)], daemon=True).start()
    _opened.add(host)


async def _serve(door: socket.socket, own_host: str, port: int) -> None:
    server = await asyncio.start_server(partial(_relay, own_host, port), sock=door)
    await server.serve_forever()


async def _relay(
    own_host: str, port: int, from_guest: asyncio.StreamReader, to_guest: asyncio.StreamWriter
) -> None:
    with closing(to_guest), suppress(OSError):
        from_app, to_app = await asyncio.open_connection(own_host, port)
        await asyncio.gather(_copy(from_guest, to_app), _copy(from_app, to_guest))


async def _copy(source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
    with closing(target), suppress(OSError):
        while chunk := await source.read(_CHUNK):
            target.write(chunk)
            await target.drain()
