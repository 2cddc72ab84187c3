"""Days that the words only point to: "when we land", "than yesterday", "which is drier?"."""

import re
from dataclasses import replace

from advisor.conversation.carry import places_of
from advisor.conversation.legs import THESE_DAYS
from advisor.conversation.timing import Timing
from advisor.reading.asked import Asked
from advisor.reading.question import Question
from advisor.reading.stays import Days
from advisor_tools.dates.ranges import holds, length, moved, one_day, span
from advisor_tools.decisions.trip import Stop, Trip

_THAT_DAY = ("that evening", "that night", "that morning", "that afternoon", "当天", "那天晚上")


def implied_days(
    said: Timing, question: Question, asked: Asked, before: Trip, view: tuple[Stop, ...], days: Days
) -> Timing | None:
    """None leaves the days as they were said."""
    if asked.weighs:
        return Timing(asked.weighs)
    if (
        question.has("whole_trip")
        and before.plan
        and said.days
        and not (said.ranges or question.destinations)
    ):
        return Timing()  # 四天一起看看
    if said.end and said.days and not said.ranges and question.has("back"):  # 玩三天，周五回
        return replace(said, ranges=(one_day(moved(said.end, 1 - said.days - said.in_nights)),))
    if "unusual" in asked.statistics and before.dates and said.ranges and holds(said.ranges[0], before.dates):
        return Timing()  # "is that unusual for June?" names no new dates
    if asked.task == "best_hours" and question.has("or"):  # "morning or afternoon?"
        return said.first_in_full()
    is_baseline = question.dates and all(t.has("baseline") for t in question.dates if t.kind != "time")
    if len(said.ranges) == 1 and is_baseline:
        earlier = None if asked.stands_alone else before.dates
        return replace(said, ranges=(earlier or one_day(days.today()), *said.ranges))
    if not question.dates and question.has("now"):
        return Timing((one_day(days.today()),), now=True)
    if not question.dates and not asked.task and (not before.dates or asked.stands_alone):
        # With no days to rule it out of, "I'm not working tomorrow" names the day.
        return days.timing([t for t in question.tagged("date") if t.role == "ruled_out"]) or None
    named = [token.found for token in question.destinations]
    if len(before.recent_dates) > 1 and not named and THESE_DAYS.match(question.first_day):
        return replace(said, ranges=before.recent_dates)
    if (
        before.plan
        and (not named or question.has("follow", "more"))
        and THESE_DAYS.match(question.first_day)
        and said.ranges
    ):
        whole = span(stop.dates for stop in before.plan)
        if length(whole) > 1 and (length(whole) == length(said.ranges[0]) or "几" in question.first_day):
            return replace(said, ranges=(whole,))
    if re.search("same week", question.first_day) and before.dates:
        return replace(said, ranges=(before.dates,)) if length(before.dates) > 1 else None
    returns = {*named} <= {stop.place for stop in before.plan} - {*places_of(before)}
    is_that_day = len(before.plan) == 1 and question.dates and question.dates[0].text.lower() in _THAT_DAY
    if (
        named
        and returns
        and not is_that_day
        and all(token.has("those_days") and not token.has("arrival", "back") for token in question.dates)
    ):
        return Timing()  # 昆明那天 is that leg's own day
    is_home = question.has("back") and all(
        p == before.origin or t.has("homeward") for p, t in zip(named, question.destinations, strict=True)
    )
    legs = [stop for stop in before.plan if is_home or not named or stop.place in named]
    stay = [stop.dates for stop in view or legs or before.stops]
    if stay and (not said.ranges or question.refers_back) and not said.days:
        whole = span(stay)
        ends = [
            c.has("back")
            for c in question.clauses
            if c.has("back", "arrive")
            and (not c.is_statement or c.has("follow", "those_days") or c.ends_asking)
        ]
        if (
            len(ends) == 1
            and length(whole) > 1
            and not question.has("again", "my_home", "topic:turnaround", "whole_trip")
        ):
            return replace(said, ranges=(one_day(whole.end if ends[0] else whole.start),))
    return None
