"""From a trip and its weather to one decision, whoever asks."""

from advisor_tools.decisions.decision import Choice, Decision
from advisor_tools.decisions.facts import Facts, look_up
from advisor_tools.decisions.tasks import decide

__all__ = ["Choice", "Decision", "Facts", "decide", "look_up"]
