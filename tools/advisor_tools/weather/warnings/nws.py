"""Official warnings from the US National Weather Service."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from advisor_tools.places.values import Place
from advisor_tools.weather.fetching.figures import expected_shape, instant, listed, words
from advisor_tools.weather.fetching.http import Http, countdown
from advisor_tools.weather.values import Alert

COUNTRIES = frozenset({"US", "AS", "GU", "MP", "PR", "VI"})


@dataclass(frozen=True)
class Nws:
    name: ClassVar[str] = "US National Weather Service"
    credit: ClassVar[str] = "Warnings: US National Weather Service (https://www.weather.gov/)"

    http: Http
    origin: str = field(repr=False)

    def alerts(self, places: Sequence[Place], timeout_s: float) -> Iterator[tuple[Alert, ...]]:
        left = countdown(timeout_s)
        for place in places:
            params = {"point": f"{place.latitude:.4f},{place.longitude:.4f}", "status": "actual"}
            yield read_alerts(self.http.get(f"{self.origin}/alerts/active", params, left()).json())


def read_alerts(reply: Any) -> tuple[Alert, ...]:
    with expected_shape():
        rows = [feature["properties"] for feature in listed(reply["features"])]
        alerts = (
            Alert(
                event=words(row["event"]) or "Warning",
                severity=words(row.get("severity")),
                headline=words(row.get("headline")),
                source=Nws.name,
                starts=instant(row.get("onset") or row.get("effective")),
                # Not `expires`, which is when the message is renewed: a hurricane warning has no end.
                ends=instant(row.get("ends")),
            )
            for row in rows
            if row.get("status", "Actual") == "Actual" and row.get("messageType") != "Cancel"
        )
        return tuple(dict.fromkeys(alerts))
