"""The role of every place and date. Each needs a reason to be a stop, and gives way to a better one."""

from collections.abc import Sequence

from advisor.reading.clauses import Clause
from advisor.reading.date_roles import DateRoles
from advisor.reading.reasons import Mentions, Reason
from advisor.reading.tokens import Token
from advisor_tools.decisions.trip import Trip
from advisor_tools.places import Place

SAME_GROUND_KM, IN_TOWN_KM, AIRPORT_KM, OUTING_KM, FAR_KM = 15, 45, 70, 300, 1500
HAMLET, CITY = 20_000, 1_000_000


def assign_roles(clauses: Sequence[Clause], before: Trip) -> None:
    mentions = _PlaceRoles(clauses, before)
    mentions.mark_ruled_out_and_origins()
    mentions.mark_names_within_names()
    mentions.mark_passing_places()
    mentions.mark_way_home()
    mentions.mark_sights()
    DateRoles(clauses, before).mark_passing_dates()


class _PlaceRoles(Mentions):
    def mark_ruled_out_and_origins(self) -> None:
        """ "I'm in LA" names the place asked about only when nothing else does."""
        for clause in self.clauses:
            if clause.has("called_off") and not (clause.has("ask", "future", "change") or clause.ends_asking):
                is_heading = clause.tokens[-1].text.isupper() and not clause.has("place", "date")
                block = self._block(self.following(clause)) if is_heading else clause.tokens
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
        if len(named) == 2 and self.text.has("plan", "end_point") and self._sets_out(named[0]):
            named[0].tags.add("origin")
        for token in named:
            others = [other for other in named if other.found != token.found or not token.found]
            has_nights = any(t.kind == "duration" for t in self.text.tokens) and len(named) > 2
            is_wanted = (self.text.has("en_route") and not has_nights) or (
                self.text.has("pair") and len(named) == 2
            )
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
        weighs = self.text.has("than", "compare", "which")
        weighs = weighs or any(
            c.has("pair", "all") and (c.asks or not c.is_statement) and not c.has("chore")
            for c in self.clauses
        )
        asks_elsewhere = Reason.ASKED in self.reason.values() and not self.text.has("there")
        for token in stops:
            reason, clause = self.reason[token], self.clause_of[token]
            if reason == Reason.BESIDE_THE_POINT:
                is_off_trip = bool(self.trip) and asks_elsewhere and clause.has("bygone", "third_party")
                is_rival = weighs and len(stops) == 2
                is_rival |= (
                    bool(self.trip) and len(stops) == 1 and self.text.has("more", "than", "compare", "differ")
                )
                is_rival &= not clause.has("bygone")
                # In "my sister in Denver says Boise is cold", only Boise can be the trip's.
                is_theirs = self.beside(token, -1).has("at") and self.beside(token, -2).has("third_party")
                is_theirs &= len(clause.tagged("place")) > 1
                gives_way = is_theirs or ((best > reason or is_off_trip) and not is_rival)
            else:
                is_told = reason == Reason.TOLD and not self.dated(token) and not self.is_listed(token)
                gives_way = is_told and best > reason and not weighs
            is_left_be = clause.has("unchanged") and not clause.has("date", "ask") and not clause.asks
            gives_way |= is_left_be and token.found in self.trip and len(stops) > 1  # 上海不变，苏州多一天
            if gives_way or (self._is_transfer(token) and len(stops) > 1):
                token.role = "passing"

    def _is_transfer(self, token: Token) -> bool:
        """ "Via Doha", 在吉隆坡转机, or the airport before "3 hour layover", unless it is asked about."""
        clause = self.clause_of[token]
        following = self.following(clause)
        is_next = (
            clause.tagged("place")[-1] is token and following.has("transfer") and not following.has("place")
        )
        is_beside = clause.before(self.index[token]).has("transfer") or self.beside(token, 1).has("transfer")
        is_wanted = self.reason[token] == Reason.ASKED or self.text.has("topic:suitable", "activity")
        return (is_beside or is_next) and not is_wanted and not self.beside(token, -2).has("arrive")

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
        sure = list(dict.fromkeys(t.found for t in stops if t.found and t.place and t.place.sure))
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
        is_obscure &= token.text.isascii() or not token.place.sure  # Chinese counties have no population here
        previous = self.beside(token, -1)
        is_tail = previous.has("unknown") and previous.text.istitle()  # "Delicate Arch" is not Arch, Bern
        is_obscure &= (
            is_tail or token.text.lower().startswith("the ") or clause.has("activity", "plan", "which_day")
        )
        if not around or not (
            is_obscure or not place or (not token.place.sure and away > (IN_TOWN_KM if named else OUTING_KM))
        ):
            return False
        if named:
            with_known = any(t.found in named for t in clause.tokens if t is not token)
            is_leg = self.dated(token) and not with_known and self.reason[token] != Reason.TOLD
            is_leg |= self.beside(token, -1).is_day and self.beside(token, 1).is_day
            is_rival = self.is_listed(token) and with_known and len(clause.tagged("place")) <= len(named) + 1
            is_rival = is_rival or (self.is_listed(token) and self.text.has("or", "which", "compare"))
            return not (is_leg or is_rival or clause.has("change"))
        asks_there = clause.has("topic:weather", "follow", "change", "then", "add", "than", "compare")
        is_bare = not any(
            t.has("activity", "outing", "plan", "worry", "which_hour", "when", "which_day", "which")
            for t in self.text.tokens
        )
        return not (asks_there or (is_bare and not (is_tail or token.text.lower().startswith("the "))))

    def _lies_in(self, token: Token, place: Place, host: Token, is_choice: bool) -> bool:
        other = host.found
        assert token.place and host.place and other
        if token.place.area:  # "a week in Japan: Tokyo, then Osaka"
            is_country = token.place.area == place.country
            within = other.country == place.country and (is_country or other.region == place.region)
            return within and (not host.place.area or (is_country and host.place.area != place.country))
        if other == place or is_choice or host.place.area or {place, other} <= {*self.trip}:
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
