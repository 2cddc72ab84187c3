"""A model's plan, and how it is read."""

import json
import re
from dataclasses import dataclass
from typing import Any

from advisor.agent.parsing.sections import THINKING_CLOSES

MAX_STEPS = 5
MAX_CHARACTERS = 4000
_LISTED = re.compile(r"^[ \t]*(?:(?:step )?\d+[.):、]|[-*] )[ \t]*(\S.*)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Plan:
    goal: str
    steps: tuple[str, ...]
    success: str  # what the answer must hold


def read_plan(reply: str) -> Plan | None:
    """A plan written as JSON or as a list. None if it is neither."""
    text = THINKING_CLOSES.split(reply)[-1][:MAX_CHARACTERS]
    fields = _json_object(text) or {
        "goal": _labelled("goal|目标", text),
        "steps": _LISTED.findall(text),
        "success": _labelled("success|成功", text),
    }
    listed = fields.get("steps")
    steps = tuple(filter(None, map(_words, listed))) if isinstance(listed, list) else ()
    if not steps:
        return None
    success = next((value for key, value in fields.items() if key.startswith("success")), "")
    # A plan that runs long keeps all its work: the surplus becomes part of the last step.
    steps = (*steps[: MAX_STEPS - 1], *filter(None, ["; ".join(steps[MAX_STEPS - 1 :])]))
    return Plan(_words(fields.get("goal")), steps, _words(success))


def _json_object(text: str) -> dict[str, Any] | None:
    try:
        fields: dict[str, Any] = json.JSONDecoder().raw_decode(text, text.index("{"))[0]
    except (ValueError, RecursionError):
        return None
    return fields if "steps" in fields else None


def _labelled(label: str, text: str) -> str:
    found = re.search(rf"^[*# ]*(?:{label})[^:：\n]*[:：][* ]*(.+)", text, re.IGNORECASE | re.MULTILINE)
    return found[1] if found else ""


def _words(value: object) -> str:
    if not value:
        return ""
    return value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
