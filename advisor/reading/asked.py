"""What a question itself asks for, before anything is carried over from earlier turns."""

from dataclasses import dataclass

from advisor.conversation.carry import RANKINGS
from advisor.conversation.focus import is_day_trip
from advisor.reading.qualities import Remark
from advisor.reading.question import Question
from advisor.reading.subject import Subject
from advisor.reading.tasks import asked_task, dates_weighed
from advisor_tools.dates import DateRange
from advisor_tools.decisions.subjects import Statistic, Task, Topic
from advisor_tools.decisions.trip import Trip


@dataclass(frozen=True)
class Asked:
    """With no `task` and no `topics`, the question only changes the earlier request."""

    task: Task | None
    topics: tuple[Topic, ...]
    statistics: tuple[Statistic, ...]
    remarks: tuple[Remark, ...]
    stands_alone: bool  # it has a request and a new place, and does not lean on what came before
    weighs: tuple[DateRange, ...]  # earlier dates to choose between
    is_misfit: bool  # it asks "when?" of something that is not known to depend on the weather

    @property
    def is_stated(self) -> bool:
        return bool(self.task or self.topics)


def read_asked(question: Question, before: Trip) -> Asked:
    subject = Subject(question, before)
    statistics = subject.statistics()
    task = "statistics" if statistics else asked_task(subject)
    if before.task == "statistics" and task == "compare" and not question.has("quality", "good"):
        task = "statistics"  # 比上海大多少 is the same sum for another place
    if task:
        topics = [topic for topic in subject.topics if topic != "suitable" or task not in RANKINGS]
    else:
        topics = [] if _only_steers(subject) else subject.topics or _implied_topics(subject)
    if question.has("rising") and "sunrise" in (*before.topics, *topics):  # 几点起床
        task, topics = None, ["sunrise"]
    is_misfit = task == "best_hours" and _is_misfit(question)
    if is_misfit:
        task, topics = None, []
    stands_alone = bool(task or topics) and _names_new_place(question, before) and not _leans(question)
    remarks, weighs = tuple(subject.remarks), dates_weighed(subject)
    return Asked(task, tuple(topics), tuple(statistics), remarks, stands_alone, weighs, is_misfit)


def _is_misfit(question: Question) -> bool:
    outdoors = question.has("quality", "activity", "outing", "go", "start", "leave", "topic:weather")
    outdoors = outdoors or (question.has("good", "topic:suitable") and question.has("place", "date"))
    return not outdoors and any(
        c.has("which_hour", "when") and c.has("unknown", "rising", "service") for c in question.clauses
    )


def _only_steers(subject: Subject) -> bool:
    """After a ranking, "no rain" steers it, where "will it rain?" asks about the winner."""
    question, earlier = subject.question, subject.before.task
    if earlier == "statistics":  # 两地差几度 is the same sum again
        return question.has("differ", "than") and {*subject.topics} <= {"temperature"}
    if earlier not in RANKINGS or question.tagged("topic", unless=["topic:temperature"]):
        return False
    return subject.has_limit or bool(subject.remarks and all(map(_is_wish, subject.remarks)))


def _is_wish(remark: Remark) -> bool:
    clause = remark.clause
    is_told = not clause.ends_asking and (clause.is_statement or clause.has("want"))
    return is_told or remark.stance != "asks" or (remark.reversed and not clause.has("ask"))


def _implied_topics(subject: Subject) -> list[Topic]:
    """ "Should I worry about frost?" asks about frost, and "will it get over 30?" about temperature."""
    feared = [
        r.quality.topic for r in subject.remarks if r.stance == "dislikes" and not r.clause.is_statement
    ]
    if feared:
        return list(dict.fromkeys(feared))
    if suggests_place(subject.question, subject.before):
        return ["weather"]
    if subject.question.has("bag"):
        return ["packing"]
    return ["temperature"] if subject.has_limit and subject.before.task == "report" else []


def suggests_place(question: Question, before: Trip) -> bool:
    """After "where are you starting from?", "Las Palmas?" is somewhere to go."""
    asks = any(clause.asks for clause in question.clauses)
    return before.task == "search" and not before.search and bool(question.destinations) and asks


def _names_new_place(question: Question, before: Trip) -> bool:
    """Other than one that can be visited from the trip."""
    stops = [stop for stop in before.plan if stop.dates.start < stop.dates.end or len(before.plan) > 1]
    return any(
        token.found not in before.known_places and not (token.found and is_day_trip(token.found, stops))
        for token in question.destinations
    )


def _leans(question: Question) -> bool:
    compares_back = question.has("than", "compare") and len(question.destinations) < 2
    opens = question.clauses[0].has("follow", "add", "then") or question.tokens[0].has("and")
    continues = opens or question.has("other", "change", "side_trip")
    return compares_back or continues or question.is_elliptical
