"""100 users who ask at once about 100 cities, against one user's wait, on a service that takes 300 ms."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from tempfile import TemporaryDirectory
from threading import Barrier
from time import perf_counter
from typing import Any

from advisor import create_advisor
from advisor_tools import places
from advisor_tools.desk import Desk
from advisor_tools.weather import Leg, WeatherService
from tests.fake_weather import WEIGHED, FakeWeather, Request

USERS = 100
DELAY_S = 0.3
RUNS = 3
MAX_RATIO = 3
CALLS_A_MINUTE = 600
CENTRES = ("Wuhan", "Munich", "Chicago", "Bangkok", "Sao Paulo")

Ask = Callable[[str], object]


class QuickFake(FakeWeather):
    """Works each place's reply out once, so that the service's own computing is not timed as ours."""

    def __init__(self) -> None:
        FakeWeather.__init__(self)
        self._replies: dict[object, bytes] = {}

    def _answer(self, request: Request) -> Any:
        if request.path not in WEIGHED:
            return FakeWeather._answer(self, request)
        count, parts = request.params["latitude"].count(",") + 1, []
        names = [
            name for name in ("latitude", "longitude", "elevation", "timezone") if name in request.params
        ]
        for row in zip(*((request.params[name].split(",") * count)[:count] for name in names), strict=True):
            params = request.params | dict(zip(names, row, strict=True))
            key = request.path, row, params["hourly"]
            if key not in self._replies:
                self._replies[key] = json.dumps(
                    FakeWeather._answer(self, Request(request.path, params, {}))
                ).encode()
            parts.append(self._replies[key])
        return b"[%s]" % b",".join(parts)


def look_up(fake: FakeWeather, env: dict[str, str]) -> Ask:
    service = WeatherService.from_env(env, fake.clock)
    return lambda city: Desk(service).weather(city, "tomorrow")


def whole_answer(fake: FakeWeather, env: dict[str, str]) -> Ask:
    advisor = create_advisor(use_model=False, today=fake.clock.day, env=env)
    return lambda city: advisor.invoke({"input": f"Weather in {city} tomorrow", "session_id": city})[
        "answer"
    ].legs[0]


def crowd(
    fake: FakeWeather, build: Callable[[FakeWeather, dict[str, str]], Ask], cities: Sequence[str]
) -> tuple[float, int]:
    """The longest wait, and how many got a forecast, from an empty cache."""
    fake.requests.clear()
    start = Barrier(len(cities))
    with TemporaryDirectory() as folder, ThreadPoolExecutor(len(cities)) as pool:
        ask = build(fake, fake.env | {"ADVISOR_CACHE_DIR": folder})

        def user(city: str) -> tuple[float, bool]:
            start.wait()
            leg = ask(city)
            return perf_counter(), isinstance(leg, Leg) and leg.days[0].basis == "forecast"

        started = perf_counter()
        results = list(pool.map(user, cities))
    return max(end for end, _ in results) - started, sum(got for _, got in results)


def main() -> int:
    centres = [place for name in CENTRES if isinstance(place := places.find(name), places.Place)]
    towns = [town for centre in centres for town in places.nearby(centre, 900, USERS // len(CENTRES))]
    cities, met = [places.query(town) for town in towns], True
    print(f"{len(cities)} users; the median of {RUNS} runs, after one to warm up\n")
    print("              one user  slowest  ratio  forecasts  requests  weighted calls")
    with QuickFake() as fake:
        fake.delay_s = DELAY_S
        for name, build in (("look-up", look_up), ("whole answer", whole_answer)):
            _, *runs = ((crowd(fake, build, cities[:1]), crowd(fake, build, cities)) for _ in range(RUNS + 1))
            one_s, all_s = (median(run[side][0] for run in runs) for side in (0, 1))
            served, calls = min(run[1][1] for run in runs), sum(request.weight for request in fake.requests)
            requests = sum(request.path in WEIGHED for request in fake.requests)
            waits = f"{one_s:6.2f} s  {all_s:5.2f} s  {all_s / one_s:5.1f}"
            print(f"{name:12}  {waits}  {served:9}  {requests:8}  {calls:14.0f}")
            met &= served == len(cities) and all_s <= MAX_RATIO * one_s and calls <= CALLS_A_MINUTE
    print(f"\nGoal: all have a forecast within {MAX_RATIO} times one user's wait, in {CALLS_A_MINUTE} calls")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
