"""What a question asks for: the task, the topics and the arithmetic."""

from dataclasses import dataclass

from advisor.reading.clauses import Clause
from advisor.reading.days import length, span
from advisor.reading.figures import DISTANCES
from advisor.reading.limits import states_limit
from advisor.reading.qualities import Remark, remarks
from advisor.reading.question import Question
from advisor.trip import Statistic, Task, Topic, Trip
from advisor_tools.dates.values import DateRange

RANKINGS: tuple[Task, ...] = ("compare", "best_day", "best_hours", "best_month", "search")
LONGEST_MONTH = 31
_GARMENTS = {"jacket", "heavy_coat", "shorts", "sunscreen", "umbrella"}


@dataclass(frozen=True)
class Request:
    """What the question itself says. No `task` and no `topics`: it only changes the earlier request."""

    task: Task | None
    topics: tuple[Topic, ...]
    statistics: tuple[Statistic, ...]
    remarks: tuple[Remark, ...]
    stands_alone: bool  # it has a request and a new place, and does not lean on what came before

    @property
    def is_stated(self) -> bool:
        return bool(self.task or self.topics)


def read_request(question: Question, before: Trip) -> Request:
    asking = _Asking(question, before)
    topics, statistics = asking.topics, asking.statistics()
    task = "statistics" if statistics else asking.task()
    if (
        task is None
        and before.task == "statistics"
        and question.has("differ", "than")
        and {*topics} <= {"temperature"}
    ):
        topics = []  # 两地差几度 is the same sum again
    if task in RANKINGS:
        topics = [topic for topic in topics if topic != "suitable"]
    elif task is None and before.task in RANKINGS and asking.only_steers():
        topics = []
    elif task is None and not topics and asking.has_limit and before.task == "report":
        topics = ["temperature"]
    stands_alone = bool(task or topics) and asking.names_new_place() and not asking.leans()
    return Request(task, tuple(topics), tuple(statistics), tuple(asking.said), stands_alone)


class _Asking:
    def __init__(self, question: Question, before: Trip) -> None:
        self.question, self.before = question, before
        self.has_radius = any(figure.unit in DISTANCES for figure in question.figures)
        searching = self.has_radius or question.has("where", "escape")
        self.by_clause = {clause: remarks(clause, searching) for clause in question.clauses}
        self.said = [remark for some in self.by_clause.values() for remark in some]
        self.has_limit = states_limit(question)
        self.topics = list(dict.fromkeys(t for c, said in self.by_clause.items() for t in _topics(c, said)))
        self.days = max(map(length, question.ranges or filter(None, [before.dates])), default=0)
        self.judges = question.has("good", "topic:suitable")

    def names_new_place(self) -> bool:
        known = [*self.before.recent_places, *(stop.place for stop in self.before.plan)]
        return any(token.place and token.place.place not in known for token in self.question.destinations)

    def leans(self) -> bool:
        question = self.question
        compares_back = question.is_elliptical or (
            question.has("than", "compare") and len(question.destinations) < 2
        )
        return (
            compares_back or question.has("follow", "other", "add", "change") or question.tokens[0].has("and")
        )

    def only_steers(self) -> bool:
        """After a ranking, "no rain" steers it, where "will it rain?" asks about the winner."""
        if any(not token.has("topic:temperature") for token in self.question.tagged("topic")):
            return False
        return self.has_limit or bool(self.said and all(map(_is_wish, self.said)))

    def statistics(self) -> list[Statistic]:
        question = self.question
        found: list[Statistic] = question.values("statistic", Statistic)
        if question.has("gap") and (len(question.destinations) < 2 or question.has("which", "mean", "all")):
            found.append("mean_range")  # but 北京和上海温差多少 is the gap between the two
        day_and_night = (question.has("high") and question.has("low")) or sum(
            t.kind == "time" for t in question.dates
        ) > 1
        if question.has("differ") and day_and_night:
            found.append("mean_range")
        for clause, said in self.by_clause.items():
            about = {remark.quality.topic for remark in said}
            if (
                clause.has("count")
                and clause.has("day")
                and (self.has_limit or about & {"rain", "hot", "cold"})
            ):
                found.append("count")
            elif "rain" in about and (
                clause.has("total", "mean") or (clause.has("amount") and self.days > 1)
            ):
                found.append("total_rain")
            elif clause.has("mean") and not found and about <= {"hot", "cold", "temperature"}:
                found.append("mean_temperature")
        of_days = (
            question.has("which_day", "day") or self.before.statistics or (question.dates and self.days > 1)
        )
        if of_days and len(question.destinations) < 2 and not question.has("where", "which_month", "month"):
            records = (r.quality.record for r in self.said if r.clause.has("most") and not r.reversed)
            found += filter(None, records)
        return list(dict.fromkeys(found))

    def task(self) -> Task | None:
        question = self.question
        several = len(question.destinations) > 1
        graded = any(remark.graded and remark.stance == "asks" for remark in self.said)
        weighs = (self.judges and question.has("more", "or")) or (
            question.has("or") and question.has("activity", "outing") and len(question.dates) > 1
        )
        chooses = graded or question.has("which", "compare", "gap", "pick") or weighs
        if question.has("which_month") or (question.has("month") and chooses):
            return "best_month"
        if question.has("which_day") or (question.has("day") and chooses and not several):
            return self._day_task()
        if question.has("which_hour", "when") and (timing := self._timing()):
            return timing
        if self._offers_hours():
            return "best_hours"
        if (
            question.has("activity")
            and self.days > 1
            and not several
            and question.has("sometime", "weekdays")
        ):
            return "best_day"
        if several and (chooses or question.has("where", "than") or self._offers_alternatives()):
            return "compare"
        if self._is_search():
            return "search"
        return self._choice() if chooses or question.has("baseline") else None

    def _day_task(self) -> Task:
        if self.judges or self.question.has("more", "activity"):
            return "best_day"
        return "matching_days" if self.has_limit or {"rain", "umbrella"} & {*self.topics} else "best_day"

    def _timing(self) -> Task | None:
        """ "When" may ask for an hour, a day or a month: the dates under discussion say which."""
        question, topics = self.question, {*self.topics}
        judges = self.judges or question.has("more")
        if "turnaround" in topics or ({"sunrise", "sunset"} & topics and not judges):
            return None
        if not (judges or question.has("activity", "outing", "go", "may_we")):
            return "matching_days" if question.has("when") and "rain" in topics and self.days > 1 else None
        if question.has("which_hour"):
            return "best_hours"
        if not question.ranges and (
            question.destinations or self.before.task == "best_month" or not self.days
        ):
            is_errand_sized = question.has("outing", "activity:cycling") and not question.has("go")
            return "best_day" if is_errand_sized else "best_month"
        return "best_hours" if self.days == 1 else "best_month" if self.days > LONGEST_MONTH else "best_day"

    def _offers_hours(self) -> bool:
        values = [token.date.value for token in self.question.dates if token.date]
        parts = {value.hours for value in values if isinstance(value, DateRange) and value.hours}
        one_day = len({(dates.start, dates.end) for dates in self.question.ranges}) < 2
        return len(parts) > 1 and one_day and self.question.has("or")

    def _offers_alternatives(self) -> bool:
        return {*self.topics} <= {"weather", "suitable"} and any(
            token.has("or") and (clause.before(index).has("place") or clause.after(index).has("place"))
            for clause in self.question.clauses
            for index, token in enumerate(clause.tokens)
        )

    def _is_search(self) -> bool:
        question = self.question
        has_radius = self.has_radius
        wants_weather = bool(self.said) or self.has_limit
        if question.has("escape") and all(
            token.has("home") or not question.has("to") for token in question.destinations
        ):
            return True
        if not question.has("where"):
            return has_radius and wants_weather and not question.has("activity", "outing")
        if has_radius or question.has("nearby"):
            return True
        on_table = self.before.task == "compare" or (
            question.has("more", "pair", "all", "compare") and len(self.before.recent_places) > 1
        )
        if on_table and not question.has("place", "elsewhere", "somewhere"):
            return False  # "where is warmer?" is about the places on the table
        return wants_weather or self.judges or question.has("go", "activity", "topic:weather", "date")

    def _choice(self) -> Task | None:
        """A comparison that does not name two places: it is of dates, or of places named earlier."""
        question, before = self.question, self.before
        if len(question.ranges) > 1 or any(token.has("baseline") for token in question.dates):
            far_apart = question.ranges and length(span(question.ranges)) > LONGEST_MONTH and self.days > 1
            return "best_month" if far_apart or before.task == "best_month" else "best_day"
        if (
            question.ranges and self.days > 1 and question.has("or")
        ):  # "Saturday or Sunday", read as one range
            return "best_month" if self.days > LONGEST_MONTH else "best_day"
        if question.destinations and question.ranges and self.days > 1 and question.has("which", "pick"):
            return "best_day"
        if question.destinations:
            return (
                "compare"
                if before.stops and (question.has("than", "compare", "which") or question.is_elliptical)
                else None
            )
        if before.task in ("search", "best_month", "best_day") and not question.has("other", "all"):
            return before.task
        if question.has("other") or (
            len(before.recent_places) > 1 and (question.has("which") or not question.dates)
        ):
            return "compare"
        return "best_day" if question.has("which") and self.days > 1 else None


def _is_wish(remark: Remark) -> bool:
    clause = remark.clause
    is_told = not clause.ends_asking and (clause.is_statement or clause.has("want"))
    return is_told or remark.stance != "asks" or (remark.reversed and not clause.has("ask"))


def _topics(clause: Clause, said: list[Remark]) -> list[Topic]:
    asked = [remark.quality.topic for remark in said if remark.stance == "asks"]
    named: list[Topic] = clause.values("topic", Topic)
    unwanted: set[Topic] = set()
    if {"clothes", "packing"} & {*named}:
        unwanted.add("suitable")
    if asked or {*named} - {"weather", "suitable", "clothes", "packing"}:
        unwanted |= {"weather", "suitable"}  # "is the weather rainy?" is about rain
    if _GARMENTS & {*named} and not clause.has("carry_on"):
        unwanted |= {"clothes", "packing"}  # and "should I pack gloves?" is about gloves
    if "closures" in named or "sea" in named:
        unwanted.add("temperature")
    topics = [topic for topic in (*asked, *named) if topic not in unwanted]
    if clause.has("or") and {"hot", "cold"} <= {*topics}:
        return ["temperature", *(topic for topic in topics if topic not in ("hot", "cold"))]
    asks_of_day = not clause.is_statement and clause.has("place", "date") and not clause.has("follow")
    plans = clause.has("activity", "outing") and (clause.has("may_we", "good") or asks_of_day)
    return topics or (["suitable"] if plans else [])
