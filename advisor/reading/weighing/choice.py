"""The likeliest reading of a turn, put to the user if even that one is unlikely."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from math import exp
from pathlib import Path

from advisor.conversation.request import Request
from advisor.conversation.wording import SAY, in_words
from advisor.reading.doubts import changes_nothing
from advisor.reading.weighing.claims import Claim
from advisor.reading.weighing.cues import kind_of
from advisor.reading.weighing.options import ASIDE, ASKS, EDIT, UNKNOWN, Option, Options
from advisor_tools.decisions.trip import Stop

Weights = Mapping[str, Mapping[str, Mapping[str, float]]]  # by kind of subject, then claim, then cue
WEIGHTS = Path(__file__).with_name("weights.json")
LIKELY_ENOUGH = 0.65
# The training conversations are harder than most, so the rules are right more often than they teach.
RULES_BONUS = 1.0


@dataclass(frozen=True)
class Weighed:
    option: Option
    likelihood: float
    is_edit: bool


@cache
def fitted() -> Weights:
    weights: Weights = json.loads(WEIGHTS.read_text("utf-8"))
    return weights


def likeliest(options: Options) -> Request:
    ranked = [each for each in weighed(options, fitted()) if each.option.kind != UNKNOWN]
    best = max(ranked, key=lambda each: each.likelihood)
    is_weak = best.likelihood < LIKELY_ENOUGH and best.option.kind not in (ASKS, ASIDE)
    if is_weak:  # only stops can be shown and confirmed
        best = max((each for each in ranked if each.option.route), key=lambda e: e.likelihood, default=best)
    request, route = options.request(best.option, best.is_edit), best.option.route
    question, before = options.drafter.question, options.drafter.trip
    if route and best.option is options.own and changes_nothing(question, before, options.trial.trip):
        doubt = SAY.problem("unclear.change", trip=in_words(before.plan))
    elif route and is_weak:
        doubt = SAY.problem("unclear.trip", trip=in_words([Stop(s.place, s.dates) for s in route]))
    else:
        return request
    return replace(request, sure=False, doubt=doubt)


def weighed(options: Options, weights: Weights) -> list[Weighed]:
    """A reading's odds are the product of its claims' own, summed over the ways to it."""
    if len(options.all) == 1:
        return [Weighed(options.own, 1, is_edit=False)]
    cues = cache(options.cues.of)

    @cache
    def worth(claim: Claim) -> float:
        subject, label = claim
        by_cue = weights.get(kind_of(subject), {}).get(label, {})
        return sum(by_cue.get(cue, 0) for cue in cues(subject))

    found = []
    for option in options.all:
        own, ways = options.claims(option)
        score = sum(map(worth, own)) + RULES_BONUS * (option is options.own)
        odds = [exp(min(score + sum(map(worth, way)), 500)) for way in ways]
        by_edits = sum(each for each, (family, _) in zip(odds, option.ways, strict=False) if family == EDIT)
        found.append(Weighed(option, sum(odds), by_edits > sum(odds) / 2))
    total = sum(each.likelihood for each in found)
    return [replace(each, likelihood=each.likelihood / total) for each in found]
