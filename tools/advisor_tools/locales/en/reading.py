"""What reading a turn assumed, and the one thing that it needs to ask."""

MESSAGES = {
    "place_missing": "Which place do you mean?",
    "place_missing.origin": "Where are you starting from?",
    "place_missing.home": "Where is home?",
    "not_in_plan": "{place} is not one of the trip's stops. Which stop do you mean?",
    "unclear": "I didn't follow that. Try a place, a date and what you want to know, "
    'such as "Will it rain in Rome on Friday?"',
    "unclear.edit": "I couldn't tell how the trip changes. Name the stop and its new place or dates.",
    "unclear.change": "I couldn't tell how the trip changes. So far it is {trip}. "
    "What are the new stops or dates?",
    "unclear.trip": 'I read this as {trip}, and am not sure of it. Say "yes", or give the places and dates.',
    "stop": "{place} ({days})",
    "unclear.place": 'I didn\'t follow "{words}". Do you want the weather for {place}?',
    "too_long.range": "That is more than the {limit} days I can cover at once. "
    "Please ask about a shorter period.",
    "too_long.question": "That question has {count:,} characters, and the limit is {limit:,}. "
    "Please shorten it.",
    "too_many_places": "That is {count} places, and the limit is {limit}. Please ask about fewer at a time.",
    "weekend_assumed": "You gave no dates, so this is for the coming weekend.",
    "week_assumed": "You gave no dates, so this covers the next 7 days.",
    "dates_kept": "You gave no dates, so I kept the ones from before.",
    "season_southern": "I took the season's months in the southern hemisphere.",
    "start_assumed": "You gave no first day, so the trip starts today. Tell me when you leave to move it.",
    "home_assumed": "I used your home, {place}.",
    "origin_assumed": "I searched around {place}.",
    "place_doubted": 'I took "{words}" to mean {place}.',
    "sight_unknown": 'I don\'t know where "{words}" is, so I left it out.',
    "not_understood": 'I have answered about the weather only, and left aside "{words}".',
    "weather_only": 'I can\'t answer "{words}" itself; all I can give is the weather.',
    "needs_model": "Questions that go beyond the weather need a language model, and none is in use.",
    "needs_model.cure": "To use one, set OPENAI_API_KEY, "
    "or OPENAI_BASE_URL and ADVISOR_MODEL for a local one.",
    "whole_break": "I took {festival} as the whole break, {start} to {end}.",
    "stay_undated": "You didn't say which {days} days, so this is the whole period. "
    "Give a first day to narrow it.",
    "stay_undated.one": "You didn't say which day, so this is the whole period. Give a day to narrow it.",
    "no_figures": 'I have no figures for "{words}", so this goes by the weather alone.',
    "taken_as_fahrenheit": "I took {degrees:g} as Fahrenheit ({celsius:.0f}°C).",
    "hours_as_distance": "I can't work out travel times, "
    "so I took {hours:g} h as {km:,.0f} km in a straight line.",
}
