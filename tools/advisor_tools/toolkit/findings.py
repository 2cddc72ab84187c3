"""A decision as a tool gives it: a few lines for a model, and the same as data."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from advisor_tools.dates.values import DateRange, month_name, with_weekday
from advisor_tools.decisions import Decision
from advisor_tools.decisions.decision import Figure
from advisor_tools.decisions.ranking import Option, Ranked, Ranking
from advisor_tools.decisions.visit import Visit
from advisor_tools.notes import Note
from advisor_tools.units import Measures
from advisor_tools.weather.values import Leg

OPTIONS_SHOWN = 5
_METRIC = Measures()


@dataclass(frozen=True)
class Finding:
    decision: Decision
    notes: tuple[Note, ...] = ()  # about the arguments

    @property
    def legs(self) -> tuple[Leg, ...]:
        return self.decision.legs

    @property
    def summary(self) -> str:
        decision = self.decision
        lines = [line for ranking in decision.rankings for line in _ranked(ranking, decision)]
        lines += map(_statistic, decision.statistics)
        dangers = (f"{hazard.kind} in {visit.place.name}" for visit, hazard in decision.verdict.dangers)
        if named := ", ".join(dict.fromkeys(dangers)):
            lines.insert(0, f"Dangerous weather, so reconsider: {named.replace('_', ' ')}.")
        if items := self._packing():
            listed = (f"{i['item']} x{i['quantity']}" + (f" ({i['for']})" if i["for"] else "") for i in items)
            lines.append(f"{'; '.join(map(_stay, decision.visits))}. Pack: {', '.join(listed)}")
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        decision = self.decision
        ranked = [(ranking.of, option) for ranking in decision.rankings for option in ranking.options]
        return {
            "summary": self.summary,
            "choice": decision.choice and decision.choice.to_dict(),
            "grade": decision.verdict.grade,
            "ranking": [{"name": _name(o.visit, of), "qualifies": o.qualifies} for of, o in ranked[:12]],
            "statistics": [
                {
                    "name": f.name,
                    "place": f.visit.place.name,
                    "value": f.value,
                    "unit": f.unit,
                    "dates": [*map(str, f.days)],
                }
                for f in decision.statistics
                if not f.against
            ],
            "packing": self._packing(),
            "notes": [note.en for note in self.notes],
            "legs": [leg.to_dict() for leg in self.legs],
        }

    def __str__(self) -> str:
        notes = dict.fromkeys(
            note.en for each in (self.notes, *(leg.notes for leg in self.legs)) for note in each
        )
        alerts = [
            f"Official warning for {leg.place.name}: {a.event}" for leg in self.legs for a in leg.alerts or ()
        ]
        return "\n".join([self.summary, *alerts, *notes])

    def _packing(self) -> list[dict[str, Any]]:
        packing = self.decision.packing
        if not packing or "packing" not in self.decision.trip.topics:
            return []
        return [
            {
                "item": each.item.replace("_", " "),
                "quantity": each.quantity,
                "for": each.place and each.place.name,
            }
            for each in packing.items
        ]


def _stay(visit: Visit) -> str:
    return f"{visit.place} {DateRange(visit.start, visit.end).query}" if visit.days else str(visit.place)


def _name(visit: Visit, of: Ranked) -> str:
    if of == "hours" and visit.hours:
        return f"{visit.hours[0]:02}:00-{visit.hours[1]:02}:00"
    return _stay(visit) if of == "place" else (month_name if of == "month" else with_weekday)(visit.start)


def _ranked(ranking: Ranking, decision: Decision) -> Iterator[str]:
    if ranking.within or ranking.of == "month":
        yield _stay(ranking.within) if ranking.within else str(ranking.options[0].visit.place)
    if not ranking.known:
        yield "This cannot be known: there is no forecast of the deciding figure for those days."
        return
    heading = "Best first:" if ranking.winner else "None qualifies; nearest misses first:"
    yield "The first two are tied:" if ranking.tied else heading
    area = decision.trip.search
    for option in ranking.options[:OPTIONS_SHOWN]:
        parts = list(_figures(option))
        if area and area.has_start:
            parts.append(f"{_METRIC.distance(area.origin.distance_km(option.visit.place))} away")
        yield f"{_name(option.visit, ranking.of)}: {', '.join(parts)}"


def _figures(option: Option) -> Iterator[str]:
    for weather in (part.weather for part in option.visit.by_basis()):
        if weather.low_c is not None and weather.high_c is not None:
            yield _METRIC.temperatures(weather.low_c, weather.high_c)
        if weather.typical and weather.wet_share is not None:
            yield f"{weather.wet_share:.0%} of days wet (typical weather, not a forecast)"
        elif weather.precipitation_mm is not None:
            yield f"{weather.falling} {_METRIC.rain(weather.precipitation_mm)}"
        if weather.wind_kmh is not None:
            yield f"wind {_METRIC.wind(weather.wind_kmh)}"
    for why in (*(hazard.kind for hazard in option.vetoes), *(limit.measure for limit in option.broken)):
        yield f"ruled out by {why}"


def _statistic(figure: Figure) -> str:
    subject = (
        f"{figure.visit.place.name} less {figure.against.place.name}"
        if figure.against
        else _stay(figure.visit)
    )
    parts = [
        "not known without a forecast" if figure.value is None else f"{round(figure.value, 1)} {figure.unit}"
    ]
    if figure.days:
        parts.append(f"on {', '.join(map(with_weekday, figure.days))}")
    if figure.usual is not None:
        parts.append(f"against a typical {figure.usual:.1f} {figure.unit}")
    if figure.estimated:
        parts.append("(typical weather, not a forecast)")
    return f"{subject}, {figure.name.replace('_', ' ')}: {' '.join(parts)}"
