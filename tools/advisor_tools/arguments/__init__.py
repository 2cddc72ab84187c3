"""A tool's arguments from the one string that a ReAct parser passes."""

from advisor_tools.arguments.reading import read_arguments
from advisor_tools.arguments.values import Signature, UnreadableError

__all__ = ["Signature", "UnreadableError", "read_arguments"]
