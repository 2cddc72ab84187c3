import pytest

from tests.tools.weather.warnings.asking import stop_clock


@pytest.fixture
def fake(fake):
    """At one instant: a date alone is 09:00 in every zone, which would move what has expired."""
    stop_clock(fake, "2026-06-10T01:00Z")
    return fake
