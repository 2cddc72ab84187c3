"""The verdict on a whole stay or trip. It leaves the table's figures to the table."""

from advisor.writing import figures as f
from advisor.writing.words import Words
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.hazards import hazards
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions import Decision
from advisor_tools.decisions.verdict import Trouble
from advisor_tools.decisions.visit import ahead, count_days

DANGERS_NAMED = 3
TROUBLES_NAMED = 3
DAYS_NAMED = 3
STOPS_LISTED = 5


def danger(decision: Decision, w: Words) -> str | None:
    """What a severe verdict opens with, whatever was asked."""
    dangers = decision.verdict.dangers
    if not dangers:
        return None
    gravest = {hazard.kind: (visit, hazard) for visit, hazard in reversed(dangers)}
    what = []
    for kind in [*dict.fromkeys(hazard.kind for _, hazard in dangers)][:DANGERS_NAMED]:
        visit, hazard = gravest[kind]
        events = [w.alert_event(alert) for alert in visit.leg.alerts or ()][:1]
        what.append(f.hazard(hazard, w, *events))
    days = [visit.on(*(h.date for at, h in dangers if at.leg is visit.leg)) for visit in decision.chosen]
    key = "verdict.severe.typical" if all(h.weather.typical for _, h in dangers) else "verdict.severe"
    return w(key, where=w.scope([visit for visit in days if visit.days]), dangers=w.groups(what))


def new_plan(decision: Decision, verdict: str, w: Words) -> str | None:
    """What an edit was taken to mean, unless the verdict shows it or the table must."""
    stays = [(w.name(v.place), w.span(v.start, v.end, brief=True), w.when(v)) for v in decision.visits]
    is_shown = all(place in verdict and (brief in verdict or full in verdict) for place, brief, full in stays)
    if is_shown or len(stays) > STOPS_LISTED or decision.trip.stops != decision.trip.plan:
        return None
    return w(
        "verdict.new_plan", stops=w.clauses(w("stay", place=place, when=when) for place, when, _ in stays)
    )


def overall(decision: Decision, w: Words) -> list[str]:
    """The verdict, then whatever else spoils a day."""
    verdict, visits = decision.verdict, decision.chosen
    days = [day for visit in visits for day in visit.exposures]
    coming = [day for day in days if not day.past]
    where, typical = w.scope(visits), all(day.typical for day in days)
    if all(day.high_c is None for day in days) and not verdict.grade:
        return [w("verdict.no_data", where=where)]
    if not coming:
        return [w.answer(w("verdict.past"), w.groups(w.reasons(v, f.summary(v, w)) for v in visits))]
    if verdict.grade is None:
        return [w("verdict.no_rain_data", where=where)]
    first, *others = drawbacks(decision, w) or [""]
    also = w("verdict.also", drawbacks=w.groups(others)) if others else ""
    if verdict.grade == "severe":
        return ["", also]  # `danger` says it
    key = "fair" if verdict.grade == "mixed" and _everywhere(verdict.troubles[0], decision) else verdict.grade
    feel = [None if verdict.warmth is None else w.nth("warmth", verdict.warmth)]
    feel.append(w("dry") if all(day.wet is False and not day.wet_at_night for day in coming) else None)
    described = w("feel.and").join(filter(None, feel))
    text = w(
        f"verdict.{'typical.' * typical}{key}",
        where=where,
        purpose=w(f"activity.{_outing(decision.trip.wishes)}"),
        drawback=first,
        feel=described and w("feel", text=described),
    )
    if key == "good" and not typical and any(day.typical for day in days):
        text = w("partly_typical", verdict=text)
    outage = typical and all("outage" in [note.code for note in leg.notes] for leg in decision.legs)
    return [w.sentences([w("verdict.outage") if outage else None, w("sentence", text=text)]), also]


def _outing(wishes: Wishes) -> str:
    """Camping is judged as hiking is, but keeps its name."""
    is_camping = wishes.activity == "hiking" and "camping" in wishes.purposes
    return "camping" if is_camping else wishes.activity or "none"


def drawbacks(decision: Decision, w: Words) -> list[str]:
    """What spoils some days, and which: the one that decided first."""
    visits, lines = ahead(decision.chosen), []
    for trouble in decision.verdict.troubles[:TROUBLES_NAMED]:
        text = w(f"drawback.{trouble.factor}{_strength(trouble)}")
        if all(v.weather.typical for v in trouble.visits) and not all(v.weather.typical for v in visits):
            text = w("drawback.usual", text=text)
        if not _everywhere(trouble, decision):
            places = [*dict.fromkeys(visit.place for visit in trouble.visits)]
            dates = sorted({day for visit in trouble.visits for day in visit.dates})
            some_places = any(visit.place not in places for visit in visits)
            some_days = count_days(trouble.visits) < count_days(v for v in visits if v.place in places)
            # Typical weather cannot tell one day from the next.
            some_days &= not all(visit.weather.typical for visit in visits if visit.place in places)
            few = len(dates) <= DAYS_NAMED or (dates[-1] - dates[0]).days < len(dates)
            days = w.days(dates) if few else w("some_days", n=len(dates))
            key = "in_on" if some_places and some_days else "in" if some_places else "on"
            if some_places or some_days:
                text = w(f"drawback.{key}", text=text, where=w.names(places), days=days)
        lines.append(text)
    return lines


def _strength(trouble: Trouble) -> str:
    """Of the key: 24°C is too cool for the beach but is not "the cold", and a downpour is not just "rain"."""
    days = [day for visit in trouble.visits for day in visit.exposures]
    highs = [round(day.feels_high_c or 0) for day in days]
    if trouble.factor == "heat" and min(highs) < t.JACKET_C:  # too warm only for snow
        return ".thaw"
    if trouble.factor in ("heat", "cold"):
        return ".slight" * all(t.JACKET_C <= high < t.HOT_C for high in highs)
    kinds = {hazard.kind for day in days for hazard in hazards(day, Wishes())}
    return ".heavy" * (f"heavy_{trouble.factor}" in kinds)


def _everywhere(trouble: Trouble, decision: Decision) -> bool:
    return count_days(trouble.visits) == count_days(ahead(decision.chosen))
