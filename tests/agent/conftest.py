import gc
import warnings

import pytest


@pytest.fixture(scope="module")
def sockets_collected():
    """The SDKs leave some sockets to the garbage collector, whose warnings must not land in another test."""
    yield
    with warnings.catch_warnings(action="ignore"):
        gc.collect()
