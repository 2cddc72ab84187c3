"""Who travels, what they will do and what weather they want, as far as this turn says."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from advisor.conversation.carry import RANKINGS
from advisor.conversation.request import Request
from advisor.reading.asked import Asked
from advisor.reading.limits import read_limits
from advisor.reading.qualities import Remark
from advisor.reading.question import Question
from advisor.reading.senses import YOUNGEST_ELDER
from advisor_tools.advice.thresholds import FREEZING_C, HOT_C, WET_DAY_MM
from advisor_tools.advice.wishes import DRY, Activity, Companion, Criterion, Limit, Nuisance, Purpose, Wishes
from advisor_tools.decisions.trip import Trip
from advisor_tools.notes import Note
from advisor_tools.text import shorten

WET = Limit("precipitation_mm", "at_least", WET_DAY_MM)
OLDEST_BABY, OLDEST_CHILD = 1, 12
_COUNTED = {"hot": Limit("high_c", "at_least", HOT_C), "cold": Limit("low_c", "at_most", FREEZING_C)}


def with_wishes(request: Request, question: Question, asked: Asked, trip: Trip, notes: list[Note]) -> Request:
    """`trip` is the earlier one, with this turn's task."""
    trip = replace(trip, units=request.units or trip.units)
    # "Which is less humid?" can only be ranked as a dislike.
    avoided = [r for r in asked.remarks if r.reversed and not r.quality.least and trip.task in RANKINGS]
    activities: list[Activity] = question.values("activity", Activity)
    criterion = _criterion(question, asked, trip)
    wishes = Wishes(
        companions=_companions(question),
        activity=min(activities, key="sightseeing".__eq__, default=None),  # a walk on the beach is the beach
        criterion=criterion or "comfort",
        limits=_limits(question, asked, trip, notes),
        dislikes=_nuisances([*avoided, *(r for r in asked.remarks if r.stance == "dislikes")]),
        tolerates=_nuisances([r for r in asked.remarks if r.stance == "tolerates"]),
        carry_on=question.has("carry_on"),
        purposes=_purposes(question, asked, trip),
        interest=_interest(question, asked) if trip.task == "best_month" else "",
    )
    given_up = (tag.partition(":") for token in question.tagged("negated") for tag in token.tags)
    withdrawn = [
        value for kind, _, value in given_up if value and kind in ("activity", "companion", "purpose")
    ]
    withdrawn += ["baby", "child", "older"] * question.has("alone") + ["baby"] * ("child" in withdrawn)
    withdrawn += ["limits"] * question.has("no_limit") + ["criterion"] * (criterion == "comfort")
    return replace(request, wishes=wishes, withdrawn=tuple(withdrawn))


def _nuisances(remarks: Sequence[Remark]) -> tuple[Nuisance, ...]:
    return tuple(dict.fromkeys(remark.quality.nuisance for remark in remarks if remark.quality.nuisance))


def _companions(question: Question) -> tuple[Companion, ...]:
    named: list[Companion] = question.values("companion", Companion)
    for age in (figure.value for figure in question.figures if figure.unit == "age"):
        if age <= OLDEST_CHILD:
            named += ["baby", "child"] if age <= OLDEST_BABY else ["child"]
        elif age >= YOUNGEST_ELDER:
            named.append("older")
    return tuple(dict.fromkeys(named))


def _purposes(question: Question, asked: Asked, trip: Trip) -> tuple[Purpose, ...]:
    purposes: list[Purpose] = question.values("purpose", Purpose)
    places = [token.found for token in question.destinations] or [stop.place for stop in trip.stops]
    is_up_high = question.has("activity:hiking") or any(
        place and place.kind == "mountain" for place in places
    )
    return (*purposes, "dawn_summit") if "sunrise" in asked.topics and is_up_high else tuple(purposes)


def _interest(question: Question, asked: Asked) -> str:
    """An aim that weather cannot judge: a known one, or unknown words after "to see"."""
    for clause in question.clauses:
        for index, token in enumerate(clause.tokens):
            if token.has("interest"):
                return token.text
            rest = clause.tokens[index + 1 :] if token.has("aim") else []
            rest = (
                [t for t in rest if not t.has("subject", "aim", "place", "at")]
                if rest[:1] and not rest[0].has("speaker")
                else []
            )
            aim = list(takewhile(lambda word: word.has("unknown", "service", "errand"), rest))
            if aim and not any(remark.criterion for remark in asked.remarks):
                return shorten(question.quote(aim))
    return ""


def _criterion(question: Question, asked: Asked, trip: Trip) -> Criterion | None:
    """Nothing leaves the earlier one standing."""
    if trip.task not in RANKINGS:
        return None
    feared = list(dict.fromkeys(r.criterion for r in asked.remarks if r.stance == "dislikes"))
    wanted = [criterion for r in asked.remarks if (criterion := _wanted(r, trip, asked))]
    if trip.task == "search":  # dryness becomes a limit, which leaves the ranking to any other wish
        ranked = [*wanted, *filter(None, feared)]
        others = [criterion for criterion in ranked if criterion != "dry"]
        return next(iter(others or (ranked if trip.wishes.criterion == "comfort" else [])), None)
    if wanted:
        return wanted[0]
    if question.has("gap") or (question.has("compare", "than") and asked.topics == ("temperature",)):
        return "warm"  # "what is the temperature difference?"
    if len(feared) == 1 and feared[0] and not asked.task:  # 就怕下雨 re-ranks on rain
        return feared[0]
    return "comfort" if asked.task and question.has("good") else None


def _wanted(remark: Remark, trip: Trip, asked: Asked) -> Criterion | None:
    """Sun or calm is always a wish. Rain or heat is one only in "which is wetter?"."""
    quality = remark.quality
    if remark.stance == "dislikes":
        return None
    if quality.record is None or remark.reversed or remark.stance == "tolerates":
        return remark.criterion
    if remark.stance == "prefers" or (remark.clause.has("good") and quality.topic in ("rain", "wind")):
        return quality.least  # "rank by rain" puts the driest first
    if remark.graded or remark.clause.has(
        "which", "where", "which_day", "which_month", "which_hour", "when", "compare"
    ):
        return remark.criterion
    if trip.task != "search" and asked.is_stated:
        return None
    return quality.least if quality.topic in ("rain", "wind") else quality.most


def _limits(question: Question, asked: Asked, trip: Trip, notes: list[Note]) -> tuple[Limit, ...]:
    stated = read_limits(question, trip.units, trip.task in RANKINGS, notes)
    if not any(limit.measure == "precipitation_mm" for limit in stated):
        stated += _rain_limit(question, asked, trip)
    if "count" in asked.statistics and not stated:
        stated = [limit for r in asked.remarks if (limit := _COUNTED.get(r.quality.topic))]
    return tuple(stated)


def _rain_limit(question: Question, asked: Asked, trip: Trip) -> list[Limit]:
    counting = "count" in asked.statistics
    # "Total rain, and how many days above 90F?" counts hot days only.
    said = {
        r.criterion
        for r in asked.remarks
        if r.quality.topic == "rain" and (r.clause.has("count") or not counting)
    }
    if "umbrella" in asked.topics:
        said.add("dry" if question.has("not", "without") else "wet")
    listing = counting or trip.task == "matching_days"
    if "dry" in said and (listing or trip.task == "search"):
        return [DRY]
    return [WET] if listing and "wet" in said else []
