"""The tags from which the network learns."""

import random

from advisor.grounding.claims.reader import Reading
from benchmarks.cases import read
from tests.grounding.scenes import labelled
from training.claims import REPLIES
from training.claims.tags import plain, sentences


def readings(tagged):
    return {each.text[tag.start : tag.end]: tag.reading for each, tags in sentences(tagged) for tag in tags}


def test_a_tag_gives_the_kind_rows_and_hours_of_its_words():
    assert readings("Go.\n- It's {5°|high-~ B:AC} cooler and {dry|dry each AB @7-12}, at {22°|oops}.") == {
        "5°": Reading("high", "-", "~", "some", [1], [0, 2], None),
        "dry": Reading("dry", "", "", "each", [0, 1], [], (7, 12)),
        "22°": None,
    }


def test_either_end_of_a_range_may_be_either_days():
    assert [each.rows for each in readings("Highs of {25|high B}–{27|high A}.").values()] == [[0, 1], [0, 1]]
    assert [each.rows for each in readings("Up from {25|high B} to {27|high A}.").values()] == [[1], [0]]


def test_tags_are_found_where_their_words_are():
    scenes = [scene for path in sorted(REPLIES.glob("*.jsonl")) for scene in read(path)]
    replies = [reply for scene in random.Random(1).sample(scenes, 100) for reply in scene["replies"]]
    for tagged in replies + [case["tagged"] for case in labelled()]:
        assert "{" not in plain(tagged)
        assert all(f"{{{words}" in tagged for words in readings(tagged)), tagged
