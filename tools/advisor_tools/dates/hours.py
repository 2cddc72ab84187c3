"""Times of day."""

from dataclasses import dataclass, replace

from advisor_tools.dates.remarks import SAY
from advisor_tools.dates.values import DateRange
from advisor_tools.dates.when import Context, When, noted
from advisor_tools.notes import Note

NOON, MIDNIGHT = 12 * 60, 24 * 60
EARLIEST_GUESS = 7 * 60  # a bare "at 3" is in the afternoon, a bare "at 8" in the morning


@dataclass(frozen=True)
class Hours:
    """Whole hours on the wall clock, end excluded."""

    start: int
    end: int
    notes: tuple[Note, ...] = ()


SMALL_HOURS, DAWN, MORNING, MIDDAY = Hours(0, 6), Hours(5, 8), Hours(6, 12), Hours(11, 14)
AFTERNOON, DUSK, EVENING, DAYTIME = Hours(12, 18), Hours(17, 20), Hours(18, 24), Hours(6, 18)
LATE_NIGHT = Hours(22, 24)
PARTS_OF_DAY = (SMALL_HOURS, DAWN, MORNING, MIDDAY, AFTERNOON, DUSK, EVENING, DAYTIME, LATE_NIGHT)
AM, PM = Hours(0, 12), Hours(12, 24)


@dataclass(frozen=True)
class Time:
    minutes: int
    settled: bool  # whether the half of the day is known

    def during(self, part: Hours) -> "Time":
        """The reading of a 12-hour time that lies nearest to a part of the day."""
        if self.settled:
            return self
        early = self.minutes % NOON
        if part in (EVENING, LATE_NIGHT) and early < 5 * 60:  # 晚上12点, "2 at night"
            return Time(early if early >= 60 else MIDNIGHT, True)
        middle = (part.start + part.end) * 30 - 1
        return Time(min(early, early + NOON, key=lambda minutes: abs(minutes - middle)), True)

    def plus(self, minutes: int) -> "Time | None":
        return Time((self.minutes + minutes) % MIDNIGHT, self.settled) if abs(minutes) < 60 else None


def time(hour: int, minute: int = 0, settled: bool = False) -> Time | None:
    if minute > 59 or hour * 60 + minute > MIDNIGHT:
        return None
    return Time(hour * 60 + minute, settled or not 1 <= hour <= 12)


def between(first: Time, last: Time | None = None) -> Hours:
    """The hours that cover a time, or two. Either time settles the other's half of the day."""
    start, notes = first.minutes, list[Note]()
    if not first.settled:
        start %= NOON
        if last and last.settled:
            start += NOON if start + NOON < last.minutes or start > last.minutes else 0
        else:
            start += NOON if start < EARLIEST_GUESS else 0
            notes.append(SAY.note("time_ambiguous", hour=start // 60))
    hour = min(start // 60, 23)
    if last is None:
        return Hours(hour, hour + 1, tuple(notes))
    end = last.minutes or MIDNIGHT
    if not last.settled:
        end = end % NOON + (NOON if end % NOON <= start else 0)
    if end < start:
        notes += [SAY.note("hours_cut")] if end % NOON else []
        end = MIDNIGHT
    return Hours(hour, max(-(-end // 60), hour + 1), tuple(notes))


def during(part: Hours, times: tuple[Time, Time | None]) -> Hours:
    return between(times[0].during(part), times[1])


def after(moment: Time) -> Hours:
    return replace(between(moment), end=24)


def before(moment: Time) -> Hours:
    hours = between(moment)
    return replace(hours, start=0, end=max(hours.start, 1))


def at(when: When, hours: Hours) -> When:
    def locate(context: Context) -> DateRange:
        return noted(replace(when.locate(context), hours=(hours.start, hours.end)), *hours.notes)

    return replace(when, locate=locate)
