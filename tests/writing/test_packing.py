"""A list that is the traveller's own."""

import pytest

from advisor_tools.advice.packing import items_named
from advisor_tools.advice.wishes import Bag, Wishes
from tests.traveller import says
from tests.writing.asking import packed, stop


def test_edits_change_the_list_say_so_and_outlast_a_change_of_trip(ask):
    ask.weather(rain_mm=8, high=29)
    assert {"umbrella", "swimwear"} <= packed(ask(stop("Rome", 12, 14), about="packing", activity="beach"))
    bag = Bag(added=("dress",), owned=("brolly",), left=("泳衣",))
    answer = ask(stop("Rome", 12, 14), about="packing", activity="beach", bag=bag)
    says(answer.text, "add dress", "take out umbrella and swimwear", "You already have: umbrella")
    moved = ask(stop("Nice", 15, 16), about="packing", activity="beach", bag=bag)
    assert packed(moved) & {"dress", "umbrella", "swimwear"} == {"dress"}


def test_what_is_left_out_is_not_advised_but_its_reason_is_kept(ask):
    ask.weather(rain_mm=8)
    bag = Bag(left=("umbrella",))
    assert "umbrella" not in ask(stop("Rome", 12), about="clothes", bag=bag).text
    says(ask(stop("Rome", 12), about="packing", bag=bag).text, "you may miss it: 8 mm of rain")


def test_an_added_item_is_not_mistaken_for_one_that_it_mentions_nor_listed_twice(ask):
    answer = ask(stop("Rome", 12), bag=Bag(added=("ski socks", "Sun cream", "kites"), left=("kite",)))
    names = [item.item for item in answer.packing]
    assert [names.count(name) for name in ("ski socks", "socks", "sunscreen", "Sun cream", "kites")] == [
        1,
        1,
        1,
        0,
        0,
    ]


@pytest.mark.parametrize(
    ("words", "items"),
    [
        ("my old Rain Jacket", ["rain_jacket"]),
        ("t shirts", ["t_shirt"]),
        ("游泳衣", ["swimwear"]),
        ("雨傘", ["umbrella"]),
        ("羽绒服", ["heavy_coat", "parka"]),
        ("umbrella stand", []),
        ("chat", []),
        ("", []),
    ],
)
def test_a_traveller_s_words_name_items(words, items):
    assert items_named(words) == items


@pytest.mark.parametrize(
    ("wishes", "item"),
    [
        (Wishes(purposes=("business",)), "work outfit"),
        (Wishes(purposes=("formal",)), "smart shoes"),
        (Wishes(purposes=("camping",)), "sleeping bag and mat"),
        (Wishes(purposes=("dawn_summit",)), "head torch"),
        (Wishes(purposes=("snow",)), "snow boots"),
        (Wishes(("child", "baby")), "nappies and wipes"),
    ],
)
def test_the_list_knows_the_trip_s_purpose(ask, wishes, item):
    assert item in packed(ask(stop("Rome", 12), wishes=wishes)) - packed(ask(stop("Rome", 12)))


def test_campers_dress_for_the_night(ask):
    ask.weather(high=25, low=3, wind=3)
    assert "warm coat" not in packed(ask(stop("Rome", 12)))
    assert "warm coat" in packed(ask(stop("Rome", 12), wishes=Wishes(purposes=("camping",))))


def test_basics_stand_apart_and_last(ask):
    answer = ask(stop("Rome", 12, 14), about="packing")
    basics = [item.basic for item in answer.packing]
    assert basics == sorted(basics) and not basics[0]
    says(answer.text, "- Basics: underwear ×3, socks ×3, ID and tickets, chargers")
