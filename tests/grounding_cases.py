"""Made-up facts, and model-labelled prose about them from tests/data/prose-*.txt."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from advisor.answer import Answer, Choice
from advisor.grounding import check
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Day, Leg, Typical

DATA = Path(__file__).parent / "data"
TODAY = date(2026, 6, 10)


def leg(name, name_zh, *days):
    place = Place(name, None, None, 0, 0, None, "UTC", name_zh=name_zh)
    return Leg(place, days[0].date, days[-1].date, days)


def forecast(day, low, high, mm, chance, sky, wind=12, uv=4, **more):
    figures = {"precipitation_mm": mm, "precipitation_chance_pct": chance, "wind_kmh": wind, "uv_index": uv}
    return Day(date(2026, 6, day), "forecast", "test", low_c=low, high_c=high, sky=sky, **figures, **more)


HANGZHOU = leg(
    "Hangzhou",
    "杭州",
    forecast(13, 20.2, 29.6, 0, 5, "clear", uv=8, humidity_pct=55),
    forecast(14, 17.4, 23.1, 27.5, 90, "heavy_rain", wind=32, uv=2, humidity_pct=92),
)
OSLO = leg(
    "Oslo", "奥斯陆", forecast(11, -8, -2, 4, 80, "snow", wind=41, uv=1, snowfall_cm=5, feels_low_c=-14)
)
LISBON = leg("Lisbon", "里斯本", forecast(13, 16, 26, 0, 0, "clear", uv=7))
PORTO = leg("Porto", "波尔图", forecast(13, 13, 19, 8, 70, "thunder", wind=24))
TOKYO = leg(
    "Tokyo",
    "东京",
    Day(date(2026, 10, 3), "typical", "test", high_c=24, low_c=16, typical=Typical(2011, 2020, 0.4)),
)
# The rules' answer, the question, and earlier turns' facts.
SCENES = {
    "weekend": (Answer("", "en", legs=(HANGZHOU,)), "Will it be 35°C in Hangzhou this weekend?", ()),
    "winter": (Answer("Yes, take a coat.", "en", legs=(OSLO,)), "Do I need a coat in Oslo tomorrow?", ()),
    "compare": (Answer("", "en", legs=(LISBON, PORTO), choice=Choice(LISBON.place)), "Lisbon or Porto?", ()),
    "follow-up": (Answer("", "en", legs=(PORTO,)), "What about Porto?", (LISBON,)),
    "typical": (Answer("", "en", legs=(TOKYO,)), "Will it rain in Tokyo on October 3?", ()),
    "nothing": (Answer("Where are you going?", "en"), "Hello", ()),
}


def faults(scene, prose, language="en"):
    answer, question, earlier = SCENES[scene]
    return check(prose, replace(answer, language=language), earlier, [question], TODAY)


def labelled(name):
    """(scene, prose, language) for each line; a line "# scene language" heads each group."""
    rows = []
    for line in (DATA / f"prose-{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("# "):
            _, scene, language = line.split()
        elif line:
            rows.append((scene, line.replace(r"\n", "\n"), language))
    return rows
