"""Europe: MeteoAlarm, one list for each country's national service."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from advisor_tools.places.values import Place
from advisor_tools.units import M_PER_FOOT
from advisor_tools.weather.fetching.figures import listed, number, words
from advisor_tools.weather.fetching.http import Reply
from advisor_tools.weather.values import Alert
from advisor_tools.weather.warnings.european_regions import name_key, regions_around
from advisor_tools.weather.warnings.feed import (
    SAY,
    Document,
    Fetch,
    Listing,
    Where,
    moment,
    severity,
    some_of,
    sorted_out,
    surest,
)
from advisor_tools.weather.warnings.outlines import Ring, km_outside, ring_of

COUNTRIES = dict(
    pair.split(":")
    for pair in """AD:andorra AT:austria BA:bosnia-herzegovina BE:belgium BG:bulgaria CH:switzerland CY:cyprus
    CZ:czechia DE:germany DK:denmark EE:estonia ES:spain FI:finland FR:france GB:united-kingdom GR:greece
    HR:croatia HU:hungary IE:ireland IL:israel IS:iceland IT:italy LT:lithuania LU:luxembourg LV:latvia
    MD:moldova ME:montenegro MK:republic-of-north-macedonia MT:malta NL:netherlands NO:norway PL:poland
    PT:portugal RO:romania RS:serbia SE:sweden SI:slovenia SK:slovakia UA:ukraine""".split()
)
COAST_KM = 5  # a coastal warning is drawn on the water, and meant for the shore
EDGE_KM = 1
_LEVELS = {"2": "Moderate", "3": "Severe", "4": "Extreme"}
_GREEN, _COASTAL = "1", "7"


@dataclass(frozen=True)
class _Area:
    name: str | None
    codes: tuple[str, ...]  # EMMA_ID only: a NUTS code can be spelt like another region's
    rings: tuple[Ring, ...]
    above_m: float
    below_m: float | None


@dataclass(frozen=True)
class _Warning:
    alert: Alert
    coastal: bool
    areas: tuple[_Area, ...]


@dataclass(frozen=True)
class MeteoAlarm:
    origin: str = field(default="https://feeds.meteoalarm.org", repr=False)
    name = "MeteoAlarm"
    credit = "EUMETNET – MeteoAlarm, CC BY 4.0 (https://www.meteoalarm.org/)"
    sample = Place("Luxembourg", None, "LU", 49.6098, 6.1327, 300, "Europe/Luxembourg")

    def covers(self, place: Place) -> bool:
        return place.country in COUNTRIES

    def check(self, place: Place, now: datetime, fetch: Fetch) -> Listing:
        placed: list[tuple[Alert, Where]] = []
        for each in fetch(_WARNINGS, f"/api/v1/warnings/feeds-{COUNTRIES[place.country or '']}"):
            if each.alert.ends and each.alert.ends <= now:
                continue
            answers = [(area.name, _where(area, each.coastal, place)) for area in each.areas]
            where = surest([answer for _, answer in answers])
            names = dict.fromkeys(name for name, answer in answers if name and answer == where)
            placed.append((replace(each.alert, area=some_of(list(names))), where))
        return sorted_out(placed, terms=SAY.note("warnings_terms"))


def _where(area: _Area, coastal: bool, place: Place) -> Where:
    where = _on_the_map(area, coastal, place)
    if where != "here" or place.elevation_m is None:
        return "maybe" if where == "here" and area.above_m else where
    too_low = area.above_m and place.elevation_m < area.above_m
    return "elsewhere" if too_low or (area.below_m and place.elevation_m > area.below_m) else "here"


def _on_the_map(area: _Area, coastal: bool, place: Place) -> Where:
    if area.rings:
        away = min(km_outside(place, [ring]) for ring in area.rings)
        return "here" if away <= coastal * COAST_KM else "maybe" if away <= EDGE_KM else "elsewhere"
    regions, name = regions_around(place), name_key(area.name or "")
    meant = [each for each in regions if each.code in area.codes]
    if not meant or len(meant) < len(area.codes):  # other codes, or newer ones than the outlines have
        meant += [each for each in regions if each.name_key == name]
    if not meant or not any(each.holds_place for each in regions):
        return "here" if name and name in (name_key(place.name), name_key(place.region or "")) else "maybe"
    offshore = any(each.at_sea and each.km_away is not None and each.km_away <= COAST_KM for each in meant)
    return "here" if any(each.holds_place for each in meant) or (coastal and offshore) else "elsewhere"


def _read(reply: Reply) -> tuple[_Warning, ...]:
    messages = [each["alert"] for each in listed(reply.json()["warnings"])]
    messages = [each for each in messages if each["status"] == "Actual"]
    # Before the green ones go: a green update ends the warning that it refers to.
    replaced = {part for each in messages for part in (each.get("references") or "").split(",")[1::2]}
    live = [each for each in messages if each["identifier"] not in replaced and each["msgType"] != "Cancel"]
    return tuple(warning for message in live for warning in _warnings(message))


def _warnings(message: Any) -> Iterator[_Warning]:
    infos = listed(message["info"])
    languages = [str(info.get("language")) for info in infos]
    chosen = min(languages, key=lambda language: not language.lower().startswith("en"), default=None)
    for info in (info for info in infos if str(info.get("language")) == chosen):
        values = {
            p["valueName"]: str(p.get("value")).split(";")[0].strip() for p in info.get("parameter") or ()
        }
        level = values.get("awareness_level", "")
        if level == _GREEN or "AllClear" in (info.get("responseType") or ()):
            continue
        alert = Alert(
            event=words(info.get("event")) or "Warning",
            severity=_LEVELS.get(level) or severity(info.get("severity")),
            headline=words(info.get("headline")),
            source=words(info.get("senderName")) or "EUMETNET – MeteoAlarm",
            starts=moment(info.get("onset") or info.get("effective")),
            ends=moment(info.get("expires")),
            issued=moment(message.get("sent")),
        )
        areas = tuple(map(_area, listed(info.get("area") or [])))
        yield _Warning(alert, values.get("awareness_type") == _COASTAL, areas)


def _area(area: Any) -> _Area:
    codes = tuple(str(each["value"]) for each in area.get("geocode") or () if each["valueName"] == "EMMA_ID")
    polygons = listed(area.get("polygon") or [])
    rings = tuple(
        ring_of(pair.split(",")[::-1] for pair in text.split()) for text in polygons if text.strip()
    )
    above, below = ((number(area.get(key), 0, 30_000) or 0) * M_PER_FOOT for key in ("altitude", "ceiling"))
    # Without a ceiling an altitude is no floor, and Germany's usual ceiling only means "all the way up".
    band = (round(above), round(below) if below < 2999 else None) if below else (0, None)
    return _Area(words(area.get("areaDesc")), codes, rings, *band)


_WARNINGS = Document("meteoalarm", tuple[_Warning, ...], _read)
