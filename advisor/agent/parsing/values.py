"""What reading a reply gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from advisor_tools.arguments import Signature

Signatures = Mapping[str, Signature]


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any] | str  # text only for a tool that is not known


HOW_TO_REPLY = (
    'Write either "Action:" with a tool name and "Action Input:" with its arguments as JSON, '
    'or "Final Answer:" with your answer.'
)
