"""The shipped data is what its generators give, judged by small samples."""

import pytest

from tools.manifest import read_manifest
from tools.rebuild import BUILDERS


@pytest.mark.parametrize("name", BUILDERS)
def test_the_shipped_data_is_not_stale(name):
    faults = list(BUILDERS[name].faults(read_manifest()))
    advice = f"Stale data. Run `python -m tools.rebuild {name}` and commit what it writes."
    assert not faults, "\n".join([advice, *faults])
