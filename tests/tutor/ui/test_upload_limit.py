from streamlit import config

from schafkopf.records.reader import MAX_FILE_MEGABYTES
from schafkopf_tutor.store.archive_file import MAX_MEGABYTES
from tests.tutor.ui.test_server_settings import SETTINGS


def test_the_server_takes_the_largest_file_that_a_reader_takes():
    assert "server.maxUploadSize" in config.get_config_options()
    assert SETTINGS["server"]["maxUploadSize"] == max(MAX_FILE_MEGABYTES, MAX_MEGABYTES)
