"""A trip as an iCalendar file (RFC 5545): one all-day event for each stay."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from advisor import __version__
from advisor.answer import Answer
from advisor.render.text import harmless
from advisor_tools.weather.values import Leg

LINE_OCTETS = 75


def calendar(answer: Answer, now: datetime) -> str:
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        f"PRODID:-//travel-weather-advisor//{__version__}//EN",
        *(line for leg in stays(answer) for line in _event(leg, answer, now)),
        "END:VCALENDAR",
    ]
    return "".join(f"{part}\r\n" for line in lines for part in _folded(line))


def stays(answer: Answer) -> list[Leg]:
    """Where a place or a day was chosen, only the winner belongs in a calendar."""
    legs, choice = list(answer.legs), answer.choice
    if choice and choice.place:
        legs = [leg for leg in legs if leg.place == choice.place] or legs
    if choice and (day := choice.date):
        legs = [replace(leg, start=day, end=day) for leg in legs if leg.start <= day <= leg.end] or legs
    return legs


def _event(leg: Leg, answer: Answer, now: datetime) -> list[str]:
    place = leg.place
    return [
        "BEGIN:VEVENT",
        # The same stay keeps its UID, so importing a fresher forecast updates the event.
        f"UID:{leg.start}_{leg.end}_{place.latitude:.3f}_{place.longitude:.3f}@travel-weather-advisor",
        f"DTSTAMP:{now.astimezone(UTC):%Y%m%dT%H%M%SZ}",
        f"DTSTART;VALUE=DATE:{leg.start:%Y%m%d}",
        f"DTEND;VALUE=DATE:{leg.end + timedelta(days=1):%Y%m%d}",  # excluded, unlike a leg's end
        f"SUMMARY:{_escaped(place.short_name(answer.language))}",
        f"LOCATION:{_escaped(str(place))}",
        f"GEO:{place.latitude:.4f};{place.longitude:.4f}",
        f"DESCRIPTION:{_escaped(answer.text)}",
        "TRANSP:TRANSPARENT",
        "END:VEVENT",
    ]


def _escaped(text: str) -> str:
    return "\\n".join(re.sub(r"[\\;,]", r"\\\g<0>", harmless(text)).splitlines())


def _folded(line: str) -> Iterator[str]:
    """Parts of at most 75 octets, never splitting a character; each but the first starts with a space."""
    part = ""
    for character in line:
        if len((part + character).encode()) > LINE_OCTETS:
            yield part
            part = " "
        part += character
    yield part
