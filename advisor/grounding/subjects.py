"""The places, days and hours that prose names."""

import re
from dataclasses import dataclass, field
from datetime import date

from advisor.grounding.facts import Evidence
from advisor_tools.advice.exposure import Hours
from advisor_tools.dates import DateRange, scan
from advisor_tools.places.values import Place

STEP = r"(the (?:day after(?! tom)|next day|following day)|次日|(?<!最)后一天)|the day before"
# How a plan names days and hours, in the words of a question, which the date scanner knows.
_AS_ASKED = {
    r"^\|? ?(mon|tue|wed|thu|fri|sat|sun)(?= ?[-—:|(]|\W*$)": r"on \1 ",
    r"dinner|bedtime|\bnights?\b|早晚": "evening",
    r"n't (?:begin|start) until": " starts at",
    r"(?<![第周期])[一两三几那]天|(?<![月十])[一两三]日|since|in \w+ (?:hour|minute)s|\w+ hours later": "",
    r"20\d\d-20\d\d": "past years",
    f"{STEP}|当天|that day|the (?:first|second)(?! day)": "",
}
_EDGE_HOURS = 3
_LONGEST_DAYS = 9  # more is a time of year, as "early October" is


@dataclass
class Subject:
    """An empty set means any."""

    places: set[Place] = field(default_factory=set)
    dates: set[date] = field(default_factory=set)
    hours: Hours | None = None
    months: set[int] = field(default_factory=set)
    masked: str = ""  # the text, with § for each place, day and month
    mentions: list[set[Place] | set[date]] = field(default_factory=list)  # what each § stands for


def subject(text: str, evidence: Evidence) -> Subject:
    names, text = evidence.place_name.findall(text), evidence.place_name.sub("§", text.replace("§", ""))
    named, spans = Subject({place for name in names for place in evidence.places[name]}), []
    named.mentions = [evidence.places[name] for name in names]
    for written, asked in _AS_ASKED.items():
        text = re.sub(written, asked, text)
    stay = DateRange(evidence.dates[0], evidence.dates[-1]) if evidence.dates else None
    for mention in reversed(scan(text, evidence.today, stay)):
        if not isinstance(when := mention.value, DateRange):
            continue
        spans += [when.hours] if when.hours else []
        if mention.kind in ("time", "now", "until"):
            continue
        if len(days := set(when.days())) > _LONGEST_DAYS:
            named.months |= {day.month for day in days}
        elif any(note.code == "date_weekday_differs" for note in when.notes):
            named.dates.add(date.min)  # no such day
        else:
            weekday = when.start.weekday() if mention.kind == "weekday" else None  # of any week of the stay
            days = {day for day in evidence.dates if day.weekday() == weekday} or days
            named.dates = named.dates & days or named.dates | days  # "the weekend's best day is Sunday"
        named.mentions.insert(text.count("§", 0, mention.start), days)
        text = f"{text[: mention.start]}§{text[mention.end :]}"
    if spans:  # "dry until 5" is in doubt only just before 5
        start, end = min(spans)[0], max(end for _, end in spans)
        named.hours = start or max(end - _EDGE_HOURS, 0), end
    named.masked = text
    return named
