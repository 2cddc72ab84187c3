"""The tool with which a model writes a whole request of its own."""

from dataclasses import dataclass
from typing import Annotated

from langchain_core.tools import tool
from pydantic import BaseModel, ConfigDict, Field

from advisor.conversation.request import Edit, EditKind, Request, Scope, Stay
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.subjects import Statistic, Task, Topic
from advisor_tools.toolkit.tools import Inside, Outside, SkipDays
from advisor_tools.toolkit.travel_tool import travel_tool
from advisor_tools.toolkit.wishes import LimitList, WishList, read_wishes


@dataclass(frozen=True)
class Correction:
    request: Request

    def __str__(self) -> str:
        return "The request was read."


class _Stop(BaseModel):
    model_config = ConfigDict(extra="forbid")
    place: str = ""
    dates: str = ""


class _Edit(BaseModel):
    model_config = ConfigDict(extra="forbid")
    kind: EditKind
    place: str = ""
    days: Annotated[int, Field(ge=-366, le=366)] = 0


_STOPS = (
    "Every place that the answer is for, in order; not home. For a search, its centre. Dates are the user's "
    'own words, or "YYYY-MM-DD to YYYY-MM-DD".'
)
_EDIT = (
    'A change to the trip: {"kind": add, drop, swap, reorder, shift or resize, "place": the leg, "days": a '
    "number}. New legs go in stops."
)


@travel_tool
@tool
def look_up(
    task: Task | None = None,
    stops: Annotated[list[_Stop], Field(description=_STOPS)] = [],
    scope: Annotated[
        Scope | None, Field(description="new replaces the user's trip; side, a what-if, keeps it.")
    ] = None,
    edit: Annotated[_Edit | None, Field(description=_EDIT)] = None,
    topics: list[Topic] = [],
    statistics: list[Statistic] = [],
    wishes: WishList = [],
    limits: LimitList = [],
    skip_days: SkipDays = [],
    radius_km: Annotated[float | None, Field(gt=0, description="Of a search.")] = None,
    inside: Inside = [],
    outside: Outside = [],
) -> Correction:
    """Only to change the user's trip, or for what no other tool can do."""
    wanted, notes = read_wishes([*wishes, *limits], Wishes())
    request = Request(
        task,
        tuple(topics),
        tuple(statistics),
        tuple(Stay("" if stop.place in inside else stop.place, stop.dates) for stop in stops),
        tuple(skip_days),
        wanted,
        radius_km=radius_km,
        inside=tuple(inside),
        outside=tuple(outside),
        edit=Edit(edit.kind, edit.place, edit.days) if edit else None,
        scope=scope,
        notes=notes,
    )
    return Correction(request)
