"""Every tag that a token can carry. The vocabulary's tables show what each means by its phrases."""

from typing import Literal

Tag = Literal[
    # From the tokeniser and the parser
    "place", "date", "figure", "break", "unknown", "bag", "negated", "origin", "left", "home", "homeward",
    "baseline", "arrival", "label", "last_day", "deadline", "alike", "a_day", "nights",
    # From the vocabulary
    "activity", "activity:beach", "activity:cycling", "activity:hiking", "activity:photography",
    "activity:sightseeing", "activity:skiing", "add", "advance", "after", "again", "aged", "aim", "all",
    "alone", "always", "amount", "and", "any_season", "arrive", "as", "aside", "aside:greeting", "aside:help",
    "aside:thanks", "ask", "at", "at_end", "at_start", "auxiliary", "away", "back", "backward", "before",
    "best", "between", "booking", "but", "bygone", "called_off", "carry_on", "ceases", "change", "chore",
    "clerical", "closer", "companion", "companion:asthma", "companion:baby", "companion:child",
    "companion:heart", "companion:older", "compare", "copula", "correction", "count", "counted", "day",
    "days", "define", "differ", "dislike", "each", "elsewhere", "en_route", "end_point", "enough", "errand",
    "escape", "fact", "falls", "finish", "follow", "forecast", "former", "freezing_point", "from", "further",
    "future", "gap", "gear", "gift", "go", "good", "hearsay", "here", "high", "how_to", "intend", "interest",
    "interjection", "language", "language:en", "language:zh", "leave", "leg", "leg:first", "leg:last",
    "leg:middle", "leg:penultimate", "leg:second", "leg:third", "less", "list", "lodging", "longer", "low",
    "matters", "may_we", "mean", "money", "month", "more", "most", "move", "my_home", "nearby", "need",
    "next", "no_limit", "not", "now", "nth", "nth:first", "nth:last", "nth:second", "nth:third", "of_name",
    "only", "open", "opener", "or", "order", "other", "other_sense", "outing", "outside", "over",
    "own_country", "own_region", "own_trip", "pair", "particle", "past", "people", "pick", "plan", "plenty",
    "plus", "postpone", "purpose", "purpose:business", "purpose:camping", "purpose:formal", "purpose:snow",
    "quality", "quality:air", "quality:calm", "quality:cloud", "quality:cold", "quality:cool",
    "quality:cyclone", "quality:dry", "quality:glare", "quality:hot", "quality:humid", "quality:rain",
    "quality:snow", "quality:storm", "quality:sun", "quality:warm", "quality:wind", "quoting", "rather",
    "recipient", "remainder", "reset", "resident", "restore", "reverse", "rising", "service", "shorter",
    "side_trip", "sights", "slot", "sometime", "somewhere", "speaker", "start", "start_point", "statistic",
    "statistic:mean_range", "statistic:unusual", "statistic:worst_day",
    "subject", "suppose", "swim", "than", "then", "there",
    "third_party", "those_days", "title", "to", "tolerate", "too", "topic", "topic:closures", "topic:clothes",
    "topic:cloud_sea", "topic:confidence", "topic:fog", "topic:golden_hour", "topic:heavy_coat",
    "topic:jacket", "topic:packing", "topic:safety", "topic:sea", "topic:shorts", "topic:snow_depth",
    "topic:stars", "topic:suitable", "topic:summary", "topic:sunrise", "topic:sunscreen", "topic:sunset",
    "topic:temperature", "topic:turnaround", "topic:umbrella", "topic:warnings", "topic:waves",
    "topic:weather", "total", "transfer", "unchanged", "under", "undo", "units", "units:imperial",
    "units:metric", "unmeasured", "up_to", "usual", "vague", "versus", "wait", "want", "weekdays", "weekends",
    "when", "where", "whereabouts", "which", "which_day", "which_hour", "which_month", "who", "whole_day",
    "whole_trip", "why", "winner", "with", "without", "worry", "worst", "yes",
]  # fmt: skip
