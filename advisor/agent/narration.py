"""A model's prose on its way to the user: nothing is shown until it has passed the check."""

import re
from collections.abc import Callable

from advisor.agent.prompts import ASK, GENERAL, NO_WEATHER
from advisor.grounding import Check
from advisor.turn import Draft

# Less than this may be only the thought before an action.
OPENING_BYTES = 60
_THINKING_ALOUD = re.compile(
    r"\bI(?: need|'ll| will| should| must| have to)\b|\blet me\b|\blook(?:ed|-| )?\s?up\b"
    r"|\bthe (?:user|facts)\b|用户|我需要|我来|我先|让我|查一下|查询",
    re.IGNORECASE,
)
_TAG = re.compile(rf"\s*\**({'|'.join(map(re.escape, (NO_WEATHER, ASK, GENERAL)))})\**[:：]?", re.IGNORECASE)


class Narration:
    """One reply. From its tag, if any, `open_on` gives what it is about, or None if it rests on nothing."""

    def __init__(self, open_on: Callable[[str], tuple[Draft, Check] | None], unlabelled: bool) -> None:
        self.unlabelled = unlabelled  # whether text before any ReAct label is meant for the user
        self.draft: Draft | None = None
        self.tag = ""
        self._open_on = open_on
        self._check: Check | None = None
        self._heard = ""
        self._passed = ""

    @property
    def prose(self) -> str:
        return self._passed.strip()

    @property
    def faults(self) -> list[str]:
        return list(self._check.faults) if self._check else []

    def hear(self, prose: str, *, whole: bool = False) -> None:
        """Take the prose so far, or the `whole` of it."""
        tag = _TAG.match(prose)
        if not self._check:
            is_advice = len(prose.encode(errors="replace")) >= OPENING_BYTES
            is_advice &= not (self.unlabelled and _THINKING_ALOUD.search(prose[:OPENING_BYTES]))
            self.tag = tag[1].lower() if tag else ""
            if not ((whole or is_advice) and (opened := self._open_on(self.tag))):
                return
            self.draft, self._check = opened
        text = prose[tag.end() :] if tag else prose
        if text.startswith(self._heard):
            self._passed += "".join(self._check.feed(text[len(self._heard) :]))
            self._heard = text
        if whole:
            self._passed += "".join(self._check.close())
