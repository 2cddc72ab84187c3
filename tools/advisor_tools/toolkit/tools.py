"""Every tool. Each docstring is what a model reads, and names no real place: small models copy examples."""

from typing import Annotated

from langchain_core.tools import tool
from pydantic import Field

from advisor_tools import calculator
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.subjects import Statistic
from advisor_tools.notes import Problem
from advisor_tools.toolkit import trips
from advisor_tools.toolkit.findings import Finding
from advisor_tools.toolkit.travel_tool import desk, travel_tool
from advisor_tools.toolkit.wishes import LimitList, WishList
from advisor_tools.weather.values import Leg

City = Annotated[str, Field(description='A place in any language, or "lat,lon".')]
Cities = Annotated[list[str], Field(description="Places, in any language.")]
Dates = Annotated[str, Field(description='The user\'s own words, or "YYYY-MM-DD to YYYY-MM-DD".')]
SkipDays = Annotated[list[str], Field(description="Weekdays or dates to leave out.")]
Inside = Annotated[list[str], Field(description="Countries or regions to search in.")]
Outside = Annotated[list[str], Field(description="Countries, regions or towns to rule out.")]
Statistics = Annotated[
    list[Statistic], Field(description="count needs limits; unusual compares with typical.")
]


@travel_tool
@tool
def parse_date(human_date: Annotated[str, Field(description="A date phrase.")]) -> DateRange | Problem:
    """Turn a date phrase, in English or Chinese, into calendar dates."""
    return desk().parse_date(human_date)


@travel_tool
@tool
def get_current_weather(city: City, date: Dates = "today") -> Leg | Problem:
    """Daily weather for one place. One call covers a range of days, past or future."""
    return desk().weather(city, date)


@travel_tool
@tool
def compare_places(
    cities: Cities,
    date: Dates = "today",
    wishes: WishList = [],
    limits: LimitList = [],
    skip_days: SkipDays = [],
) -> Finding:
    """Compare the places that the user names, on the same days: which is best, driest or warmest."""
    return trips.decided("compare", trips.stops(cities, date), [*wishes, *limits], skip_days)


@travel_tool
@tool
def best_time(
    city: City,
    date: Dates = "next 7 days",
    wishes: WishList = [],
    limits: LimitList = [],
    skip_days: SkipDays = [],
) -> Finding:
    """The best day of a range, or the best hours of one day."""
    stops = trips.stops([city], date)
    one_day = stops[0].dates.start == stops[0].dates.end
    return trips.decided("best_hours" if one_day else "best_day", stops, [*wishes, *limits], skip_days)


@travel_tool
@tool
def matching_days(
    city: City, date: Dates = "next 7 days", limits: LimitList = [], skip_days: SkipDays = []
) -> Finding:
    """The days that meet some limits; with none, the dry days."""
    return trips.decided("matching_days", trips.stops([city], date), limits, skip_days)


@travel_tool
@tool
def best_month(
    city: City,
    wishes: WishList = [],
    limits: LimitList = [],
    periods: Annotated[list[str], Field(description="Months or holidays to choose among.")] = [],
) -> Finding:
    """The best months for a place, from climate."""
    windows = tuple(stop.dates for period in periods for stop in trips.stops([city], period))
    return trips.decided("best_month", trips.stops([city], "today"), [*wishes, *limits], windows=windows)


@travel_tool
@tool
def search_by_weather(
    origin: Annotated[str, Field(description="The place to search around.")] = "",
    date: Dates = "this weekend",
    wishes: WishList = [],
    radius_km: Annotated[float, Field(gt=0, description="From the origin.")] = 300,
    limits: LimitList = [],
    inside: Inside = [],
    outside: Outside = [],
) -> Finding:
    """Find places with the weather wanted, near an origin or inside an area."""
    area, dates = trips.search(origin, date, radius_km, inside, outside)
    return trips.decided("search", (), [*wishes, *limits], search=area, dates=dates)


@travel_tool
@tool
def packing_list(
    itinerary: Annotated[list[str], Field(description='The stops in order, each as "place: dates".')],
    wishes: WishList = [],
) -> Finding:
    """One packing list for a whole trip."""
    stops = trips.itinerary(itinerary)
    return trips.decided("report", stops, wishes, topics=("packing",), itinerary=len(stops) > 1)


@travel_tool
@tool
def weather_statistics(
    cities: Cities, date: Dates = "next 7 days", statistics: Statistics = [], limits: LimitList = []
) -> Finding:
    """Means, totals, counts and extremes, and whether the weather is unusual."""
    wanted = tuple(statistics) or ("mean_range", "mean_temperature", "hottest", "coldest", "total_rain")
    return trips.decided("statistics", trips.stops(cities, date), limits, statistics=wanted)


@travel_tool
@tool
def calculate(expression: Annotated[str, Field(description="Such as (a + b) / 2.")]) -> str | Problem:
    """Do arithmetic."""
    return calculator.calculate(expression)


TOOLS = (
    parse_date,
    get_current_weather,
    compare_places,
    best_time,
    matching_days,
    best_month,
    search_by_weather,
    packing_list,
    weather_statistics,
    calculate,
)
