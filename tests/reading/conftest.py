import pytest

from advisor.reading.weighing import choice


@pytest.fixture
def weights(monkeypatch):
    """Puts others in place of the fitted weights, which any refit may change."""
    return lambda given: monkeypatch.setattr(choice, "fitted", lambda: given)
