"""The network of `advisor/grounding/claims/network.py` in PyTorch, over many replies at once."""

import random
from collections import Counter
from itertools import chain
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, relu
from torch.optim.lr_scheduler import LambdaLR

from advisor.grounding.claims.network import LAYERS
from advisor.grounding.claims.reader import FIGURES, LABELS
from advisor.grounding.claims.tokens import NOWHERE
from training.claims.batches import BATCH, Batch
from training.claims.examples import UNKNOWN, Example

WIDTH, STATE, HIDDEN = 64, 128, 128
PASSES, RATE, DECAY, WARMING_STEPS = 22, 0.011, 0.05, 100
DROPOUT = 0.14
STEPS = 32  # the cues' weights are rounded to these in a unit, so that the file compresses
RAREST_CUE = 5  # times seen, below which it is left out
RARE_CUE = 12  # one seen this often is hidden a quarter of the time, so that unknown words are no surprise
MISSED_WORD = 2.0  # what it costs to miss a claim in words, beside seeing one that is not there
HIDDEN_CLAIMS, MUDDLED = 0.4, 0.85  # shares of claims; see `_loss`


def _run(lstm: Any, states: Tensor, groups: list[Tensor], places: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        return torch.cat([lstm(states[group])[0].flatten(0, 1) for group in groups])[places].float()


def _dropped(states: Tensor) -> Tensor:
    return states * (torch.rand(states.shape) >= DROPOUT) / (1 - DROPOUT)


def _layers(cues: int) -> Any:
    sizes = {
        "labels": (2 * STATE, sum(map(len, LABELS))),
        **dict.fromkeys(("name", "claim", "asker"), (2 * STATE, HIDDEN)),
        **dict.fromkeys(("layout", "subject"), (WIDTH, HIDDEN)),
        **dict.fromkeys(("link", "named"), (HIDDEN, HIDDEN)),
        "scores": (HIDDEN, 2),
    }
    layers: Any = nn.ModuleDict({name: nn.Linear(*size) for name, size in sizes.items()})
    layers["cues"] = nn.Embedding(cues, WIDTH, padding_idx=0)
    layers["cues"].weight.data *= 0.2
    for way in ("forwards", "backwards"):
        layers[way] = nn.ModuleList(nn.LSTM(2 * STATE if n else WIDTH, STATE) for n in range(LAYERS))
    return layers


def _loss(net: Any, batch: Batch, hidden: Tensor) -> Tensor:
    def embed(bags: Tensor) -> Any:
        return net.cues(bags).sum(-2)

    states = _dropped(embed(batch.cues * (torch.rand(batch.cues.shape) >= hidden[batch.cues])))
    for forwards, backwards in zip(net.forwards, net.backwards, strict=True):
        both = _run(forwards, states, *batch.forwards), _run(backwards, states, *batch.backwards)
        states = _dropped(torch.cat(both, 1))
    kinds, forms, bounds, extents = net.labels(states).split([*map(len, LABELS)], 1)
    # One token of a tagged span must show its kind, and each of the others that kind or none.
    logs = kinds.log_softmax(1)
    shown, blank = logs[batch.spans, batch.span_kinds[:, None]], logs[batch.spans, 0]
    loss = cross_entropy(kinds, batch.kinds, ignore_index=UNKNOWN, reduction="sum")
    weights = torch.where(batch.span_kinds > len(FIGURES), MISSED_WORD, 1.0)
    loss = loss - shown.masked_fill(batch.spans < 0, -1e9).amax(1) @ weights
    loss = loss - shown.logaddexp(blank)[(batch.spans >= 0) & (batch.spans[:, 1:2] >= 0)].sum()

    claims, (claim, token), (link, subject) = states[batch.anchors], batch.links, batch.named
    links = net.name(states)[token] + net.claim(claims)[claim] + net.layout(embed(batch.layouts))
    # In use, an earlier claim's subject is the network's own guess, so it must not always lean on that.
    links = (
        net.link(relu(links)) * ~(batch.claimed & (torch.rand(len(claims)) < HIDDEN_CLAIMS)[claim])[:, None]
    )
    named = torch.zeros(len(claims) * batch.size, HIDDEN)
    named = named.scatter_reduce(0, subject[:, None].expand(-1, HIDDEN), links[link], "amax")
    mixed = net.named(named).view(len(claims), batch.size, -1) + net.asker(claims)[:, None]
    # A name outweighs a description, or "Saturday is wet" would be taken to be about the wet day.
    is_muddled = batch.is_named & (torch.rand(len(claims)) < MUDDLED)
    described = torch.where(is_muddled, torch.randint_like(batch.replies, len(batch.weather)), batch.replies)
    mixed = mixed + net.subject(embed(batch.subjects)[batch.replies] + embed(batch.weather)[described])
    scores = net.scores(relu(mixed)).permute(2, 0, 1).masked_fill(batch.absent, -1e9)
    errors = binary_cross_entropy_with_logits(scores, batch.rows, reduction="none")[..., NOWHERE:]
    own, rivals = errors.sum(2) / batch.rows.sum(2).sqrt()
    each = own + rivals * batch.compares
    each = each - forms[batch.anchors].log_softmax(1).masked_fill(batch.wrong_forms, -1e9).logsumexp(1)
    for guess, truth in (
        (scores[0, :, :NOWHERE], batch.hours[:, 0]),
        (scores[1, :, :NOWHERE], batch.hours[:, 1]),
        (bounds[batch.anchors], batch.bounds),
        (extents[batch.anchors], batch.extents),
    ):
        each = each + cross_entropy(guess, truth, ignore_index=UNKNOWN, reduction="none")
    total: Tensor = (loss + each @ batch.shares) / BATCH
    return total


def fit(examples: list[Example]) -> dict[str, Any]:
    """The arrays of `weights.npz`."""
    chance = random.Random(0)
    torch.manual_seed(0)
    layouts = (layout for each in examples for anchor in each.anchors for *_, layout in anchor.links)
    seen = Counter(chain.from_iterable(chain(layouts, *(each.cues + each.subjects for each in examples))))
    cues = ["", *sorted(cue for cue, count in seen.items() if count >= RAREST_CUE)]
    numbers = {cue: n for n, cue in enumerate(cues)}
    hidden = torch.tensor([0.015 + 0.5 * RARE_CUE / (RARE_CUE + seen[cue]) for cue in cues])
    ordered = sorted(examples, key=lambda each: len(each.cues) * chance.uniform(0.8, 1.25))
    groups = (ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH))
    batches = [Batch(group, numbers) for group in groups if any(a.links for e in group for a in e.anchors)]
    net, steps = _layers(len(cues)), PASSES * len(batches)
    inner: list[Tensor] = []
    outer: list[Tensor] = []
    for name, each in net.named_parameters():
        (inner if each.ndim == 2 and not name.startswith(("cues", "scores", "labels")) else outer).append(
            each
        )
    optimisers = [  # AdamW alone ends with twice the loss
        torch.optim.Muon(inner, RATE, DECAY, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(outer, RATE, weight_decay=DECAY, fused=True),
    ]
    schedules = [LambdaLR(each, lambda n: min((n + 1) / WARMING_STEPS, 1 - n / steps)) for each in optimisers]
    for number in range(PASSES):
        total = 0.0
        for batch in chance.sample(batches, len(batches)):
            net.zero_grad()
            (loss := _loss(net, batch, hidden)).backward()
            nn.utils.clip_grad_norm_(net.parameters(), 5)
            for each in (*optimisers, *schedules):
                each.step()
            total += loss.item()
        print(f"pass {number + 1} of {PASSES}: loss {total / len(batches):.2f}", flush=True)
    return {"cues": np.array(cues), **_arrays(net)}


def _arrays(net: Any) -> dict[str, Any]:
    net.cues.weight.data = (net.cues.weight.data * STEPS).round() / STEPS
    weights = {name: value for name, value in net.state_dict().items() if "wards" not in name}
    for way in ("forward", "backward"):
        for n, lstm in enumerate(net[f"{way}s"]):
            weights[f"{way}.{n}.weight"], weights[f"{way}.{n}.recurrent"] = (
                lstm.weight_ih_l0,
                lstm.weight_hh_l0,
            )
            weights[f"{way}.{n}.bias"] = lstm.bias_ih_l0 + lstm.bias_hh_l0
    return {name: value.detach().half().numpy() for name, value in weights.items()}
