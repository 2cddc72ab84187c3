"""Whose warning it is, and which ones no longer count."""

from datetime import timedelta

import pytest

from advisor_tools.places import find
from tests.fake_warnings import GDACS, SWIC, SWIC_FILES, drawn, region
from tests.fake_weather import NWS
from tests.tools.weather.warnings.asking import ask, note, outcome

RAIN = "暴雨", "Rainstorm"
WEST_LAKE = "西湖区", "Xihu District"
LISBOA = region("Lisboa", EMMA_ID="PT016")


@pytest.mark.parametrize(
    ("place", "code", "office", "expected"),
    [
        ("杭州", "330106", None, ["Rainstorm"]),  # a central district
        ("杭州", "330100", None, ["Rainstorm"]),
        ("杭州", "330000", None, ["Rainstorm"]),
        ("杭州", "330127", None, "none"),  # a county of Hangzhou, 130 km out
        ("杭州", "330127", "330100", "none"),  # the city's office warning that county
        ("杭州", "330200", "330000", "none"),  # the province's office warning Ningbo
        ("杭州", "330114", None, "unplaced"),  # a district newer than the gazetteer
        ("淳安", "330100", None, ["Rainstorm"]),
        ("淳安", "330106", None, "none"),
        ("北京", "110000", None, ["Rainstorm"]),
        ("北京", "110100", None, ["Rainstorm"]),
        ("北京", "110119", "110000", "none"),
        ("仙桃", "429006", None, "none"),  # counties with no prefecture share four digits
        ("九寨沟", "513225", None, ["Rainstorm"]),
        ("乌镇", "330483", None, "unplaced"),  # about as far from three county seats
        ("乌镇", "330000", None, ["Rainstorm"]),
        ("香港", "440300", None, "none"),
    ],
)
def test_china_is_matched_by_the_warned_division(fake, place, code, office, expected):
    fake.warnings.china(code, *RAIN, area=("某地", "Somewhere"), office=office)
    assert outcome(ask(fake, place)) == expected


@pytest.mark.parametrize(
    "ending", [{"verb": "解除"}, {"msgType": "Cancel"}, {"status": "Test"}, {"hours": -1, "age_h": 5}]
)
def test_a_chinese_warning_that_does_not_count_is_dropped(fake, ending):
    fake.warnings.china("330106", *RAIN, area=WEST_LAKE, **ending)
    assert outcome(ask(fake, "杭州")) == "none"


def test_the_newest_chinese_message_for_an_event_and_area_stands(fake):
    fake.warnings.china("330106", *RAIN, area=WEST_LAKE, level=2, age_h=1)
    fake.warnings.china("330106", *RAIN, area=WEST_LAKE, level=4, age_h=3)
    fake.warnings.china("330106", "大风", "Gale", area=WEST_LAKE, age_h=3)
    fake.warnings.china("330106", "大风", "Gale", area=WEST_LAKE, verb="解除")
    [alert] = ask(fake, "杭州").alerts
    assert (alert.headline_zh, alert.source_zh) == ("西湖区气象台发布暴雨黄色预警", "西湖区气象台")
    assert "值班员" not in repr(alert)


def test_an_unplaced_warning_is_quoted_and_costs_no_hours(fake):
    fake.warnings.china("330483", *RAIN, area=("桐乡市", "Tongxiang"), level=4)
    leg = ask(fake, "乌镇")
    assert note(leg, "warnings_unplaced").zh == (
        "桐乡市气象台对桐乡市发布了预警，无法确定是否涉及乌镇：“桐乡市气象台发布暴雨红色预警”（6月10日08:00发布）。"
    )
    assert [day.warned_hours for day in leg.days] == [None, None]


@pytest.mark.parametrize(("office", "expected"), [("330106", ["Rainstorm"]), ("330100", "unplaced")])
@pytest.mark.parametrize(
    "fault", [404, "html", "cut_off", "oversized", (200, '<!DOCTYPE a [<!ENTITY b "c">]><alert>&b;</alert>')]
)
def test_without_its_file_a_chinese_warning_is_read_from_the_list(fake, office, expected, fault):
    fake.fail(fake.warnings.china("330106", *RAIN, area=WEST_LAKE, office=office), fault)
    assert outcome(ask(fake, "杭州")) == expected


def test_only_files_that_may_concern_the_place_are_fetched_and_only_from_their_folder(fake):
    near = fake.warnings.china("330106", *RAIN, area=WEST_LAKE)
    fake.warnings.china("330127", *RAIN, area=("淳安县", "Chun'an"))
    fake.warnings.china("330102", "大风", "Gale", area=("上城区", "Shangcheng"))
    fake.warnings.answer(SWIC, {})["items"][-1]["url"] = "../../other.xml"
    assert sorted(outcome(ask(fake, "杭州"))) == ["Gale", "Rainstorm"]
    assert {request.path for request in fake.requests} == {SWIC, near, GDACS}
    assert near.startswith(SWIC_FILES)


def test_a_stale_list_gives_its_warnings_but_no_all_clear(fake):
    fake.warnings.swic_lag_h = 5
    fake.warnings.china("330106", *RAIN, area=WEST_LAKE)
    assert outcome(leg := ask(fake, "杭州")) == ["Rainstorm"] and note(leg, "warnings_unavailable")
    assert outcome(ask(fake, "成都")) == "unavailable"


def test_hong_kong_has_both_languages_and_the_notice_of_signal_8(fake):
    fake.warnings.hong_kong("TC3", "Strong Wind Signal No. 3", "三号强风信号")
    fake.warnings.hong_kong("WRAINB", "Black Rainstorm", "黑色暴雨警告信号")
    fake.warnings.hong_kong("WTCPRE8", "Signal No. 8 is expected by 4 p.m.", "预计下午4时前发出八号信号。")
    fake.warnings.hong_kong("WHOT", "Very Hot Weather Warning", "酷热天气警告", action="CANCEL")
    alerts = ask(fake, "香港").alerts
    assert [(each.severity, each.headline_zh or each.event_zh) for each in alerts] == [
        ("Extreme", "黑色暴雨警告信号"),
        ("Severe", "预计下午4时前发出八号信号。"),
        ("Moderate", "三号强风信号"),
    ]


def test_a_signal_that_is_cancelled_by_its_code_is_dropped(fake):
    fake.warnings.hong_kong("CANCEL", "Tropical Cyclone Warning Signal", "热带气旋警告信号")
    assert outcome(ask(fake, "香港")) == "none"


def test_a_warning_until_further_notice_does_not_reach_next_week(fake):
    fake.warnings.hong_kong("TC10", "Hurricane Signal No. 10", "十号飓风信号")
    assert [day.warned_hours for day in ask(fake, "香港").days] == [(9, 24), None]
    assert outcome(ask(fake, "香港", 5, 6)) == "none"


@pytest.mark.parametrize(
    ("place", "country", "areas", "expected"),
    [
        ("Lisbon", "portugal", [LISBOA], ["Wind"]),
        ("Porto", "portugal", [LISBOA], "none"),
        ("Lisbon", "portugal", [region("Norte", NUTS3="PT016")], "unplaced"),  # another scheme's code
        ("Lisbon", "portugal", [], "unplaced"),
        ("Helsinki", "finland", [region("Uusimaa", EMMA_ID="FI034")], ["Wind"]),  # outside its coarse outline
        ("Cork", "ireland", [region("Cork", FIPS="EI04")], ["Wind"]),
        ("Dublin", "ireland", [region("Cork", FIPS="EI04")], "none"),
        ("Prague", "czechia", [region("Beroun", EMMA_ID="CZ02102")], "unplaced"),
        ("Brno", "czechia", [region("Brno", EMMA_ID="CZ06203")], ["Wind"]),
        ("Zurich", "switzerland", [drawn("Zürich", 47.4, 8.5, 15)], ["Wind"]),
        ("Geneva", "switzerland", [drawn("Zürich", 47.4, 8.5, 15)], "none"),
    ],
)
def test_europe_is_matched_by_outline_code_or_name(fake, place, country, areas, expected):
    fake.warnings.europe(country, "Wind", areas)
    assert outcome(ask(fake, place)) == expected


def test_a_european_warning_carries_its_terms(fake):
    fake.warnings.europe("portugal", "Wind", [region("Porto", EMMA_ID="PT009"), LISBOA])
    leg = ask(fake, "Lisbon")
    [alert] = leg.alerts
    assert (alert.area, alert.source, alert.issued.hour) == ("Lisboa", "Weather service of portugal", 1)
    assert "www.meteoalarm.org" in note(leg, "warnings_terms").zh and "EUMETNET" in leg.credits[0]
    assert not note(ask(fake, "Faro"), "warnings_terms")


@pytest.mark.parametrize(
    ("update", "expected"),
    [
        ({"level": 1}, "none"),
        ({"msgType": "Cancel", "info": None}, "none"),
        ({"hours": -0.5}, "none"),
        ({"level": 2}, ["Later"]),
        ({"status": "Test"}, ["Earlier"]),
    ],
)
def test_a_european_update_ends_what_it_refers_to(fake, update, expected):
    earlier = fake.warnings.europe("portugal", "Earlier", [LISBOA])
    fake.warnings.europe("portugal", "Later", [LISBOA], replaces=earlier, **update)
    assert outcome(ask(fake, "Lisbon")) == expected


@pytest.mark.parametrize(
    ("details", "expected"),
    [({}, ["snow"]), ({"status": "ended"}, "none"), ({"message_hours": -1}, "none")],
)
def test_a_canadian_warning_lasts_as_its_weather_does_while_its_message_stands(fake, details, expected):
    fake.warnings.canada(find("Banff"), "snow", **details)
    assert outcome(ask(fake, "Banff", 1, 1)) == expected


def test_an_nws_alert_with_no_end_expires_and_an_update_or_cancel_replaces_it(fake):
    soon = (fake.clock.now("America/New_York") + timedelta(hours=3)).isoformat()
    rows = [
        {"id": "a", "event": "Watch"},
        {"id": "b", "event": "Warning", "messageType": "Update", "references": [{"identifier": "a"}]},
        {"id": "c", "event": "Flood"},
        {"id": "d", "event": "Flood", "messageType": "Cancel", "references": [{"identifier": "c"}]},
    ]
    fake.fail(
        NWS, (200, {"features": [{"properties": row | {"ends": None, "expires": soon}} for row in rows]})
    )
    assert outcome(ask(fake, "Miami")) == ["Warning"]
    assert outcome(ask(fake, "Miami", 1, 1)) == "none"


def test_a_cyclone_is_information_for_the_days_when_it_is_near(fake):
    fake.warnings.cyclone("KOTO-26", [(20, 128), (23, 128), (26.2, 127.7), (30, 130)])
    leg = ask(fake, "Naha", 1, 3)
    assert outcome(leg) == "no_feed" and "GDACS" in leg.credits[0]
    assert "KOTO-26 may bring hurricane-force winds to Naha" in note(leg, "cyclone_near").en
    assert "6月11日至6月12日给那霸带来12级以上大风" in note(leg, "cyclone_near").zh
    assert not note(ask(fake, "Naha", 5, 6), "cyclone_near") and not note(ask(fake, "Taipei"), "cyclone_near")


@pytest.mark.parametrize("over", [{"current": False}, {"age_h": 40}])
def test_a_finished_cyclone_is_not_mentioned(fake, over):
    fake.warnings.cyclone("KOTO-26", [(26.2, 127.7)] * 4, **over)
    assert not note(ask(fake, "Naha"), "cyclone_near")


def test_a_cyclone_is_found_across_the_date_line(fake):
    fake.warnings.cyclone("VAI-26", [(-14, -175), (-18, -179.9)])
    assert "gales to Suva" in note(ask(fake, "Suva", 0, 2), "cyclone_near").en
