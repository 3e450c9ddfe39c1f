import socket
import subprocess
import sys
import tomllib
from importlib.resources import files

import pytest
from streamlit import config

from schafkopf_tutor.server.access import is_loopback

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


@pytest.mark.parametrize(
    ("host", "loopback"),
    [("127.0.0.1", True), ("::1", True), ("LocalHost", True), ("0.0.0.0", False), ("", False)],
)
def test_any_other_host_than_loopback_is_shared(host, loopback):
    assert is_loopback(host) == loopback
