"""The United States: the National Weather Service, which matches the point itself."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from advisor_tools.places.values import Place
from advisor_tools.weather.fetching.figures import listed, words
from advisor_tools.weather.fetching.http import Reply
from advisor_tools.weather.values import Alert
from advisor_tools.weather.warnings.feed import Document, Fetch, Listing, moment, severity

COUNTRIES = ("US", "AS", "GU", "MP", "PR", "VI")


@dataclass(frozen=True)
class Nws:
    origin: str = field(default="https://api.weather.gov", repr=False)
    name = "US National Weather Service"
    credit = "US National Weather Service (https://www.weather.gov/)"
    sample = Place("New York", "New York", "US", 40.7143, -74.006, 10, "America/New_York")

    def covers(self, place: Place) -> bool:
        return place.country in COUNTRIES

    def check(self, place: Place, now: datetime, fetch: Fetch) -> Listing:
        point = f"{place.latitude:.4f},{place.longitude:.4f}"
        return Listing(fetch(_ALERTS, "/alerts/active", point=point, status="actual"))


def _read(reply: Reply) -> tuple[Alert, ...]:
    rows = [feature["properties"] for feature in listed(reply.json()["features"])]
    rows = [row for row in rows if row.get("status", "Actual") == "Actual"]
    replaced = {earlier["identifier"] for row in rows for earlier in row.get("references") or ()} - {None}
    return tuple(
        _alert(row) for row in rows if row.get("messageType") != "Cancel" and row.get("id") not in replaced
    )


def _alert(row: Any) -> Alert:
    return Alert(
        event=words(row["event"]) or "Warning",
        severity=severity(row.get("severity")),
        headline=words(row.get("headline")),
        source=Nws.name,
        starts=moment(row.get("onset") or row.get("effective")),
        ends=moment(row.get("ends")) or moment(row.get("expires")),
        area=words(row.get("areaDesc")),
        issued=moment(row.get("sent")),
    )


_ALERTS = Document("nws", tuple[Alert, ...], _read, lanes=8)
