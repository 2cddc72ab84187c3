"""One language's wording, with its way of writing dates, places and lists."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from advisor_tools import places
from advisor_tools.advice.exposure import Hours
from advisor_tools.decisions.visit import Visit
from advisor_tools.locales import Messages, catalogue
from advisor_tools.notes import Language, Note
from advisor_tools.places.values import Place
from advisor_tools.units import Measures
from advisor_tools.weather.values import Alert

ANSWERS = Messages("answers")
PLACES_NAMED = 4
DAYS_WITH_WEEKDAYS = 8


@dataclass(frozen=True)
class Words:
    language: Language
    measures: Measures
    today: date = date.min
    shown: tuple[Place, ...] = ()  # the places in the answer

    def __call__(self, key: str, /, **parts: object) -> str:
        return ANSWERS.text(self.language, key, **parts)

    def note_on_days(self, key: str, days: Sequence[date]) -> Note:
        return ANSWERS.note(key, days=lambda language: replace(self, language=language).days(days))

    def temperatures(self, low_c: float, high_c: float) -> str:
        return self.measures.temperatures(low_c, high_c, self("to"))

    def name(self, place: Place) -> str:
        """The short name, unless a namesake is in the answer too."""
        if any(other.name == place.name and other != place for other in self.shown):
            return self.full_name(place)
        return place.short_name(self.language)

    def full_name(self, place: Place) -> str:
        return places.full_name(place, self.language)

    def when(self, visit: Visit) -> str:
        dates = self.days(visit.dates)
        return self("at_hours", dates=dates, hours=self.hours(visit.hours)) if visit.hours else dates

    def where(self, visit: Visit) -> str:
        return self("where", place=self.name(visit.place), when=self.when(visit))

    def scope(self, visits: Sequence[Visit]) -> str:
        """The places and dates of a whole trip, in short."""
        if len(visits) == 1:
            return self.where(visits[0])
        dates = sorted({day for visit in visits for day in visit.dates})
        when = self.days(dates) if len(dates) <= 3 else self.span(dates[0], dates[-1], brief=True)
        return self("where", place=self.names(visit.place for visit in visits), when=when)

    def names(self, several: Iterable[Place]) -> str:
        names = [*dict.fromkeys(map(self.name, several))]
        if len(names) > PLACES_NAMED:
            names[PLACES_NAMED - 1 :] = [self("other_places", n=len(names) - PLACES_NAMED + 1)]
        return self.series(names)

    def item(self, item: str) -> str:
        """The traveller's own items keep their words."""
        names = catalogue(self.language, "items")
        return names[item].partition("|")[0] if item in names else item

    def alert_event(self, alert: Alert) -> str:
        return alert.worded("event", self.language)

    def where_that_day(self, visit: Visit) -> str:
        return self("where", place=self.name(visit.place), when=self.day(visit.start))

    def reasons(self, visit: Visit, figures: str) -> str:
        return self("reasons", where=self.where(visit), figures=figures)

    def nth(self, key: str, index: int) -> str:
        return self(key).split("|")[index]

    def month(self, month: int) -> str:
        return self.nth("months", month - 1)

    def day(self, day: date, key: str = "day") -> str:
        far = abs((day - self.today).days) > 60 and day.year != self.today.year
        return self(
            key,
            year=self("year", year=day.year) if far else "",
            month=self.nth("short_months", day.month - 1),
            day=day.day,
            weekday=self.nth("weekdays", day.weekday()),
        )

    def span(self, start: date, end: date, brief: bool = False) -> str:
        kind = "date" if brief else "day"
        if start == end:
            return self.day(start, kind)
        if (start.year, start.month) == (end.year, end.month):
            return self("span", first=self.day(start, f"{kind}.first"), last=self.day(end, f"{kind}.last"))
        return self("span", first=self.day(start, kind), last=self.day(end, kind))

    def days(self, days: Iterable[date]) -> str:
        """Runs of three or more days become a span."""
        runs: list[list[date]] = []
        for day in sorted(set(days)):
            if runs and (day - runs[-1][-1]).days == 1:
                runs[-1].append(day)
            else:
                runs.append([day])
        if len(runs) == 1:
            return self.span(runs[0][0], runs[0][-1], brief=len(runs[0]) > DAYS_WITH_WEEKDAYS)
        names = [[self.span(run[0], run[-1])] if len(run) > 2 else map(self.day, run) for run in runs]
        return self.series([name for run in names for name in run])

    def count_days(self, count: int) -> str:
        return self("one_day") if count == 1 else self("n_days", n=count)

    def hours(self, hours: Hours) -> str:
        return f"{hours[0]:02}:00–{hours[1]:02}:00"

    def series(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self("list_comma").join(items[:-1]) + self("and") + items[-1]

    def clauses(self, parts: Iterable[str | None]) -> str:
        return self("comma").join(filter(None, parts))

    def groups(self, parts: Iterable[str | None]) -> str:
        return self("semicolon").join(filter(None, parts))

    def answer(self, verdict: str, reasons: str) -> str:
        return self.sentences(self("sentence", text=text) for text in (verdict, reasons))

    def sentences(self, parts: Iterable[str | None]) -> str:
        return self("space").join(part[0].upper() + part[1:] for part in parts if part)
