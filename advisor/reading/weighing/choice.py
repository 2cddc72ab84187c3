"""The likeliest reading of a turn, put to the user if even that one is unlikely."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import exp

from advisor.conversation.request import Request
from advisor.conversation.wording import SAY, in_words
from advisor.reading.doubts import changes_nothing, is_stretched
from advisor.reading.weighing.claims import Claim, Subject
from advisor.reading.weighing.cues import kind_of
from advisor.reading.weighing.network import Weights, fitted
from advisor.reading.weighing.options import ASKS, EDIT, UNKNOWN, Option, Options
from advisor.reading.weighing.routes import stops_of

# Below this likelihood a reading is put to the user. The rules' own reading of known words needs less.
LIKELY_ENOUGH, LIKELY_ENOUGH_IF_PLAIN = 0.75, 0.4


@dataclass(frozen=True)
class Weighed:
    option: Option
    likelihood: float
    is_edit: bool


def likeliest(options: Options) -> Request:
    question, before, own = options.drafter.question, options.drafter.trip, options.own
    ranked = sorted(weighed(options, fitted()), key=lambda each: -each.likelihood)
    best = next(each for each in ranked if each.option.kind != UNKNOWN)
    ruled = next(each for each in ranked if each.option is own)
    is_plain = ruled.likelihood >= LIKELY_ENOUGH_IF_PLAIN and not question.has("unknown")
    is_weak = best.likelihood < LIKELY_ENOUGH and not is_plain
    best = ruled if is_plain else _to_confirm(ranked, best, ruled) if is_weak else best
    request, stops = options.request(best.option, best.is_edit), stops_of(best.option.route)
    if stops and best.option is own and changes_nothing(question, before, options.trial.trip):
        doubt = SAY.problem("unclear.change", trip=in_words(before.plan))
    elif stops and (is_weak or is_stretched(question, before, stops, options.drafter.days.today())):
        doubt = SAY.problem("unclear.trip", trip=in_words(stops))
    else:
        return request
    return replace(request, sure=False, doubt=doubt)


def _to_confirm(ranked: Sequence[Weighed], best: Weighed, ruled: Weighed) -> Weighed:
    """The rules' question, or their reading unless another is twice as likely and has stops to show."""
    other = next((each for each in ranked if each.option.route), ruled)
    return ruled if ruled.option.kind == ASKS or 2 * ruled.likelihood > best.likelihood else other


def weighed(options: Options, weights: Weights) -> list[Weighed]:
    """A reading's odds are the product of its claims' own, summed over the ways to it."""
    if len(options.all) == 1:
        return [Weighed(options.own, 1, is_edit=False)]

    @cache
    def hidden(subject: Subject) -> list[int]:
        return weights[kind_of(subject)].hidden(options.cues.of(subject))

    @cache
    def worth(claim: Claim) -> float:
        subject, label = claim
        layers = weights.get(kind_of(subject))
        return layers.worth(label, hidden(subject)) if layers else 0

    found = []
    for option in options.all:
        own, ways = options.claims(option)
        score = sum(map(worth, own))
        odds = [exp(min(score + sum(map(worth, way)), 500)) for way in ways]
        by_edits = sum(each for each, (family, _) in zip(odds, option.ways, strict=False) if family == EDIT)
        found.append(Weighed(option, sum(odds), by_edits > sum(odds) / 2))
    total = sum(each.likelihood for each in found)
    return [replace(each, likelihood=each.likelihood / total) for each in found]
