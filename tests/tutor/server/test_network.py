import socket
from ipaddress import IPv4Address

import pytest

from schafkopf_tutor.server.network import is_open, likeliest, open_to_network


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ("127.0.0.1 172.17.0.1 10.8.0.2 192.168.178.20", "192.168.178.20"),
        ("172.17.0.1 10.0.0.7", "10.0.0.7"),
        ("127.0.0.1 172.20.10.2", "172.20.10.2"),
        ("127.0.0.1 169.254.3.4 93.184.216.34", None),
    ],
)
def test_the_home_network_is_told_from_the_others(addresses, chosen):
    assert likeliest([IPv4Address(it) for it in addresses.split()]) == chosen


def test_an_opened_app_is_reached_at_the_second_address():
    with socket.create_server(("127.0.0.1", 0)) as app:
        port = app.getsockname()[1]
        assert not is_open("127.0.0.2")
        open_to_network("127.0.0.2", "127.0.0.1", port)
        assert is_open("127.0.0.2")
        with socket.create_connection(("127.0.0.2", port), timeout=30) as guest:
            guest.sendall(b"Servus")
            with app.accept()[0] as served:
                served.sendall(served.recv(6).upper())
            assert guest.makefile("rb").read() == b"SERVUS"
