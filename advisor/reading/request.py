"""What a question asks for: the task, the topics and the arithmetic."""

from dataclasses import dataclass
from typing import get_args

from advisor.reading.limits import states_limit
from advisor.reading.qualities import Remark, remarks
from advisor.reading.question import Question
from advisor.trip import Statistic, Task, Topic, Trip
from advisor_tools.dates.values import DateRange

RANKINGS: tuple[Task, ...] = ("compare", "best_day", "best_hours", "best_month", "search")
LONG_KINDS = ("month", "season")


@dataclass(frozen=True)
class Request:
    """What the question itself says. No `task` and no `topics`: it only changes the earlier request."""

    task: Task | None
    topics: tuple[Topic, ...]
    statistics: tuple[Statistic, ...]
    remarks: tuple[Remark, ...]

    @property
    def is_stated(self) -> bool:
        return bool(self.task or self.topics)


def read_request(question: Question, before: Trip) -> Request:
    said = remarks(question)
    topics = _topics(question, said)
    statistics = _statistics(question, said, before)
    task = "statistics" if statistics else _task(question, said, topics, before)
    if task is None and before.task in RANKINGS and _only_changes_criterion(question, said):
        topics = []
    if task in RANKINGS:
        topics = [topic for topic in topics if topic != "suitable"]
    elif not task and not topics and states_limit(question) and before.task == "report":
        topics = ["temperature"]
    return Request(task, tuple(topics), tuple(statistics), tuple(said))


def _topics(question: Question, said: list[Remark]) -> list[Topic]:
    topics: list[Topic] = []
    for clause in question.clauses:
        asked = [r.quality.topic for r in said if r.clause is clause and r.stance == "asks"]
        named = clause.values("topic", Topic)
        if asked or len(named) > 1:  # "is the weather rainy?" is about rain
            named = [topic for topic in named if topic not in ("weather", "suitable")] or named[: not asked]
        if "clothes" in named and {"jacket", "heavy_coat", "shorts", "sunscreen", "umbrella"} & {*named}:
            named.remove("clothes")  # "should I wear gloves?" is about gloves
        if "packing" in named and len(named) > 1 and not clause.has("carry_on") and "clothes" not in named:
            named.remove("packing")  # and so is "should I pack gloves?"
        plans = clause.has("activity", "outing") and clause.has("may_we", "good")
        topics += [*asked, *named] or (["suitable"] if plans else [])
    if {"hot", "cold"} <= {*topics} and question.has("or"):
        topics = ["temperature" if topic in ("hot", "cold") else topic for topic in topics]
    return list(dict.fromkeys(topics))


def _statistics(question: Question, said: list[Remark], before: Trip) -> list[Statistic]:
    found: list[Statistic] = question.values("statistic", Statistic)
    several_days = _longest_days(question, before) > 1
    for clause in question.clauses:
        about = {r.quality.topic for r in said if r.clause is clause}
        counts = clause.has("count") and (clause.has("day") or not clause.tagged("count")[0].text.isascii())
        if counts and (states_limit(question) or about & {"rain"}):
            found.append("count")
        elif "rain" in about and (clause.has("total", "mean") or (clause.has("amount") and several_days)):
            found.append("total_rain")
        elif clause.has("mean") and not found and (about <= {"hot", "cold", "temperature"}):
            found.append("mean_temperature")
    alone = len(question.destinations) < 2 and not question.has("where", "which_month", "which_hour", "month")
    if alone and (question.has("which_day", "day") or (several_days and question.dates) or before.statistics):
        found += [
            remark.quality.record
            for remark in said
            if remark.quality.record and remark.clause.has("most") and not remark.reversed
        ]
    return [statistic for statistic in dict.fromkeys(found) if statistic in get_args(Statistic)]


def _task(question: Question, said: list[Remark], topics: list[Topic], before: Trip) -> Task | None:
    destinations = question.destinations
    graded = any(remark.graded and remark.stance == "asks" for remark in said)
    judges = question.has("good", "topic:suitable")
    chooses = graded or question.has("which", "compare") or (judges and question.has("more", "or"))
    if question.has("which_month") or (question.has("month") and chooses):
        return "best_month"
    if question.has("which_day") or (question.has("day") and chooses and len(destinations) < 2):
        return _day_task(question, said, topics)
    if question.has("which_hour", "when") and (timing := _timing(question, said, topics, before)):
        return timing
    if len(destinations) > 1 and (chooses or question.has("where") or _are_alternatives(question, topics)):
        return "compare"
    if _is_search(question, said, before):
        return "search"
    if chooses or question.has("baseline"):
        return _choice(question, before)
    return None


def _day_task(question: Question, said: list[Remark], topics: list[Topic]) -> Task:
    if question.has("good", "more", "activity", "topic:suitable"):
        return "best_day"
    about_rain = any(remark.quality.topic == "rain" for remark in said) or "umbrella" in topics
    return "matching_days" if about_rain or states_limit(question) else "best_day"


def _timing(question: Question, said: list[Remark], topics: list[Topic], before: Trip) -> Task | None:
    """ "When" may ask for an hour, a day or a month: the dates under discussion say which."""
    judges = question.has("good", "more", "topic:suitable")
    if "turnaround" in topics or ({"sunrise", "sunset"} & {*topics} and not judges):
        return None
    days = _longest_days(question, before)
    if not (judges or question.has("activity", "outing", "go", "may_we")):
        asks_rain = question.has("when") and any(remark.quality.topic == "rain" for remark in said)
        return "matching_days" if asks_rain and days > 1 else None
    if question.has("which_hour") or (days == 1 and (question.dates or not question.destinations)):
        return "best_hours"
    if not question.dates and (question.destinations or before.task == "best_month" or not days):
        return "best_month"
    return "best_month" if days > 31 else "best_day"


def _are_alternatives(question: Question, topics: list[Topic]) -> bool:
    tokens = question.tokens
    between = (tokens[i - 1 : i + 2] for i, token in enumerate(tokens) if token.has("or") and i)
    offered = any(len(three) == 3 and (three[0].has("place") or three[2].has("place")) for three in between)
    return offered and set(topics) <= {"weather", "suitable"}


def _is_search(question: Question, said: list[Remark], before: Trip) -> bool:
    has_radius = any(t.figure and t.figure.unit in ("km", "miles", "hours_away") for t in question.tokens)
    wants = bool(said) or states_limit(question) or question.has("good", "go", "activity", "topic:weather")
    if not question.has("where"):
        return has_radius and bool(said) and not question.has("activity", "outing")
    among_stops = len({stop.place for stop in before.stops}) > 1 and question.has("more")
    if among_stops and not (has_radius or question.has("place", "nearby")):
        return False
    return wants or has_radius or question.has("nearby", "date")


def _choice(question: Question, before: Trip) -> Task | None:
    """A comparison that does not name two places: it is of dates, or of places named earlier."""
    dated = [token.date for token in question.dates if token.date and token.date.kind != "time"]
    if len(dated) > 1 or any(token.has("baseline") for token in question.dates):
        return "best_month" if any(mention.kind in LONG_KINDS for mention in dated) else "best_day"
    if question.destinations:
        return "compare" if before.stops and question.has("than", "baseline", "compare", "which") else None
    if before.task in ("search", "best_month", "best_day") and not question.has("other", "all"):
        return before.task
    if question.has("other") or (len(before.recent_places) > 1 and not question.dates):
        return "compare"
    if question.has("which") and len(before.recent_places) > 1:
        return "compare"
    return "best_day" if question.has("which") and _longest_days(question, before) > 1 else None


def _only_changes_criterion(question: Question, said: list[Remark]) -> bool:
    """After a ranking, "no rain" and 最高别超过28度 steer it, where "will it rain?" asks about the winner."""
    if any(token.has("topic") and not token.has("topic:temperature") for token in question.tokens):
        return False
    return states_limit(question) or not any(r.stance == "asks" and not r.reversed for r in said)


def _longest_days(question: Question, before: Trip) -> int:
    values = [token.date.value for token in question.dates if token.date and token.date.kind != "time"]
    spans = [value for value in values or [before.dates] if isinstance(value, DateRange)]
    return max(((span.end - span.start).days + 1 for span in spans), default=0)
