"""The time, as an argument."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Clock:
    """The real time, or one stopped at an aware `instant`, or at 09:00 on `day` in every zone."""

    day: date | None = None
    instant: datetime | None = None

    def now(self, timezone: str | None = None) -> datetime:
        """The aware time in an IANA zone, or in this machine's."""
        zone = ZoneInfo(timezone) if timezone else None
        if self.day:
            return datetime.combine(self.day, time(9), zone).astimezone(zone)
        return (self.instant or datetime.now(UTC)).astimezone(zone)

    def today(self, timezone: str | None = None) -> date:
        return self.now(timezone).date()
