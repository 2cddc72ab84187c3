import random
from itertools import pairwise

import pytest

from advisor.agent.parsing.streaming import prose_so_far
from tests.parser_cases import load

PLAN = (
    "## Friday\n\n- **Morning:** Walk the old town.\n- 14:00 [indoors] Museum.\n\n**Final thoughts:** Enjoy."
)
# The reply; its prose when unlabelled text counts; and when it does not.
REPLIES = [
    (PLAN, PLAN, ""),
    (f"I know it now.\nFinal Answer: {PLAN}", f"I know it now.\n\n{PLAN}", PLAN),
    ("<think>Action: x\nFinal Answer: no</think>\n\nTake a coat.", "Take a coat.", ""),
    ("Thought: easy.\n**Final Answer:** Go.<|im_end|>more", "Go.", "Go."),
    ("思考：够了。\n最终答案：带伞。\n思路：先室内。", "带伞。\n思路：先室内。", "带伞。\n思路：先室内。"),
    ("Bring boots for the hills. Action: parse_date\nAction Input: x", "Bring boots for the hills.", ""),
    ("Final Answer: Go.\nQuestion: And then?\nFinal Answer: Stay.", "Go.", "Go."),
    ('Action: get_current_weather\nAction Input: {"city": "Rome"}\nFinal Answer: Sunny.', "", ""),
    ('{"action": "parse_date", "action_input": "Friday"}', "", ""),
    ('```json\n{"name": "parse_date"}\n```', "", ""),
    ('<tool_call>\n{"name": "parse_date"}</tool_call>', "", ""),
    ('get_current_weather(city="Rome")', "", ""),
    ("**行动：** parse_date\n行动输入：周五", "", ""),
]


def growth(reply, unlabelled):
    steps = [prose_so_far(reply[:end], unlabelled=unlabelled) for end in range(len(reply) + 1)]
    return [*steps, prose_so_far(reply, unlabelled=unlabelled, finished=True)]


@pytest.mark.parametrize(("reply", "bare", "labelled"), REPLIES)
def test_gives_the_prose_and_never_takes_any_back(reply, bare, labelled):
    for unlabelled, expected in ((True, bare), (False, labelled)):
        steps = growth(reply, unlabelled)
        assert steps[-1] == expected
        assert [pair for pair in pairwise(steps) if not pair[1].startswith(pair[0])] == []


def test_prose_is_seen_before_its_first_sentence_ends():
    assert prose_so_far("Start at the shrine before it gets", unlabelled=True)
    assert prose_so_far("周五一早先去伏见稻荷，", unlabelled=True)


def test_it_only_grows_whatever_the_format():
    chance, replies = random.Random(1), [row["output"] for row in load()] + [row[0] for row in REPLIES]
    for reply in [*replies, *("\n".join(chance.sample(replies, 2)) for _ in range(40))]:
        for unlabelled in (True, False):
            steps = growth(reply, unlabelled)
            assert [pair for pair in pairwise(steps) if not pair[1].startswith(pair[0])] == [], reply
