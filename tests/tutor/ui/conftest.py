import sys

import pytest


@pytest.fixture(autouse=True)
def own_main(monkeypatch):
    """`AppTest` leaves its script as ``__main__``, which every process spawned later would run."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
