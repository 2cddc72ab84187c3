"""Which dates go with which place, and the days of each leg when only some are given."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from advisor.reading.clauses import Clause
from advisor.reading.days import Days, coming_weekend, holds, lasting, length, moved, one_day, span
from advisor.reading.question import IDLE, Question
from advisor.reading.tokens import Token
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.trip import Stop
from advisor_tools.places.values import Place

_ANY_WEEKEND = re.compile(r"(?:\w+ )?the weekend|周末", re.IGNORECASE)


@dataclass
class Visit:
    """One or more places that share their dates."""

    places: list[Place]
    dates: list[Token] = field(default_factory=list)
    arrives: bool = False  # its date is when the stay begins


@dataclass(frozen=True)
class Timing:
    """What a visit's date phrases say, taken together."""

    ranges: tuple[DateRange, ...] = ()
    end: date | None = None
    days: int | None = None
    hours: tuple[int, int] | None = None


def visits(question: Question, places: Mapping[int, Place]) -> list[Visit]:
    """`places` holds the wanted places by where they start in the text."""
    found: list[Visit] = []
    waiting: list[Token] = []  # dates given before any place
    in_turn = question.has("then") or (question.has("start", "at_start") and question.has("at_end"))
    for whole in question.clauses:
        clause = whole
        first = next((i for i, token in enumerate(whole.tokens) if token.has("date", "place")), 0)
        if found and _is_length(whole.at(first)) and whole.at(first + 1).tags >= {"to", "go"}:
            found[-1].dates.append(whole.at(first))  # 到兰州，玩两天去张掖
            clause, in_turn = Clause(whole.tokens[first + 1 :]), True
        own = _visits_in(clause, places, in_turn)
        dates = clause.tagged("date", IDLE)
        if own:
            own[0].dates[:0] = waiting
            found, waiting = found + own, []
        elif found:
            undated = all(_is_length(token) for visit in found for token in visit.dates)
            opens = clause.has("start") or (undated and found[0].dates and not clause.has("leave"))
            found[0 if opens and not all(map(_is_length, dates)) else -1].dates += dates
        else:
            waiting += dates
    if question.has("each") and any(_is_length(token) for visit in found for token in visit.dates):
        return [part for visit in _shared(found) for part in _one_by_one(visit)]
    if not in_turn:
        _start_the_whole(found, question)
    if found and question.has("last_day", "topic:packing"):
        found[0].arrives = True
    if in_turn or not any(visit.dates for visit in found):
        return found
    return _shared(found)


def _start_the_whole(found: Sequence[Visit], question: Question) -> None:
    """ "3 days Berlin, 2 days Prague from Monday": the one date is the trip's, not the last leg's."""
    days = [token for token in question.dates if not _is_length(token)]
    all_have_lengths = len(found) > 1 and all(any(map(_is_length, visit.dates)) for visit in found)
    if all_have_lengths and len(days) == 1 and found[-1].dates[-1] is days[0]:
        found[0].dates.append(found[-1].dates.pop())


def _one_by_one(visit: Visit) -> list[Visit]:
    """昆明大理丽江各两天: the length goes to every place, and the date to the first."""
    first, *others = visit.places
    lengths = list(filter(_is_length, visit.dates))[-1:]  # an earlier one is the whole trip's
    return [Visit([first], visit.dates), *(Visit([place], lengths) for place in others)]


def _is_length(token: Token) -> bool:
    return token.kind == "duration"


def _visits_in(clause: Clause, places: Mapping[int, Place], in_turn: bool) -> list[Visit]:
    items = [t for t in clause.tokens if t.start in places or (t.has("date") and not t.has(*IDLE))]
    runs: list[list[Token]] = []
    for token in items:
        if runs and runs[-1][0].has("place") == token.has("place"):
            runs[-1].append(token)
        else:
            runs.append([token])
    found: list[Visit] = []
    for index, run in enumerate(runs):
        if not run[0].has("place"):
            continue
        found.append(Visit([places[token.start] for token in run], arrives=in_turn or clause.has("go")))
        following = runs[index + 1] if index + 1 < len(runs) else []
        if runs[0][0].has("date") and index + 2 < len(runs):
            # 15号到西安待两天17号去西宁: only the length belongs to the place before it.
            kept = following[:1] if len(following) > 1 else []
            runs[index + 1], following = following[len(kept) :], kept
        found[-1].dates += [*(runs[index - 1] if runs[0][0].has("date") else []), *following]
    return found


def _shared(found: list[Visit]) -> list[Visit]:
    """ "Chicago, Nashville or Austin on Friday": a place with no dates joins its neighbour."""
    joined: list[Visit] = []
    for visit in found:
        if joined and not (joined[-1].dates and visit.dates):
            joined[-1].places += visit.places
            joined[-1].dates += visit.dates
        else:
            joined.append(visit)
    return joined


def timing(tokens: Sequence[Token], place: Place | None, days: Days) -> Timing:
    ranges: list[DateRange] = []
    said = Timing()
    for token in tokens:
        mention, dates = days.mention(token, place), days.of(token, place)
        if mention.kind == "duration":
            said = replace(said, days=mention.length_days)
        elif dates is None:
            continue
        elif mention.kind == "time":
            said = replace(said, hours=dates.hours)
        elif _is_end(token, has_start=bool(ranges or said.days)):
            said = replace(said, end=dates.end)
        elif token.has("baseline") and _lies_within_another(dates, tokens, place, days):
            continue  # "a better day than Saturday this week"
        elif not any(holds(dates, known) and dates != known for known in ranges):
            # "Next week, on Tuesday": the narrower phrase is the one meant.
            ranges = [known for known in ranges if not holds(known, dates)] + [dates]
    return replace(said, ranges=tuple(ranges))


def _lies_within_another(dates: DateRange, tokens: Sequence[Token], place: Place | None, days: Days) -> bool:
    others = (days.of(token, place) for token in tokens if token.kind != "time")
    return any(other and other != dates and holds(other, dates) for other in others)


def _is_end(token: Token, has_start: bool) -> bool:
    if token.kind == "until":
        return not token.has("deadline")
    return token.has("finish") or (has_start and token.has("last_day"))


def stay(said: Timing, otherwise: DateRange) -> list[DateRange]:
    """The days that a timing stands for. `otherwise` supplies what it leaves out."""
    ranges = _touching_joined(said.ranges) or [otherwise]
    first = replace(ranges[0], hours=None)  # for a stay, that was only the time of arrival
    if said.end:
        ranges = [replace(first, start=min(first.start, said.end), end=said.end)]
    elif said.days and len(ranges) == 1 and (length(first) == 1 or not said.ranges):
        ranges = [replace(first, end=lasting(first.start, said.days).end)]
    return [replace(dates, hours=said.hours or dates.hours) for dates in ranges]


def _touching_joined(ranges: Sequence[DateRange]) -> list[DateRange]:
    joined: list[DateRange] = []
    for dates in sorted(ranges, key=lambda dates: dates.start):
        if joined and (dates.start - joined[-1].end).days <= 1 and dates.hours == joined[-1].hours:
            joined[-1] = replace(
                span([joined[-1], dates]), hours=dates.hours, notes=joined[-1].notes + dates.notes
            )
        else:
            joined.append(dates)
    return joined


def in_sequence(legs: Sequence[Visit], days: Days, first_day: date | None = None) -> list[Stop]:
    """Each leg starts when it says, or the day after the last one, and lasts until the next begins."""
    timings = _timings_in_turn(legs, days)
    travelling = any(leg.arrives for leg in legs)
    stops: list[Stop] = []
    start = first_day or days.today(legs[0].places[0])
    for leg, said, following in zip(legs, timings, [*timings[1:], Timing()], strict=True):
        if said.ranges and said.ranges[0].start == days.today(leg.places[0]) < said.ranges[0].end < start:
            said = Timing(days=length(said.ranges[0]))  # "then Kyoto for the next three days"
        if said.days and said.ranges and length(said.ranges[0]) > said.days:  # "next week: two days in Xi'an"
            said = replace(said, ranges=(one_day(said.ranges[0].start),))
        ranges = stay(said, one_day(start))
        dates = span(ranges)
        open_ended = travelling and length(dates) == 1 and not (said.days or said.end)
        if open_ended and following.ranges and following.ranges[0].start > dates.end:
            dates = replace(dates, end=moved(following.ranges[0].start, -1), hours=None)
        stops += [Stop(place, dates) for place in leg.places]
        start = moved(dates.end, 1)
    return stops


def _timings_in_turn(legs: Sequence[Visit], days: Days) -> list[Timing]:
    """In 下周三到长沙，周末去张家界, the weekend is the one after that Wednesday."""
    timings, latest = [], date.min
    for leg in legs:
        said = timing(leg.dates, leg.places[0], days)
        is_bare = len(leg.dates) == 1 and _ANY_WEEKEND.fullmatch(leg.dates[0].text)
        if is_bare and said.ranges and said.ranges[0].end < latest:
            said = Timing((coming_weekend(latest),))
        timings.append(said)
        latest = said.ranges[0].start if said.ranges else latest
    return timings
