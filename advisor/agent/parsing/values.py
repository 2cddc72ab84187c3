"""What reading a reply gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Signature:
    """A tool's argument names, in order."""

    names: tuple[str, ...]
    required: tuple[str, ...]


Signatures = Mapping[str, Signature]


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any] | str  # text only for a tool that is not known


class UnreadableReplyError(ValueError):
    """The message tells the model what to write instead."""


HOW_TO_REPLY = (
    'Write either "Action:" with a tool name and "Action Input:" with its arguments as JSON, '
    'or "Final Answer:" with your answer.'
)
CUT_OFF = "Your reply was cut off. Write it again in full, more briefly."
