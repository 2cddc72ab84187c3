"""What a tool takes, and the error for a model that wrote something else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

CUT_OFF = "Your reply was cut off. Write it again in full, more briefly."


class UnreadableError(ValueError):
    """The message tells the model what to write instead."""


@dataclass(frozen=True)
class Signature:
    """A tool's argument names, in order."""

    names: tuple[str, ...]
    required: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()  # the arguments that take a list

    @classmethod
    def of(cls, schema: Mapping[str, Any]) -> "Signature":
        """From the JSON Schema of a tool's arguments."""
        fields = schema.get("properties", {})
        lists = [
            name
            for name, field in fields.items()
            if any(option.get("type") == "array" for option in field.get("anyOf", [field]))
        ]
        return cls(tuple(fields), tuple(schema.get("required", ())), tuple(lists))

    @property
    def usage(self) -> str:
        pairs = (f'"{name}": ' + ("[...]" if name in self.lists else '"..."') for name in self.names)
        return f"Write Action Input: {{{', '.join(pairs)}}}"
