"""A forecast service's own alerts, for places where no official feed answers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

from advisor_tools.places.values import Place
from advisor_tools.plain import from_plain
from advisor_tools.weather.fetching.cache import CachePolicy
from advisor_tools.weather.fetching.endpoint import Endpoint
from advisor_tools.weather.values import Alert
from advisor_tools.weather.warnings.feed import FRESH_S, Fetch, Listing
from advisor_tools.weather.warnings.nws import Nws

_POLICY = CachePolicy[Any]("alerts", partial(from_plain, tuple[Alert, ...]), lambda _: FRESH_S, FRESH_S)


@dataclass(frozen=True)
class Borrowed:
    credit: str
    load: Callable[[Sequence[Place], float], Iterable[tuple[Alert, ...] | None]]
    forecasts: Endpoint[Place, Any]  # while that rests, so does this
    sample = Nws.sample

    @property
    def name(self) -> str:
        return self.forecasts.service

    @property
    def origin(self) -> str:
        return self.forecasts.origin

    def covers(self, place: Place) -> bool:
        return True

    def check(self, place: Place, now: datetime, fetch: Fetch) -> Listing:
        # An origin of its own gives it a lock of its own, so that the forecast never queues behind it.
        main = self.forecasts
        alerts = replace(main, origin=f"{main.origin} alerts", policy=_POLICY, load=self.load, main=main)
        return Listing(fetch.through(alerts, place))
