"""Which dates are the trip's, and which are only said in passing."""

from itertools import pairwise

from advisor.conversation.legs import POINTS_BACK
from advisor.reading.reasons import Mentions, Reason
from advisor.reading.tokens import Token
from advisor_tools.dates import DateRange
from advisor_tools.dates.ranges import overlap

LONGEST_STAY = 120  # beside a date, a longer time is how long something has been so


class DateRoles(Mentions):
    def mark_passing_dates(self) -> None:
        dates = [token for token in self.text.tagged("date") if token.role == "stop"]
        weak = {token for token in dates if self._is_weak(token)}
        arrival = next((i for i, c in enumerate(self.clauses) if c.has("arrive") and c.has("date")), 0)
        for clause, following in pairwise(
            self.clauses[: arrival + 1]
        ):  # "I leave tonight and land on Friday"
            if clause.has("origin", "start") and not following.has("then") and len(self.stops) < 2:
                weak |= {*clause.tagged("date")}
        asked = [t for t in dates if self.reason[t] == Reason.ASKED and t.is_day and t not in weak]
        is_own = asked and not any(
            POINTS_BACK.search(t.text) or t.has("baseline", "last_day", "finish") for t in asked
        )
        if (
            is_own
            and len({token.found for token in self.stops}) == 1
            and not self.text.has("or", "which", "add")
        ):
            told = (
                t for t in dates if self.clause_of[t].is_statement and t.is_day and t.start < asked[0].start
            )
            weak |= {
                token
                for token in told
                if self.reason[token] == Reason.TOLD or (token.kind in ("day", "weekday") and len(dates) == 2)
            }
        if asked and POINTS_BACK.search(asked[0].text) and dates[0].kind == "duration" and not self.stops:
            dates[0].role = "passing"  # 住一晚，第二天早上冷吗
        if len(self.stops) < 2 and not self.text.has("or", "and", "list", "than", "last_day", "to"):
            for vague, exact in pairwise(dates):  # 周五的吧，下周五的天气
                if vague.kind == "weekday" and exact.text != vague.text and exact.text.endswith(vague.text):
                    weak.add(vague)
        has_others = any(token.is_day and token not in weak for token in dates)
        for token in dates:
            clause = self.clause_of[token]
            says_where = token.kind == "now" and clause.has("here") and not clause.has("topic", "quality")
            is_old = self.reason[token] == Reason.BESIDE_THE_POINT and len(self.clauses) > 1
            is_theirs = not clause.has("errand", "service") and any(
                t.role == "passing" for t in clause.tagged("place")
            )
            is_old = is_old and (clause.has("bygone") or not token.is_day or is_theirs)
            is_old |= (
                clause.has("clerical") and self.reason[token] == Reason.BESIDE_THE_POINT and len(dates) > 1
            )
            is_age = token.date is not None and (token.date.length_days or 0) > LONGEST_STAY
            is_old |= is_age and has_others and not any(t.role == "stop" for t in clause.tagged("place"))
            weak |= {token} if is_old else set()
            if says_where or (token in weak and (has_others or is_old)):
                token.role = "passing"

    def _is_occasion(self, festival: Token) -> bool:
        """ "October 30 to November 3 for the Day of the Dead": the range says when, and the festival why."""
        assert festival.date
        days, clause = festival.date.holiday_break or festival.date.value, self.clause_of[festival]
        for other in self.text.tokens:
            dates = other.date.value if other.date and other.kind == "range" else None
            if isinstance(dates, DateRange) and isinstance(days, DateRange) and overlap(days, dates):
                is_asked = self.reason[festival] == Reason.ASKED and other.start < festival.start
                own = self.clause_of[other]
                if own is clause or not (is_asked or (own.has("place") and clause.has("place"))):
                    return own is not clause or len(clause.tagged("place")) < 2
        return False

    def _is_weak(self, token: Token) -> bool:
        clause = self.clause_of[token]
        places = clause.tagged("place")
        if token.kind == "now":
            neighbours = (self.beside(token, step) for step in (-2, 2))
            return not (self.text.has("than") or any(other.is_day for other in neighbours))
        if token.text.lower() == "weekend" and any(other.kind == "range" for other in clause.tokens):
            return True  # "weekend in Dublin, June 20-21"
        if (token.kind == "festival" or token.text.endswith("月底")) and self._is_occasion(token):
            return True
        if any(place.role == "stop" for place in places):
            return token.has("bygone")
        is_at_home = bool(places) and all(p.role == "home" and p.has("home") for p in places)
        is_told = self.reason[token] == Reason.TOLD and token.is_day and not clause.has("want", "only")
        is_told = is_told and any(self.dated(stop) for stop in self.stops)
        return is_at_home or is_told or self.reason[token] == Reason.BESIDE_THE_POINT
