"""What a question itself asks for, before anything is carried over from earlier turns."""

from dataclasses import dataclass

from advisor.reading.qualities import Remark
from advisor.reading.question import Question
from advisor.reading.subject import Subject
from advisor.reading.tasks import RANKINGS, asked_task, dates_weighed
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.subjects import Statistic, Task, Topic
from advisor_tools.decisions.trip import Trip


@dataclass(frozen=True)
class Request:
    """With no `task` and no `topics`, the question only changes the earlier request."""

    task: Task | None
    topics: tuple[Topic, ...]
    statistics: tuple[Statistic, ...]
    remarks: tuple[Remark, ...]
    stands_alone: bool  # it has a request and a new place, and does not lean on what came before
    weighs: tuple[DateRange, ...]  # earlier dates to choose between

    @property
    def is_stated(self) -> bool:
        return bool(self.task or self.topics)


def read_request(question: Question, before: Trip) -> Request:
    subject = Subject(question, before)
    statistics = subject.statistics()
    task = "statistics" if statistics else asked_task(subject)
    if task:
        topics = [topic for topic in subject.topics if topic != "suitable" or task not in RANKINGS]
    else:
        topics = [] if _only_steers(subject) else subject.topics or _implied_topics(subject)
    stands_alone = bool(task or topics) and _names_new_place(question, before) and not _leans(question)
    return Request(
        task, tuple(topics), tuple(statistics), tuple(subject.remarks), stands_alone, dates_weighed(subject)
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
    return ["temperature"] if subject.has_limit and subject.before.task == "report" else []


def _names_new_place(question: Question, before: Trip) -> bool:
    known = before.known_places
    return any(token.place and token.place.place not in known for token in question.destinations)


def _leans(question: Question) -> bool:
    compares_back = question.has("than", "compare") and len(question.destinations) < 2
    continues = question.has("follow", "other", "add", "change") or question.tokens[0].has("and")
    return compares_back or continues or question.is_elliptical
