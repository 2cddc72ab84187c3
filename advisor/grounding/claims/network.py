"""Says what each token claims, and of what. `training/claims` fits the weights."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from advisor.grounding.claims.reply import Reply

Floats = NDArray[np.float32]
WEIGHTS = Path(__file__).with_name("weights.npz")
LAYERS = 2


class Network:
    """An LSTM that reads each sentence both ways. Forwards, it carries on from the sentence before."""

    def __init__(self, reply: Reply) -> None:
        self._weights, self._cues = _fitted()
        self._reply, self._subjects = reply, self._apply("subject", self._embed(reply.subjects))
        self._carried = np.zeros((LAYERS, 2, self._weights["recurrent.0"].shape[2]), np.float32)
        self._states: list[Floats] = []  # one for each token of the reply

    def read(self) -> Floats:
        """For each token of the last sentence, a score for each of the reader's `LABELS`."""
        states = self._embed(token.cues for token in self._reply.tokens)
        for layer in range(LAYERS):
            states = self._run(layer, states)
        self._states += list(states)
        return self._apply("labels", states)

    def point(self, token: int) -> Floats:
        """Two scores for each subject: as the one meant or the first hour, and as its rival or the last."""
        reply, named = self._reply, np.zeros_like(self._subjects)
        state = self._states[reply.positions[token].tokens]
        if reply.links:
            links = self._apply("name", np.array([self._states[link.source.tokens] for link in reply.links]))
            links += self._apply("claim", state) + self._apply("layout", self._embed(reply.layout(token)))
            for link, vector in zip(reply.links, self._apply("link", links.clip(0)), strict=True):
                named[link.subjects] = np.maximum(named[link.subjects], vector)
        mixed = self._apply("named", named) + self._subjects + self._apply("asker", state)
        return self._apply("scores", mixed.clip(0)).T

    def _embed(self, things: Iterable[Sequence[str]]) -> Floats:
        table, rows = self._weights["cues.weight"], self._cues
        return np.array([table[[rows[cue] for cue in cues if cue in rows]].sum(0) for cues in things])

    def _apply(self, layer: str, inputs: Floats) -> Floats:
        return inputs @ self._weights[f"{layer}.weight"].T + self._weights[f"{layer}.bias"]

    def _run(self, layer: int, inputs: Floats) -> Floats:
        """Both directions in each step, which halves the calls."""
        steps = [self._apply(f"forward.{layer}", inputs), self._apply(f"backward.{layer}", inputs[::-1])]
        recurrent, outputs = self._weights[f"recurrent.{layer}"], []
        state, cell = (np.stack([each, 0 * each]) for each in self._carried[layer])
        for step in np.stack(steps, axis=1):
            gates = (step + (recurrent @ state[..., None])[..., 0]).reshape(2, 4, -1).swapaxes(0, 1)
            take, keep, _, show = 0.5 + 0.5 * np.tanh(0.5 * gates)
            cell = keep * cell + take * np.tanh(gates[2])
            outputs.append(state := show * np.tanh(cell))
        self._carried[layer] = state[0], cell[0]
        both = np.array(outputs)
        return np.hstack([both[:, 0], both[::-1, 1]])


@cache
def _fitted() -> tuple[dict[str, Floats], dict[str, int]]:
    with np.load(WEIGHTS) as stored:
        weights = {name: stored[name].astype(np.float32) for name in stored if name != "cues"}
        cues = {cue: row for row, cue in enumerate(stored["cues"].tolist())}
    for n in range(LAYERS):
        weights[f"recurrent.{n}"] = np.stack([weights[f"{way}ward.{n}.recurrent"] for way in ("for", "back")])
    return weights, cues
