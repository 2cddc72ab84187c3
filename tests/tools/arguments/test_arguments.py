import json
import random

import pytest

from advisor_tools.arguments import Signature, UnreadableError, read_arguments

WEATHER = Signature(("city", "date"), ("city",))
PLAN = Signature.of(
    {
        "properties": {
            "stops": {"anyOf": [{"type": "array"}, {"type": "string"}]},
            "wishes": {"type": "array"},
            "edit": {"type": "object"},
        }
    }
)
STOPS = [{"place": "Xi'an, CN", "dates": "May 3, 2027"}, {"place": "成都", "dates": None}]
WHOLE = {"stops": STOPS, "wishes": ["dry", "warm"], "edit": {"kind": "swap", "places": ["A", "B"]}}


@pytest.mark.parametrize(
    "written",
    [
        '{"city": "Portland, US", "date": "next weekend"}',
        '({"city": "Portland, US", "date": "next weekend"})',
        "{'city': 'Portland, US', 'date': 'next weekend'}\n",
        "Portland, US, next weekend",
        "city=Portland, US, date=next weekend",
        'city="Portland, US" date="next weekend"',
        "Portland, US date=next weekend",
    ],
)
def test_reads_each_form(written):
    assert read_arguments(written, WEATHER, "weather") == {"city": "Portland, US", "date": "next weekend"}


def test_a_bare_place_has_no_date():
    assert read_arguments("30.25,120.17", WEATHER, "weather") == {"city": "30.25,120.17"}


@pytest.mark.parametrize(
    "written",
    ['{"city": "Rome", "day": "Friday"}', "city=Rome, day=Friday", "Rome, day: Friday", "Rome day=Friday"],
)
def test_a_misnamed_argument_is_an_error_unless_the_caller_is_lenient(written):
    with pytest.raises(UnreadableError, match=r'weather does not take day\. .*"date"'):
        read_arguments(written, WEATHER, "weather")
    assert read_arguments(written, WEATHER, "weather", lenient=True) == {"city": "Rome", "date": "Friday"}


@pytest.mark.parametrize("lenient", [False, True])
@pytest.mark.parametrize(
    "written",
    [WHOLE, json.dumps(WHOLE), repr(WHOLE), ", ".join(f"{k}={json.dumps(v)}" for k, v in WHOLE.items())],
)
def test_lists_and_objects_come_through_whole(written, lenient):
    assert read_arguments(written, PLAN, "plan", lenient=lenient) == WHOLE


def test_a_list_alone_is_the_first_argument():
    assert read_arguments(json.dumps(STOPS), PLAN, "plan") == {"stops": STOPS}
    assert read_arguments("Rome, Oslo", PLAN, "plan") == {"stops": "Rome, Oslo"}


@pytest.mark.parametrize("written", ["", "{}", "None", "()", None])
def test_optional_arguments_may_all_be_left_out(written):
    assert read_arguments(written, PLAN, "plan") == {}
    with pytest.raises(UnreadableError, match="needs a value for city"):
        read_arguments(written, WEATHER, "weather")


def test_damaged_text_gives_known_names_or_the_one_error():
    chance, whole = random.Random(1), repr(WHOLE) + json.dumps(WHOLE) + " city=Rome, date=(May 3)"
    for _ in range(500):
        cuts = sorted(chance.sample(range(len(whole)), 4))
        signature = chance.choice([PLAN, WEATHER])
        try:
            found = read_arguments(whole[cuts[0] : cuts[1]] + whole[cuts[2] : cuts[3]], signature, "tool")
        except UnreadableError as error:
            assert str(error)
        else:
            assert set(found) <= set(signature.names)
