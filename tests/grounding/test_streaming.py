import random
import unicodedata

import pytest
from markdown_it import MarkdownIt

from tests.grounding.scenes import SCENES, checked, labelled, start

FALSE = "It will hit 45°C."
LIVE = [
    "[map](https://a.example/x_(y))",
    "![sky](https://a.example/x.png)",
    "https://a.example/?q=1",
    "www.a.example",
    "<img src=x onerror=y>",
    "<script>x()</script>",
    "<<b>b>",
    "\x1b[31m",
    "\x1b]8;;http://a.example\x07",
    "\x9b2J",
    "\u202e",
    "&#27;[2J",
    "&lt;b&gt;",
    "[x]",
    "(javascript:y)",
    "\n[x]: //a.example\n",
    "<a@a.example>",
    "<",
    "!",
    "ht\x00tp://a.example",
    "\r",
    "\n",
    "。",
    ". ",
    "<a\nhref=x>",
]


@pytest.mark.parametrize(
    ("prose", "left"),
    [
        (f"## Friday\n- {FALSE}\n\n## Sunday\n- Walk.", "## Sunday\n- Walk."),
        (f"# Plan\n## Friday\n- Walk.\n- {FALSE}\n- Eat.", "# Plan\n## Friday\n- Walk.\n- Eat."),
        (f"Go.\n\n**Friday**\n{FALSE}", "Go."),
        (f"Go.\n\nOn Friday:\n- {FALSE}\n\nEat.", "Go.\n\nEat."),
        (f"Go.\n\n1. {FALSE} Rest at noon.", "Go.\n\n1. Rest at noon."),
        (f"Go.\n\n{FALSE}\nEat.", "Go.\n\nEat."),
        (f"- **Friday:** {FALSE} Start early.", "- **Friday:** Start early."),
        (f"- Go.\n- **Friday:** {FALSE}\n- Eat.", "- Go.\n- Eat."),
        ("Go.\n\n## Sunday: 45°C\n- Walk.", "Go.\n\n## Sunday\n- Walk."),
        (f"**Go. {FALSE}** Eat.", "Eat."),
        ("周五去岚山。最高45度。记得防晒！", "周五去岚山。记得防晒！"),
    ],
)
def test_what_is_left_is_well_formed(prose, left):
    passed, faults = checked("kyoto", prose)
    assert (passed, len(faults)) == (left, 1)


@pytest.mark.parametrize(
    ("prose", "left"),
    [
        ("### Weather\n| Day | High |\n|---|---|\n| Fri | 45°C |\n### Plan\nWalk.", "### Plan\nWalk."),
        ("Go.\n\n| City | Fri |\n|---|---|\n| Kyoto | 19–31°C |", "Go."),
        ("Friday ☀️ is for walking. 🙂", "Friday is for walking. 🙂"),
        ("Verdict: mixed.\nWalk.", "Walk."),
        ("Plan three days in Kyoto around the weather? Walk.", "Walk."),
        ("See [the map](https://a.example) (https://a.example).", "See the map."),
        ("Go.\n\n---\n\n## Nothing more", "Go."),
    ],
)
def test_some_things_simply_go(prose, left):
    assert checked("kyoto", prose) == (left, [])


@pytest.mark.parametrize(
    "prose",
    [
        "| Day | Plan |\n|---|---|\n| Fri | Walk. Eat. |\n| Sun | Cycle |",
        "**Take an umbrella**",
        "> Go at 9 a.m. to Mt. Hiei (it's 2.5 km. Really).\n\n1. One\n   - *Two.* Three & four < 5",
    ],
)
def test_right_prose_passes_unchanged(prose):
    assert checked("kyoto", prose) == (prose, [])


def test_a_sentence_is_released_once_its_end_is_certain():
    check = start("kyoto")
    assert check.feed("## Friday\nWalk 2.") == []
    assert check.feed("5 km.") == []
    assert check.feed(" ") == ["## Friday", "\nWalk 2.5 km."]
    assert check.feed("别忘了防晒。") == [" 别忘了防晒。"]
    assert check.close() == []


def test_chunks_make_no_difference():
    chance, prose = random.Random(1), [row["prose"] for row in labelled()]
    long = [each for each in prose if "\n" in each]
    for _ in range(150):
        first, second = chance.choice(long), chance.choice(prose)
        text = (
            first[: chance.randrange(len(first))]
            + chance.choice(LIVE)
            + second[chance.randrange(len(second)) :]
        )
        scene, size = chance.choice(list(SCENES)), chance.choice([1, 2, 7])
        check = start(scene)
        pieces = [piece for at in range(0, len(text), size) for piece in check.feed(text[at : at + size])]
        assert ("".join(pieces + check.close()), check.faults) == checked(scene, text)


def test_nothing_live_passes():
    chance, markdown = random.Random(1), MarkdownIt()
    for _ in range(500):
        passed, _ = checked("general", "Go " + "".join(chance.choices([*LIVE, "go", " "], k=5)))
        blocks = markdown.parse(passed)
        kinds = {token.type for block in blocks for token in [block, *(block.children or [])]}
        assert not kinds & {"link_open", "image", "html_inline", "html_block"}, passed
        assert "://" not in passed
        assert "www." not in passed
        assert not [c for c in passed if c != "\n" and unicodedata.category(c) in ("Cc", "Cf")]


def test_an_endless_sentence_is_released_in_pieces():
    assert len(start("kyoto").feed("go on " * 900)) == 5
