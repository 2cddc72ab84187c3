"""Model-labelled replies, and whether a parser reads one as labelled."""

import json
from pathlib import Path

from langchain_core.agents import AgentFinish
from langchain_core.exceptions import OutputParserException

REPLIES = Path(__file__).parent / "data" / "replies.jsonl"


def load(path=REPLIES):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def reads(parser, row):
    expect = row["expect"]
    try:
        step = parser.parse(row["output"])
    except OutputParserException:
        return "retry" in expect
    if isinstance(step, AgentFinish):
        output = step.return_values["output"]
        return "final" in expect and expect["final"] in output and "Action" not in output
    arguments = expect.get("args", {})
    # LangChain hands plain text to a tool's first argument.
    given = (
        step.tool_input
        if isinstance(step.tool_input, dict)
        else dict.fromkeys(list(arguments)[:1], step.tool_input)
    )
    return (step.tool, given) == (expect.get("tool"), arguments)
