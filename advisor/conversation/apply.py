"""A request and the trip so far, to the trip from now on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from advisor.conversation.carry import carried, places_of, task_of
from advisor.conversation.edits import Editor, editable, is_journey, is_planned
from advisor.conversation.focus import DAY_TRIP_KM, Focus
from advisor.conversation.legs import Leg, named_in, resolved
from advisor.conversation.locator import Find, Locator
from advisor.conversation.periods import Periods
from advisor.conversation.reading import Reading
from advisor.conversation.request import AMENDS, CONFIRMS, Request, Stay
from advisor.conversation.wording import SAY, in_words
from advisor.settings import Settings
from advisor_tools import places
from advisor_tools.clock import Clock
from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import length, one_day, overlap, span
from advisor_tools.dates.values import MAX_DAYS
from advisor_tools.decisions.trip import Occasion, Overheard, Stop, Trip, Unfinished
from advisor_tools.desk import MAX_PLACES
from advisor_tools.notes import Note, Problem
from advisor_tools.places import Place

EARLIER_PLACES, EARLIER_DATES, MOST_OCCASIONS = 3, 2, 24


def apply(request: Request, trip: Trip | None, settings: Settings, clock: Clock, find: Find) -> Reading:
    """`trip` is as it was before the turn. What fails to resolve is a problem, and the plan stays whole."""
    before = trip or Trip(units=settings.units)
    before = replace(before, language=settings.language or request.language or before.language)
    if request.reset:
        before = Trip(before.language, before.units)
    if request.namesake:
        reading = Reading(_with_namesake(before, *request.namesake), follows_up=True)
    elif problem := request.problem or _too_many(len({stay.place for stay in request.stops})):
        kept = _overhearing(request, before, clock) if request.problem else before
        if request.problem and request.text:
            kept = replace(kept, unfinished=Unfinished(request.text, "yes"))
        reading = Reading(kept, problem=problem)
    elif request.aside:
        if before.unfinished and before.unfinished.wants == "yes":
            before = replace(before, unfinished=None)
        reading = Reading(_overhearing(request, before, clock), aside=request.aside, notes=request.notes)
    else:
        before = in_view(before, request.recalls, clock, request.view)
        reading = _applied(request, before, settings, clock, find)
        if not reading.problem:
            reading = replace(reading, trip=_with_occasions(reading.trip, request))
        if request.doubt and not reading.problem:
            # A doubted reading stands, for "yes" or a correction to go on from.
            is_change = request.doubt == SAY.problem("unclear.change", trip=in_words(before.plan))
            waiting = Unfinished(request.text, "yes", AMENDS if is_change else CONFIRMS)
            kept = replace(before if is_change else reading.trip, unfinished=waiting)
            reading = Reading(kept, problem=request.doubt)
    return replace(reading, sure=request.sure and not request.unread, unread=request.unread)


def in_view(trip: Trip, recalls: bool, clock: Clock, view: tuple[Stop, ...] = ()) -> Trip:
    """The trip with its focus where a turn points: at part of the plan, or at what was overheard."""
    if view:
        view = tuple(Stop(stop.place, replace(stop.dates, notes=())) for stop in view)
        whole = span(stop.dates for stop in view)
        return replace(trip, task="report", stops=view, dates=whole, search=None, chosen_day=None)
    heard = trip.overheard
    if not heard or not (recalls or not (trip.stops or trip.search)):
        return trip
    dates = heard.dates or trip.dates
    stops = [heard.place] if heard.place else places_of(trip)
    if not heard.dates and stops == places_of(trip):
        return trip
    day = dates or one_day(clock.today(stops[0].timezone))
    return replace(
        trip,
        task="report",
        search=None,
        chosen_day=None,
        dates=dates,
        stops=tuple(Stop(p, day) for p in stops),
    )


def _with_occasions(trip: Trip, request: Request) -> Trip:
    """One told with no day of its own takes the turn's days, unless it has some already."""
    known = {occasion.kind: occasion for occasion in trip.occasions}
    for kind, stay in request.occasions:
        day = stay.timing.ranges[0] if stay.timing else None
        stops = [s for s in (*trip.stops, *trip.plan) if stay.found in (None, s.place)]
        stop = next((s for s in stops if not day or overlap(s.dates, day)), None)
        is_known = kind in known and is_planned(known[kind].stop, trip.plan)
        is_plain = stay.found or len(trip.stops) == 1
        if stop and (day or (is_plain and not is_known)):
            known[kind] = Occasion(kind, Stop(stop.place, day or DateRange(stop.dates.start, stop.dates.end)))
    return replace(trip, occasions=tuple(known.values())[-MOST_OCCASIONS:])


def _overhearing(request: Request, trip: Trip, clock: Clock) -> Trip:
    legs = resolved(
        request.stops[:MAX_PLACES], request, trip, clock, Locator(places.find, None, trip, request)
    )
    earlier = trip.overheard or Overheard()
    place = next((leg.place for leg in reversed(legs) if leg.place), earlier.place)
    dated = [span(leg.when.over(leg.when.ranges[0])) for leg in legs if leg.when.ranges]
    dates = DateRange(dated[-1].start, dated[-1].end) if dated else earlier.dates
    if not (place or dates):
        return trip
    return replace(trip, overheard=Overheard(place, dates), origin=trip.origin or request.origin)


def _applied(request: Request, before: Trip, settings: Settings, clock: Clock, find: Find) -> Reading:
    locator = Locator(find, settings.home, before, request)
    legs = resolved(request.stops, request, before, clock, locator)
    named = named_in(legs)
    task = task_of(request, before, named, [dates for leg in legs for dates in leg.when.ranges])
    afresh = is_afresh(request, before, named)
    trip = carried(request, before, task, afresh, any(leg.when for leg in legs))
    repeats = before.right_now and not request.is_stated and not request.edit
    now = all(leg.when.now for leg in legs if leg.when) and (repeats or any(leg.when.now for leg in legs))
    trip = replace(trip, right_now=now and task in ("report", "compare"))
    periods = Periods(request, before, trip, clock, afresh)

    # A model that edits often restates every leg, and then there is nothing left to work out.
    restates = len(legs) > 1 and all(leg.place and leg.when.ranges for leg in legs)
    restates = restates and not request.further_edits and any(s.place in named for s in editable(before))
    starts_search = task == "search" and not before.search
    edits = request.edit is not None and bool(editable(before)) and not starts_search
    bad_date = next((leg.when.fault for leg in legs if leg.when.fault), None)
    if edits and not restates and not bad_date:
        edited = _edited(periods, locator, legs)
        if isinstance(edited, Problem):
            return Reading(_waiting(before, request, "place", locator.fault), problem=edited)
        trip = edited
    else:
        trip = Focus(
            replace(periods, request=replace(request, scope="new")) if edits else periods, locator, legs
        ).found()
    if refusal := _too_many(len(places_of(trip))) or _too_long(trip):
        return Reading(before, problem=refusal)
    if bad_date:
        kept = before if edits else replace(_remembered(before, trip, afresh), plan=before.plan)
        return Reading(_waiting(kept, request, "date", bad_date), problem=bad_date[0])
    trip = _remembered(before, trip, afresh)
    if locator.fault:
        problem = locator.fault[0]
        if problem.code == "place_missing" and request.unread:
            problem = replace(problem, code="place_unread")
        return Reading(
            _waiting(replace(trip, plan=before.plan), request, "place", locator.fault), problem=problem
        )
    is_dated = afresh or trip.dates != before.dates or any(leg.when for leg in legs)
    return Reading(
        trip,
        notes=tuple(
            dict.fromkeys([*locator.notes, *(_date_notes(trip) if is_dated else ()), *request.notes])
        ),
        date_phrases=tuple(dict.fromkeys(stay.dates for stay in request.stops if stay.dates)),
        follows_up=before.dates is not None and not afresh,
        edited=bool(edits or request.plan) and trip.plan != before.plan,
    )


def is_afresh(request: Request, before: Trip, named: Sequence[Place]) -> bool:
    """Whether it is a request of its own about a new place, and leans on nothing before it."""
    leans = request.continues or request.edit or request.scope == "side"
    is_new = any(place not in before.known_places for place in named)
    return request.is_stated and is_new and not leans


def _edited(periods: Periods, locator: Locator, legs: Sequence[Leg]) -> Trip | Problem:
    request, before = periods.request, periods.before
    stops = editable(before)
    picked = [stop for stop in stops if request.edit and request.edit.place == str(stop.place)]
    settles = before.task == "compare" and not is_journey(stops) and periods.trip.task == "report"
    editor = Editor(picked if settles and picked else list(stops), before.ends_at_checkout)
    for edit in filter(None, (request.edit, *request.further_edits)):
        own = legs if edit.stops is None else resolved(edit.stops, request, before, periods.clock, locator)
        place = locator.place(Stay(edit.place)) if edit.place else None
        faults = (fault[0] for fault in (locator.fault, *(leg.when.fault for leg in own)) if fault)
        if problem := next(faults, None) or editor.apply(edit, place, own):
            return problem
    focus = Focus(periods, locator, [])
    if before.search:
        return replace(focus.on([], before.search), dates=editor.plan[0].dates, excluded_days=())
    if stops != before.plan and periods.trip.task == "compare":
        return focus.on(editor.plan)
    return replace(focus.on(editor.plan), plan=tuple(editor.plan), ends_at_checkout=editor.ends_at_checkout)


def _waiting(
    trip: Trip, request: Request, wants: Literal["place", "date"], fault: tuple[Problem, str] | None
) -> Trip:
    if not (fault and request.text):
        return trip
    return replace(trip, unfinished=Unfinished(request.text, wants, fault[1]))


def _too_many(count: int) -> Problem | None:
    return SAY.problem("too_many_places", count=count, limit=MAX_PLACES) if count > MAX_PLACES else None


def _too_long(trip: Trip) -> Problem | None:
    is_long = trip.dates and length(trip.dates) > MAX_DAYS
    return SAY.problem("too_long.range", limit=MAX_DAYS) if is_long else None


def _date_notes(trip: Trip) -> list[Note]:
    ranges = (*(stop.dates for stop in trip.stops), trip.dates)
    notes = [note for dates in ranges if dates for note in dates.notes]
    if trip.stay_days and trip.task == "report":
        notes.append(SAY.note("stay_undated" + ".one" * (trip.stay_days == 1), days=trip.stay_days))
    return notes


def _remembered(before: Trip, trip: Trip, afresh: bool) -> Trip:
    """The trip with its recent places and dates, and the earlier winners while they mean anything."""
    current = places_of(trip)
    stays_put = current == places_of(before)
    among = {*current} <= {*before.recent_places} and len(current) == 1
    older = [place for place in before.recent_places if place not in current] if len(current) < 2 else []
    if trip.plan != before.plan and before.plan:  # a side trip goes with the plan that it was made from
        planned = [stop.place for stop in before.plan]
        older = [
            p
            for p in older
            if p in planned or p.distance_km(planned[0]) > DAY_TRIP_KM * 2 or p not in places_of(before)
        ]
    kept = 1 if afresh and trip.dates != before.dates and not among else EARLIER_PLACES
    on_chosen_day = before.chosen_day is not None and trip.dates == one_day(before.chosen_day)
    same_choice = (trip.task == before.task or stays_put) and not afresh
    return replace(
        trip,
        earlier_plan=before.earlier_plan if trip.plan == before.plan else before.plan,
        recent_places=(*older[-kept:], *current),
        recent_dates=_recent_dates(before, trip) if stays_put and not afresh else (),
        chosen_day=before.chosen_day if on_chosen_day or (stays_put and trip.dates == before.dates) else None,
        chosen_place=before.chosen_place if same_choice else None,
        ranked=() if afresh else before.ranked,
    )


def _recent_dates(before: Trip, trip: Trip) -> tuple[DateRange, ...]:
    if {before.task, trip.task} != {"report"} or len(trip.stops) != 1 or not (before.dates and trip.dates):
        return ()
    now = replace(trip.dates, notes=())
    earlier = before.recent_dates or (replace(before.dates, notes=()),)
    apart = [dates for dates in earlier if not overlap(dates, now)]
    return (*apart[-EARLIER_DATES:], now) if apart else ()


def _with_namesake(trip: Trip, place: Place, meant: Place) -> Trip:
    def corrected(stops: tuple[Stop, ...]) -> tuple[Stop, ...]:
        return tuple(Stop(meant, stop.dates) if stop.place == place else stop for stop in stops)

    return replace(
        trip,
        stops=corrected(trip.stops),
        plan=corrected(trip.plan),
        search=trip.search and replace(trip.search, origin=meant),
        recent_places=tuple(meant if other == place else other for other in trip.recent_places),
        chosen_place=None,
    )
