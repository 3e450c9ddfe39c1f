import socket
import subprocess
import sys
import tomllib
from importlib.resources import files

import pytest
from streamlit import config, env_util, net_util
from streamlit.components.v2 import manifest_scanner

from schafkopf_tutor.cli.serve import forbid_address_lookups
from schafkopf_tutor.hosting import is_direct, is_loopback

SETTINGS = tomllib.loads(
    (files("schafkopf_tutor.ui") / "entry" / ".streamlit" / "config.toml").read_text("utf-8")
)


def test_streamlit_still_knows_the_settings_that_we_rely_on():
    relied_on = {
        "server.address": "127.0.0.1",
        "browser.gatherUsageStats": False,
        "runner.postScriptGC": False,
        "runner.fastReruns": False,
        "client.showErrorDetails": "none",
    }
    for name, value in relied_on.items():
        section, key = name.split(".")
        assert name in config.get_config_options()
        assert SETTINGS[section][key] == value


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        command = [sys.executable, "-m", "schafkopf_tutor", "--no-browser", "--port", port]
        result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1
    assert result.stderr == f"Cannot listen on port {port}. Choose another with --port.\n"


def test_streamlit_cannot_ask_an_outside_host_for_its_address():
    assert {"get_external_ip", "get_internal_ip"} == {
        n for n in vars(net_util) if n[:4] == "get_" and n[-3:] == "_ip"
    }
    forbid_address_lookups()
    assert net_util.get_external_ip.__module__ == forbid_address_lookups.__module__
    assert net_util.get_internal_ip.__module__ == forbid_address_lookups.__module__


@pytest.mark.parametrize(
    ("host", "loopback"),
    [("127.0.0.1", True), ("::1", True), ("LocalHost", True), ("0.0.0.0", False), ("", False)],
)
def test_any_other_host_than_loopback_is_shared(host, loopback):
    assert is_loopback(host) == loopback


@pytest.mark.parametrize(
    ("headers", "direct"),
    [
        ({"Host": "127.0.0.1:8501", "Origin": "http://127.0.0.1:8501"}, True),
        ({"Host": "[::1]:8501", "Origin": "http://[::1]:8501"}, True),
        ({"Host": "localhost:8501", "X-Forwarded-For": "127.0.0.1"}, False),
        ({"Host": "localhost:8501", "Forwarded": "for=unknown"}, False),
        ({"Host": "127.0.0.1:8501", "Origin": "https://club.example"}, False),
        ({"Host": "127.0.0.1:8501", "Origin": "http://127.0.0.1:8080"}, False),
        ({"Host": "club.example", "Origin": "https://club.example"}, False),
        ({"Host": "[", "Origin": "http://["}, False),
    ],
)
def test_a_visit_through_a_proxy_is_told_from_a_local_one(headers, direct):
    assert is_direct(headers) == direct


def test_streamlit_still_has_the_searches_that_we_skip():
    assert callable(env_util.is_repl) and callable(manifest_scanner.scan_component_manifests)
