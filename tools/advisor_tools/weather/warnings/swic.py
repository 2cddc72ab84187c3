"""Mainland China: the CMA's warnings, from the WMO's worldwide list and one CAP file a warning."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from advisor_tools.places.values import Place
from advisor_tools.weather.fetching.cache import DAY_S
from advisor_tools.weather.fetching.figures import listed, words
from advisor_tools.weather.fetching.http import Reply
from advisor_tools.weather.values import Alert
from advisor_tools.weather.warnings.chinese_divisions import Whereabouts, whereabouts
from advisor_tools.weather.warnings.feed import (
    SAY,
    SEVERITIES,
    Document,
    Fetch,
    Listing,
    Unchecked,
    Where,
    moment,
    rank,
    severity,
    some_of,
    sorted_out,
    surest,
)

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

STALE_AFTER = timedelta(hours=2)  # it usually runs under twenty minutes behind
MOST_FILES = 20  # for one place; any more are shown as the list has them
_CHINA, _CMA = "001", "China Meteorological Administration"
_DIVISION = re.compile("[0-9]{6}")
_FILE = re.compile(r"(?:[\w-]+/)*[\w-]+\.xml", re.ASCII)


@dataclass(frozen=True)
class _Item:
    office: str | None  # the issuer's division, which holds whatever it warns
    file: str | None
    alert: Alert


@dataclass(frozen=True)
class _List:
    updated: datetime | None
    items: tuple[_Item, ...]


@dataclass(frozen=True)
class _Area:
    code: str
    name: str | None
    name_zh: str | None


@dataclass(frozen=True)
class _Message:
    alert: Alert
    areas: tuple[_Area, ...]
    actual: bool
    lifts: bool


@dataclass(frozen=True)
class Swic:
    origin: str = field(default="https://severeweather.wmo.int", repr=False)
    name = "WMO SWIC"
    credit = f"{_CMA}, through WMO SWIC (https://severeweather.wmo.int/)"
    sample = Place("Beijing", "Beijing", "CN", 39.9075, 116.3972, 49, "Asia/Shanghai")

    def covers(self, place: Place) -> bool:
        return place.country == "CN"

    def check(self, place: Place, now: datetime, fetch: Fetch) -> Listing:
        found, around = fetch(_LIST, "/json/wmo_all.json"), whereabouts(place)
        items = [item for item in found.items if not item.office or around.within(item.office) != "elsewhere"]
        items = [item for item in items if item.alert.ends is None or item.alert.ends > now]
        messages = []
        for count, item in enumerate(sorted(items, key=lambda item: rank(item.alert))):
            # Without its file, only a county's office tells what it has warned.
            county = item.office and not item.office.endswith("00")
            areas = (_Area(item.office or "", item.alert.area, None),) if county else ()
            message = _Message(item.alert, areas, actual=True, lifts=_lifts(item.alert))
            if item.file and count < MOST_FILES:
                with suppress(Unchecked):
                    message = fetch(_MESSAGE, "/v2/cap-alerts/", item.file)
            messages.append(message)
        newest = {
            (each.alert.event.lower(), each.areas or each.alert.area): each
            for each in sorted(messages, key=lambda each: each.alert.issued or now)
            if each.actual
        }
        stale = found.updated is None or now - found.updated > STALE_AFTER
        doubt = SAY.note("warnings_unavailable.stale") if stale else None
        return sorted_out([_placed(each, around) for each in newest.values() if not each.lifts], doubt=doubt)


def _placed(message: _Message, around: Whereabouts) -> tuple[Alert, Where]:
    alert = message.alert
    answers = {a: around.within(a.code, f"{a.name_zh} {alert.source_zh}") for a in message.areas}
    where = surest(list(answers.values()))
    if areas := [area for area, answer in answers.items() if answer == where]:
        names = some_of([area.name for area in areas if area.name])
        alert = replace(alert, area=names, area_zh=some_of([a.name_zh for a in areas if a.name_zh], "、"))
    return alert, where


def _lifts(alert: Alert) -> bool:
    return bool(
        re.search(r"解除|\b(?:lift|cancel)", alert.headline_zh or alert.headline or "", re.IGNORECASE)
    )


def _read_list(reply: Reply) -> _List:
    body = reply.json()
    items = tuple(_item(row) for row in listed(body["items"]) if row["mid"] == _CHINA)
    return _List(moment(body["lastUpdated"]), items)


def _item(row: Any) -> _Item:
    alert = Alert(
        event=words(row["event"]) or "Warning",
        severity=dict(zip("1234", SEVERITIES, strict=True)).get(str(row.get("s"))),
        headline=words(row.get("headline")),
        source=_CMA,
        starts=moment(row.get("effective")),
        ends=moment(row.get("expires")),
        area=words(row.get("areaDesc")),
        issued=moment(row.get("sent")),
        source_zh="中国气象局",
    )
    office, file = _DIVISION.match(row["id"]), _FILE.fullmatch(row.get("url") or row.get("capURL") or "")
    return _Item(office[0] if office else None, file[0] if file else None, alert)


def _read_message(reply: Reply) -> _Message:
    from defusedxml.ElementTree import ParseError, fromstring

    try:
        root = fromstring(reply.body, forbid_dtd=True)
    except ParseError as error:
        raise ValueError("not XML") from error
    infos = {(_text(info, "language") or "en")[:2]: info for info in root.findall("{*}info")}
    chinese = infos.get("zh")
    info = infos.get("en", chinese)
    actual, cancels = _text(root, "status") == "Actual", _text(root, "msgType") == "Cancel"
    if not root.tag.endswith("alert") or (info is None and not cancels):
        raise ValueError("not a warning")
    headline_zh = _text(chinese, "headline")
    office_zh = re.match(r"\w+?气象[台局站]", headline_zh or "")
    alert = Alert(
        event=_text(info, "event") or "Warning",
        severity=severity(_text(info, "severity")),
        headline=_text(info, "headline"),
        source=(_text(root, "sender") or _CMA).replace("_", " "),  # `senderName` can be a person's
        starts=moment(_text(info, "onset") or _text(info, "effective")),
        ends=moment(_text(info, "expires")),
        area=_text(info, "area/{*}areaDesc"),
        issued=moment(_text(root, "sent")),
        event_zh=_text(chinese, "event"),
        headline_zh=headline_zh,
        area_zh=_text(chinese, "area/{*}areaDesc"),
        source_zh=office_zh[0] if office_zh else "中国气象局",
    )
    names, names_zh = _area_names(info), _area_names(chinese)
    areas = tuple(_Area(code[:6], names.get(code), names_zh.get(code)) for code in names | names_zh)
    return _Message(alert, areas, actual, cancels or _lifts(alert))


def _area_names(info: "Element | None") -> dict[str, str | None]:
    return {
        code: _text(area, "areaDesc")
        for area in ([] if info is None else info.findall("{*}area"))
        for geocode in area.findall("{*}geocode")
        if _DIVISION.match(code := _text(geocode, "value") or "")
    }


def _text(parent: "Element | None", path: str) -> str | None:
    return None if parent is None else words(parent.findtext("{*}" + path))


_LIST = Document("swic", _List, _read_list)
_MESSAGE = Document("swic-cap", _Message, _read_message, fresh_s=3 * DAY_S, max_bytes=500_000)  # never edited
