"""Earlier turns, between a host's chat history, a `Conversation` and a prompt."""

import re
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, convert_to_messages

from advisor.conversation.state import Conversation, Exchange
from advisor.reading import read
from advisor.settings import Settings
from advisor_tools import places
from advisor_tools.clock import Clock

SHOWN_BYTES = 6000  # about 2,000 tokens, in English or in Chinese
_SPEAKER = re.compile(r"^(human|user|ai|assistant) *[:：] *", re.IGNORECASE | re.MULTILINE)


def replay(chat_history: Any, window: int, settings: Settings, clock: Clock) -> Conversation:
    """The conversation that a host's history amounts to: its recent questions are read again, offline."""
    exchanges = _exchanges(_messages(chat_history))[-window:] if window else []
    trip = None
    for exchange in exchanges:
        trip = read(exchange.question, trip, settings, clock, places.find).trip
    return Conversation(tuple(exchanges), trip)


def as_messages(conversation: Conversation) -> list[BaseMessage]:
    return [
        message
        for exchange in _shown(conversation)
        for message in (HumanMessage(exchange.question), AIMessage(exchange.reply))
    ]


def as_text(conversation: Conversation) -> str:
    return "\n".join(f"User: {each.question}\nAssistant: {each.reply}" for each in _shown(conversation))


def _shown(conversation: Conversation) -> list[Exchange]:
    """The latest turns that fit, each of them whole. Only the very last is cut, if it does not fit alone."""
    shown: list[Exchange] = []
    left = SHOWN_BYTES
    for exchange in reversed(conversation.exchanges):
        left -= len(f"{exchange.question}{exchange.reply}".encode(errors="replace"))
        if left < 0:
            return shown or [_cut(exchange)]
        shown.insert(0, exchange)
    return shown


def _cut(exchange: Exchange) -> Exchange:
    question = exchange.question[: SHOWN_BYTES // 6]
    room = SHOWN_BYTES - len(question.encode(errors="replace"))
    return Exchange(question, exchange.reply.encode(errors="replace")[:room].decode(errors="ignore"))


def _messages(chat_history: Any) -> list[BaseMessage]:
    if isinstance(chat_history, str):
        unlabelled, *parts = _SPEAKER.split(chat_history)
        spoken = zip(map(str.lower, parts[::2]), parts[1::2], strict=True)
        chat_history = [*filter(None, [unlabelled.strip()]), *spoken]
    try:
        return convert_to_messages(chat_history or [])
    except (ValueError, TypeError, NotImplementedError):
        raise ValueError(
            "chat_history must be a list of messages or (role, text) pairs, or a 'Human: ... AI: ...' text."
        ) from None


def _exchanges(messages: Sequence[BaseMessage]) -> list[Exchange]:
    exchanges: list[Exchange] = []
    for message in messages:
        if isinstance(message, HumanMessage):
            exchanges.append(Exchange(message.text.strip(), ""))
        elif isinstance(message, AIMessage) and exchanges:
            exchanges[-1] = Exchange(exchanges[-1].question, message.text.strip())
    return exchanges
