"""One row a day, on the destination's clock, at every horizon."""

from dataclasses import replace
from datetime import UTC, date, datetime, time

import pytest

from advisor_tools import places
from advisor_tools.clock import Clock
from advisor_tools.dates.values import DateRange
from advisor_tools.desk import Desk
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Spell
from tests.fake_weather import AIR, ARCHIVE, FORECAST, NWS, WEATHERAPI_KEY
from tests.fake_weather_setup import HANGZHOU, LISBON, MIAMI, bases, day, leg, notes, service, span

SOURCES = ["open-meteo", "weatherapi", "met-norway"]


def only(fake, source):
    return service(fake, ADVISOR_SOURCES=source, WEATHER_API_KEY=WEATHERAPI_KEY)


def test_a_long_trip_is_stitched_from_record_forecast_and_typical(fake):
    trip = leg(service(fake), dates=span(-10, 20))
    assert [row.date for row in trip.days] == span(-10, 20).days()
    assert bases(trip) == ["past"] * 10 + ["forecast"] * 16 + ["typical"] * 5
    assert [row.date for row in trip.days if row.uncertain] == span(8, 15).days()
    assert all(row.source == "Open-Meteo" and row.fetched_at for row in trip.days)
    assert list(notes(trip)) == ["beyond_horizon"] and "25 Jun" in notes(trip)["beyond_horizon"]
    assert trip.current.temperature_c == 19.6
    records = fake.sent_to(ARCHIVE)[0].params
    assert (records["start_date"], records["end_date"]) == (str(day(-10)), str(day(-7)))


@pytest.mark.parametrize("source", SOURCES)
def test_every_source_gives_the_same_day(fake, source):
    fake.set_day(HANGZHOU, day(1), high=31, low=22, wind=36, rain_mm=6, rain_hours=(16, 18))
    [row] = leg(only(fake, source)).days
    assert (row.high_c, row.low_c, row.precipitation_mm, row.wind_kmh) == (31, 22, 6, 36)
    assert [hour.time.hour for hour in row.hours if hour.precipitation_mm] == [16, 17]
    assert (row.sky, row.spells) == ("clear", (Spell("rain", 16, 18),))


@pytest.mark.parametrize(
    ("weather", "sky", "spells"),
    [
        ({"fog_hours": (3, 4)}, "clear", [("fog", 3, 4)]),
        ({"fog_hours": (0, 16)}, "fog", [("fog", 0, 16)]),
        ({"rain_hours": (0, 6), "cloud": 60}, "partly_cloudy", [("rain", 0, 6)]),
        ({"rain_hours": (8, 18)}, "rain", [("rain", 8, 18)]),
        ({"thunder_hours": (14, 16)}, "clear", [("thunder", 14, 16)]),
        ({"snow_cm": 15}, "heavy_snow", [("heavy_snow", 9, 17)]),
    ],
)
def test_a_day_is_described_by_its_daytime(fake, weather, sky, spells):
    fake.set_day(HANGZHOU, day(1), **weather)
    [row] = leg(service(fake)).days
    assert (row.sky, row.spells) == (sky, tuple(Spell(*spell) for spell in spells))


def test_six_hourly_days_keep_their_rain_and_thunder_but_claim_no_hours(fake):
    fake.set_day(HANGZHOU, day(5), high=30, rain_mm=12, thunder_hours=(15, 17))
    trip = leg(only(fake, "met-norway"), dates=span(0, 5))
    row = trip.days[-1]
    assert (row.high_c, row.precipitation_mm, row.hours) == (30, 12, ())
    assert row.spells == (Spell("thunder", 14, 20),)
    assert "09:00" in notes(trip)["rest_of_today"]


def test_nulls_on_day_16_move_the_horizon(fake):
    fake.set_day(HANGZHOU, day(15), missing=True)
    trip = leg(service(fake), dates=span(14, 15))
    assert bases(trip) == ["forecast", "typical"]
    assert "24 Jun" in notes(trip)["beyond_horizon"]
    assert {request.path for request in fake.requests} == {FORECAST, ARCHIVE}


def test_a_gap_is_not_blamed_on_the_source_that_answered(fake):
    fake.set_day(HANGZHOU, day(2), missing=True)
    fake.fail("/weatherapi/locationforecast/2.0/complete", 403)
    trip = leg(service(fake), dates=span(1, 3))
    assert bases(trip) == ["forecast", "typical", "forecast"]
    assert list(notes(trip)) == ["outage"]


def test_today_is_the_destinations_across_the_date_line(fake):
    fake.clock = Clock(instant=datetime(2026, 6, 10, 10, 30, tzinfo=UTC))
    desk = Desk(service(fake))
    east, west = desk.weather("Auckland"), desk.weather("Pago Pago")
    assert (east.start, east.current.time.time()) == (day(0), time(22, 30))
    assert (west.start, west.current.time.time()) == (day(-1), time(23, 30))


def test_day_16_is_forecast_while_china_is_a_day_ahead_of_utc(fake):
    fake.clock = Clock(instant=datetime(2026, 6, 9, 18, tzinfo=UTC))
    assert bases(leg(service(fake), dates=span(15))) == ["forecast"]


@pytest.mark.parametrize(("change", "length"), [(date(2026, 3, 29), 23), (date(2026, 10, 25), 25)])
def test_hours_follow_the_wall_clock_through_a_clock_change(fake, change, length):
    fake.clock = Clock(change.replace(day=change.day - 2))
    fake.set_day(LISBON, change, rain_hours=(16, 18))
    [row] = leg(service(fake), LISBON, DateRange(change, change)).days
    assert len(row.hours) == length
    assert (row.spells, row.sunrise.time()) == ((Spell("rain", 16, 18),), time(5, 30))


@pytest.mark.parametrize("source", SOURCES)
def test_a_half_hour_zone(fake, source):
    delhi = Place("Delhi", "Delhi", "IN", 28.65, 77.23, 227, "Asia/Kolkata")
    fake.set_day(delhi, day(1), rain_hours=(16, 18))
    [row] = leg(only(fake, source), delhi).days
    assert (len(row.hours), row.spells) == (24, (Spell("rain", 16, 18),))


@pytest.mark.parametrize("polar", ["day", "night"])
def test_polar_days_have_no_sunrise(fake, polar):
    fake.set_day(None, polar=polar)
    [row] = leg(service(fake)).days
    assert (row.polar, row.sunrise, row.sunset) == (polar, None, None)


def test_typical_weather_comes_from_ten_short_windows(fake):
    for year in range(2016, 2026):
        for date_of_month in range(7, 14):
            fake.set_day(HANGZHOU, date(year, 10, date_of_month), high=year - 1996, rain_mm=5 * (year < 2019))
    [row] = leg(service(fake), dates=DateRange(date(2026, 10, 10), date(2026, 10, 10))).days
    assert (row.high_c, row.typical.high_range_c, row.typical.wet_day_share) == (24.5, (21, 28), 0.3)
    assert (row.typical.first_year, row.typical.last_year, row.typical.estimated) == (2016, 2025, False)
    assert (row.sky, row.precipitation_chance_pct, row.spells) == (None, None, ())
    assert [(request.path, request.weight) for request in fake.requests] == [(ARCHIVE, 10)]


@pytest.mark.parametrize("when", [date(2028, 2, 29), date(2027, 12, 31), date(2028, 1, 1), date(2020, 2, 29)])
def test_typical_weather_at_the_calendars_edges(fake, when):
    fake.clock = Clock(date(2027, 1, 1))
    [row] = Desk(service(fake)).typical(HANGZHOU, DateRange(when, when)).days
    assert (row.date, row.basis, row.source) == (when, "typical", "Open-Meteo")


def test_a_server_without_lists_of_dates_or_zones_is_asked_another_way(fake):
    fake.fail(ARCHIVE, 400, times=1)
    fake.fail(FORECAST, 400, times=1)
    legs = Desk(service(fake)).legs([(HANGZHOU, span(15, 16)), (LISBON, span(1))], extras=False)
    assert {row.source for trip in legs for row in trip.days} == {"Open-Meteo"}


def test_days_before_the_records_say_so(fake):
    trip = leg(service(fake), dates=DateRange(date(1939, 12, 31), date(1940, 1, 1)))
    assert (bases(trip), list(notes(trip))) == (["typical", "past"], ["before_records"])


@pytest.mark.parametrize(
    ("count", "dates"), [(1, span(0, 365)), (20, span(3, 4)), (20, span(100, 106)), (20, span(-375, -10))]
)
def test_no_question_burns_the_quota(fake, count, dates):
    towns = [replace(HANGZHOU, latitude=25 + n / 2) for n in range(count)]
    legs = Desk(service(fake)).legs([(town, dates) for town in towns], extras=False)
    assert all(len(trip.days) == len(dates.days()) for trip in legs)
    assert all(trip.notes for trip in legs if "typical" in bases(trip))
    assert sum(request.weight for request in fake.requests) < 100
    assert len(fake.requests) <= 1


def test_one_request_serves_all_places_and_every_follow_up(fake):
    fake.set_day(LISBON, high=29)
    weather = service(fake)
    legs = Desk(weather).legs([(HANGZHOU, span(1)), (LISBON, span(2)), (HANGZHOU, span(3))], extras=False)
    assert [trip.days[0].high_c for trip in legs] == [24, 29, 24]
    assert bases(leg(weather, LISBON, span(-2, 15))) == ["past"] * 2 + ["forecast"] * 16
    assert [request.params["elevation"] for request in fake.requests] == ["12,68"]


def test_air_quality_is_given_only_as_far_as_it_is_forecast(fake):
    fake.set_day(HANGZHOU, aqi=180)
    trip = leg(service(fake), dates=span(4, 5), extras=True)
    assert [row.us_aqi for row in trip.days] == [180, None]
    assert trip.days[0].hours[5].us_aqi == 90
    assert list(notes(trip)) == ["air_beyond_horizon"]
    assert any("CAMS" in credit for credit in trip.credits)
    leg(service(fake), LISBON, span(12), extras=True)
    assert len(fake.sent_to(AIR)) == 1


def test_warnings_are_those_in_force_during_the_stay(fake):
    fake.add_alert(MIAMI, "Hurricane\x1b Warning")
    fake.add_alert(MIAMI, "Heat Advisory", ends=datetime(2026, 6, 10, 23, tzinfo=UTC))
    fake.add_alert(MIAMI, "Flood Watch", starts=datetime(2026, 6, 13, tzinfo=UTC))
    fake.add_alert(MIAMI, "Tsunami Warning", status="Test")
    weather = service(fake)
    assert [alert.event for alert in leg(weather, MIAMI, extras=True).alerts] == ["Hurricane Warning"]
    assert leg(weather, MIAMI, span(0), extras=True).alerts[1].ends.hour == 19
    assert leg(weather, MIAMI, span(12), extras=True).alerts is None


def test_unchecked_warnings_are_not_no_warnings(fake):
    assert leg(service(fake), places.find("Lima"), extras=True).alerts is None
    assert leg(service(fake, ADVISOR_NWS_URL="off"), MIAMI, extras=True).alerts is None
    assert not fake.sent_to(NWS)
    assert leg(service(fake), MIAMI, extras=True).alerts == ()
    fake.add_alert(LISBON, "Orange heat warning")
    [alert] = leg(
        service(fake, WEATHER_API_KEY=WEATHERAPI_KEY, ADVISOR_WARNINGS_URL="off"), LISBON, extras=True
    ).alerts
    assert (alert.event, alert.source) == ("Orange heat warning", "WeatherAPI.com")


def test_offline_days_are_typical_and_say_why(fake):
    trip = leg(service(fake, ADVISOR_OFFLINE="1"), MIAMI, span(-1, 16), extras=True)
    assert set(bases(trip)) == {"typical"} and all(row.typical.estimated for row in trip.days)
    assert [note.code for note in trip.notes] == ["offline", "offline", "beyond_horizon"]
    assert (trip.current, trip.alerts, fake.requests) == (None, None, [])


def test_bundled_mountain_rain_comes_with_its_caveat(fake):
    assert "mountain_rain" in notes(Desk(service(fake, ADVISOR_OFFLINE="1")).weather("Zermatt"))


def test_the_desk_serves_what_it_prefetched(fake):
    desk = Desk(service(fake))
    hamlet = replace(HANGZHOU, name="Nowhere Much", latitude=29.1)
    [fetched] = desk.legs([(hamlet, span(1, 2))])
    assert desk.weather(places.query(hamlet), span(1, 2).query) is fetched


def test_the_summary_has_a_line_a_day_and_abridges_a_year(fake):
    fake.set_day(HANGZHOU, day(1), high=31, rain_mm=6, rain_hours=(16, 18))
    line = str(leg(service(fake))).splitlines()[1]
    assert line.startswith("Thu 2026-06-11 (forecast): clear, high 31°C, low 16°C, precipitation 6 mm")
    assert "rain 16:00-18:00" in line
    year = str(leg(service(fake), dates=span(0, 365)))
    assert len(year.splitlines()) < 40
    assert "2026-07-01 to 2026-07-31 (typical): mean high" in year and "no forecast yet" in year


def test_a_day_gone_has_no_chance_of_rain_even_by_the_hour(fake):
    *gone, today = leg(service(fake), dates=span(-9, 0)).days
    assert all(row.basis == "past" and row.hours for row in gone)
    assert {each.precipitation_chance_pct for row in gone for each in (row, *row.hours)} == {None}
    assert None not in {each.precipitation_chance_pct for each in (today, *today.hours)}
