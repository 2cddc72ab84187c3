"""Windowed memory for many conversations at once."""

from collections import OrderedDict
from dataclasses import replace
from threading import Lock
from typing import Any

from langchain_classic.base_memory import BaseMemory
from pydantic import PrivateAttr

from advisor.agent import history
from advisor.conversation.state import Conversation, Exchange
from advisor.settings import Settings
from advisor_tools.clock import Clock

MAX_CONVERSATIONS = 2000
HOST_KEYS = ("state", "chat_history")  # either input means that the host keeps the conversation


class SessionMemory(BaseMemory):
    """The last `k` turns of each `session_id`. Past `max_conversations`, the longest idle one goes."""

    k: int
    max_conversations: int = MAX_CONVERSATIONS
    _conversations: OrderedDict[str | None, Conversation] = PrivateAttr(default_factory=OrderedDict)
    _lock: Lock = PrivateAttr(default_factory=Lock)

    @classmethod
    def of(cls, k: int) -> "SessionMemory":
        if k < 0:
            raise ValueError("memory_window counts turns: use 0 to remember nothing.")
        return cls(k=k)

    def recall(self, inputs: dict[str, Any], settings: Settings, clock: Clock) -> Conversation:
        """The conversation so far, whoever keeps it."""
        if inputs.get("state"):
            return Conversation.from_dict(inputs["state"]).last(self.k)
        if any(key in inputs for key in HOST_KEYS):
            return history.replay(inputs.get("chat_history"), self.k, settings, clock)
        return self._stored(inputs)

    @property
    def memory_variables(self) -> list[str]:
        return ["chat_history", "conversation"]

    def load_memory_variables(self, inputs: dict[str, Any]) -> dict[str, Any]:
        conversation = self._stored(inputs)
        return {"chat_history": history.as_text(conversation), "conversation": conversation}

    def save_context(self, inputs: dict[str, Any], outputs: dict[str, Any]) -> None:
        if self.k <= 0 or any(key in inputs for key in HOST_KEYS):
            return
        key = _key(inputs.get("session_id"))
        after = outputs.get("conversation") or Conversation((Exchange(inputs["input"], outputs["output"]),))
        with self._lock:
            # Added to what is stored now, so that parallel questions in one session lose no turn.
            stored = self._conversations.pop(key, Conversation())
            exchanges = (*stored.exchanges, *after.exchanges[-1:])[-self.k :]
            self._conversations[key] = replace(after, exchanges=exchanges)
            while len(self._conversations) > self.max_conversations:
                self._conversations.popitem(last=False)

    def forget(self, session_id: object = None) -> None:
        """Drop one conversation; without an id, the default one."""
        with self._lock:
            self._conversations.pop(_key(session_id), None)

    def clear(self) -> None:
        """Drop every conversation."""
        with self._lock:
            self._conversations.clear()

    def _stored(self, inputs: dict[str, Any]) -> Conversation:
        with self._lock:
            return self._conversations.get(_key(inputs.get("session_id")), Conversation())


def _key(session_id: object) -> str | None:
    return None if session_id is None else str(session_id)
