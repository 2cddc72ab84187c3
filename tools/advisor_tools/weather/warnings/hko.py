"""Hong Kong: the Observatory's warnings, each of which covers the whole territory."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

from advisor_tools.places.values import Place
from advisor_tools.text import has_han
from advisor_tools.weather.fetching.figures import listed, words
from advisor_tools.weather.fetching.http import Reply
from advisor_tools.weather.values import Alert
from advisor_tools.weather.warnings.feed import Document, Fetch, Listing, Unchecked, moment

_SIGNAL_8_SOON = "WTCPRE8"
_SEVERITIES = {  # the Observatory gives none; any other code is moderate
    **dict.fromkeys(("TC9", "TC10", "WRAINB"), "Extreme"),
    **dict.fromkeys(("TC8NE", "TC8SE", "TC8SW", "TC8NW", _SIGNAL_8_SOON, "WRAINR", "WL", "WTMW"), "Severe"),
    "WFNTSA": "Minor",
}
_ByCode = tuple[tuple[str, Alert], ...]


@dataclass(frozen=True)
class Hko:
    origin: str = field(default="https://data.weather.gov.hk", repr=False)
    name = "Hong Kong Observatory"
    credit = "Hong Kong Observatory, through DATA.GOV.HK (https://www.hko.gov.hk/)"
    sample = Place("Hong Kong", None, "HK", 22.2783, 114.1747, 60, "Asia/Hong_Kong")

    def covers(self, place: Place) -> bool:
        return place.country == "HK"

    def check(self, place: Place, now: datetime, fetch: Fetch) -> Listing:
        def in_force(language: str) -> dict[str, Alert]:
            path = "/weatherAPI/opendata/weather.php"
            found = dict(fetch(_SUMMARY, path, dataType="warnsum", lang=language))
            if any(code.startswith("TC") for code in found):  # the notice comes under a lower signal
                with suppress(Unchecked):
                    found.update(fetch(_NOTICE, path, dataType="warningInfo", lang=language))
            return found

        alerts = in_force("en")
        with suppress(Unchecked):  # the English is warning enough
            for code, chinese in (in_force("sc") if alerts else {}).items():
                if code in alerts:
                    alerts[code] = replace(alerts[code], event_zh=chinese.event, headline_zh=chinese.headline)
        return Listing(tuple(alerts.values()))


def _alert(code: str, event: str, headline: str | None, issued: object, ends: object = None) -> Alert:
    grade = _SEVERITIES.get(code, "Moderate")
    alert = Alert(event, grade, headline, Hko.name, ends=moment(ends), issued=moment(issued))
    return replace(alert, area="Hong Kong", area_zh="香港", source_zh="香港天文台")


def _read_summary(reply: Reply) -> _ByCode:
    found = []
    for row in reply.json().values():
        code, name, level = str(row["code"]), words(row["name"]) or "Warning", words(row.get("type"))
        if "CANCEL" not in (code, row.get("actionCode")):
            issued = row.get("updateTime") or row.get("issueTime")
            headline = f"{name} ({level})" if level and name.isascii() else level and f"{name}（{level}）"
            found.append((code, _alert(code, name, headline, issued, row.get("expireTime"))))
    return tuple(found)


def _read_notice(reply: Reply) -> _ByCode:
    for row in listed(reply.json().get("details", [])):
        if row["warningStatementCode"] == _SIGNAL_8_SOON:
            text = words(" ".join(listed(row["contents"]))) or ""
            event = "预警八号热带气旋警告信号特别报告" if has_han(text) else "Pre-No. 8 Special Announcement"
            return ((_SIGNAL_8_SOON, _alert(_SIGNAL_8_SOON, event, text or None, row.get("updateTime"))),)
    return ()


_SUMMARY = Document("hko", _ByCode, _read_summary)
_NOTICE = Document("hko-notice", _ByCode, _read_notice)
