"""0.1.0's name for what to look up and how the results fit the question: now `advisor_tools.decisions`."""

from advisor_tools.decisions import decide, look_up

__all__ = ["decide", "look_up"]
