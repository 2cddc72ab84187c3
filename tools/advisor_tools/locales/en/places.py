"""Reading a place."""

MESSAGES = {
    "place_not_found": 'I don\'t know a place called "{name}". Check the spelling, add its region or '
    "country, or name a town nearby.",
    "place_not_found.empty": "No place was given. Name a town or a sight.",
    "place_too_wide": 'The weather differs too much across "{name}". Which country or town?',
    "bad_coordinates": '"{text}" is off the globe. Give latitude (-90 to 90), then longitude (-180 to 180).',
    "spelling": 'I read "{typed}" as {place}.',
    "stands_for": "{town} stands for {area} here; name another town if you are going elsewhere.",
    "stands_for.sight": '{town} stands for "{sight}" here; name another town if you are going elsewhere.',
    "namesake": "I assumed {place}. Tell me if you meant {others}.",
    "or": " or ",
    "country": "the country of {area}",
    "state": "the state of {area}",
    "region": "the region of {area}",
    "at_height": "{place} at {metres:,.0f} m",
    "in_region": "{place} ({region})",
}
