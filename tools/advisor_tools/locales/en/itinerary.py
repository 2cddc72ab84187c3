"""Reading an itinerary."""

MESSAGES = {
    "not_an_itinerary": "{name} is not an itinerary: I found no trip in it, with places and their days. "
    'One line a stay is enough, such as "June 17-19 Rome".',
    "file_unreadable": "I cannot read {name}: {cause}.",
    "file_unreadable.missing": "There is no file called {name} there. Check its name and folder.",
    "file_unreadable.kind": "I cannot read {name}. Save it as .csv, .tsv, .xlsx, .md, .txt or .ics.",
    "file_unreadable.text": "{name} is not a text file. Save it as UTF-8.",
    "file_unreadable.damaged": "{name} is damaged, locked with a password, or not what its name says. "
    "Save or export it again.",
    "file_too_large": "{name} is over the limit of {limit} MB. Save the itinerary in a file of its own.",
    "file_too_large.unpacked": "{name} is over the limit of {limit} MB when unpacked. "
    "Save the itinerary in a file of its own.",
    "file_too_large.rows": "{name} is over the limit of {limit:,} rows. "
    "Save the itinerary in a file of its own.",
    "too_many_places": "This itinerary is over the limit of {limit} places. Split it into shorter trips.",
    "trip_too_long": "This itinerary is over the limit of {limit} days. Split it into shorter trips.",
    "start_date_needed": "I read {route}, but no full date. On what date does the trip start?",
    "start_date_needed.numbered": "I read {route}, but no date. What date is day {number}?",
    "start_date_needed.past": "I read {route}, but those dates have gone by. "
    "On what date does the trip start?",
    "plan_unsure": "I am not sure that I read this rightly:{stays}\n"
    'Is that the trip? Say "yes", or type the stays, such as "Rome June 17-19, then Pisa 20-21".',
    "row_overruled": '"{row}" does not agree with the rest, and was left out.',
    "days_left_over": '"{row}" names a day after the last stay has ended.',
    "row_apart": 'Weeks with nothing planned follow "{row}". Its date may be mistyped.',
    "place_far": "{place} lies far from the stops before and after it. Another place may have that name.",
    "dates_ambiguous": 'In "{typed}" the day or the month could come first. '
    "Does the trip start on {one} or on {other}?",
    "dates_ambiguous.weekdays": 'The weekdays do not fit the dates, as in "{typed}". '
    "On what date does the trip start?",
    "rows_unplaced": "I could not place {rows}.",
    "rows_unplaced.many": "I could not place {rows} and {more} more.",
    "weekday_ignored": 'The weekday in "{typed}" does not fit; I went by the date.',
    "day_first": 'I read dates such as "{typed}" with the day first.',
    "home_assumed": "I took the last journey, to {place}, as the way home.",
    "one_day_each": "No lengths were given, so I allowed one day in each place.",
    "route_gap": "Nothing says when you go from {here} to {there}, so I counted those days at {here}.",
    "quoted": '"{text}"',
    "separator": ", ",
    "day": "{day} {month_name} {year}",
}
