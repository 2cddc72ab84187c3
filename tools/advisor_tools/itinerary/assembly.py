"""Entries to an itinerary, whatever they were read from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import islice

from advisor_tools.dates import DateRange
from advisor_tools.dates.stays import Stay, end_to_end
from advisor_tools.dates.values import month_name
from advisor_tools.itinerary import dating, names, namesakes
from advisor_tools.itinerary.doubts import doubts
from advisor_tools.itinerary.entries import Entry
from advisor_tools.itinerary.steps import steps_of
from advisor_tools.itinerary.timeline import Timeline
from advisor_tools.itinerary.tokens import Scanner
from advisor_tools.itinerary.values import MESSAGES, Itinerary, Leg
from advisor_tools.notes import Language, Note, Problem
from advisor_tools.places import Place
from advisor_tools.text import shorten

MOST_ROWS_NAMED = 5


def assemble(
    entries: Sequence[Entry], scanner: Scanner, first: date | None = None, title_year: int | None = None
) -> Itinerary:
    """`first` is the user's own word on when the trip starts, which overrules the entries."""
    today = scanner.today
    entries = [part for entry in _standing(entries) for part in _one_stay_each(entry)]
    if any("sea" in entry.marks for entry in entries):
        _call_at_ports(entries)
    _find_places(entries, scanner)
    if scanner.is_file or sum(day.has_month for e in entries for day in e.dated.values()) > 2:
        dating.drop_seasons(entries)
    dating.settle_years(entries, today, title_year)
    if not any(entry.stops and (entry.dated or entry.numbers or entry.length) for entry in entries):
        return _bare_route(entries, first or dating.first_day(entries, today, scanner.is_file))
    discussed = scanner.anchor.start if scanner.anchor and not scanner.is_file else None
    given = first or dating.first_day(entries, today, scanner.is_file) or discussed
    planned, strays = dating.main_run(dating.give_days(entries, given or today), today)
    steps = steps_of(planned)
    timeline = Timeline(steps, _outline_home(entries))
    opening = min((e.start for e in planned if e.start and (e.mentions or e.numbers)), default=today)
    shift = (first or opening) - opening
    legs = tuple(
        Leg(place, DateRange(v.start + shift, v.end + shift), (v.end - v.start).days + 1)
        for v in timeline.visits
        if (place := v.mention.place) and v.start <= v.end
    )
    undated = [entry for entry in entries if "row" in entry.marks and not entry.start]
    lost = [e for e in [*strays, *undated] if any(m.place for m in e.stops) and not e.is_incidental]
    rows = tuple(dict.fromkeys(shorten(entry.row) for entry in [*timeline.unplaced, *lost]))
    notes = [_unplaced(rows)] if rows else []
    if timeline.assumed_home:
        notes.append(MESSAGES.note("home_assumed", place=timeline.assumed_home.short_name))
    doubtful = list(islice(doubts(timeline, steps), MOST_ROWS_NAMED))
    is_sure = not doubtful and len(rows) <= len(legs)
    plan = Itinerary(legs, timeline.home, rows, (*notes, *doubtful), is_sure=is_sure)
    if given is None:
        numbers = [entry.numbers[0] for entry in planned if entry.numbers]
        is_past = any(dated.has_year for entry in planned for dated in entry.dated.values())
        key = "start_date_needed" + (".numbered" if numbers else ".past" if is_past else "")
        return asking(plan, MESSAGES.problem(key, route=_route(legs), number=min(numbers, default=1)))
    return plan if first else _with_weekdays_checked(plan, planned, scanner.is_file)


def _with_weekdays_checked(plan: Itinerary, planned: Sequence[Entry], is_file: bool) -> Itinerary:
    """One wrong weekday is a slip. Most of them wrong is another year's plan."""
    stated = [e for e in planned if "start" in e.dated and e.dated["start"].weekday is not None]
    wrong = [entry for entry in stated if dating.misfits([entry.dated["start"]])]
    if not wrong:
        return plan
    typed = shorten(wrong[0].row, 30)
    if is_file and len(wrong) > max(len(stated) / 2, 1):
        return asking(plan, MESSAGES.problem("dates_ambiguous.weekdays", typed=typed))
    return replace(plan, notes=(*plan.notes, MESSAGES.note("weekday_ignored", typed=typed)))


def named_day(day: date) -> Note:
    return MESSAGES.note("day", month_name=month_name(day), year=day.year, month=day.month, day=day.day)


def asking(plan: Itinerary, question: Problem) -> Itinerary:
    return replace(plan, legs=tuple(replace(leg, dates=None) for leg in plan.legs), question=question)


def _standing(entries: Sequence[Entry]) -> list[Entry]:
    """Without what was cancelled, nor the earlier confirmation of it."""

    def booking(entry: Entry) -> object:
        start = entry.dated.get("start")
        return start and entry.stops and (start.dates.start, entry.stops[-1].name.matches)

    kept: list[Entry] = []
    for entry in entries:
        is_booking = entry.marks & {"check_in", "check_out", "ticket"}
        if "cancelled" not in entry.marks and not ("partly_cancelled" in entry.marks and is_booking):
            kept.append(entry)
        elif "row" not in entry.marks and booking(entry):
            kept = [other for other in kept if booking(other) != booking(entry)]
    return kept


def _one_stay_each(entry: Entry) -> Iterator[Entry]:
    """Puts right what only the whole entry shows."""
    plain = [mention for mention in entry.named("plain", "passing") if mention.name.matches]
    roles = [mention.role for mention in entry.mentions]
    is_journey = "ticket" in entry.marks and not entry.marks & {"check_in", "lodging"}
    airports = [m for m in plain if m.name.matches[0].place.kind == "airport"]
    is_unjoined = not entry.named("to", "back", "from")
    if is_unjoined and len(entry.clocks) >= len(airports) > 1:  # a time and an airport on each line
        airports[0].role, airports[-1].role = "from", "to"
        entry.mentions, entry.marks = [airports[0], airports[-1]], entry.marks | {"air"}
    elif is_journey and is_unjoined and len({m.name.matches for m in plain}) == 2:
        plain[0].role, plain[-1].role = "from", "to"
    elif is_journey and not entry.named("from") and roles[:2] in (["plain", "to"], ["back", "to"]):
        entry.mentions[0].role = "from"
    elif roles[-1:] == ["back"] and entry.length and not entry.is_fixed and "from" not in entry.marks:
        there = entry.named("from", "plain", "bed")  # two nights there, before flying back
        entry.mentions = [replace(there[-1], role="base")] if there else entry.mentions
    elif entry.marks >= {"check_in", "check_out"} and entry.dated.keys() >= {"start", "end"}:
        known = [m for m in entry.named("plain", "lodging", "bed", "passing", "to") if m.name.matches]
        towns = [m for m in known if not m.name.area] or known
        if towns and not entry.named("base"):  # the town is what a booking names most often, or last
            best = max(
                towns[::-1],
                key=lambda m: (
                    m.name.sure,
                    sum(o.name.matches[0].place == m.name.matches[0].place for o in towns),
                ),
            )
            entry.mentions = [replace(best, role="bed", is_alone=True)]
    if "each" in entry.marks and entry.length and len(entry.stops) > 1:
        for at, mention in enumerate(entry.stops):
            yield replace(entry, mentions=[mention], dated={} if at else entry.dated, marks=set())
    else:
        yield entry


def _call_at_ports(entries: Sequence[Entry]) -> None:
    """A cruise's port has its own day and no more. The one that it sails from and back to is home."""
    calls = [entry for entry in entries if entry.is_fixed and (entry.stops or entry.named("from"))]
    ports = [(entry.named("from") or entry.stops)[0] for entry in calls]
    ends = [match.place for port in ports[:1] + ports[-1:] for match in port.name.matches[:1]]
    if len(ports) > 2 and len(ends) == 2 and names.near(ends[0], ends[1]):
        ports[0].role, ports[-1].role, calls = "from", "back", calls[1:-1]
    for entry in calls:
        entry.days = entry.days or (None if entry.nights or entry.named("from") else 1)


def _find_places(entries: Sequence[Entry], scanner: Scanner) -> None:
    mentions = [mention for entry in entries for mention in entry.mentions]
    for entry in entries:
        for mention in entry.named("plain", "passing", "lodging"):
            is_row = entry.is_fixed and not (scanner.is_file or names.is_ordinary(mention.name.typed))
            if not ((entry.length or is_row) and mention.is_alone and mention.role == "plain"):
                mention.name = names.doubted(mention.name)
    firm = [
        m.name
        for m in mentions
        if m.role in ("bed", "base", "to", "section") or (m.role == "plain" and m.is_alone)
    ]
    chosen = names.choose((m.name for m in mentions), firm or (m.name for m in mentions), scanner.near)
    for mention in mentions:
        mention.place = chosen[mention.name]
    namesakes.settle(entries)
    towns = {mention.place for mention in mentions if mention.place and not mention.name.area}
    for entry in entries:  # a country in a title is no stop when its towns are, nor is one in an address
        entry.mentions = [
            m
            for m in entry.mentions
            if not (m.name.area and (m.name.is_lent or (m.role == "bed" and not m.is_alone)))
            and (m.role not in ("plain", "passing") or not any(names.lies_in(t, m.name.area) for t in towns))
        ]


def _outline_home(entries: Sequence[Entry]) -> Place | None:
    """Where an outline or a remark above the days sets out from."""
    for entry in entries:
        if entry.is_fixed and entry.stops:
            break
        for origin in entry.named("from")[:1]:
            return origin.place
    return None


def _bare_route(entries: Sequence[Entry], first: date | None) -> Itinerary:
    """A到B到C: only the order. Given a first day, each stop has one."""
    stops = max((entry.named("from", "to", "back") for entry in entries), key=len, default=[])
    known = [mention for mention in stops if mention.place]
    if len(known) < 3:
        return Itinerary(())
    is_loop = names.near(known[0].place, known[-1].place)
    has_origin = is_loop or any("from" in entry.marks for entry in entries)
    legs = [Leg(m.place, None) for m in known[has_origin : len(known) - is_loop] if m.place]
    rows = tuple(mention.name.typed for mention in stops if not mention.place)
    plan = Itinerary(
        tuple(legs), known[0].place if has_origin else None, rows, (_unplaced(rows),) if rows else ()
    )
    if first is None:
        return asking(plan, MESSAGES.problem("start_date_needed", route=_route(legs)))
    laid = zip(legs, end_to_end([Stay()] * len(legs), first), strict=True)
    legs = [replace(leg, dates=dates) for leg, dates in laid]
    return replace(plan, legs=tuple(legs), notes=(*plan.notes, MESSAGES.note("one_day_each")))


def _route(legs: Sequence[Leg]) -> Callable[[Language], str]:
    return lambda language: " → ".join(leg.place.short_name(language) for leg in legs)


def to_confirm(plan: Itinerary) -> Itinerary:
    """Shows the legs with their dates, and asks whether they are right."""

    def stays(language: Language) -> str:
        def days(dates: DateRange) -> str:
            return " – ".join(
                named_day(day).text(language) for day in dict.fromkeys((dates.start, dates.end))
            )

        dated = ((leg.place.short_name(language), days(leg.dates)) for leg in plan.legs if leg.dates)
        return "".join(f"\n- {place}: {when}" for place, when in dated)

    return asking(plan, MESSAGES.problem("plan_unsure", stays=stays))


def _unplaced(rows: Sequence[str]) -> Note:
    def listed(language: Language) -> str:
        quoted = (MESSAGES.text(language, "quoted", text=row) for row in rows[:MOST_ROWS_NAMED])
        return MESSAGES.text(language, "separator").join(quoted)

    more = len(rows) - MOST_ROWS_NAMED
    return MESSAGES.note("rows_unplaced.many" if more > 0 else "rows_unplaced", rows=listed, more=more)
