"""The decision that a question asks for, if any. The first rule that finds one wins."""

from itertools import pairwise

from advisor.conversation.carry import LONGEST_MONTH
from advisor.reading.subject import Subject
from advisor_tools.dates.ranges import length, span
from advisor_tools.dates.values import DateRange
from advisor_tools.decisions.subjects import Task


def asked_task(subject: Subject) -> Task | None:
    if offered := dates_weighed(subject):
        is_far = max(map(length, offered)) > 1 and length(span(offered)) > LONGEST_MONTH
        return "best_month" if is_far else "best_day"
    question = subject.question
    if question.has("statistic:worst_day") or (
        question.has("worst") and not question.has("which_day", "which_month")
    ):
        return None  # a ranking names the best, where a report names what is wrong, and where
    rules = (_which_month, _which_day, _when, _which_hours, _which_place, _search, _among_earlier)
    return next(filter(None, (rule(subject) for rule in rules)), None)


def dates_weighed(subject: Subject) -> tuple[DateRange, ...]:
    """After "Kyoto in April?" and "and November?", "which is drier?" is between those two."""
    question, before = subject.question, subject.before
    of_dates = question.has("which_day", "which_month")
    is_open = question.has("place", "date", "where") or (of_dates and question.has("most", "best"))
    weighs = question.has("more", "good", "compare")
    asks_which = of_dates or question.has("which", "compare")
    return (
        before.recent_dates
        if weighs and asks_which and not is_open and (of_dates or len(before.recent_places) < 2)
        else ()
    )


def _judges(subject: Subject) -> bool:
    return subject.question.has("good", "topic:suitable")


def _chooses(subject: Subject) -> bool:
    """ "Which", "warmer", "better", or two days offered for an outing."""
    question = subject.question
    weighs_moving = question.has("may_we") and question.has("change")  # "should we move it to Sunday?"
    offers_days = (
        (question.offers or weighs_moving) and question.has("activity", "outing") and len(question.dates) > 1
    )
    # "Thursday or Friday?" wants one picked, unless it asks about their weather.
    offers_days |= question.offers_days and not (subject.several_places or question.has("topic", "quality"))
    return (
        question.has("which", "compare", "gap", "pick")
        or any(remark.graded and remark.stance == "asks" for remark in subject.remarks)
        or (_judges(subject) and (question.has("more") or question.offers))
        or offers_days
    )


def _by_length(days: int) -> Task:
    return "best_hours" if days == 1 else "best_day" if days <= LONGEST_MONTH else "best_month"


def _which_month(subject: Subject) -> Task | None:
    question = subject.question
    is_undated = question.has("any_season") and not question.dates and not question.has("now")
    asked = question.has("which_month") or is_undated or (question.has("month") and _chooses(subject))
    return "best_month" if asked else None


def _which_day(subject: Subject) -> Task | None:
    question = subject.question
    is_flexible = question.has("activity") and question.has("sometime", "weekdays") and subject.days > 1
    seeks_one = question.has("a_day") and (
        subject.days > 1 or (question.has("order") and not question.dates)
    )  # "I need a dry day this week"
    implied = is_flexible or seeks_one or (question.has("day") and _chooses(subject))
    if not question.has("which_day") and (subject.several_places or question.has("nearby") or not implied):
        return None
    if _judges(subject) or question.has("more", "activity"):
        return "best_day"
    return "matching_days" if subject.has_limit or {"rain", "umbrella"} & {*subject.topics} else "best_day"


def _when(subject: Subject) -> Task | None:
    """An hour, a day or a month may be meant: the dates under discussion say which."""
    question, topics = subject.question, {*subject.topics}
    judges = _judges(subject) or question.has("more")
    is_on_the_clock = "turnaround" in topics or ({"sunrise", "sunset"} & topics and not judges)
    if is_on_the_clock or not question.has("which_hour", "when"):
        return None
    if not (judges or question.has("activity", "outing", "go", "may_we")):
        return _when_it_is(subject) if question.has("when") else None
    if question.has("which_hour"):
        return "best_hours"
    if question.ranges:
        return _by_length(subject.days)
    if any(token.kind in ("day", "weekday") for token in question.tagged("negated")):
        return "best_day"
    if subject.days and not question.destinations and subject.before.task != "best_month":
        return _by_length(subject.days)
    if (
        question.has("future", "forecast")
        and question.has("topic:weather", "quality")
        and not question.has("interest")
    ):
        return "best_day"  # "when will it be nice?"
    is_near_home = question.has("outing", "activity:cycling") and not question.has("go")
    return "best_day" if is_near_home else "best_month"


def _when_it_is(subject: Subject) -> Task | None:
    """When it rains, or is warm: on which of the days given, or else in which month."""
    question = subject.question
    if "rain" in subject.topics:
        return "matching_days" if subject.days > 1 else None
    if not any(remark.criterion for remark in subject.remarks):
        return None
    if question.ranges or not question.destinations:
        return _by_length(subject.days) if subject.days > 1 else None
    return "best_day" if question.has("future", "day") else "best_month"


def _which_hours(subject: Subject) -> Task | None:
    """ "Morning or afternoon?"."""
    question = subject.question
    values = [token.date.value for token in question.dates if token.date]
    parts = {value.hours for value in values if isinstance(value, DateRange) and value.hours}
    return "best_hours" if question.offers and len(parts) > 1 and len({*question.ranges}) < 2 else None


def _which_place(subject: Subject) -> Task | None:
    question = subject.question
    offered = (subject.has_limit or {*subject.topics} <= {"weather", "suitable", "safety"}) and any(
        token.has("or") and (clause.before(index).has("place") or clause.after(index).has("place"))
        for clause in question.clauses
        for index, token in enumerate(clause.tokens)
    )
    # "Storms anywhere?" asks about every leg of a route, and picks none.
    asks_where = question.has("where") and len({*question.ranges}) < 2
    weighed = offered or asks_where or _chooses(subject) or question.has("than")
    is_route = question.has("then") and not question.has("which", "compare", "than", "where", "most")
    return "compare" if subject.several_places and weighed and not is_route else None


def _search(subject: Subject) -> Task | None:
    question, before = subject.question, subject.before
    wants_weather = bool(subject.remarks) or subject.has_limit
    if question.has("plan") and question.areas and not (wants_weather or question.has("nearby")):
        return None  # a tour of "three cities in Florida"
    has_somewhere = question.has("to") and not all(token.has("home") for token in question.destinations)
    has_somewhere |= subject.several_places and len(question.dates) > 1
    if question.has("escape") and not has_somewhere:
        return "search"
    is_outing = question.has("sights", "activity", "side_trip", "pick") and question.has(
        "good", "ask", "topic:suitable"
    )
    is_outing |= question.has_radius and question.has("sights")
    is_outing &= not any(a.has("nearby") and b.text == "住" for a, b in pairwise(question.tokens))
    if is_outing and (question.has("nearby") or (question.has_radius and question.has("sights"))):
        return (
            "search"
            if not question.has("which_day", "topic:weather", "may_we") or question.has("where")
            else None
        )
    if not question.has("where"):
        # "A 10 km hike" gives no radius, but "within 10 km" does.
        is_a_radius = question.has_radius and (
            question.has("under") or not question.has("activity", "outing")
        )
        return "search" if is_a_radius and wants_weather else None
    seeks_thing = any(c.has("where") and len(c.tagged("unknown")) > 1 for c in question.clauses)
    if seeks_thing and not (wants_weather or question.has("activity", "go", "date", "topic:weather", "good")):
        return None  # 附近哪里能修手机
    if question.has_radius or question.has("nearby"):
        return "search"
    towns = [
        t for t in question.destinations if t.text and t not in question.areas and not t.has("home", "origin")
    ]
    seeks = question.has("somewhere", "elsewhere", "more") or any(r.stance != "asks" for r in subject.remarks)
    if towns and question.has("elsewhere") and not question.clause_of[towns[0]].has("where", "than", "not"):
        seeks = not question.clause_of[towns[0]].has("ask", "follow")  # 换个地方，海口呢
    if towns and not seeks:
        return None  # "where" within one town is no question of weather
    if before.itinerary and not question.has("somewhere", "elsewhere", "place"):
        return "compare" if question.has("more") else None
    looks_back = question.has("more", "pair", "all", "compare") and len(before.recent_places) > 1
    if (looks_back or before.task == "compare") and not question.has("place", "elsewhere", "somewhere"):
        return None  # "where is warmer?" is about the places on the table
    if (
        question.has("service", "errand", "lodging")
        and not wants_weather
        and not question.has("topic:weather")
    ):
        return None  # "where should I stay in Tokyo?"
    if any(c.has("where") and c.has("unknown") for c in question.clauses) and not wants_weather:
        is_open = question.has("date") and not (before.plan and subject.topics)
        return "search" if is_open or question.has("activity", "topic:weather", "somewhere") else None
    wants = wants_weather or _judges(subject) or question.has("go", "activity", "topic:weather", "date")
    return "search" if wants else None


def _among_earlier(subject: Subject) -> Task | None:
    """A choice that does not name two places: it is between dates, or with places named earlier."""
    question, before = subject.question, subject.before
    points_back = question.has("baseline") or (question.has("where") and question.has("pair", "all"))
    points_back |= question.has("than") and bool(question.destinations)
    if not (_chooses(subject) or points_back):
        return None
    if not _chooses(subject) and question.has("alike") and not question.destinations[1:] and question.dates:
        return None  # "the same as yesterday?" shows both days, and picks neither
    if task := _among_dates(subject):
        return task
    if question.destinations:
        against_earlier = question.has("than", "compare", "which") or question.is_elliptical
        return "compare" if before.stops and against_earlier else None
    if before.task in ("search", "best_month", "best_day") and not question.has("other", "all"):
        return before.task
    among_recent = len(before.recent_places) > 1 and (question.has("which") or not question.dates)
    if among_recent or question.has("other"):
        return "compare"
    return "best_day" if question.has("which") and subject.days > 1 else None


def _among_dates(subject: Subject) -> Task | None:
    question, ranges = subject.question, subject.question.ranges
    if subject.several_places:
        return None
    if len(ranges) > 1 or any(token.has("baseline") for token in question.dates):
        far_apart = ranges and subject.days > 1 and length(span(ranges)) > LONGEST_MONTH
        return "best_month" if far_apart or subject.before.task == "best_month" else "best_day"
    # "Saturday or Sunday" arrives as one range.
    within_range = question.offers or (question.destinations and question.has("which", "pick"))
    return _by_length(subject.days) if ranges and subject.days > 1 and within_range else None
