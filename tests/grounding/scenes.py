"""Made-up weather and its decisions, and model-labelled prose about them."""

from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from advisor.grounding import Check
from advisor_tools.clock import Clock
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions import Facts, decide
from advisor_tools.decisions.trip import Stop, Trip
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Alert, Day, Hour, Leg, Spell, Typical
from training.claims.tags import plain

CASES = Path(__file__).parent / "cases"
TODAY = date(2026, 6, 10)


def leg(name, name_zh, *days):
    place = Place(name, None, None, len(name), ord(name[0]), None, "UTC", name_zh=name_zh)
    return Leg(place, days[0].date, days[-1].date, days)


def forecast(day, low, high, mm, chance, sky, wind=12, uv=4, humidity=None, **more):
    more |= {"precipitation_mm": mm, "precipitation_chance_pct": chance, "wind_kmh": wind, "uv_index": uv}
    when = date(2026, 6, day)
    return Day(when, "forecast", "test", low_c=low, high_c=high, sky=sky, humidity_pct=humidity, **more)


def hourly(day, wet=range(0)):
    """Coolest at 05:00 and warmest at 15:00, with all its rain in the hours `wet`."""

    def hour(n):
        warmth = (n - 5) / 10 if 5 <= n <= 15 else 1 - (n - 15) % 24 / 14
        return Hour(
            datetime(2026, 6, day.date.day, n),
            temperature_c=day.low_c + warmth * (day.high_c - day.low_c),
            precipitation_mm=day.precipitation_mm / len(wet) if n in wet else 0,
            precipitation_chance_pct=day.precipitation_chance_pct if n in wet or not wet else 10,
            sky=day.sky if n in wet or not wet else "overcast",
        )

    spells = (Spell(day.sky, wet.start, wet.stop),) if wet else ()
    sun = {"sunrise": hour(4).time.replace(minute=42), "sunset": hour(19).time.replace(minute=11)}
    return replace(day, hours=tuple(map(hour, range(24))), spells=spells, **sun)


def typical(when, low, high, *spread):
    return Day(when, "typical", "test", high_c=high, low_c=low, typical=Typical(2011, 2020, *spread))


def decision(*legs, **asked):
    stops = tuple(Stop(each.place, DateRange(each.start, each.end)) for each in legs)
    return decide(Trip(stops=stops, dates=stops[0].dates, **asked), Facts(Clock(TODAY), legs))


HANGZHOU = leg(
    "Hangzhou",
    "杭州",
    forecast(13, 20.2, 29.6, 0, 5, "clear", uv=8, humidity=55),
    forecast(14, 17.4, 23.1, 27.5, 90, "heavy_rain", 32, 2, 92),
)
SNOW = leg("Oslo", "奥斯陆", forecast(11, -8, -2, 4, 80, "snow", 41, 1, snowfall_cm=5, feels_low_c=-14))
LISBON = leg("Lisbon", "里斯本", forecast(13, 16, 26, 0, 0, "clear", uv=7))
PORTO = leg("Porto", "波尔图", forecast(13, 13, 19, 8, 70, "thunder", 24))
TOKYO = leg("Tokyo", "东京", typical(date(2026, 10, 3), 16, 24, 0.4))
KYOTO = leg(
    "Kyoto",
    "京都",
    hourly(forecast(12, 19, 31, 0, 5, "clear", 10, 9, 50)),
    hourly(forecast(13, 20, 26, 27, 90, "thunder", 30, 3, 85), range(13, 19)),
    hourly(forecast(14, 15, 23, 0, 15, "partly_cloudy", 14, 6, 60)),
)
RIVALS = (
    leg(
        "Lisbon",
        "里斯本",
        hourly(forecast(13, 17, 27, 0, 0, "clear", 15, 8, 50)),
        hourly(forecast(14, 16, 25, 0, 10, "partly_cloudy", 18, 7, 55)),
    ),
    leg(
        "Oslo",
        "奥斯陆",
        hourly(forecast(13, 8, 13, 14, 85, "rain", 35, 2, 90), range(8, 20)),
        hourly(forecast(14, 7, 15, 0, 20, "overcast", 20, 3, 70)),
    ),
)
HARBIN = leg(
    "Harbin",
    "哈尔滨",
    *(typical(date(2027, 1, n), -24, -13, 0.1, (-18, -8), (-29, -19)) for n in (10, 11, 12)),
)
TOUR = (
    leg(
        "Rome",
        "罗马",
        hourly(forecast(10, 21, 35, 0, 0, "clear", 9, 10)),
        hourly(forecast(11, 22, 34, 0, 5, "clear")),
    ),
    leg("Florence", "佛罗伦萨", hourly(forecast(12, 16, 24, 6, 70, "rain"), range(7, 11))),
    leg("Venice", "威尼斯", *(hourly(forecast(day, 14, 20, 0, 20, "overcast", 40)) for day in (13, 14))),
)
RAINSTORM = Alert("Rainstorm", "Severe", "Orange rainstorm warning", "test")
# The decision, the question, and earlier turns' legs.
SCENES = {
    "weekend": (decision(HANGZHOU), "Will it be 35°C in Hangzhou this weekend?", ()),
    "warned": (decision(replace(HANGZHOU, alerts=(RAINSTORM,))), "Hangzhou this weekend?", ()),
    "unwarned": (decision(replace(HANGZHOU, alerts=())), "Any warnings for Hangzhou?", ()),
    "winter": (decision(SNOW, topics=("heavy_coat",)), "Do I need a coat in Oslo tomorrow?", ()),
    "compare": (decision(LISBON, PORTO, task="compare"), "Lisbon or Porto?", ()),
    "follow-up": (decision(PORTO), "What about Porto?", (LISBON,)),
    "typical": (decision(TOKYO), "Will it rain in Tokyo on October 3?", ()),
    "kyoto": (decision(KYOTO), "Plan three days in Kyoto around the weather, Friday to Sunday", ()),
    "lisbon-oslo": (decision(*RIVALS, task="compare"), "Lisbon or Oslo this weekend?", ()),
    "harbin": (decision(HARBIN, topics=("clothes",)), "What should I wear in Harbin on January 10-12?", ()),
    "tour": (decision(*TOUR, itinerary=True), "Rome today and tomorrow, then Florence and Venice", ()),
    "general": (None, "Is tipping expected in Portugal?", ()),
}


def start(scene, *results):
    decided, question, earlier = SCENES[scene]
    return Check(decided, TODAY, "metric", earlier=earlier, quoted=[question, *results])


def checked(scene, prose, *results):
    """What passes, and the faults."""
    check = start(scene, *results)
    return "".join(check.feed(prose) + check.close()), check.faults


def labelled():
    """In `cases/*.txt`, "@ scene" heads a group, "+ " starts right prose, and "! " wrong prose.

    The claims are tagged, since the network is fitted to these too.
    """
    rows = []
    for path in sorted(CASES.glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("@ "):
                scene = line[2:]
            elif line.startswith(("+ ", "! ")):
                rows.append({"scene": scene, "right": line[0] == "+", "tagged": line[2:]})
            else:
                rows[-1]["tagged"] += "\n" + line
    return [row | {"prose": plain(row["tagged"])} for row in rows]
