"""Giving every entry its days: years for dates that lack one, dates for day numbers and for lengths."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from advisor_tools.dates import DateRange
from advisor_tools.dates.stays import Stay, end_to_end
from advisor_tools.dates.when import DAY
from advisor_tools.itinerary import words
from advisor_tools.itinerary.entries import Entry
from advisor_tools.itinerary.tokens import Dated
from advisor_tools.places import Place

LONGEST_GAP = timedelta(45)  # between two entries of one trip


def drop_seasons(entries: Sequence[Entry]) -> None:
    """Above dated rows, "October" or 寒假 is a title's word, and gives no days."""
    for entry in entries:
        entry.dated = {
            key: dated
            for key, dated in entry.dated.items()
            if dated.has_month
            or dated.is_until
            or len(dated.dates.days()) < 3
            or words.DAY_RANGE.search(dated.typed)
        }


def settle_years(entries: Sequence[Entry], today: date, title_year: int | None) -> None:
    """A date with no year is the one nearest to the date before it, so a trip may be under way."""
    planned = [entry for entry in entries if entry.mentions and "start" in entry.dated]
    written = [entry.dated["start"] for entry in planned if entry.dated["start"].has_month]
    if not written:
        return
    first = next((dated for dated in written if dated.has_year), written[0])
    latest = first.dates.start
    if not first.has_year and title_year:
        latest += relativedelta(year=title_year)
    elif not first.has_year:
        last = latest
        for dates in (_beside(dated.dates, latest) for dated in written):
            last = max(last, dates.end) if dates.start - last <= LONGEST_GAP else last
        is_under_way = latest - relativedelta(years=1) <= today <= last - relativedelta(years=1)
        latest -= relativedelta(years=is_under_way)
        for years in (0, 1):  # the weekdays may say that it is next year's
            moved = [replace(d, dates=_beside(d.dates, latest + relativedelta(years=years))) for d in written]
            if sum(d.weekday is not None for d in moved) > 1 and not misfits(moved):
                latest += relativedelta(years=years)
                break
    for entry in entries:
        for key, dated in entry.dated.items():
            if not dated.has_year and (dated.has_month or abs(dated.dates.end - latest).days > 300):
                entry.dated[key] = replace(dated, dates=_beside(dated.dates, latest))
        if entry.mentions and "start" in entry.dated:
            day = entry.dated["start"].dates.start
            latest = day if abs(day - latest) <= LONGEST_GAP else latest


def _beside(dates: DateRange, day: date) -> DateRange:
    years = relativedelta(years=round((day + timedelta(60) - dates.start).days / 365.25))
    return DateRange(dates.start + years, dates.end + years)


def misfits(written: Sequence[Dated]) -> list[Dated]:
    return [dated for dated in written if dated.weekday not in (None, dated.dates.start.weekday())]


def first_day(entries: Sequence[Entry], today: date, is_file: bool) -> date | None:
    """The date of the first numbered day, or of the first stay, if the text gives it."""
    numbered = [entry for entry in entries if entry.numbers]
    if len(numbered) == 1 and sum(bool(entry.dated and entry.stops) for entry in entries) > 1:
        numbered.pop().numbers = None  # a stray "day 2" in a dated plan
    lowest = min((entry.numbers[0] for entry in numbered if entry.numbers), default=1)
    dated = [e for e in entries if "start" in e.dated and (e.dated["start"].has_month or not is_file)]
    for entry in dated:
        if entry.numbers:
            return entry.dated["start"].dates.start - DAY * (entry.numbers[0] - lowest)
    opening = next((at for at, entry in enumerate(entries) if entry is numbered[0]), 0) if numbered else None
    above = set(map(id, entries[:opening]))
    before = [entry for entry in dated if id(entry) in above]
    if is_file:
        before = [entry for entry in before if entry.dated["start"].dates.end >= today]
    else:
        before = before or dated
    starts = [entry for entry in dated if "begins" in entry.marks] or before
    ranges = [entry for entry in starts if len(entry.dated["start"].dates.days()) > 1]
    return (ranges or starts)[0].dated["start"].dates.start if starts else None


def give_days(entries: Sequence[Entry], first: date) -> list[Entry]:
    """The entries that are part of the plan, each with its `start`. `first` is as `first_day` has it."""
    numbers = [entry.numbers[0] for entry in entries if entry.numbers]
    is_numbered = sum(bool(e.numbers and e.mentions) for e in entries) > 1
    for entry in entries:
        _own_days(entry)
        if entry.numbers and not (entry.start and entry.dated["start"].has_month):
            start, end = (first + DAY * (number - min(numbers)) for number in entry.numbers)
            entry.start, entry.end = start, end if end > start else None
        elif entry.numbers and entry.start:
            first = entry.start - DAY * (entry.numbers[0] - min(numbers))
            entry.end = entry.end or (
                entry.start + DAY * (entry.numbers[1] - entry.numbers[0])
                if entry.numbers[1] > entry.numbers[0]
                else None
            )
    if is_numbered:  # lines between the days are remarks, but the title may give the last day
        opening = next(at for at, entry in enumerate(entries) if entry.numbers)
        entries = [
            e
            for at, e in enumerate(entries)
            if e.numbers or (e.start and (e.is_day or (at > opening and e.marks & {"home", "check_in"})))
        ]
    fixed = [entry for entry in entries if entry.start and entry.stops]
    if len(fixed) > 1:  # an outline above the days only repeats them
        opening = next(at for at, entry in enumerate(entries) if entry is fixed[0])
        seen = {mention.place for entry in fixed for mention in entry.stops}
        entries = [
            entry
            for at, entry in enumerate(entries)
            if entry.start or (at > opening and (entry.length or entry.end) and not _repeats(entry, seen))
        ]
    return _lay(entries, first)


def _repeats(entry: Entry, seen: set[Place | None]) -> bool:
    return not entry.end and all(mention.place in seen for mention in entry.stops)


def _own_days(entry: Entry) -> None:
    if start := entry.dated.get("start"):
        entry.start = start.dates.start
        entry.end = start.dates.end if start.dates.end > entry.start else None
        if entry.end and entry.length and (entry.end - entry.start).days > entry.length:
            entry.end = None  # "next week: two days in Xi'an"
    if "end" in entry.dated:
        entry.end = entry.dated["end"].dates.end
    if "arrive" in entry.dated:
        entry.arrival = entry.dated["arrive"].dates.start
    if entry.instants:
        ends = [entry.named("from") or entry.mentions, entry.stops[::-1] or entry.mentions]
        zones = [next((ZoneInfo(m.place.timezone) for m in end if m.place), None) for end in ends]
        leaves, arrives = (at.astimezone(z) if z else at for at, z in zip(entry.instants, zones, strict=True))
        entry.start, entry.clocks = leaves.date(), [at.hour * 60 + at.minute for at in (leaves, arrives)]
        if entry.named("from"):
            entry.arrival = arrives.date()
        elif entry.end:
            entry.end = arrives.date()
    if entry.start and entry.end and entry.end < entry.start:
        entry.end = None


def _lay(entries: Sequence[Entry], first: date) -> list[Entry]:
    """Entries with only a length, or only an end, follow the one before."""
    is_short = [e.stops and not e.start and (e.length or e.end or e.named("to", "back")) for e in entries]
    if not any(is_short):
        return [entry for entry in entries if entry.start]
    stays = [e for e, short in zip(entries, is_short, strict=True) if short or (e.start and e.stops)]
    for arrival, stay in pairwise(stays):  # "Land in Lima on the 4th. Lima, 2 nights"
        if (
            not (arrival.length or arrival.end or stay.start)
            and arrival.stops[-1].place == stay.stops[0].place
        ):
            stay.start = arrival.start
    said = [Stay(e.start, None if _ends_at_check_out(e) else e.end, e.days, e.nights) for e in stays]
    laid = end_to_end(said, first)
    known = next((at for at, stay in enumerate(said) if stay.start), 0)
    if known and not any(e.start and not e.stops for e in entries):  # count back from the first date
        unfixed = end_to_end([*said[:known], Stay()], first)[known].start
        laid = end_to_end(said, first + (laid[known].start - unfixed))
    for entry, dates in zip(stays, laid, strict=True):
        if not entry.start:
            entry.start = dates.start
            entry.end = entry.end or (dates.end if entry.days else None)
            entry.marks.add("laid")
    return [entry for entry in entries if entry.start]


def _ends_at_check_out(entry: Entry) -> bool:
    return bool(entry.start and entry.end and (entry.end - entry.start).days == entry.nights)


def main_run(entries: Sequence[Entry], today: date) -> tuple[list[Entry], list[Entry]]:
    """In order of date: the entries that lie together as one trip, and the others."""
    runs: list[list[Entry]] = []
    reach = date.min
    for entry in sorted(entries, key=lambda entry: entry.start or today):
        assert entry.start
        if not runs or entry.start - reach > LONGEST_GAP:
            runs.append([])
        runs[-1].append(entry)
        reach = max(reach, entry.end or entry.start + DAY * (entry.length or 0))

    def weight(run: list[Entry]) -> tuple[bool, int]:
        placed = [entry for entry in run if entry.stops and not entry.is_incidental]
        return any((entry.end or entry.start or today) >= today for entry in placed), len(placed)

    best = max(runs, key=weight, default=[])
    return best, [entry for run in runs if run is not best for entry in run]
