"""The table of results, as Markdown."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from benchmarks.evaluation.contenders import PEER, Trial

GOALS = {"tokens": 0.3, "seconds": 0.5}  # auto's share of the peer's tokens and seconds
_COUNTS: dict[str, Callable[[Trial], object]] = {
    "Right": lambda trial: trial.right,
    "Right, in the model's words": lambda trial: trial.right and trial.by_model,
    "Invented weather": lambda trial: trial.invented,
    "Crashes": lambda trial: trial.crash,
    "Loops": lambda trial: trial.looped,
    "Fallbacks": lambda trial: trial.fallback,
}
_MEANS = {"Steps": "steps", "Model calls": "model_calls", "Tokens": "tokens", "Seconds": "seconds"}


def report(trials: Sequence[Trial]) -> str:
    groups: dict[str, list[Trial]] = {}
    for trial in trials:
        groups.setdefault(trial.contender, []).append(trial)
    header = ["", "Questions", *_COUNTS, *_MEANS]
    rows = [header, ["---"] * len(header), *(_row(name, group) for name, group in groups.items())]
    lines = [f"| {' | '.join(row)} |" for row in rows]
    lines += ["", "Steps, model calls, tokens and seconds are means for one question."]
    for name, group in groups.items():
        if causes := Counter(trial.fallback for trial in group if trial.fallback):
            lines.append(
                f"{name} fell back for: {', '.join(f'{why} {n}' for why, n in causes.most_common())}"
            )
    if "auto" in groups and PEER in groups:
        for measure, goal in GOALS.items():
            if peers := _mean(groups[PEER], measure):
                ratio = _mean(groups["auto"], measure) / peers
                verdict = "met" if ratio <= goal else "MISSED"
                lines.append(f"auto / {PEER}, {measure}: {ratio:.2f} (goal {goal}: {verdict})")
    return "\n".join(lines)


def _row(name: str, group: Sequence[Trial]) -> list[str]:
    counts = [sum(bool(holds(trial)) for trial in group) for holds in _COUNTS.values()]
    means = [f"{_mean(group, key):,.{0 if key == 'tokens' else 1}f}" for key in _MEANS.values()]
    return [f"`{name}`", *map(str, (len(group), *counts)), *means]


def _mean(group: Sequence[Trial], measure: str) -> float:
    return fmean(getattr(trial, measure) for trial in group)
