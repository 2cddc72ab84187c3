"""Model-written conversations in `cases/`, a file for each feature, and the means to play them.

A conversation is a line per turn, `question => facts`, with follow-ups indented. The facts must all hold; if
any is a stop (`Rome:0612-0614`), the stops must be exactly those. A follow-up that moves the stops must list
them. A turn must be sure and raise no problem, unless its facts say `unsure` or `!code`.
"""

import re
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from advisor.reading import read
from advisor.settings import Settings
from advisor_tools import places
from advisor_tools.advice.wishes import DRY
from advisor_tools.clock import Clock

CASES = {
    path.stem: path.read_text("utf-8") for path in sorted(Path(__file__).with_name("cases").glob("*.txt"))
}
WEDNESDAY = Clock(date(2026, 6, 10))
STOP = re.compile(r"[^:]+:\d{4}(-\d{4})?")


def ask(question, before=None, clock=WEDNESDAY, find=places.find, **settings):
    return read(question, before, Settings(**settings), clock, find)


def answered(reading):
    """As an answer would leave it, won by the third day, the last place, or Bern before Basel."""
    trip = reading.trip
    if reading.problem or reading.aside:
        return trip
    if trip.task == "search":
        return replace(trip, ranked=(places.find("Bern"), places.find("Basel")))
    if trip.task == "best_day":
        return replace(trip, chosen_day=min(trip.dates.start + timedelta(2), trip.dates.end))
    return replace(trip, chosen_place=trip.stops[-1].place) if trip.task == "compare" else trip


def days(dates):
    return f"{dates.start:%m%d}" + (f"-{dates.end:%m%d}" if dates.end != dates.start else "")


def stops(trip):
    return [f"{stop.place.name.replace(' ', '_')}:{days(stop.dates)}" for stop in trip.stops]


def limit_in_short(limit):
    if limit.measure == "precipitation_mm" and limit.value <= 1:
        return "dry" if limit == DRY else "wet"
    return f"{limit.measure.split('_')[0]}{'<' if limit.bound == 'at_most' else '>'}{limit.value:.0f}"


def facts(reading):
    trip, wishes, search = reading.trip, reading.trip.wishes, reading.trip.search
    flags = {"unsure": not reading.sure, "edited": reading.edited, "itinerary": trip.itinerary}
    flags |= {"now": trip.right_now, "carry_on": wishes.carry_on}
    found = [trip.language, trip.units, *(name for name, is_set in flags.items() if is_set)]
    if reading.aside:
        return [reading.aside, *found]
    found += [trip.task, *trip.topics, *trip.statistics, *stops(trip), *wishes.companions]
    found += [wishes.activity or "no_activity", f"by:{wishes.criterion}", *map(limit_in_short, wishes.limits)]
    found += [f"dislikes:{n}" for n in wishes.dislikes] + [f"tolerates:{n}" for n in wishes.tolerates]
    found += [f"x{day:%d}" for day in trip.excluded_days] + [f"w{days(window)}" for window in trip.windows]
    found += [f"in:{stop.place.region}" for stop in trip.stops] + [f"n:{note.code}" for note in reading.notes]
    if trip.dates:
        found += [days(trip.dates), "{}-{}h".format(*trip.dates.hours) if trip.dates.hours else "all_day"]
    found += [
        f"stay:{trip.stay_days}",
        *(f"for:{aim}".replace(" ", "_") for aim in (*wishes.purposes, wishes.interest)),
    ]
    found += [f"{way}:{item}".replace(" ", "_") for way, items in vars(trip.bag).items() for item in items]
    found += ["plan:" + "+".join(stop.place.name.replace(" ", "_") for stop in trip.plan)]
    if search:
        found += [f"from:{search.origin.name}", f"{search.radius_km:.0f}km"]
        found += [f"not:{code}" for code in search.outside] + [f"only:{code}" for code in search.inside]
    return found + ([f"!{reading.problem.code}"] if reading.problem else [])


def conversations(script):
    return [block.splitlines() for block in re.split(r"\n+(?=\S)", script.strip())]


def parts(turn):
    return [part.strip() for part in turn.split("=>")]


def is_read(reading, before, expected):
    wanted, found = expected.split(), facts(reading)
    wanted_stops = [fact for fact in wanted if STOP.fullmatch(fact)]
    surprises = [f for f in found if (f == "unsure" or f[0] == "!") and not {f, "unsure"} & {*wanted}]
    is_answered = before and not (reading.problem or reading.aside) and reading.trip.task != "best_month"
    if not wanted_stops:
        wanted_stops = stops(before if is_answered and not reading.trip.search else reading.trip)
    return not surprises and {*wanted} <= {*found} and wanted_stops == stops(reading.trip)


def misreadings(turns):
    trip = None
    for question, expected in map(parts, turns):
        reading = ask(question, trip)
        if not is_read(reading, trip, expected):
            yield f"{question} => {' '.join(facts(reading))}; wanted {expected}"
        trip = answered(reading)


def talk(*questions, **options):
    reading = None
    for question in questions:
        reading = ask(question, reading and answered(reading), **options)
    return reading
