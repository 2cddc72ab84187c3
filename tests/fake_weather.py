"""A strict loopback server that plays the weather services, and every way they fail.

with FakeWeather() as fake:
    fake.set_day(place, date(2026, 6, 11), rain_mm=6, rain_hours=(16, 18))
    fake.fail("/v1/forecast", 503)
    service = WeatherService.from_env(fake.env | {"ADVISOR_CACHE_DIR": folder}, fake.clock)
"""

import gzip
import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock, Thread
from urllib.parse import parse_qsl, urlsplit

from advisor_tools.clock import Clock
from tests import fake_warnings
from tests import fake_weather_open_meteo as open_meteo
from tests import fake_weather_others as others
from tests.fake_weather_world import Refusal, Weather, World, point_of

FORECAST, ARCHIVE, AIR, SEARCH = "/v1/forecast", "/v1/archive", "/v1/air-quality", "/v1/search"
MARINE, ENSEMBLE = "/v1/marine", "/v1/ensemble"
WEIGHED = (FORECAST, ARCHIVE, AIR, MARINE, ENSEMBLE)
MET_NORWAY = "/weatherapi/locationforecast/2.0/complete"
WEATHERAPI, NWS = "/v1/forecast.json", "/alerts/active"
EVERYTHING = "*"
WEATHERAPI_KEY = others.WEATHERAPI_KEY
LAST_MODIFIED = "Wed, 10 Jun 2026 00:00:00 GMT"
LIMITS = {
    "minutely": "Minutely API request limit exceeded. Please try again in one minute.",
    "hourly": "Hourly API request limit exceeded. Please try again in the next hour.",
    "daily": "Daily API request limit exceeded. Please try again tomorrow.",
    "concurrent": "Too many concurrent requests",
}
FAULTS = (*LIMITS, *"timeout drip reset html cut_off late_error shape nulls oversized bomb bad_key".split())
WEDNESDAY = Clock(date(2026, 6, 10))


@dataclass(frozen=True)
class Request:
    path: str
    params: dict
    headers: dict  # names in lower case

    @property
    def weight(self):
        return open_meteo.weight(self.params) if self.path in WEIGHED else 0


class FakeWeather:
    def __init__(self, clock=WEDNESDAY):
        self.requests = []
        self.delay_s = 0
        self.most_at_once = 0
        self.weatherapi_days = 3  # the free plan
        self.met_lifetime_s = 1800
        self._world = World(clock)
        self.warnings = fake_warnings.Warnings(self._world)
        self._faults = {}
        self._at_once = 0
        self._lock = Lock()
        self._closing = Event()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self._server.socket.listen(128)
        Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def clock(self):
        return self._world.clock

    @clock.setter
    def clock(self, clock):
        self._world.clock = clock

    @property
    def url(self):
        return f"http://127.0.0.1:{self._server.server_port}"

    @property
    def env(self):
        """Add WEATHER_API_KEY=WEATHERAPI_KEY to bring in WeatherAPI.com."""
        names = ("OPEN_METEO", "MET_NO", "WEATHERAPI", "NWS", "WARNINGS")
        return {f"ADVISOR_{name}_URL": self.url for name in names} | {"ADVISOR_OFFLINE": "0"}

    def sent_to(self, path):
        return [request for request in self.requests if request.path == path]

    def set_day(self, place, date=None, **weather):
        """Changes those fields of `Weather`; later calls win. None is every place, or every day."""
        Weather(**weather)  # a misspelt field fails here, not in the server's thread
        self._world.changes.append((place and point_of(place), date, weather))

    def vary(self):
        """Seeded wet, dry, stormy and windy days everywhere, around each place's climate."""
        self._world.varied = True

    def add_alert(self, place, event, *, severity="Severe", starts=None, ends=None, status="Actual"):
        """An official warning; `starts` and `ends` are aware datetimes."""
        alert = {"event": event, "severity": severity, "headline": f"{event} in force", "status": status}
        alert |= {"onset": starts and starts.isoformat(), "ends": ends and ends.isoformat()}
        self._world.alerts.append((point_of(place), alert))

    def add_place(self, name, latitude, longitude, **fields):
        """A place for the geocoder, with any of its reply's fields; `alias` is a name that also finds it."""
        self._world.places.append({"name": name, "latitude": latitude, "longitude": longitude, **fields})

    def forget_zone(self, name):
        """Open-Meteo refuses that name, as a server with an old zone database does."""
        self._world.unknown_zones.add(name)

    def fail(self, path, fault=503, times=None):
        """`path` (or "*") fails until healed, or so many `times`.

        `fault` is a status, one of FAULTS, or a reply of (status, body) or (status, body, headers).
        """
        if isinstance(fault, str) and fault not in FAULTS:
            raise ValueError(f"no fault {fault!r}; there are {FAULTS}")
        self._faults[path] = [fault, times]

    def heal(self):
        self._faults.clear()

    def _receive(self, request):
        """Logs a request, holds it for `delay_s`, and gives the fault that it is to meet."""
        with self._lock:
            self.requests.append(request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        self._closing.wait(self.delay_s)
        with self._lock:
            self._at_once -= 1
            failing = self._faults.get(request.path) or self._faults.get(EVERYTHING)
            if not failing or failing[1] == 0:
                return None
            if failing[1]:
                failing[1] -= 1
            return failing[0]

    def _answer(self, request):
        path, params, headers = request.path, request.params, request.headers
        if path in WEIGHED:
            return open_meteo.weather(self._world, path.removeprefix("/v1/"), params)
        if path == SEARCH:
            return open_meteo.search(self._world, params)
        if path == MET_NORWAY:
            return others.met_norway(self._world, params, headers)
        if path == WEATHERAPI:
            return others.weatherapi(self._world, params, self.weatherapi_days)
        if path == NWS:
            return others.nws(self._world, params, headers)
        if self.warnings.serves(path):
            return self.warnings.answer(path, params)
        raise Refusal(404, {"error": True, "reason": "Not Found"})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(url.path, dict(parse_qsl(url.query)), headers)
        fault = self.server.fake._receive(request)
        with suppress(ConnectionError):  # the client is right to hang up on some of these
            try:
                self._misbehave(request, fault) if fault else self._behave(request)
            except Refusal as refusal:
                self._send(refusal.status, refusal.body)

    def _behave(self, request):
        fake = self.server.fake
        body = fake._answer(request)
        if request.path != MET_NORWAY:
            return self._send(200, body)
        sent = fake.clock.now("UTC").timestamp()
        headers = {"Last-Modified": LAST_MODIFIED, "Date": self.date_time_string(sent)}
        headers["Expires"] = self.date_time_string(sent + fake.met_lifetime_s)
        if request.headers.get("if-modified-since") == LAST_MODIFIED:
            return self._send(304, b"", headers)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return self._send(200, body, headers)
        return self._send(200, gzip.compress(_encode(body)), headers | {"Content-Encoding": "gzip"})

    def _misbehave(self, request, fault):
        fake = self.server.fake
        match fault:
            case tuple():
                self._send(*fault)
            case int():
                self._send(fault, {"error": True, "reason": "The service is overloaded"})
            case _ if fault in LIMITS:
                self._send(429, {"error": True, "reason": LIMITS[fault]})
            case "timeout":
                fake._closing.wait(60)
            case "drip":
                self._send(200, b"", {"Content-Length": "100000"})
                while not fake._closing.wait(0.02):
                    self.wfile.write(b" ")
            case "reset":
                self.connection.close()
            case "html":
                self._send(200, "<html><body>Log in to use the Wi-Fi</body></html>")
            case "cut_off":
                self._send(200, _encode(fake._answer(request))[:-20])
            case "late_error":
                self._send(200, _encode(fake._answer(request)) + b"Unexpected error while streaming data")
            case "shape":
                self._send(200, {"daily": [1], "hourly": 2, "properties": 3, "forecast": 4, "features": "no"})
            case "nulls":
                self._send(200, _nulled(fake._answer(request)))
            case "oversized":
                self._send(200, b" " * 9_000_000 + b"{}")
            case "bomb":
                self._send(200, gzip.compress(b" " * 9_000_000, 1), {"Content-Encoding": "gzip"})
            case "bad_key" if request.path == WEATHERAPI:
                raise others.weatherapi_error(401, 2006)
            case "bad_key" if "apikey" in request.params:
                raise open_meteo.refuse(f"The supplied API key {request.params['apikey']} is invalid.")
            case "bad_key":
                self._send(403, "Forbidden")

    def _send(self, status, body, headers=None):
        data = _encode(body)
        self.send_response_only(status)
        usual = {"Content-Type": "application/json", "Content-Length": str(len(data))}
        for name, value in (usual | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _encode(body):
    if isinstance(body, bytes):
        return body
    return (body if isinstance(body, str) else json.dumps(body)).encode()


def _nulled(value):
    if isinstance(value, dict):
        return {key: item if key == "utc_offset_seconds" else _nulled(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_nulled(item) for item in value]
    return value if isinstance(value, str) else None
