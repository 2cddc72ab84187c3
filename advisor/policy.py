"""What to look up for a reading, and how what came back fits it. Pure, but for the bundled places."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from advisor.answer import Status
from advisor.conversation.reading import Reading
from advisor_tools import places
from advisor_tools.capabilities import Finding
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.trip import Stop
from advisor_tools.notes import Note, Problem
from advisor_tools.weather.values import Leg

SAME_PLACE_KM = 25
_MODEL_DIFFERS = Note(
    "model_differs",
    "The model chose this place and these dates; the rules read the question differently, so check them.",
    "这里的地点和日期是模型选的，和规则对问题的理解不一致，请核对一下。",
)


@dataclass(frozen=True)
class Lookup:
    tool: str
    arguments: dict[str, str]


def lookups(reading: Reading, legs: Sequence[Leg]) -> list[Lookup]:
    """The dates as they were read in context, so that a bare "Sunday" is not read afresh."""
    stops = [Stop(leg.place, DateRange(leg.start, leg.end)) for leg in legs]
    spans = dict.fromkeys(stop.dates.query for stop in stops) if reading.date_phrases else {}
    return [
        *(Lookup("parse_date", {"human_date": span}) for span in spans),
        *(
            Lookup("get_current_weather", {"city": places.query(stop.place), "date": stop.dates.query})
            for stop in stops
        ),
    ]


def reconcile(reading: Reading, results: Sequence[object]) -> tuple[Reading, list[Leg]]:
    """The legs to answer from, and the reading that describes them."""
    legs = _joined([leg for result in results for leg in _legs_of(result)])
    trip = reading.trip
    if not legs:
        problem = next((result for result in reversed(results) if isinstance(result, Problem)), None)
        return replace(reading, problem=reading.problem or problem), []
    understood = not (reading.problem or reading.aside)
    if understood and trip.task in ("search", "best_month"):
        return reading, legs if trip.task == "search" else []
    matched = [leg for stop in trip.stops if (leg := _covering(legs, stop))]
    if (
        understood
        and matched
        and len(matched) == len(trip.stops)
        and (reading.sure or len(legs) <= len(matched))
    ):
        return reading, matched
    # A model looked up something else, so the answer is about that, and says so.
    stops = tuple(Stop(leg.place, DateRange(leg.start, leg.end)) for leg in legs)
    span = DateRange(min(leg.start for leg in legs), max(leg.end for leg in legs))
    task = "report" if trip.task in ("search", "best_month") else trip.task
    known = [place for place in trip.recent_places if all(place != leg.place for leg in legs)]
    recent = (*known, *dict.fromkeys(leg.place for leg in legs))[
        -max(len(trip.recent_places), len(legs) + 1) :
    ]
    trip = replace(trip, task=task, stops=stops, dates=span, search=None, recent_places=recent)
    return Reading(trip, reading.sure, notes=(_MODEL_DIFFERS,) if reading.sure and understood else ()), legs


def _legs_of(result: object) -> Sequence[Leg]:
    if isinstance(result, Finding):
        return result.legs
    return [result] if isinstance(result, Leg) else []


def _joined(legs: Sequence[Leg]) -> list[Leg]:
    """A model may ask for one place twice, or a day at a time: touching legs become one."""
    joined: list[Leg] = []
    for leg in legs:
        for index, other in enumerate(joined):
            gap = max((leg.start - other.end).days, (other.start - leg.end).days)
            if leg.place == other.place and gap <= 1:
                by_date = {day.date: day for day in (*other.days, *leg.days)}
                days = tuple(by_date[date] for date in sorted(by_date))
                joined[index] = replace(
                    other,
                    start=days[0].date,
                    end=days[-1].date,
                    days=days,
                    current=other.current or leg.current,
                    notes=tuple(dict.fromkeys((*other.notes, *leg.notes))),
                    credits=tuple(dict.fromkeys((*other.credits, *leg.credits))),
                )
                break
        else:
            joined.append(leg)
    return joined


def _covering(legs: Sequence[Leg], stop: Stop) -> Leg | None:
    """The stop's days out of the nearest leg that holds them all."""
    start, end = stop.dates.start, stop.dates.end
    holding = [leg for leg in legs if leg.start <= start and end <= leg.end]
    leg = min(
        holding, key=lambda leg: (leg.place != stop.place, leg.place.distance_km(stop.place)), default=None
    )
    if leg is None or leg.place.distance_km(stop.place) > SAME_PLACE_KM:
        return None
    return replace(leg, start=start, end=end, days=tuple(day for day in leg.days if start <= day.date <= end))


def status_of_prose(reading: Reading, prose: str) -> Status:
    """For a model's reply that rests on no weather: is it still waiting for the user?"""
    waiting = reading.problem is not None and reading.problem.code != "unclear" and reading.sure
    return "needs_input" if waiting or prose.rstrip().endswith(("?", "？")) else "answered"
