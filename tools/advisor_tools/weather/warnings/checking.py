"""Asking the feeds beside the forecast, so that a slow one costs it a short grace at most."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from threading import Event
from time import monotonic
from typing import Any

from advisor_tools.clock import Clock
from advisor_tools.dates.values import DateRange
from advisor_tools.places.values import Place
from advisor_tools.threads import in_background
from advisor_tools.weather.fetching.budget import Budget
from advisor_tools.weather.fetching.cache import Cache
from advisor_tools.weather.fetching.endpoint import Endpoint
from advisor_tools.weather.fetching.http import Http
from advisor_tools.weather.source import Fault
from advisor_tools.weather.values import Leg
from advisor_tools.weather.warnings.eccc import Eccc
from advisor_tools.weather.warnings.feed import SAY, Feed, Fetch, Unchecked
from advisor_tools.weather.warnings.gdacs import Gdacs
from advisor_tools.weather.warnings.hko import Hko
from advisor_tools.weather.warnings.meteoalarm import MeteoAlarm
from advisor_tools.weather.warnings.nws import Nws
from advisor_tools.weather.warnings.reports import Report, with_cyclones, with_warnings
from advisor_tools.weather.warnings.swic import Swic

WARNING_DAYS = 8  # none is issued further ahead, so "none" would mislead
PATIENCE = 8  # times a question's wait, for a late feed to fill the cache: Germany's can take 30 s
MOST_JOBS = 8  # of one kind, while one of them is overdue
_CYCLONES = "cyclones"


def keyless_feeds(origin: str | None = None) -> list[Feed]:
    """The five that share ADVISOR_WARNINGS_URL, at that origin or each at its own."""
    return [kind(origin) if origin else kind() for kind in (Swic, Hko, MeteoAlarm, Eccc, Gdacs)]


@dataclass
class _Job:
    """One country's warnings, or every place's cyclones."""

    reports: dict[Place, Report]  # a time-out until each arrives
    done: Event = field(default_factory=Event)


class Warnings:
    """For each place, the first of `feeds` that covers it and answers is used."""

    def __init__(
        self, feeds: Sequence[Feed], http: Http, cache: Cache, clock: Clock, offline: bool, wait_s: float
    ) -> None:
        self._official = [feed for feed in feeds if not isinstance(feed, Gdacs)]
        self._cyclones: list[Feed] = [feed for feed in feeds if isinstance(feed, Gdacs)]
        self._http, self._cache, self._clock = http, cache, clock
        self._offline, self._wait_s = offline, wait_s
        self._overdue: dict[str | None, _Job] = {}
        self._running: dict[str | None, list[_Job]] = {}

    def start(self, stays: Iterable[tuple[Place, DateRange]]) -> "Pending":
        """Returns at once."""
        places = dict.fromkeys(place for place, dates in stays if _is_soon(place, dates, self._clock))
        groups: dict[str | None, list[Place]] = {}
        no_feed = set()
        for place in places:
            if _covering(self._official, place):
                groups.setdefault(place.country, []).append(place)
            elif self._official and not self._offline:
                known: list[Feed] = [Swic(), Hko(), MeteoAlarm(), Eccc(), Nws()]
                no_feed |= set() if _covering(known, place) else {place}
            if _covering(self._cyclones, place):
                groups.setdefault(_CYCLONES, []).append(place)
        jobs = {group: self._job(group, members) for group, members in groups.items()}
        return Pending(jobs, no_feed, self._overdue, self._clock)

    def check(self, timeout_s: float) -> list[tuple[str, Fault | None]]:
        """Tries each feed's first request for real."""

        def probe(endpoint: Endpoint[Any, Any], item: Any) -> None:
            raise Unchecked(endpoint.probe(item, timeout_s))

        feeds = self._official + self._cyclones
        with ThreadPoolExecutor(len(feeds) or 1) as pool:
            return list(pool.map(lambda feed: (feed.name, self._ask(feed, feed.sample, probe).fault), feeds))

    def _job(self, group: str | None, places: Sequence[Place]) -> _Job:
        feeds = self._cyclones if group == _CYCLONES else self._official
        late = {place: Fault(_covering(feeds, place)[0].name, "timeout") for place in places}
        job = _Job({place: Report(fault=None if self._offline else late[place]) for place in places})
        running = self._running[group] = [
            each for each in self._running.get(group, []) if not each.done.is_set()
        ]
        if len(running) >= MOST_JOBS and any(each is self._overdue.get(group) for each in running):
            self._run(job, feeds, 0)  # the cache alone: a hung feed must not gather threads
        else:
            running.append(job)
            in_background(lambda: self._run(job, feeds, self._wait_s * PATIENCE))
        return job

    def _run(self, job: _Job, feeds: Sequence[Feed], at_most_s: float) -> None:
        budget = Budget(self._wait_s * PATIENCE, at_most_s)
        faults: dict[object, Fault | None] = {}

        def through(endpoint: Endpoint[Any, Any], item: Any) -> Any:
            """What has failed for one place is not asked again for the next."""
            failed = [faults[key] for key in (endpoint.origin, (endpoint.origin, item)) if key in faults]
            fetched = endpoint.cached([item]) if failed else endpoint.get([item], budget)
            if (value := fetched.fresh(item)) is not None:
                return value
            fault = failed[0] if failed else fetched.fault
            only_this = fault and fault.cause in ("refused", "garbled")
            faults[(endpoint.origin, item) if only_this else endpoint.origin] = fault
            raise Unchecked(fault)

        for place in list(job.reports):
            for count, feed in enumerate(_covering(feeds, place)):
                report = self._ask(feed, place, through)
                if report.listing or count == 0:
                    job.reports[place] = report
                if report.listing:
                    break
        job.done.set()

    def _ask(self, feed: Feed, place: Place, through: Callable[[Endpoint[Any, Any], Any], Any]) -> Report:
        fetch = Fetch(feed, self._http, self._cache, self._offline, through)
        try:
            return Report(feed.check(place, self._clock.now(place.timezone), fetch), feed.credit)
        except Unchecked as failure:
            return Report(fault=failure.fault)
        except Exception:  # nobody may be waiting to hear of it, and the forecast must stand
            logging.getLogger(__name__).exception("Reading %s failed", feed.name)
            return Report(fault=Fault(feed.name, "garbled"))


@dataclass(frozen=True)
class Pending:
    jobs: Mapping[str | None, _Job]
    no_feed: set[Place]
    overdue: dict[str | None, _Job]  # the last of each kind that a question gave up on
    clock: Clock
    started: float = field(default_factory=monotonic)

    def onto(self, legs: Iterable[Leg], budget: Budget, patient: bool = False) -> list[Leg]:
        """The legs with what has arrived after a grace or, if `patient`, within the rest of the budget."""
        since, left_s = monotonic(), budget.left_s
        if not patient:  # the feeds have been running all along, and that counts towards their grace
            left_s = min(left_s, self.started + budget.fair_wait_s - since)
        with budget.waiting():
            for group, job in self.jobs.items():
                # A feed that still owes an earlier question its reply is not waited for again.
                stuck = group in self.overdue and not self.overdue[group].done.is_set()
                grace_s = min(left_s, budget.fair_wait_s / 10) if stuck and not patient else left_s
                if not job.done.wait(max(0, since + grace_s - monotonic())):
                    self.overdue[group] = job
        return [self._completed(leg) if _is_soon(leg.place, leg, self.clock) else leg for leg in legs]

    def _completed(self, leg: Leg) -> Leg:
        now = self.clock.now(leg.place.timezone)
        for group, add in ((leg.place.country, with_warnings), (_CYCLONES, with_cyclones)):
            if group in self.jobs and (report := self.jobs[group].reports.get(leg.place)):
                leg = add(leg, report, now)
        if leg.place in self.no_feed:
            leg = replace(leg, notes=(*leg.notes, SAY.note("warnings_no_feed", place=leg.place.short_name)))
        return leg


def _covering(feeds: Iterable[Feed], place: Place) -> list[Feed]:
    return [feed for feed in feeds if feed.covers(place)]


def _is_soon(place: Place, dates: DateRange | Leg, clock: Clock) -> bool:
    today = clock.today(place.timezone)
    return dates.end >= today and (dates.start - today).days < WARNING_DAYS
