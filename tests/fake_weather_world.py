"""The made-up weather behind the fake server: mild and dry, unless a test says otherwise."""

import random
from dataclasses import dataclass, replace
from datetime import datetime, time

from advisor_tools.advice.sky import sun_time
from advisor_tools.places import nearest
from advisor_tools.weather.bundled import typical_day

# The share of the way from the low to the high, by hour: coldest at 05:00, warmest at 15:00.
WARMTH = (0.25, 0.2, 0.15, 0.1, 0.05, 0, 0.05, 0.15, 0.3, 0.45, 0.6, 0.7)
WARMTH += (0.8, 0.9, 0.95, 1, 0.95, 0.85, 0.75, 0.6, 0.5, 0.4, 0.35, 0.3)


@dataclass(frozen=True)
class Weather:
    """One day. Pairs of hours are on the wall clock, with the end excluded."""

    high: float = 24
    low: float = 16
    feels_high: float | None = None  # as the temperature, if not given
    feels_low: float | None = None
    rain_mm: float | None = None  # 2 mm an hour if only hours are given
    rain_hours: tuple[int, int] | None = None  # 09:00 to 17:00 if only an amount is given
    thunder_hours: tuple[int, int] | None = None
    fog_hours: tuple[int, int] | None = None
    snow_cm: float = 0
    chance: float | None = None  # 80% in wet hours and 5% in dry ones, if not given
    wind: float = 10
    gust: float | None = None
    uv: float = 4
    aqi: float = 30
    cloud: float = 20
    humidity: float = 55
    murk: str | None = None  # "haze", "smoke" or "dust", which only WeatherAPI.com reports
    pm2_5: float | None = None  # µg/m³; 0.45 times `aqi`, if not given
    ozone: float = 40
    sea_c: float | None = 22  # None: inland
    waves_m: float = 0.6
    snow_depth_cm: float = 0
    freezing_level_m: float = 3500
    wet_runs: int | None = None  # of the ensemble's 51; all or none, if not given
    polar: str | None = None  # "day" or "night"
    missing: bool = False  # nulls in place of every figure

    def at(self, hour):
        """The hour that starts then, under Open-Meteo's names."""
        wet_hours = self.rain_hours or self.thunder_hours or (9, 17)
        length = wet_hours[1] - wet_hours[0]
        total = self.rain_mm
        if total is None:
            total = self.snow_cm / 0.7 or (2 * length if self.rain_hours or self.thunder_hours else 0)
        wet = bool(total) and _within(hour, wet_hours)
        rain = total / length if wet else 0
        feels_high = self.high if self.feels_high is None else self.feels_high
        feels_low = self.low if self.feels_low is None else self.feels_low
        values = {
            "temperature_2m": round(self.low + (self.high - self.low) * WARMTH[hour], 1),
            "apparent_temperature": round(feels_low + (feels_high - feels_low) * WARMTH[hour], 1),
            "relative_humidity_2m": self.humidity,
            "precipitation": round(rain, 3),
            "precipitation_probability": (80 if wet else 5) if self.chance is None else self.chance,
            "snowfall": round(self.snow_cm / length, 3) if wet else 0,
            "weather_code": self._code(hour, rain),
            "cloud_cover": 100 if wet else self.cloud,
            "wind_speed_10m": self.wind,
            "wind_gusts_10m": self.wind * 1.5 if self.gust is None else self.gust,
            "uv_index": round(self.uv * max(0, 1 - abs(hour - 13) / 7), 2),
            "us_aqi": round(self.aqi * (0.5 + WARMTH[hour] / 2)),
            "pm2_5": self.aqi * 0.45 if self.pm2_5 is None else self.pm2_5,
            "ozone": self.ozone,
            "pm10": 20,
            "nitrogen_dioxide": 10,
            "sulphur_dioxide": 5,
            "carbon_monoxide": 300,
            "sea_surface_temperature": self.sea_c,
            "wave_height": None if self.sea_c is None else self.waves_m,
            "snow_depth": self.snow_depth_cm / 100,
            "freezing_level_height": self.freezing_level_m,
            "murk": self.murk,
        }
        return dict.fromkeys(values) if self.missing else values

    def _code(self, hour, rain):
        if _within(hour, self.thunder_hours):
            return 95
        if rain and self.snow_cm:
            return 75 if self.snow_cm >= 10 else 73
        if rain:
            return 65 if rain >= 7.6 else 61 if rain >= 1.3 else 53
        if _within(hour, self.fog_hours):
            return 45
        return 1 if self.cloud < 50 else 2 if self.cloud < 80 else 3


def _within(hour, hours):
    return bool(hours) and hours[0] <= hour < hours[1]


def point_of(place):
    """A Place or a (latitude, longitude) pair, as the pair."""
    return place if isinstance(place, tuple) else (place.latitude, place.longitude)


def is_near(one, other):
    return abs(one[0] - other[0]) < 0.02 and abs(one[1] - other[1]) < 0.02


class World:
    def __init__(self, clock):
        self.clock = clock
        self.changes = []
        self.varied = False
        self.alerts = []
        self.places = []
        self.unknown_zones = set()

    def spot(self, point, zone=None):
        if zone is None:
            zone = nearest(*point).timezone
        changes = [(day, change) for at, day, change in self.changes if at is None or is_near(at, point)]
        return Spot(self.clock.now(zone), changes, nearest(*point) if self.varied else None)

    def alerts_at(self, point):
        return [alert for at, alert in self.alerts if is_near(at, point)]


class Spot:
    """The weather at one point."""

    def __init__(self, now, changes, varied_around=None):
        self._varied_around = varied_around
        self.now = now
        self._changes = changes
        self._days = {}

    def day(self, day):
        if day not in self._days:
            weather = varied_day(self._varied_around, day) if self._varied_around else Weather()
            for when, change in self._changes:
                if when in (None, day):
                    weather = replace(weather, **change)
            self._days[day] = weather
        return self._days[day]

    def sun(self, day, event):
        """The place's own sunrise or sunset when the weather is varied, and else a fixed one."""
        real = self._varied_around and sun_time(self._varied_around, day, event)
        fixed = datetime.combine(day, time(5, 30) if event == "sunrise" else time(19, 30))
        return (real or fixed).replace(tzinfo=self.now.tzinfo)

    def hour(self, moment: datetime):
        """The hour that starts at an aware moment."""
        wall = moment.astimezone(self.now.tzinfo)
        return self.day(wall.date()).at(wall.hour)


class Refusal(Exception):
    """An error reply."""

    def __init__(self, status, body):
        self.status = status
        self.body = body


def varied_day(place, day):
    usual, draw = typical_day(place, day), random.Random(f"{place} {day}")
    warmer, start = draw.uniform(-4, 4), draw.randrange(5, 17)
    low = round(usual.low_c + warmer / 2, 1)
    high = max(round(usual.high_c + warmer, 1), low + 1)
    wind, cloud = draw.choice((6, 10, 14, 18, 24, 38)), draw.choice((10, 30, 60, 90))
    dry = Weather(high, low, wind=wind, cloud=cloud, uv=max(1, round(high / 3.5)), aqi=draw.randint(20, 110))
    if draw.random() > max(usual.typical.wet_day_share, 0.15):
        return dry
    hours, amount = (start, start + draw.randint(2, 7)), draw.choice((2, 4, 7, 12, 28))
    thunder = hours if high > 24 and draw.random() < 0.3 else None
    return replace(
        dry, rain_hours=hours, rain_mm=amount, snow_cm=amount * 0.7 * (high < 1), thunder_hours=thunder
    )
