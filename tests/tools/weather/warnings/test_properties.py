"""Seeded: no reply crashes a reader, and outlines agree with distances."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from advisor_tools.places.values import Place, distance_km
from advisor_tools.weather.fetching.http import Reply
from advisor_tools.weather.source import SourceError
from advisor_tools.weather.values import Day, Leg
from advisor_tools.weather.warnings import Nws, keyless_feeds
from advisor_tools.weather.warnings.outlines import km_outside, rings_of
from advisor_tools.weather.warnings.reports import Report, with_cyclones, with_warnings
from tests.fake_warnings import circle, drawn, region
from tests.fake_weather import NWS

FEEDS = [*keyless_feeds(), Nws()]
JUNK = [None, "", "\x1b[2J\n{x}", -1, 1e308, float("nan"), True, [], {}, [[]], ["1,2 3"], {"a": None}]
JUNK += ["9999-12-31T23:59:59-12:00", "0001-01-01T00:00:00+14:00", "000000", "9" * 400]


def spoilt(value, random):
    """With one part replaced or removed."""
    if isinstance(value, str) and value.startswith("<?xml"):
        part = random.choice(list(re.finditer(r"(?<=>)[^<]+|<(\w+)>.*?</\1>", value)))
        return value[: part.start()] + str(random.choice(JUNK)) + value[part.end() :]
    if not value or not isinstance(value, dict | list) or random.random() < 0.1:
        return random.choice(JUNK)
    copy = value.copy()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del copy[key]
    else:
        copy[key] = spoilt(value[key], random)
    return copy


@pytest.mark.parametrize("feed", FEEDS, ids=lambda feed: feed.name)
def test_a_spoilt_reply_is_refused_or_gives_printable_warnings_that_survive_the_cache(fake, feed):
    random, world, place = Random(feed.name), fake.warnings, feed.sample
    now = fake.clock.now(place.timezone)
    world.china("110101", "暴雨", "Rainstorm", area=("东城区", "Dongcheng"))
    world.hong_kong("TC3", "Signal 3", "三号信号")
    world.hong_kong("WTCPRE8", "Signal 8 soon", "即将发出八号信号")
    areas = [
        region("South", EMMA_ID="LU002"),
        drawn("City", 49.6, 6.1, 10) | {"altitude": 0, "ceiling": 5000},
    ]
    world.europe("luxembourg", "Wind", areas, replaces="another")
    world.canada(place, "snow")
    world.cyclone("KOTO-26", [(14, 123), (14.6, 121)])
    row = {"id": "b", "event": "Flood", "severity": "Severe", "references": [{"identifier": "a"}]}
    world.replies[NWS] = {
        "features": [{"properties": row | dict.fromkeys(("onset", "sent"), now.isoformat())}]
    }

    def fetch(document, path, rest="", /, **params):
        body = world.answer(path + rest, params)
        body = spoilt(body, random) if random.random() < 0.7 else body
        value = document.parse(Reply(200, {}, (body if isinstance(body, str) else json.dumps(body)).encode()))
        assert document.policy.decode(json.loads(json.dumps(document.policy.encode(value)))) == value
        return value

    shown = 0
    for _ in range(250):
        with suppress(SourceError):
            report = Report(feed.check(place, now, fetch))
            leg = Leg(place, now.date(), now.date(), (Day(now.date(), "forecast", "test"),))
            leg = with_cyclones(with_warnings(leg, report, now), report, now)
            texts = [
                text for alert in leg.alerts or () for text in vars(alert).values() if isinstance(text, str)
            ]
            texts += [text for each in leg.notes for text in (each.en, each.zh)]
            assert all(text and text.isprintable() for text in texts)
            shown += bool(texts)
    assert 20 < shown < 250


def test_the_distance_from_a_round_outline_is_that_from_its_centre_less_its_radius():
    random = Random(3)
    for _ in range(500):
        centre = random.uniform(-60, 60), random.choice([random.uniform(-180, 180), 179.9, -179.9])
        radius_km = random.uniform(5, 150)
        point = (
            centre[0] + random.uniform(-1.5, 1.5),
            (centre[1] + random.uniform(-1.5, 1.5) + 180) % 360 - 180,
        )
        found = km_outside(Place("", None, None, *point, 0, "UTC"), rings_of(circle(*centre, radius_km)))
        assert found == pytest.approx(
            max(0, distance_km(centre, point) - radius_km), abs=0.5 + radius_km / 25, rel=0.03
        )


def test_a_hole_in_an_outline_is_outside_it():
    ring = {
        "type": "Polygon",
        "coordinates": circle(50, 8, 40)["coordinates"] + circle(50, 8, 10)["coordinates"],
    }
    assert km_outside(Place("", None, None, 50, 8, 0, "UTC"), rings_of(ring)) == pytest.approx(10, abs=0.2)
