"""Putting what a feed reported on a leg: the warnings for its days, and a note for whatever is not known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from advisor_tools.dates.remarks import day_in_short
from advisor_tools.notes import Note
from advisor_tools.weather.notes import failure
from advisor_tools.weather.source import Fault
from advisor_tools.weather.values import Alert, Leg
from advisor_tools.weather.warnings.feed import SAY, Cyclone, Listing, rank, severity

OPEN_ENDED = timedelta(days=2)  # how far ahead a warning "until further notice" is taken to reach
MOST_QUOTED = 3


@dataclass(frozen=True)
class Report:
    listing: Listing | None = None  # None: could not check
    credit: str | None = None
    fault: Fault | None = None  # why not; None offline


def with_warnings(leg: Leg, report: Report, now: datetime) -> Leg:
    if (listing := report.listing) is None:
        return _adding(leg, [_failed("warnings_unavailable", report.fault)])
    alerts, unplaced = (_in_force(each, leg, now) for each in (listing.alerts, listing.unplaced))
    notes = [_unplaced(alert, leg) for alert in unplaced[:MOST_QUOTED]]
    if len(unplaced) > MOST_QUOTED:
        notes.append(SAY.note("warnings_unplaced.more", count=len(unplaced) - MOST_QUOTED))
    if alerts:
        days = tuple(replace(day, warned_hours=_warned_hours(alerts, day.date, now)) for day in leg.days)
        leg = replace(leg, days=days)
    leg = replace(leg, alerts=alerts or (None if unplaced or listing.doubt else ()))
    return _adding(leg, [*notes, listing.doubt, listing.terms if alerts or unplaced else None], report.credit)


def with_cyclones(leg: Leg, report: Report, now: datetime) -> Leg:
    if report.listing is None:
        return _adding(leg, [_failed("cyclones_unavailable", report.fault)])
    start, end = _stay(leg, now)
    near = [
        _cyclone(each, leg, now)
        for each in report.listing.cyclones
        if each.starts < end and each.ends > start
    ]
    return _adding(leg, near, report.credit if near else None)


def _adding(leg: Leg, notes: Sequence[Note | None], credit: str | None = None) -> Leg:
    credits = dict.fromkeys(filter(None, (*leg.credits, credit)))
    return replace(
        leg, notes=tuple(dict.fromkeys(filter(None, (*leg.notes, *notes)))), credits=tuple(credits)
    )


def _failed(key: str, fault: Fault | None) -> Note | None:
    why = failure([fault])
    return replace(SAY.note(key, failure=why), cure=why.cure) if fault else None


def _stay(leg: Leg, now: datetime) -> tuple[datetime, datetime]:
    start = datetime.combine(leg.start, time.min, now.tzinfo)
    return max(now, start), datetime.combine(leg.end, time.max, now.tzinfo)


def _in_force(alerts: Iterable[Alert], leg: Leg, now: datetime) -> tuple[Alert, ...]:
    """Those that overlap a stay, worst first, with their times on its clock."""
    start, end = _stay(leg, now)

    def local(moment: datetime | None) -> datetime | None:
        return moment.astimezone(now.tzinfo) if moment else None

    found = (
        replace(alert, starts=local(alert.starts), ends=local(alert.ends), issued=local(alert.issued))
        for alert in alerts
        if (alert.starts or now) < end and (alert.ends or max(alert.starts or now, now) + OPEN_ENDED) > start
    )
    return tuple(sorted(dict.fromkeys(found), key=rank))


def _warned_hours(alerts: Iterable[Alert], day: date, now: datetime) -> tuple[int, int] | None:
    """The hours of `day` that severe warnings span. One with no end is trusted for its first day only."""
    spans = []
    for alert in alerts:
        start = max(alert.starts or now, now)
        end = alert.ends or start.replace(hour=23, minute=59)
        if severity(alert.severity) in ("Severe", "Extreme") and start.date() <= day <= end.date():
            first = start.hour if start.date() == day else 0
            spans.append((first, end.hour + (end.minute > 0) if end.date() == day else 24))
    spans = [(first, last) for first, last in spans if first < last]
    return (min(first for first, _ in spans), max(last for _, last in spans)) if spans else None


def _unplaced(alert: Alert, leg: Leg) -> Note:
    def either(english: str | None, chinese: str | None) -> Note:
        return Note("part", english or "", chinese or english or "")

    return SAY.note(
        "warnings_unplaced",
        place=leg.place.short_name,
        source=either(alert.source, alert.source_zh),
        text=either(alert.headline or alert.event, alert.headline_zh or alert.event_zh),
        area=either(alert.area, alert.area_zh) if alert.area else SAY.note("unnamed_area"),
        issued=SAY.note("issued", time=at, date=day_in_short(at)) if (at := alert.issued) else "",
    )


def _cyclone(cyclone: Cyclone, leg: Leg, now: datetime) -> Note:
    first, last = (max(each, now).astimezone(now.tzinfo).date() for each in (cyclone.starts, cyclone.ends))
    when = SAY.note("day" if first == last else "days", first=day_in_short(first), last=day_in_short(last))
    key = f"cyclone_near.{cyclone.wind_kmh}" if cyclone.wind_kmh else "cyclone_near.passing"
    what = SAY.note(key, place=leg.place.short_name, when=when)
    return SAY.note("cyclone_near", name=cyclone.name, what=what)
