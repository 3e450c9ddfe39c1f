"""Things that some tests need from outside the project."""

import os

import pytest


def missing(reason):
    """Skip for want of something; in CI, where everything is present, fail."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
