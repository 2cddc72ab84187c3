"""The role of every place and date. Each needs a reason to be a stop, and gives way to a better one."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from advisor.conversation.legs import POINTS_BACK
from advisor.conversation.ranges import overlap
from advisor.reading.clauses import Clause
from advisor.reading.tags import Tag
from advisor.reading.tokens import Token
from advisor_tools.dates import DateRange
from advisor_tools.decisions.trip import Trip
from advisor_tools.places import Place

SAME_GROUND_KM, IN_TOWN_KM, AIRPORT_KM, OUTING_KM, FAR_KM = 15, 45, 70, 300, 1500
LONGEST_STAY = 120  # beside a date, a longer time is how long something has been so
HAMLET, CITY = 20_000, 1_000_000


class Reason(IntEnum):
    """Why a clause's places and dates might be wanted."""

    BESIDE_THE_POINT = 0  # someone else's, long ago, an errand's, or a grumble
    TOLD = 1
    TRAVELLED = 2  # the speaker goes there, or the clause holds nothing else
    ASKED = 3


def assign_roles(clauses: Sequence[Clause], before: Trip) -> None:
    mentions = _Mentions(clauses, before)
    mentions.mark_ruled_out_and_origins()
    mentions.mark_names_within_names()
    mentions.mark_passing_places()
    mentions.mark_way_home()
    mentions.mark_sights()
    mentions.mark_passing_dates()


def reason_of(clause: Clause) -> Reason:
    of_weather = clause.has("topic", "quality", "which_day")
    is_own = clause.at(0).has("speaker") and clause.has("place")  # "I'm due in Riga"
    if clause.has("hearsay") and not (clause.has("ask") or clause.ends_asking):
        return Reason.BESIDE_THE_POINT
    if clause.has("clerical") and not (of_weather or is_own or clause.has("go", "to", "leave")):
        return Reason.BESIDE_THE_POINT
    if of_weather and not clause.is_statement and not _grumbles(clause):
        return Reason.ASKED
    if clause.at(0).kind == "range" and clause.at(1).has("place") and not clause.asks:
        return Reason.TRAVELLED  # a row of a plan, whatever else it holds
    is_recalled = clause.has("bygone") or (
        clause.has("past") and not clause.has("go", "to", "place", "booking")
    )
    is_theirs = clause.has("third_party") and not clause.has("go", "with", "activity")
    is_errand = clause.has("errand", "service") and not (clause.is_statement or clause.has("plan"))
    is_booked = clause.has("go", "from", "back") or (
        clause.tags >= {"place", "date"} and not clause.has("booking")
    )
    is_errand = is_errand and (clause.asks or clause.has("errand") or not is_booked)
    if is_recalled or is_theirs or is_errand or _grumbles(clause):
        return Reason.BESIDE_THE_POINT
    is_bare = not clause.has("unknown", "quality", "service", "errand", "third_party")
    travels = clause.has("go", "to", "leave", "start", "then", "activity", "outing", "plan", "booking")
    return Reason.TRAVELLED if is_bare or travels else Reason.TOLD


def _grumbles(clause: Clause) -> bool:
    """今天热死了, "it's been pouring all week"."""
    asks = clause.has("ask", "future", "may_we", "go", "want") or clause.ends_asking
    return clause.has("quality") and clause.has("dislike", "too", "always", "past") and not asks


class _Mentions:
    def __init__(self, clauses: Sequence[Clause], before: Trip) -> None:
        self.clauses, self.before = clauses, before
        self.clause_of = {token: clause for clause in clauses for token in clause.tokens}
        self.index = {token: index for clause in clauses for index, token in enumerate(clause.tokens)}
        self.reason = {token: reason for c in clauses for reason in [reason_of(c)] for token in c.tokens}
        self.text = Clause(list(self.clause_of))
        self.trip = list(dict.fromkeys(stop.place for stop in (*before.stops, *before.plan)))

    @property
    def stops(self) -> list[Token]:
        return [token for token in self.text.tokens if token.place and token.role == "stop"]

    def beside(self, token: Token, step: int) -> Token:
        return self.clause_of[token].at(self.index[token] + step)

    def dated(self, token: Token) -> bool:
        return any(
            other.is_day or other.kind in ("duration", "until") for other in self.clause_of[token].tokens
        )

    def is_listed(self, token: Token) -> bool:
        """Whether it stands in a list or a route with other places."""
        joints: tuple[Tag, ...] = ("or", "and", "list", "than", "compare", "to")
        in_clause = any(
            self.beside(token, step).has("place")
            or (self.beside(token, step).has(*joints) and self.beside(token, 2 * step).has("place"))
            for step in (-1, 1)
        )
        return in_clause or all(t.has("place", "and", "or", "then") for t in self.clause_of[token].tokens)

    def mark_ruled_out_and_origins(self) -> None:
        """ "I'm in LA" names the place asked about only when nothing else does."""
        for clause, following in pairwise([*self.clauses, Clause()]):
            if clause.has("called_off") and not (clause.has("ask", "future", "change") or clause.ends_asking):
                is_heading = clause.tokens[-1].text.isupper() and not clause.has("place", "date")
                block = self._block(following) if is_heading else clause.tokens
                for token in (t for t in block if t.place or (t.date and is_heading)):
                    token.tags.add("negated")
        said: dict[object, list[Token]] = {}
        for token in self.text.tokens:  # "Saturday?" "I can't do Saturday."
            same = said.setdefault(token.date.value, []) if token.date and token.is_day else []
            for out in [*same, token] if token.has("negated") else ():
                out.role = "ruled_out"
            same[:] = [] if token.has("negated") else [*same, token]
        named = self.stops
        compared = [stop.place for stop in self.before.stops] if self.before.task == "compare" else []
        if (
            len(named) == 2
            and self.text.has("change")
            and [t.found in compared for t in named] == [True, False]
        ):
            named.pop(0).role = "ruled_out"  # "swap Rome for Milan"
        offered = sum(not token.has("home") and self.is_listed(token) for token in named)
        weighs = self.text.has("than", "compare", "which", "pair") and (offered < 2 or self.text.has("than"))
        if len(named) == 2 and self.text.has("plan") and self._sets_out(named[0]):
            named[0].tags.add("origin")
        for token in named:
            others = [other for other in named if other.found != token.found or not token.found]
            is_wanted = self.text.has("en_route") or (self.text.has("pair") and len(named) == 2)
            if token.has("origin") and not is_wanted:
                token.role = "origin"
            elif token.has("home") and not weighs and self.reason[token] != Reason.ASKED:
                is_leg = self.text.has("then") and self.dated(token) and not token.has("resident")
                is_leg |= any(t.kind in ("range", "until", "duration") for t in self.clause_of[token].tokens)
                if (len(others) > (not token.found) and not is_leg) or (token.has("resident") and self.trip):
                    token.role = "home"
        if not (self.stops or self.trip or self.text.has("where", "escape", "nearby")):
            for token in named[-1:]:  # with no trip, "I'm flying from Boston" has only Boston
                token.role = "stop"

    def _sets_out(self, token: Token) -> bool:
        """A trip that "begins in Omaha", with no time spent there."""
        is_led = any(self.beside(token, -step).has("start", "at_start") for step in range(1, 5))
        return is_led and token.text.isascii() and self.beside(token, 2).kind != "duration"

    def _block(self, first: Clause) -> list[Token]:
        """The first place and the first day from this clause on: a booking under the heading CANCELLED."""
        rest = [token for token in self.text.tokens if first.tokens and token.start >= first.tokens[0].start]
        return [*[token for token in rest if token.place][:1], *[token for token in rest if token.is_day][:1]]

    def mark_names_within_names(self) -> None:
        """Ms Reading, the Washington Post, 香港中路, "my Canada Goose"."""
        for token in self.stops:
            previous, following = self.beside(token, -1), self.beside(token, 1)
            is_owned = previous.has("speaker") and previous.text.lower() in ("my", "our")
            titled = previous.has("title") or (
                previous.has("unknown") and self.beside(token, -2).has("title")
            )
            if titled or following.has("of_name") or (is_owned and following.has("unknown")):
                token.role = "passing"

    def mark_passing_places(self) -> None:
        stops = self.stops
        sure = [token for token in stops if token.place and (token.place.sure or self.dated(token))]
        best = max((self.reason[token] for token in sure or stops), default=Reason.TOLD)
        weighs = self.text.has("than", "compare", "which", "pair", "all")
        asks_elsewhere = Reason.ASKED in self.reason.values() and not self.text.has("there")
        for token in stops:
            reason, clause = self.reason[token], self.clause_of[token]
            if reason == Reason.BESIDE_THE_POINT:
                is_off_trip = bool(self.trip) and asks_elsewhere and clause.has("bygone", "third_party")
                is_rival = weighs and len(stops) == 2 and not clause.has("bygone")
                gives_way = (best > reason or is_off_trip) and not is_rival
            else:
                is_told = reason == Reason.TOLD and not self.dated(token) and not self.is_listed(token)
                gives_way = is_told and best > reason and not weighs
            is_left_be = clause.has("unchanged") and not clause.has("date", "ask") and not clause.asks
            gives_way |= is_left_be and token.found in self.trip and len(stops) > 1  # 上海不变，苏州多一天
            if gives_way or (self._is_transfer(token) and len(stops) > 1):
                token.role = "passing"
        if not weighs:
            self._mark_undated()

    def _is_transfer(self, token: Token) -> bool:
        """ "Via Doha", 在吉隆坡转机, or the airport before "3 hour layover", unless it is asked about."""
        clause, at = self.clause_of[token], self.clauses.index(self.clause_of[token])
        following = self.clauses[at + 1] if at + 1 < len(self.clauses) else Clause()
        is_next = (
            clause.tagged("place")[-1] is token and following.has("transfer") and not following.has("place")
        )
        is_beside = clause.before(self.index[token]).has("transfer") or self.beside(token, 1).has("transfer")
        is_wanted = self.reason[token] == Reason.ASKED or self.text.has("topic:suitable", "activity")
        return (is_beside or is_next) and not is_wanted and not self.beside(token, -2).has("arrive")

    def _mark_undated(self) -> None:
        """Beside a place with days of its own, one with none needs to be listed, visited or asked about."""
        dated = [token for token in self.stops if self.dated(token)]
        for token in self.stops if dated else ():
            clause = self.clause_of[token]
            if token in dated or token.found in self.trip or token.found in [other.found for other in dated]:
                continue
            at = self.clauses.index(clause)
            following = self.clauses[at + 1] if at + 1 < len(self.clauses) else Clause()
            is_heading = len({*map(self.clause_of.get, dated)}) > 1 and token.start < dated[0].start
            has_days = following.has("date") and not following.has("place")
            is_kept = self.is_listed(token) or clause.has(
                "then", "and", "or", "add", "side_trip", "leg", "at_start", "at_end", "remainder"
            )
            is_kept = (
                is_kept or self.reason[token] == Reason.ASKED or clause.has("go", "to", "activity", "change")
            )
            is_kept = is_kept or (following.has("or", "and") and following.has("place"))
            if not has_days and (not is_kept or (is_heading and not clause.has("at_start", "start", "leg"))):
                token.role = "passing"

    def mark_way_home(self) -> None:
        """ "Back to Boston on Friday" and "we leave Rome on the 20th" end the stay before them."""
        for token in self.text.tagged("place"):
            clause = self.clause_of[token]
            earlier = [stop.found for stop in self.stops if stop.start < token.start]
            lingers = any(
                t.kind in ("duration", "range", "until") for t in clause.tokens[self.index[token] :]
            )
            is_told = self.reason[token] != Reason.ASKED and not (clause.has("follow") and not earlier)
            ends_plan = bool(self.before.plan) and self.dated(token) and token.found not in self.trip
            first = self.text.tagged("place")[0]
            is_same = first.found and token.found and first.found.distance_km(token.found) < IN_TOWN_KM
            closes_loop = first.role == "origin" and is_same and bool(earlier)
            is_homeward = token.has("homeward") or closes_loop
            if token.role == "stop" and is_homeward and is_told and not lingers and (earlier or ends_plan):
                token.role = "home"
                for day in [other for other in clause.tokens if other.is_day][-1:]:
                    day.tags |= {"last_day", "back"}
            goes_on = any(
                other.role == "stop" for other in clause.tokens[self.index[token] + 1 :] if other.place
            )
            if token.role == "origin" and token.found in (*earlier, *self.trip) and not goes_on:
                days = [other for other in clause.tokens if other.is_day or other.kind == "shift"]
                for day in days[-1:] if token.found in earlier or token.has("left") else ():
                    day.tags |= {"last_day", "back"}

    def mark_sights(self) -> None:
        """An area around a stop, or a sight within one, is no stop. An unknown sight blocks nothing."""
        stops = self.stops
        sure = [token.found for token in stops if token.found and token.place and token.place.sure]
        is_choice = self.text.has("or", "than", "compare", "which") and not self.text.has("which_day")
        for token in stops:
            hosts = [other for other in self.stops if other is not token and other.found]
            place = token.found
            if town := next((host for host in hosts if self._is_its_airport(token, host)), None):
                token.place = town.place  # its days are the town's
            elif self._is_stray(token, [p for p in sure if p is not place]):
                token.role = "unplaced"
            elif (
                hosts
                and self.clause_of[token].has("side_trip")
                and not self.dated(token)
                and hosts[0].start < token.start
            ) or (place and any(self._lies_in(token, place, host, is_choice) for host in hosts)):
                token.role = "part"

    def _is_its_airport(self, token: Token, host: Token) -> bool:
        airport, town = token.found, host.found
        if not (airport and town and (airport.kind, town.kind) == ("airport", "town")):
            return False
        return self.dated(token) and self.dated(host) and airport.distance_km(town) < AIRPORT_KM

    def _is_stray(self, token: Token, named: Sequence[Place]) -> bool:
        """A name that is unknown, or doubtful and far away, in a turn that has somewhere better to be."""
        assert token.place
        place, clause, around = token.found, self.clause_of[token], [*named, *self.trip]
        away = min((place.distance_km(other) for other in around), default=0) if place else FAR_KM
        is_obscure = (
            place is not None and place.kind == "town" and place.population < HAMLET and away > FAR_KM
        )
        is_obscure = is_obscure and (token.text.lower().startswith("the ") or clause.has("activity", "plan"))
        if not around or not (
            is_obscure or not place or (not token.place.sure and away > (IN_TOWN_KM if named else OUTING_KM))
        ):
            return False
        if named:
            with_known = any(t.found in named for t in clause.tokens if t is not token)
            is_leg = self.dated(token) and not with_known and self.reason[token] != Reason.TOLD
            is_rival = self.is_listed(token) and with_known and len(clause.tagged("place")) <= len(named) + 1
            is_rival = is_rival or (self.is_listed(token) and self.text.has("or", "which", "compare"))
            return not (is_leg or is_rival or clause.has("change"))
        asks_there = clause.has("topic:weather", "follow", "change", "then", "add", "than", "compare")
        is_bare = not any(
            t.has("activity", "outing", "plan", "worry", "which_hour", "when", "which_day")
            for t in self.text.tokens
        )
        return not (asks_there or (is_bare and not token.text.lower().startswith("the ")))

    def _lies_in(self, token: Token, place: Place, host: Token, is_choice: bool) -> bool:
        other = host.found
        assert token.place and host.place and other
        if token.place.area:  # "a week in Japan: Tokyo, then Osaka"
            is_country = token.place.area == place.country
            within = other.country == place.country and (is_country or other.region == place.region)
            return within and (not host.place.area or (is_country and host.place.area != place.country))
        if other == place or is_choice or host.place.area:
            return False
        away = place.distance_km(other)
        in_one_list = self.is_listed(token) and self.is_listed(host)
        if place.kind == "town" and token.place.sure:  # a district beside its city
            return away < SAME_GROUND_KM and other.kind == "town" and other.population > place.population
        if other.kind == "town":
            is_own_leg = (
                self.dated(token) and self.dated(host) and self.clause_of[token] is not self.clause_of[host]
            )
            is_peer = in_one_list and other.population < CITY
            return not is_peer and away < (SAME_GROUND_KM if is_own_leg else IN_TOWN_KM)
        return away < SAME_GROUND_KM and host.start < token.start and not in_one_list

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
        if asked and POINTS_BACK.search(asked[0].text):  # 住一晚，第二天早上冷吗
            dates[0].role = "passing" if dates[0].kind == "duration" and not self.stops else "stop"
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
        if token.kind == "festival" and self._is_occasion(token):
            return True
        if any(place.role == "stop" for place in places):
            return token.has("bygone")
        sets_out = (
            bool(places) and all(place.role == "origin" for place in places) and not token.has("last_day")
        )
        earlier = [stop for stop in self.stops if stop.start < token.start]
        if sets_out and any(
            t.is_day and t.kind != "festival" for stop in earlier for t in self.clause_of[stop].tokens
        ):
            return token.kind in ("weekday", "day") and not self.text.has("leave", "then")
        is_at_home = bool(places) and all(p.role == "home" and p.has("home") for p in places)
        is_told = self.reason[token] == Reason.TOLD and token.is_day and not clause.has("want", "only")
        is_told = is_told and any(self.dated(stop) for stop in self.stops)
        return is_at_home or is_told or self.reason[token] == Reason.BESIDE_THE_POINT
