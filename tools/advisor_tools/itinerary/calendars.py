"""A calendar's events to entries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import pairwise

from advisor_tools.dates.ranges import one_day
from advisor_tools.dates.when import DAY
from advisor_tools.itinerary.entries import Entry
from advisor_tools.itinerary.grammar import clauses, live, town_of
from advisor_tools.itinerary.tokens import Dated, Scanner


@dataclass(frozen=True)
class Event:
    start: date  # a datetime, unless it lasts all day
    end: date
    summary: str
    location: str
    description: str

    def __str__(self) -> str:
        last = self.end if isinstance(self.end, datetime) else max(self.start, self.end - DAY)
        parts = (f"{self.start} to {last}", self.summary, self.location, self.description.replace("\n", "; "))
        return " | ".join(filter(None, parts))


def read_events(events: Sequence[Event], scanner: Scanner) -> list[Entry]:
    entries = [_entry(event, scanner) for event in sorted(events, key=lambda event: str(event.start))]
    venues = [entry for entry in entries if entry.named("base")]
    is_tour = all(entry.is_incidental or not entry.stops for entry in entries)
    if is_tour and len({entry.named("base")[0].name.matches for entry in venues}) > 2:
        for entry in venues:
            entry.marks.remove("incidental")
    stays = [entry for entry in entries if "all_day" in entry.marks and "lodging" in entry.marks]
    if any(
        one.dated["end"].dates.end + DAY == other.dated["start"].dates.start for one, other in pairwise(stays)
    ):
        for entry in stays:  # each ends as the next begins, so the end is the check-out day
            day = entry.dated["end"].dates.end + DAY
            entry.dated["end"] = replace(entry.dated["end"], dates=one_day(day))
    return entries


def _entry(event: Event, scanner: Scanner) -> Entry:
    entry = Entry()
    first, last = (at.date() if isinstance(at, datetime) else at for at in (event.start, event.end))
    entry.add_text(event.summary)
    entry.row, entry.dated["start"] = f"{first} {event.summary}", Dated(one_day(first), str(first))
    scanner.anchor = entry.dated["start"].dates
    for text in (event.summary, event.location, *event.description.splitlines()[:12]):
        tokens = scanner.tokens(text, is_place=text is event.location)
        parts = clauses(tokens, text)
        found = [token for clause in parts for token in live(clause, "place")]
        entry.nights = entry.nights or next((t.numbers[0] for t in tokens if t.kind == "nights"), None)
        if text is event.summary:
            entry.add_cues(tokens)
            entry.marks |= {"cancelled"} & {token.kind for token in tokens}
            entry.marks |= {"lodging" for token in tokens if token.kind in ("sleep", "check_in")}
            for token in found:
                entry.add_place(
                    token, token.role, is_alone=not token.gap and not text[token.end :].strip()[:1].isalpha()
                )
        elif text is event.location:
            is_journey = bool(entry.named("to", "back") or entry.marks & {"ticket", "air"})
            role = "bed" if "lodging" in entry.marks and not is_journey else "from" if is_journey else "base"
            town = town_of(found, text)
            if (
                town
                and town.name.matches
                and all(m.name.matches != town.name.matches for m in entry.named("to", "back"))
            ):
                entry.add_place(town, role, is_alone=True)
        else:
            for token in (token for clause in parts for token in live(clause, "date")):
                if (
                    token.dated
                    and token.role == "check_out"
                    and "lodging" in entry.marks
                    and token.dated.has_month
                ):
                    entry.dated["end"] = token.dated
            is_silent = entry.marks & {"ticket", "air"} and not entry.named("to")
            for token in found:
                is_kept = token.role == "bed" or (is_silent and token.role in ("from", "to"))
                entry.add_place(token, token.role if is_kept else "passing")
    is_journey = bool(
        entry.named("to", "back") and (entry.named("from") or entry.marks & {"ticket", "air", "land"})
    )
    if isinstance(event.start, datetime) and isinstance(event.end, datetime):
        if event.start.tzinfo and event.end.tzinfo:
            entry.instants = event.start, event.end
        is_stay = last > first and not is_journey and event.end - event.start > DAY / 2
        if not (is_stay or is_journey or entry.marks & {"check_in", "check_out", "home", "lodging"}):
            entry.marks.add("incidental")
    else:
        last -= DAY
        is_stay = last > first or (
            last == first and "lodging" in entry.marks and not entry.marks & {"check_in", "check_out"}
        )
        entry.marks |= {"all_day"} if is_stay and not entry.nights and "end" not in entry.dated else set()
        is_named = any(m.is_alone or m.role != "plain" for m in entry.stops) or (is_stay and entry.stops)
        if not (is_named or entry.marks & {"home", "check_out"}):
            entry.marks.add("incidental")
    if is_stay and not entry.nights:
        entry.dated.setdefault("end", Dated(one_day(last), str(last)))
        entry.marks |= {"check_in"} if entry.stops else set()
    elif is_journey and last > first:
        entry.dated["arrive"] = Dated(one_day(last), str(last))
    return entry
