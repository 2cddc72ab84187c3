"""English words."""

from advisor_tools.dates import hours, lengths, periods, points
from advisor_tools.dates.grammar.chart import words
from advisor_tools.dates.hours import Hours, Time
from advisor_tools.dates.lengths import lasting
from advisor_tools.dates.points import TODAY, from_today
from advisor_tools.dates.values import MONTHS, WEEKDAYS

_SHORT_WEEKDAYS = ["mon", "tue, tues", "wed, weds", "thu, thur, thurs", "fri", "sat", "sun"]
_MISSPELT_WEEKDAYS = {"tusday": 1, "wensday, wendsday": 2, "saterday": 5}
_NTH = "first second third fourth fifth sixth seventh".split()
_MEAL_HOURS = {
    "breakfast": Hours(7, 9),
    "brunch": Hours(10, 12),
    "lunch": Hours(12, 14),
    "tea": Hours(16, 18),
}
_MEAL_HOURS |= {"dinner": Hours(18, 20), "supper": Hours(18, 20)}


def _slips(word: str) -> str:
    """With two inner letters exchanged, or one left out of a long word: "satruday", "wednsday"."""
    inner = range(1, len(word) - 2)
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in inner)
    gaps = (word[:at] + word[at + 1 :] for at in inner if len(word) > 7)
    return ", ".join(sorted({*swaps, *gaps}))


WORDS = [
    *words("MONTH_NAME", {f"{name}, {name[:3]}".lower(): n for n, name in enumerate(MONTHS, 1)}),
    *words("MONTH_NAME", {"febuary": 2, "sept": 9}),
    *words("WEEKDAY", {f"{day.lower()}, {_SHORT_WEEKDAYS[n]}": n for n, day in enumerate(WEEKDAYS)}),
    *words("WEEKDAY", _MISSPELT_WEEKDAYS),
    *words("WEEKDAY", {_slips(day.lower()): n for n, day in enumerate(WEEKDAYS)}),
    *words("WEEKDAYS", {f"{day.lower()}s": n for n, day in enumerate(WEEKDAYS)}),
    *words("NAMED_DAY", {
        "today, todays, tdy, later today, earlier today, later on today, this day, the current day, "
        "rest of the day, the rest of the day, rest of today, the rest of today, "
        "end of the day, end of day, eod": TODAY,
        "tomorrow, tomorrows, tmrw, tmr, tmw, tomorow, tommorow, tommorrow, tomoro": from_today(1),
        "2moro, tomoz, tmoz": from_today(1),
        "overmorrow": from_today(2),
        "yesterday, yesterdays, yday": from_today(-1),
    }),
    *words("DAY", {
        "now, right now, just now, currently, at the moment, at present, presently, at this moment, "
        "at this time, as we speak": points.NOW,
        "in a moment, in a bit, in a while, in a little while, shortly": points.NOW,
        "that day, same day, the same day, that same day, that date, those days, those dates, "
        "same dates, the same dates, same days, the same days": points.DISCUSSED,
        "next day, the next day, following day, the following day": points.DAY_AFTER,
        "the day after, day after": points.DAY_AFTER,
        "the day before, the day b4, previous day, the previous day": points.DAY_BEFORE,
    }),
    *words("DAY_AND_PART", {
        "tonight, tonights, tonite, 2nite, later tonight": (0, hours.EVENING),
        "last night": (-1, hours.EVENING),
    }),
    *words("DAYPART", {
        "early morning, early in the morning, first thing": hours.DAWN,
        "morning, mornings": hours.MORNING,
        "late morning, mid morning": Hours(9, 12),
        "lunchtime": hours.MIDDAY,
        "early afternoon": Hours(12, 15),
        "afternoon, afternoons, arvo": hours.AFTERNOON,
        "late afternoon, mid afternoon": Hours(15, 18),
        "early evening": hours.DUSK,
        "evening, evenings, night, nite, nighttime, night time": hours.EVENING,
        "late night, late evening, late at night": hours.LATE_NIGHT,
        "daytime, during the day": hours.DAYTIME,
    }),
    *words("HOURS", {f"at {m}, over {m}, at {m} time, {m}time": at for m, at in _MEAL_HOURS.items()}),
    *words("HOURS", {"at dawn, at daybreak": hours.DAWN, "at dusk, after work": hours.DUSK}),
    *words("HOURS", {"overnight": hours.EVENING}),
    *words("NTH_OF_STAY", {nth: points.day_of_stay(n) for n, nth in enumerate(_NTH, 1)}),
    *words("DAY_OF_STAY", {"the last, the final, the very last": points.LAST_DAY}),
    *words("NTH_OF_STAY", {"penultimate, second last, second to last, next to last": points.day_from_end(2)}),
    *words("TIME", {"noon, midday, 12 noon": Time(hours.NOON, True), "midnight": Time(hours.MIDNIGHT, True)}),
    *words("MERIDIEM", {"am, a m, a.m.": hours.AM, "pm, p m, p.m.": hours.PM}),
    *words("UNIT", {
        "second, seconds, sec, secs": lengths.SECOND,
        "minute, minutes, min, mins": lengths.MINUTE,
        "hour, hours, hr, hrs, h": lengths.ONE_HOUR,
        "day, days, night, nights, nites, nt, nts, d": lengths.ONE_DAY,
        "week, weeks, wk, wks": lengths.WEEK,
        "fortnight, fortnights": lengths.WEEK.times(2),
        "month, months": lengths.MONTH,
        "year, years, yr, yrs": lengths.YEAR,
    }),
    *words("WHICH", {
        "this, current, the current": 0,
        "next, nxt, the next, following, the following": 1,
        "last, previous, the previous, past, this past": -1,
    }),
    *words("PART", {
        "start of, beginning of": "start",
        "early, early in": "early",
        "mid, middle of": "middle",
        "late, late in": "late",
        "end of": "end",
        "first half of, h1": "first_half",
        "second half of, last half of, latter half of, h2": "second_half",
        "rest of, remainder of, remaining of, remaining, remaining days of, later, later in": "rest",
        "earlier, earlier in, so far": "so_far",
    }),
    *words("SEASON", {
        "spring, springtime": periods.season(3),
        "summer, summertime": periods.season(6),
        "autumn, fall": periods.season(9),
        "winter, wintertime": periods.season(12),
    }),
    *words("RANGE", {
        "week ahead, the week ahead, the week to come": lasting(lengths.WEEK),
        "coming days, the coming days, upcoming days, the next days, the days ahead, these days": (
            lasting(lengths.ONE_DAY.several())
        ),
        "year to date": periods.part("so_far", periods.year(0)),
        "month to date": periods.part("so_far", periods.relative_month(0)),
    }),
    *words("LENGTH", {"weekly": lengths.WEEK}),
]  # fmt: skip
