from streamlit import config

from schafkopf.records.reading import MAX_FILE_MEGABYTES
from tests.tutor.ui.test_server_settings import SETTINGS


def test_the_browser_refuses_what_the_readers_would():
    assert "server.maxUploadSize" in config.get_config_options()
    assert SETTINGS["server"]["maxUploadSize"] == MAX_FILE_MEGABYTES
