"""Weather as values: metric, on the destination's wall clock, with None for what is unknown."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, Literal, cast

from advisor_tools.notes import Language, Note
from advisor_tools.places.values import Place
from advisor_tools.plain import to_plain
from advisor_tools.views import View

if TYPE_CHECKING:
    from pandas import DataFrame

Basis = Literal["forecast", "typical", "past"]
Sky = Literal[
    "clear",
    "partly_cloudy",
    "overcast",
    "fog",
    "drizzle",
    "rain",
    "heavy_rain",
    "freezing_rain",
    "snow",
    "heavy_snow",
    "thunder",
    "haze",
    "smoke",
    "dust",
]
Want = Literal["sea", "snow", "ensemble", "warnings"]  # what a question calls for, and will wait for
FORECAST_DAYS = 16


@dataclass(frozen=True)
class Hour:
    """Rain, snow, their chance, gusts and UV cover the hour that starts at `time`."""

    time: datetime  # naive, the destination's wall clock
    temperature_c: float | None = None
    feels_like_c: float | None = None
    precipitation_mm: float | None = None
    precipitation_chance_pct: float | None = None
    snowfall_cm: float | None = None
    wind_kmh: float | None = None
    gust_kmh: float | None = None
    humidity_pct: float | None = None
    cloud_pct: float | None = None
    uv_index: float | None = None
    sky: Sky | None = None
    us_aqi: float | None = None


@dataclass(frozen=True)
class Spell:
    """Unbroken hours of rain, snow, thunder, fog, haze, smoke or dust; `end_hour` is excluded."""

    sky: Sky
    start_hour: int
    end_hour: int


@dataclass(frozen=True)
class Typical:
    """How a typical day was estimated, and how far real days stray from it."""

    first_year: int
    last_year: int
    wet_day_share: float | None  # 0 to 1: days with 1 mm or more
    high_range_c: tuple[float, float] | None = None  # where most years' highs fell
    low_range_c: tuple[float, float] | None = None
    estimated: bool = False  # from the bundled monthly climate, not from daily records


@dataclass(frozen=True)
class Ensemble:
    """How far the runs of an ensemble forecast agree about a day."""

    runs: int
    dry_runs: int  # with under 1 mm
    high_range_c: tuple[float, float] | None = None  # where the middle four fifths of the runs fall
    low_range_c: tuple[float, float] | None = None


@dataclass(frozen=True)
class Day:
    date: date
    basis: Basis
    source: str
    fetched_at: datetime | None = None  # aware; None for the bundled climate
    high_c: float | None = None
    low_c: float | None = None
    precipitation_mm: float | None = None  # on a typical day, the mean
    precipitation_chance_pct: float | None = None  # of the likeliest hour; never on a typical day
    snowfall_cm: float | None = None
    feels_high_c: float | None = None
    feels_low_c: float | None = None
    wind_kmh: float | None = None
    gust_kmh: float | None = None
    humidity_pct: float | None = None
    uv_index: float | None = None
    us_aqi: float | None = None  # the day's worst hour
    sky: Sky | None = None  # of the daytime hours; never on a typical day
    sunrise: datetime | None = None  # naive wall clock; None in polar day and night
    sunset: datetime | None = None
    polar: Literal["day", "night"] | None = None
    uncertain: bool = False  # a forecast more than a week ahead
    spells: tuple[Spell, ...] = ()
    warned_hours: tuple[int, int] | None = None  # under a severe official warning; the end is excluded
    typical: Typical | None = None
    hours: tuple[Hour, ...] = field(default=(), repr=False)
    china_aqi: float | None = None  # the daily index of HJ 633, for places in China
    sea_temperature_c: float | None = None
    wave_height_m: float | None = None  # the day's highest significant wave height
    snow_depth_cm: float | None = None
    freezing_level_m: float | None = None  # the day's highest, above the sea
    ensemble: Ensemble | None = None


@dataclass(frozen=True)
class Alert:
    """An official warning, in its issuer's words."""

    event: str
    severity: str | None
    headline: str | None
    source: str
    starts: datetime | None = None  # aware
    ends: datetime | None = None
    area: str | None = None  # as the issuer names it
    issued: datetime | None = None
    event_zh: str | None = None  # these four only where the feed has Chinese too
    headline_zh: str | None = None
    area_zh: str | None = None
    source_zh: str | None = None

    def worded(self, part: str, language: Language) -> str:
        return (language == "zh" and getattr(self, f"{part}_zh")) or getattr(self, part) or ""


@dataclass(frozen=True)
class Leg:
    """One place over a range of days, with one row for every day."""

    place: Place
    start: date
    end: date
    days: tuple[Day, ...]
    current: Hour | None = None  # only when the range holds today
    alerts: tuple[Alert, ...] | None = None  # None: no feed was checked, which is not "no warnings"
    notes: tuple[Note, ...] = ()
    credits: tuple[str, ...] = ()  # each source's name and link, to be shown with its data

    def to_dict(self) -> dict[str, Any]:
        return {
            "place": self.place.to_dict(),
            "start": str(self.start),
            "end": str(self.end),
            "days": to_plain(self.days),
            "current": to_plain(self.current),
            "alerts": to_plain(self.alerts),
            "notes": [note.en for note in self.notes],
            "credits": list(self.credits),
        }

    def to_frame(self) -> "DataFrame":
        """One row a day. Needs the `pandas` extra."""
        return cast("DataFrame", View.FRAME.of([self]))

    def _repr_html_(self) -> str:
        return str(View.LEG_HTML.of(self))

    def __str__(self) -> str:
        return str(View.LEG_TEXT.of(self))
