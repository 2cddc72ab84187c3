"""What the tools say of their arguments."""

MESSAGES = {
    "bad_arguments": "Bad input. {fault} {tool} takes: {names}.",
    "too_many_places": "Give 1 to {most} places.",
    "nothing_nearby": "No known place lies within that radius; try a larger one.",
    "unknown_wish": 'Left out, as the weather cannot be ranked on it: "{wish}".',
    "origin_missing": "Give an origin, or a country or region to search inside.",
}
