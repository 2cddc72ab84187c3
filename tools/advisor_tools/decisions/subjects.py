"""What can be asked of a trip."""

from typing import Literal

Task = Literal[
    "report",  # the weather at each stop, and a direct answer to each topic
    "compare",  # which stop is best by `wishes`
    "best_day",
    "matching_days",  # which days meet `wishes.limits`
    "best_hours",
    "best_month",  # from climate; among `windows`, if any
    "search",  # places near `search.origin`
    "statistics",
]
Topic = Literal[
    "weather",  # the general picture was asked for in so many words
    "clothes",
    "packing",
    "suitable",  # 合适吗, "can we sightsee?"
    "safety",  # cannot be promised
    "rain",
    "umbrella",
    "jacket",
    "heavy_coat",  # 羽绒服, gloves, thermals
    "shorts",
    "sunscreen",  # UV too
    "temperature",  # with `wishes.limits`: "will it get over 90?"
    "cold",
    "hot",
    "sunny",  # cloud too
    "snow",
    "wind",
    "humidity",
    "fog",
    "thunder",
    "air",
    "warnings",
    "sunrise",
    "sunset",
    "turnaround",  # "what time should I be off the top?"
    "closures",  # 景区会关吗: cannot be seen
    "sea",  # whether it is fit to swim in
    "waves",  # whether the sea is rough
    "snow_depth",  # and the freezing level
    "stars",  # the clearest night, and the moon
    "golden_hour",
    "confidence",  # "how sure is that?"
    "summary",  # "a short version to text"
    "cloud_sea",  # 云海: cannot be promised
]
Statistic = Literal[
    "mean_range",  # mean of each day's high minus low
    "mean_temperature",
    "mean_high",
    "mean_low",
    "total_rain",
    "count",  # days that meet `wishes.limits`
    "hottest",
    "coldest",
    "wettest",
    "windiest",
    "worst_day",  # for being outdoors; none, if all are good
    "unusual",  # against typical weather
]
