"""The best hours of the best day."""

from dataclasses import replace

from advisor_tools.advice.exposure import WAKING_HOURS, Hours
from advisor_tools.advice.wishes import Wishes
from advisor_tools.decisions.best_day import rank_days
from advisor_tools.decisions.decision import Choice, Decision
from advisor_tools.decisions.moments import moments
from advisor_tools.decisions.ranking import Ranking, rank
from advisor_tools.decisions.trip import Trip
from advisor_tools.decisions.visit import Visit

WINDOW_HOURS = 3
SHORT_WINDOW_HOURS = 2


def best_hours(decision: Decision) -> Decision:
    trip = decision.trip
    rankings = [_at_one_stop(visit, trip) for visit in decision.visits]
    rankings.sort(key=lambda ranking: not ranking.options)
    best = tuple(ranking.options[0].visit for ranking in rankings if ranking.options)
    return replace(
        decision,
        rankings=tuple(rankings),
        moments=moments(trip, best or decision.visits),
        chosen=best or decision.visits,
        choice=Choice(date=best[0].start) if best else None,
    )


def _at_one_stop(visit: Visit, trip: Trip) -> Ranking:
    if not (days := rank_days(visit, trip.wishes).options):
        return Ranking("hours", (), trip.wishes, visit)
    visit = days[0].visit
    day, asked = visit.days[0], visit.asked_hours
    if (
        sun := day.sunset
        if {"sunset", "golden_hour"} & {*trip.topics}
        else day.sunrise
        if "sunrise" in trip.topics
        else None
    ):
        around = rank_hours(visit, trip.wishes, (sun.hour - 1, sun.hour + 2))
        if around.options and ("sunrise" in trip.topics or not around.options[0].visit.weather.wet):
            return around
    wide = asked and asked[1] - asked[0] > WINDOW_HOURS  # "when in the evening?"
    return rank_hours(visit, trip.wishes, asked if wide else None)


def rank_hours(visit: Visit, wishes: Wishes, within: Hours | None = None) -> Ranking:
    """Windows of a one-day visit: short ones `within` some hours, or else longer ones in daylight."""
    day, length = visit.days[0], SHORT_WINDOW_HOURS if within else WINDOW_HOURS
    first = day.sunrise.hour + 1 if day.sunrise else WAKING_HOURS[0]
    last = day.sunset.hour + 1 if day.sunset and day.sunset.hour > first else WAKING_HOURS[1]
    first, last = within or (first, last)
    # Equal windows keep this order, so a flawless day suggests mid-morning rather than dawn.
    starts = sorted(range(max(first, visit.hours_gone()), last - length + 1), key=lambda at: abs(at - 9))
    covered = {hour.time.hour for hour in day.hours}
    windows = [(at, at + length) for at in starts if covered.issuperset(range(at, at + length))]
    return rank("hours", map(visit.during, windows), wishes, visit, veto="any")
