"""What a host passes to one call of the executor, and what it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NotRequired, Required, TypedDict

from langchain_core.agents import AgentAction
from langchain_core.runnables import RunnableConfig

from advisor.answer import Answer
from advisor.conversation.state import Conversation
from advisor.settings import Settings
from advisor_tools import places
from advisor_tools.notes import Language
from advisor_tools.units import Units

PER_CALL = ("home", "units", "language")


class AdvisorInput(TypedDict, total=False):
    input: Required[str]
    session_id: str | int
    state: dict[str, Any] | None
    chat_history: Any
    home: str
    units: Units
    language: Language


class AdvisorResult(TypedDict):
    input: NotRequired[str]
    output: str
    answer: Answer
    state: dict[str, Any]
    intermediate_steps: list[tuple[AgentAction, Any]]


@dataclass(frozen=True)
class Call:
    """Its own settings beat what the conversation remembers, and are not remembered."""

    config: RunnableConfig
    usual: Settings
    given: Mapping[str, Any]
    before: Conversation

    @classmethod
    def of(
        cls, inputs: Mapping[str, Any], config: RunnableConfig, usual: Settings, before: Conversation
    ) -> "Call":
        """Raises ValueError for a setting that cannot be used."""
        named = {**config.get("configurable", {}), **{name: value for name, value in inputs.items() if value}}
        given = {name: named[name] for name in PER_CALL if named.get(name)}
        checked = usual.overridden(**given)
        return cls(config, usual, {name: getattr(checked, name) for name in given}, before)

    @property
    def settings(self) -> Settings:
        return replace(self.usual, **self.given)

    @property
    def conversation(self) -> Conversation:
        conversation = self.before
        if not (trip := conversation.trip):
            return conversation
        if "home" in self.given:
            trip = replace(trip, origin=None)
            if conversation.home and conversation.home != places.find(self.given["home"]):
                plan = () if {stop.place for stop in trip.plan} == {conversation.home} else trip.plan
                trip = replace(trip, stops=(), plan=plan)
        return replace(conversation, trip=replace(trip, units=self.given.get("units", trip.units)))

    def to_remember(self, after: Conversation) -> Conversation:
        before = self.before
        if not (self.given and (trip := after.trip)):
            return after
        if "units" in self.given:
            trip = replace(trip, units=(before.trip or self.usual).units)
        origin = trip.origin or (before.trip.origin if before.trip and "home" in self.given else None)
        return replace(after, trip=replace(trip, origin=origin))
