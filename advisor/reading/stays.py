"""Which dates go with which place, and what they come to on that place's clock."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from advisor.conversation.request import Stay
from advisor.conversation.timing import Calendar, Timing
from advisor.reading.clauses import Clause
from advisor.reading.question import Question
from advisor.reading.times import together
from advisor.reading.tokens import Token, hide, scan_dates
from advisor_tools.clock import Clock
from advisor_tools.dates import DateMention, DateRange
from advisor_tools.dates.ranges import coming_weekend, holds, length, moved, one_day, shifted, span
from advisor_tools.places import Place

_ANY_WEEKEND = re.compile(r"(?:\w+ )?(?:the |a )?weekend|周末", re.IGNORECASE)


@dataclass
class Visit:
    """One or more places that share their dates."""

    places: list[Token]
    dates: list[Token] = field(default_factory=list)
    takes_rest: bool = False  # "and the rest in Rome"


@dataclass
class Days:
    question: Question
    clock: Clock
    here: Place | None  # whose clock to read when no place is named
    anchor: DateRange | None
    travelling: bool
    hidden: frozenset[Token] = frozenset()  # dates that the others are not to be read after
    _scans: dict[date, dict[int, DateMention]] = field(default_factory=dict)

    def today(self, place: Place | None = None) -> date:
        place = place or self.here
        return self.clock.today(place.timezone if place else None)

    def timing(self, tokens: Sequence[Token], place: Place | None = None) -> Timing:
        place = place or self.here
        today = self.today(place)
        if tokens and today not in self._scans:
            text = hide(self.question.text, [(token.start, token.end) for token in self.hidden])
            self._scans[today] = {m.start: m for m in scan_dates(text, today, self.anchor)}
        mentions = {token: self._mention(token, today) for token in tokens if token.date}
        mentions = _from_arrival(mentions, today)
        days = [mention.value for mention in mentions.values() if isinstance(mention.value, DateRange)]
        weekends = [
            m.value for m in mentions.values() if m.kind == "weekend" and isinstance(m.value, DateRange)
        ]
        phrases: list[tuple[DateMention, str]] = []
        for token, mention in mentions.items():
            dates = mention.value
            if isinstance(dates, DateRange) and mention.kind != "time":
                if token.has("deadline"):  # "wait until the 22nd" is that day alone
                    mention = replace(mention, kind="day", value=one_day(dates.end))
                elif token.has("finish") or (token.has("last_day") and _ends(dates, mentions, token)):
                    mention = replace(mention, kind="until")
                elif token.has("arrival") and any(
                    d.start == dates.start and d.end > dates.end for d in weekends
                ):
                    continue  # 周末两天，周六早上到
                elif token.has("baseline") and any(holds(d, dates) and d != dates for d in days):
                    continue  # "a better day than Saturday this week"
            phrases.append((mention, token.text + " nights" * token.has("nights")))
        said = Calendar(today, place, self.travelling, self.question.has("past")).timing(phrases)
        days_said = [dates for dates in said.ranges if length(dates) == 1]  # 春节，初二到，初六走
        starts = (
            (min(days_said or said.ranges, key=lambda d: d.start),)
            if said.ranges and said.end
            else said.ranges
        )
        return replace(said, ranges=starts, hours=said.hours and together(self.question, mentions))

    def _mention(self, token: Token, today: date) -> DateMention:
        assert token.date
        scanned = self._scans[today].get(token.start)
        if not (scanned and scanned.value and token.date.value):
            return token.date
        return replace(
            token.date, value=scanned.value, holiday_break=token.date.holiday_break and scanned.holiday_break
        )

    def stay(self, place: Token | None, dates: Sequence[Token]) -> Stay:
        found = place.found if place else None
        words = ", ".join(token.text for token in dates)
        return Stay(place.text if place else "", words, found, self.timing(dates, found))

    def stays(self, visits: Sequence[Visit]) -> list[Stay]:
        stays: list[Stay] = []
        latest = date.min
        for visit in visits:
            named: Sequence[Token | None] = visit.places
            for place in named or [None]:
                stay = self.stay(place, visit.dates)
                stays.append(after(stay, latest, self.clock) if len(visits) > 1 else stay)
            when = stays[-1].timing
            latest = (when.end or (when.ranges[0].start if when.ranges else latest)) if when else latest
        if len(visits) > 1 and visits[-1].takes_rest and (end := self._last_day()):
            stays[-1] = replace(stays[-1], dates=str(end), timing=Timing(end=end))
        return stays

    def _last_day(self) -> date | None:
        """Of the whole trip: the latest day named, or else its start and the greatest length."""
        said = [token.date for token in self.question.tokens if token.date]
        days = [mention.value for mention in said if isinstance(mention.value, DateRange)]
        longest = max((mention.length_days or 1 for mention in said), default=1)
        return max(span(days).end, moved(span(days).start, longest - 1)) if days else None


def _from_arrival(mentions: dict[Token, DateMention], today: date) -> dict[Token, DateMention]:
    """ "The race is on the 27th; we land on Thursday and leave on Tuesday": the stay lies around it."""
    days = {t: m.value for t, m in mentions.items() if t.is_day and isinstance(m.value, DateRange)}
    first = next(iter(days), None)
    arrival = next((token for token in mentions if token.has("arrival") and token.kind != "time"), None)
    if not first or not arrival or arrival.start <= first.start or first.has("arrival"):
        return mentions
    occasion, kept = days[first], dict(mentions)
    if arrival.kind == "shift":  # 提前两天到，再待三天
        more = next((t for t in mentions if _is_length(t) and t.has("longer")), None)
        early, late = (kept.pop(token).length_days or 0 if token else 0 for token in (arrival, more))
        stay = DateRange(moved(occasion.start, min(early, 0)), moved(occasion.end, late))
        return {**kept, first: replace(kept[first], value=stay, holiday_break=None)}
    if arrival not in days or length(occasion) > 2:
        return mentions
    is_flight = days[arrival].start == moved(occasion.start, 1)  # it leaves on one day and lands on the next
    if (
        arrival.kind == "weekday"
        and not is_flight
        and days[arrival].start > max(occasion.end, moved(today, 6))
    ):
        for token in (t for t in days if t.kind == "weekday" and t is not first):
            if token is arrival or days[token].start > moved(occasion.end, 7):
                kept[token] = replace(kept[token], value=shifted(days[token], -7))
    if is_flight or any(_is_length(token) or token.has("last_day") for token in mentions):
        del kept[first]
    return kept


def _ends(dates: DateRange, mentions: dict[Token, DateMention], token: Token) -> bool:
    """ "Leaving on the 9th" is the end only of a stay that has a start or a length."""
    earlier = (
        m
        for other, m in mentions.items()
        if (other is not token and not other.has("last_day")) or other.start < token.start
    )
    return any(
        (m.kind == "duration" and token.has("back"))
        or (
            isinstance(m.value, DateRange)
            and m.kind not in ("time", "until")
            and m.value.start <= dates.start
        )
        for m in earlier
    )


def after(stay: Stay, latest: date, clock: Clock) -> Stay:
    """A later leg's "the weekend" and "the next three days" count from the leg before it."""
    when = stay.timing
    if when and when.hours and not (when.ranges or when.days or when.end) and latest != date.min:
        return replace(stay, timing=replace(when, ranges=(one_day(latest),)))  # 明天上午在杭州，下午去上海
    if not when or not when.ranges:
        return stay
    first = when.ranges[0]
    if first.end < latest and _ANY_WEEKEND.fullmatch(stay.dates):
        when = Timing((coming_weekend(latest),))
    elif first.start < latest and re.search("next|following|接下来|后面", stay.dates) and length(first) > 1:
        when = Timing(days=length(first)) if first.start <= clock.today() else when
    return replace(stay, timing=when)


def in_turn(question: Question) -> bool:
    opens_and_closes = question.has("start", "at_start") and question.has("at_end")
    return question.has("then", "leg", "remainder") or opens_and_closes


def visits(question: Question, wanted: Container[Token]) -> list[Visit]:
    """Of the mentions `wanted`, in the order named. With no place at all, one visit holds the dates."""
    found: list[Visit] = []
    waiting: list[Token] = []  # dates given before any place
    is_route = in_turn(question)
    for whole in question.clauses:
        clause = whole
        first = next((i for i, token in enumerate(whole.tokens) if token.has("date", "place")), 0)
        if found and _is_length(whole.at(first)) and whole.at(first + 1).tags >= {"to", "go"}:
            found[-1].dates.append(whole.at(first))  # 到兰州，玩两天去张掖
            clause, is_route = Clause(whole.tokens[first + 1 :]), True
        dates = [token for token in clause.tagged("date") if token in wanted]
        if own := _visits_in(clause, wanted):
            own[0].dates[:0] = waiting
            own[-1].takes_rest = bool(found) and clause.has("remainder") and not own[-1].dates
            found, waiting = found + own, []
        elif (
            len(found) > 1 and all(map(_is_length, dates)) and any(t.kind == "range" for t in found[-1].dates)
        ):
            continue  # the length of the whole, which its legs' own days have given
        elif found:
            undated = all(_is_length(token) for visit in found for token in visit.dates)
            sets_out = clause.has("start") and not any(token.has("last_day") for token in dates)
            opens = sets_out or (undated and found[0].dates and not clause.has("back"))
            found[0 if opens and not all(map(_is_length, dates)) else -1].dates += dates
        else:
            waiting += dates
    found = _once_each(found)
    if question.has("each") and any(_is_length(token) for visit in found for token in visit.dates):
        return [part for visit in _shared(found) for part in _one_by_one(visit)]
    if not is_route:
        _start_the_whole(found, [token for token in question.tagged("date") if token in wanted])
    return (found if is_route else _shared(found)) or [Visit([], waiting)]


def _once_each(found: Sequence[Visit]) -> list[Visit]:
    """A place named again is the same visit, unless it is a return with dates of its own."""
    kept: list[Visit] = []
    for visit in found:
        names = {token.found or token.text: token for token in reversed(visit.places)}
        visit.places = [token for token in visit.places if token in names.values()]
        earlier = [known for known in kept if {t.found or t.text for t in known.places} >= {*names}]
        if (
            earlier
            and len(earlier[-1].places) == len(names)
            and (earlier[-1] is kept[-1] or not earlier[-1].dates)
        ):
            earlier[-1].dates += visit.dates
        elif not earlier or any(token.kind not in ("time", "now") for token in visit.dates):
            kept.append(visit)
    dated = {
        token.found for visit in kept if visit.dates and len(visit.places) == 1 for token in visit.places
    }
    # "Rome and Milan next week: Rome on Monday, Milan on Friday" opens with a summary.
    is_summary = len(kept) > 2 and len(kept[0].places) > 1 and {t.found for t in kept[0].places} <= dated
    if is_summary:
        kept[1].dates[:0] = [token for token in kept[0].dates if token.is_day]
    return kept[is_summary:]


def _start_the_whole(found: Sequence[Visit], dates: Sequence[Token]) -> None:
    """ "3 days Berlin, 2 days Prague from Monday": the one date is the trip's, not the last leg's."""
    days = [token for token in dates if not _is_length(token)]
    all_have_lengths = len(found) > 1 and all(any(map(_is_length, visit.dates)) for visit in found)
    if all_have_lengths and len(days) == 1 and found[-1].dates[-1] is days[0] and not days[0].has("back"):
        found[0].dates.append(found[-1].dates.pop())


def _one_by_one(visit: Visit) -> list[Visit]:
    """昆明大理丽江各两天: the length goes to every place, and the date to the first."""
    first, *others = visit.places
    lengths = list(filter(_is_length, visit.dates))[-1:]  # an earlier one is the whole trip's
    return [Visit([first], visit.dates), *(Visit([place], lengths) for place in others)]


def _is_length(token: Token) -> bool:
    return token.kind == "duration"


def _visits_in(clause: Clause, wanted: Container[Token]) -> list[Visit]:
    runs: list[list[Token]] = []
    for token in (token for token in clause.tokens if token.has("place", "date") and token in wanted):
        if runs and runs[-1][0].has("place") == token.has("place"):
            runs[-1].append(token)
        else:
            runs.append([token])
    found: list[Visit] = []
    for index, run in enumerate(runs):
        if not (run and run[0].has("place")):
            continue
        found.append(Visit(list(run)))
        following = runs[index + 1] if index + 1 < len(runs) else []
        if runs[0][0].has("date") and index + 2 < len(runs):
            # 15号到西安待两天17号去西宁: only the last date belongs to the place after it.
            kept = following[:-1] if _is_length(following[0]) or len(following) == 2 else []
            if all(map(_is_length, following)) and _is_length(runs[-1][-1]):  # 下周东京三天、大阪四天
                kept = following
            runs[index + 1], following = following[len(kept) :], kept
        found[-1].dates += [*(runs[index - 1] if runs[0][0].has("date") else []), *following]
    return found


def _shared(found: list[Visit]) -> list[Visit]:
    """ "Chicago, Nashville or Austin on Friday": a place with no dates joins its neighbour."""
    joined: list[Visit] = []
    for visit in found:
        if joined and not (joined[-1].dates and any(token.kind != "time" for token in visit.dates)):
            joined[-1].places += visit.places
            joined[-1].dates += visit.dates
        else:
            joined.append(visit)
    return joined
