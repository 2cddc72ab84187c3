"""Stored conversations. Those in format-1/ were written by release 0.1.0."""

import json
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from advisor import create_advisor
from advisor.conversation import stored
from advisor.conversation.state import Conversation
from advisor_tools.decisions.trip import Trip
from tests.scripted_advisor import TODAY, stops

FORMAT_1 = Path(__file__).with_name("format-1")


def released(name):
    return json.loads((FORMAT_1 / f"{name}.json").read_text(encoding="utf-8"))


def continued(name, question):
    return create_advisor(today=TODAY).invoke({"input": question, "state": released(name)})


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


@pytest.mark.parametrize("name", sorted(path.stem for path in FORMAT_1.iterdir()))
def test_format_1_opens_whole(name):
    old = released(name)
    new = Conversation.from_dict(old).to_dict()
    assert Conversation.from_dict(json.loads(json.dumps(new))).to_dict() == new
    assert (old.pop("format"), new["format"]) == (1, 2)
    old["trip"]["plan"] = old["trip"]["plan"] or new["trip"]["plan"]
    assert holds(new, old)


@pytest.mark.parametrize("name", ["itinerary", "one-leg"])
def test_an_itinerary_can_still_be_edited(name):
    assert stops(continued(name, "Push everything back a day")) == [
        ("Rome", "2026-06-18", "2026-06-19"),
        ("Oslo", "2026-06-20", "2026-06-21"),
    ]


def test_a_comparison_keeps_its_places_criterion_and_units():
    result = continued("comparison", "and Sunday?")
    assert stops(result) == [(city, "2026-06-14", "2026-06-14") for city in ("Rome", "Reykjavík")]
    assert (result["answer"].choice.place.name, "°F" in result["output"]) == ("Rome", True)


def test_a_search_keeps_its_area():
    legs = continued("search", "and Sunday?")["answer"].legs
    assert legs
    assert all(leg.place.country != "IT" and str(leg.start) == "2026-06-14" for leg in legs)


def test_a_waiting_question_is_completed():
    result = continued("waiting", "杭州")
    assert (stops(result), result["state"]["trip"]["topics"]) == (
        [("Hangzhou", "2026-06-11", "2026-06-11")],
        ["umbrella"],
    )


@pytest.mark.parametrize("written", [3, "2", 0])
def test_another_format_is_refused_with_the_cure(written):
    with pytest.raises(ValueError, match="upgrade"):
        create_advisor().invoke({"input": "hi", "state": {**released("search"), "format": written}})


def test_an_unknown_key_of_a_trip_is_refused_and_not_dropped():
    state = released("itinerary")
    state["trip"]["legs"] = state["trip"].pop("stops")
    with pytest.raises(ValueError, match="has no legs"):
        Conversation.from_dict(state)


def test_the_schema_lists_every_field_of_a_trip():
    seen = {}

    def visit(kind):
        if is_dataclass(kind) and kind.__name__ not in seen:
            seen[kind.__name__] = {field.name for field in fields(kind)}
            for hint in get_type_hints(kind).values():
                visit(hint)
        for part in get_args(kind):
            visit(part)

    visit(Trip)
    assert seen == {name: set(stored.SCHEMA[name]) for name in seen}
    assert {field.name for field in fields(Conversation)} == set(stored.SCHEMA["Conversation"])
