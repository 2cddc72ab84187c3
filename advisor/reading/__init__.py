"""From a question to a Request, by rules and fitted weights. docs/questions.md says what is understood."""

from advisor.conversation.apply import apply
from advisor.conversation.locator import Find
from advisor.conversation.reading import Reading
from advisor.reading.drafting import draft
from advisor.settings import Settings
from advisor_tools.clock import Clock
from advisor_tools.decisions.trip import Trip

__all__ = ["draft", "read"]


def read(question: str, before: Trip | None, settings: Settings, clock: Clock, find: Find) -> Reading:
    """`find` is asked only for names that the bundled places lack, and for the home setting."""
    return apply(draft(question, before, settings, clock, find), before, settings, clock, find)
