"""A travel and weather advisor, in Chinese and English."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from advisor.agent.call import AdvisorInput, AdvisorResult
    from advisor.agent.create import create_advisor
    from advisor.agent.parser import ReActParser
    from advisor.answer import Answer

__version__ = "0.2.0"
__all__ = ["AdvisorInput", "AdvisorResult", "Answer", "ReActParser", "create_advisor"]

# Loaded on first use: LangChain takes seconds to import, and an answer by the rules needs none of it.
_HOMES = {
    "AdvisorInput": "agent.call",
    "AdvisorResult": "agent.call",
    "Answer": "answer",
    "ReActParser": "agent.parser",
    "create_advisor": "agent.create",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'advisor' has no attribute {name!r}")
    return getattr(import_module(f"advisor.{_HOMES[name]}"), name)
