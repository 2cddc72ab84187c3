import pytest

from advisor.reading.weighing import choice
from advisor.reading.weighing.network import Layers, packed


@pytest.fixture
def weights(monkeypatch):
    """Puts others in place of the fitted weights, which any refit may change."""
    return lambda given: monkeypatch.setattr(choice, "fitted", lambda: given)


@pytest.fixture
def favour(weights):
    """Takes a kind of subject and, for each claim, a cue and what it is worth."""

    def set_up(kind, claims):
        cues = [cue for cue, _ in claims.values()]
        inward = {cue: packed(cue == other for other in cues) for cue in cues}
        outward = {name: [worth * (name == other) for other in claims] for name, (_, worth) in claims.items()}
        weights({kind: Layers(inward, outward)})

    return set_up
