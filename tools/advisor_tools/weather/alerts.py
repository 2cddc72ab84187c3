"""Official warnings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from advisor_tools.places.values import Place
from advisor_tools.plain import from_plain
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import MINUTE_S, Cache, CachePolicy
from advisor_tools.weather.fetching.endpoint import Endpoint, Fault
from advisor_tools.weather.forecasts import place_key
from advisor_tools.weather.values import Alert

WARNING_DAYS = 8  # none is issued further ahead, so "none" would mislead
_SEVERE = ("severe", "extreme")  # the top two grades of the Common Alerting Protocol


@dataclass(frozen=True)
class WarningFeed:
    feed: Endpoint[Place, tuple[Alert, ...]]
    credit: str
    countries: frozenset[str] | None = None  # None: anywhere


@dataclass(frozen=True)
class Warnings:
    alerts: tuple[Alert, ...] | None = None  # None: not checked
    credit: str | None = None
    fault: Fault | None = None


def alert_feed(
    service: str,
    origin: str,
    load: Callable[[Sequence[Place], float], Iterable[tuple[Alert, ...] | None]],
    cache: Cache,
    offline: bool,
    main: Endpoint[Any, Any] | None = None,
) -> Endpoint[Place, tuple[Alert, ...]]:
    def decode(stored: Any) -> tuple[Alert, ...]:
        return tuple(from_plain(Alert, alert) for alert in stored)

    policy = CachePolicy(
        "alerts", decode, lambda _: 5 * MINUTE_S, 5 * MINUTE_S
    )  # an old all-clear is worthless
    return Endpoint(service, origin, policy, place_key, load, cache, offline, main, extra=True)


def warnings_at(
    places: Sequence[Place], feeds: Sequence[WarningFeed], budget: Budget
) -> dict[Place, Warnings]:
    """From the first feed that covers each place and answers."""
    found = dict.fromkeys(places, Warnings())
    for each in feeds:
        covered = [
            place
            for place, warnings in found.items()
            if warnings.alerts is None and (each.countries is None or place.country in each.countries)
        ]
        fetched = each.feed.get(covered, budget)
        for place in covered:
            alerts = fetched.fresh(place)
            found[place] = Warnings(fault=fetched.fault) if alerts is None else Warnings(alerts, each.credit)
    return found


def in_force(alerts: Iterable[Alert], start: datetime, end: datetime) -> tuple[Alert, ...]:
    """Those that overlap a stay, with their times on its clock."""

    def local(moment: datetime | None) -> datetime | None:
        return moment.astimezone(start.tzinfo) if moment else None

    return tuple(
        replace(alert, starts=local(alert.starts), ends=local(alert.ends))
        for alert in alerts
        if (alert.starts is None or alert.starts < end) and (alert.ends is None or alert.ends > start)
    )


def warned_hours(alerts: Iterable[Alert], day: date, now: datetime) -> tuple[int, int] | None:
    """The hours of `day` that severe warnings span. One with no end is trusted for its first day only."""
    spans = []
    for alert in alerts:
        start = max(alert.starts or now, now).astimezone(now.tzinfo)
        end = alert.ends.astimezone(now.tzinfo) if alert.ends else start.replace(hour=23, minute=59)
        if (alert.severity or "").lower() in _SEVERE and start.date() <= day <= end.date():
            first = start.hour if start.date() == day else 0
            spans.append((first, end.hour + (end.minute > 0) if end.date() == day else 24))
    spans = [(first, last) for first, last in spans if first < last]
    return (min(first for first, _ in spans), max(last for _, last in spans)) if spans else None
