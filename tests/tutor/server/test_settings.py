import socket
import subprocess
import sys
import tomllib
from importlib.resources import files

import pytest
from streamlit import config

from schafkopf.records.reader import MAX_FILE_MEGABYTES
from schafkopf_tutor.server.access import is_loopback
from schafkopf_tutor.store.archive_file import MAX_MEGABYTES

SETTINGS = tomllib.loads(
    (files("schafkopf_tutor.ui") / "entry" / ".streamlit" / "config.toml").read_text("utf-8")
)


def test_streamlit_knows_every_setting_of_ours():
    """It would only log an unknown one, and some of ours are hidden options."""
    assert set(names_in(SETTINGS)) <= set(config.get_config_options())


def test_the_two_defaults_that_would_stall_or_mix_up_a_class_stay_off():
    """Only the benchmark `classroom` would notice otherwise."""
    assert not SETTINGS["runner"]["postScriptGC"]
    assert not SETTINGS["runner"]["fastReruns"]


def names_in(section, prefix=""):
    for key, value in section.items():
        yield from names_in(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key]


def test_the_server_takes_the_largest_file_that_a_reader_takes():
    assert SETTINGS["server"]["maxUploadSize"] >= max(MAX_FILE_MEGABYTES, MAX_MEGABYTES)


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
