"""What a question is about: its topics, and any arithmetic over them."""

from advisor.reading.clauses import Clause
from advisor.reading.limits import states_limit
from advisor.reading.qualities import Remark, remarks
from advisor.reading.question import Question
from advisor_tools.dates.ranges import length
from advisor_tools.decisions.subjects import Statistic, Topic
from advisor_tools.decisions.trip import Trip

_GARMENTS = {"jacket", "heavy_coat", "shorts", "sunscreen", "umbrella"}
_OVERALL = {"weather", "suitable", "safety"}
_BROAD = {*_OVERALL, "clothes", "packing"}


class Subject:
    def __init__(self, question: Question, before: Trip) -> None:
        self.question, self.before = question, before
        self.has_limit = states_limit(question)
        self.several_places = len({token.found or token.text for token in question.destinations}) > 1
        self.days = max(map(length, question.ranges or filter(None, [before.dates])), default=0)
        searching = question.has_radius or question.has("where", "escape")
        own = (clause for clause in question.clauses if not _is_story(clause))
        self._by_clause = {clause: remarks(clause, searching) for clause in own}
        self.remarks = [remark for said in self._by_clause.values() for remark in said]
        told = [(c, topic) for c, said in self._by_clause.items() for topic in _topics(c, said)]
        # Weather that is only remarked on gives way to what is asked, unless that is "shall we still go?".
        asked = [topic for clause, topic in told if not clause.is_statement]
        self.topics = list(dict.fromkeys(asked if {*asked} - _OVERALL else (topic for _, topic in told)))

    def statistics(self) -> list[Statistic]:
        found: list[Statistic] = self.question.values("statistic", Statistic)
        if "worst_day" in found and (self.remarks or {*self.topics} - {"weather", "suitable"}):
            found = [remark.quality.record for remark in self.remarks if remark.quality.record]  # for wind
        if self._asks_daily_range():
            found.append("mean_range")
        for clause, said in self._by_clause.items():
            about = {remark.quality.topic for remark in said}
            if not about and clause.has("total") and not clause.has("place"):  # "how much in total?"
                about = {*self.before.topics}
            of_days = clause.has("day") and about & {"rain", "hot", "cold"}
            sums = clause.has("total", "mean") or (clause.has("amount", "count") and self.days > 1)
            if clause.has("count") and (self.has_limit or of_days):
                found.append("count")
            elif "rain" in about and sums:
                found.append("total_rain")
            elif _asks_mean(clause) and not found and about <= {"hot", "cold", "temperature"}:
                of_one_end = clause.has("high") != clause.has("low")
                end: Statistic = "mean_high" if clause.has("high") else "mean_low"
                found.append(end if of_one_end else "mean_temperature")
        return list(dict.fromkeys([*found, *self._records()]))

    def _asks_daily_range(self) -> bool:
        question = self.question
        if question.has("gap"):  # but 北京和上海温差多少 is the gap between the two
            return not self.several_places or question.has("which", "mean", "all")
        times = [token for token in question.dates if token.kind == "time"]
        day_and_night = len(times) > 1 or (question.has("high") and question.has("low"))
        of_one_place = question.has("mean") and not self.several_places and not question.has("than")
        return question.has("differ") and (day_and_night or of_one_place)

    def _records(self) -> list[Statistic]:
        """The hottest of several days. The hottest of several places or months is a ranking instead."""
        question = self.question
        spans_days = bool(question.dates) and self.days > 1
        of_days = spans_days or self.before.statistics or question.has("which_day", "day")
        if not of_days or self.several_places or question.has("where", "which_month", "month"):
            return []
        superlatives = (r for r in self.remarks if r.clause.has("most") and not r.reversed)
        return [remark.quality.record for remark in superlatives if remark.quality.record]


def _is_story(clause: Clause) -> bool:
    """ "My sister in Denver says it's boiling" and "it poured last time" ask nothing."""
    is_elsewhere = clause.has("hearsay") and any(t.place and t.role == "passing" for t in clause.tokens)
    return is_elsewhere or (clause.has("bygone") and not clause.asks)


def _asks_mean(clause: Clause) -> bool:
    return any(token.text.lower() != "means" for token in clause.tagged("mean"))


def _topics(clause: Clause, said: list[Remark]) -> list[Topic]:
    asked = [remark.quality.topic for remark in said if remark.stance == "asks"]
    named: list[Topic] = clause.values("topic", Topic)
    unwanted: set[Topic] = set()
    if {"clothes", "packing"} & {*named}:
        unwanted.add("suitable")
    if asked or {*named} - _BROAD:
        unwanted |= {"weather", "suitable"}  # "is the weather rainy?" is about rain
    if _GARMENTS & {*named} and not clause.has("carry_on"):
        unwanted |= {"clothes", "packing"}  # and "should I pack gloves?" is about gloves
        unwanted |= {"temperature"} if clause.has("enough") else set()  # "warm enough for shorts?"
    if "clothes" in named:
        unwanted.add("stars")
    if clause.has("swim") and not clause.is_statement and {*asked, *named} <= {"temperature", "suitable"}:
        named = ["sea"] if clause.has("quality", "may_we", "topic") else named
    if "sea" in named:
        unwanted.add("temperature")
    if "snow_depth" in named:
        unwanted.add("snow")
    if "summary" in named:
        unwanted.add("weather")
    topics = [topic for topic in (*asked, *named) if topic not in unwanted]
    if clause.has("or") and {"hot", "cold"} <= {*topics}:
        return ["temperature", *(topic for topic in topics if topic not in ("hot", "cold"))]
    asks_of_day = not clause.is_statement and clause.has("place", "date") and not clause.has("follow")
    plans = clause.has("activity", "outing") and (clause.has("may_we", "good") or asks_of_day)
    worries = clause.has("worry") and not clause.is_statement and not clause.has("booking")
    return topics or (["suitable"] if plans or (worries and not clause.has("unknown")) else [])
