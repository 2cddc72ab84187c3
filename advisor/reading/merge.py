"""What a turn keeps of the trip so far, apart from its places and dates."""

from dataclasses import replace

from advisor.reading.days import length, one_day, span
from advisor.reading.preferences import read_wishes
from advisor.reading.question import Question
from advisor.reading.request import Request
from advisor.reading.tasks import LONGEST_MONTH, RANKINGS
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.notes import Note
from advisor_tools.places.values import Place
from advisor_tools.units import Units

EARLIER_PLACES, EARLIER_DATES = 3, 2
_OPEN_ENDED = ("open", "amount", "when", "which_hour", "quality:dry", "quality:calm")


def requested(question: Question, request: Request, before: Trip, notes: list[Note]) -> Trip:
    """The earlier trip, with this turn's task, topics, units and wishes."""
    task = _task(question, request, before)
    units: list[Units] = question.values("units", Units)
    repeats = task == before.task and not request.is_stated
    kinds = {token.kind for token in question.dates}
    right_now = kinds == {"now"} if kinds else question.has("now") or (before.right_now and repeats)
    trip = replace(
        before,
        task=task,
        units=units[-1] if units else before.units,
        topics=before.topics if repeats else request.topics,
        statistics=request.statistics or (before.statistics if task == "statistics" else ()),
        yes_or_no=before.yes_or_no if repeats else not question.has(*_OPEN_ENDED),
        right_now=right_now and task in ("report", "compare"),
    )
    if request.stands_alone and before.dates and (question.dates or task != before.task):
        trip = replace(trip, wishes=replace(trip.wishes, activity=None))  # another trip, with the same people
    still_choosing = task in RANKINGS and before.task in RANKINGS
    continues = not request.stands_alone and (task == before.task or still_choosing)
    return replace(trip, wishes=read_wishes(question, request, trip, continues, notes))


def _task(question: Question, request: Request, before: Trip) -> Task:
    if before.task == "statistics" and request.task == "compare" and not question.has("quality", "good"):
        return "statistics"  # 比上海大多少 is the same sum for another place
    if request.task:
        return request.task
    lengths = [length(dates) for dates in question.ranges]
    if before.task == "best_month" and not request.stands_alone:
        return "report" if len(lengths) == 1 and lengths[0] <= LONGEST_MONTH else "best_month"
    names_town = len(question.destinations) > len(question.areas)
    looks_closer = before.task == "search" and names_town and not question.has("home", "nearby")
    if request.topics or (looks_closer and before.search):
        return "report"
    named = [token.place.place for token in question.destinations if token.place]
    if (
        before.task == "compare"
        and len(named) == 1
        and named[0] in places_of(before)
        and not question.dropped
    ):
        return "report"  # one of those compared, by itself
    if before.task in ("best_day", "matching_days") and lengths == [1]:
        return "report"
    is_new_trip = (
        (names_town or (question.areas and not before.search))
        and question.dates
        and question.has("go", "ask", "good")
    )
    return "report" if is_new_trip and not question.has("follow", "change") else before.task


def remembered(question: Question, request: Request, before: Trip, trip: Trip) -> Trip:
    """The trip with its recent places, and with the earlier winners for as long as they mean anything."""
    current = places_of(trip)
    earlier = () if len(current) > 1 else before.recent_places
    older = [place for place in earlier if place not in (*current, *question.dropped)]
    changes_subject = request.stands_alone and trip.dates != before.dates
    unmoved = current == places_of(before) and trip.dates == before.dates
    on_chosen_day = before.chosen_day is not None and trip.dates == one_day(before.chosen_day)
    return replace(
        trip,
        recent_places=(*older[-1 if changes_subject else -EARLIER_PLACES :], *current),
        recent_dates=_recent_dates(before, trip)
        if current == places_of(before) and not request.stands_alone
        else (),
        chosen_day=before.chosen_day if unmoved or on_chosen_day else None,
        chosen_place=before.chosen_place if trip.task == before.task and not request.stands_alone else None,
    )


def _recent_dates(before: Trip, trip: Trip) -> tuple[DateRange, ...]:
    if (
        (before.task, trip.task) != ("report", "report")
        or len(trip.stops) != 1
        or not (before.dates and trip.dates)
    ):
        return ()
    now = replace(trip.dates, notes=())
    earlier = before.recent_dates or (replace(before.dates, notes=()),)
    apart = [dates for dates in earlier if dates.end < now.start or now.end < dates.start]
    return (*apart[-EARLIER_DATES:], now) if apart else ()


def places_of(trip: Trip) -> list[Place]:
    return list(dict.fromkeys(stop.place for stop in trip.stops))


def anchor(trip: Trip) -> DateRange | None:
    """The dates under discussion."""
    if trip.task == "best_month":
        return None
    if trip.plan:
        return span([stop.dates for stop in trip.plan])
    return one_day(trip.chosen_day) if trip.chosen_day else trip.dates


def anchor_for(question: Question, request: Request, before: Trip) -> DateRange | None:
    """第二天 follows the chosen day, but "and Thursday?" is one of the days it was chosen from."""
    if stop := _stop_with_new_end(question, before):
        return one_day(stop.dates.start)
    names_weekday = any(token.kind == "weekday" for token in question.tokens)
    if not names_weekday:
        return None if request.stands_alone and not question.refers_back else anchor(before)
    return None if request.stands_alone else anchor(replace(before, chosen_day=None))


def _stop_with_new_end(question: Question, before: Trip) -> Stop | None:
    """ "Only until the 18th" counts from the stay's first day, and not from the trip's last."""
    if [token.kind for token in question.dates] != ["until"] or question.has("then", "add", "longer"):
        return None
    named = [token.place.place for token in question.destinations if token.place]
    stops = [stop for stop in before.plan or before.stops if not named or stop.place in named]
    return stops[-1] if stops else None
