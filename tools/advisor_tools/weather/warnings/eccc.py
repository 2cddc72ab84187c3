"""Canada: Environment and Climate Change Canada, one feature for each alert and region."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from advisor_tools.places.values import Place
from advisor_tools.weather.fetching.figures import listed, words
from advisor_tools.weather.fetching.http import Reply
from advisor_tools.weather.values import Alert
from advisor_tools.weather.warnings.feed import Document, Fetch, Listing, Where, moment, sorted_out
from advisor_tools.weather.warnings.outlines import Ring, km_outside, rings_of

BOX_DEGREES, BOX_KM = 0.01, 1.6
_COLOURS = {None: "Minor", "yellow": "Moderate", "orange": "Severe", "red": "Extreme"}


@dataclass(frozen=True)
class _Feature:
    alert: Alert
    lapses: datetime | None  # the message, which the weather can outlast
    rings: tuple[Ring, ...]

    def where(self, place: Place) -> Where:
        away = km_outside(place, self.rings) if self.rings else 0  # the service has tested the box
        return "here" if away == 0 else "maybe" if away <= BOX_KM else "elsewhere"


@dataclass(frozen=True)
class Eccc:
    origin: str = field(default="https://api.weather.gc.ca", repr=False)
    name = "Environment Canada"
    credit = (
        "Environment and Climate Change Canada, Open Government Licence – Canada (https://weather.gc.ca/)"
    )
    sample = Place("Toronto", "Ontario", "CA", 43.7064, -79.3986, 161, "America/Toronto")

    def covers(self, place: Place) -> bool:
        return place.country == "CA"

    def check(self, place: Place, now: datetime, fetch: Fetch) -> Listing:
        middle = place.longitude, place.latitude
        box = ",".join(f"{degrees + side * BOX_DEGREES:.4f}" for side in (-1, 1) for degrees in middle)
        features = fetch(_FEATURES, "/collections/weather-alerts/items", f="json", limit="100", bbox=box)
        live = [each for each in features if each.lapses is None or each.lapses > now]
        return sorted_out([(each.alert, each.where(place)) for each in live])


def _read(reply: Reply) -> tuple[_Feature, ...]:
    features = listed(reply.json()["features"])
    over = ("ended", "cancelled")
    return tuple(_feature(f) for f in features if str(f["properties"].get("status_en")).lower() not in over)


def _feature(feature: Any) -> _Feature:
    row = feature["properties"]
    lapses = moment(row.get("expiration_datetime"))
    alert = Alert(
        event=words(row["alert_name_en"]) or "Warning",
        severity=_COLOURS.get((words(row.get("risk_colour_en")) or "").lower() or None),
        headline=None,
        source="Environment and Climate Change Canada",
        starts=moment(row.get("validity_datetime")),
        ends=moment(row.get("event_end_datetime")) or lapses,
        area=words(row.get("feature_name_en")),
        issued=moment(row.get("publication_datetime")),
    )
    return _Feature(alert, lapses, rings_of(feature["geometry"]) if feature.get("geometry") else ())


_FEATURES = Document("eccc", tuple[_Feature, ...], _read, lanes=8)
