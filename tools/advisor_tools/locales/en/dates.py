"""Reading a date."""

_WHICH = ". Which date do you mean?"

MESSAGES = {
    "day": "{month_name} {day}",
    "day.short": "{day} {month_name}",
    "days": "{first} to {last}",
    "weekdays": "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
    "date_unreadable": 'I can\'t read "{text}" as a date. '
    'Try "tomorrow", "next weekend", "June 14-16" or YYYY-MM-DD.',
    "date_unreadable.long": "A date phrase can have at most {limit} characters. Give just the date.",
    "date_range_too_long": "That is {days} days, and the limit is {limit}. Ask about a shorter range.",
    "date_range_backwards": "The range ends ({end}) before it starts ({start}). Give the earlier date first.",
    "date_impossible.short_month": "{month_name} has {days} days" + _WHICH,
    "date_impossible.february": "February {year} has {days} days" + _WHICH,
    "date_impossible.year": "I read dates from {first} to {last}" + _WHICH,
    "date_impossible.month": "Months run from 1 to 12" + _WHICH,
    "date_impossible.day": "Days of the month run from 1 to 31" + _WHICH,
    "date_impossible.weekday": "A week has 7 days" + _WHICH,
    "date_impossible.lunar": "The lunar calendar has no such day that year" + _WHICH,
    "date_impossible.period": "That period has no such day" + _WHICH,
    "date_impossible.empty": "A range needs at least one day" + _WHICH,
    "season_northern": "I took the season's months in the northern hemisphere.",
    "date_approximate": "I took that as {dates}.",
    "date_approximate.hours": "I counted whole days; late in the day it may be one day later.",
    "hours_cut": "I looked at the hours up to midnight.",
    "date_ambiguous": "I took that as {dates}; say so if you meant {other}.",
    "date_ambiguous.order": "I read {month}/{day} as {month_name} {day}, not {month} {other_name}.",
    "time_ambiguous": "I took the time as {hour:02}:00.",
    "date_weekday_differs": "{day}, {year} is a {weekday}; I went by the date.",
    "dates_joined": "I took every day from {dates}.",
    "break_estimated": "I have no published arrangement for that break, so {dates} is an estimate.",
}
