"""The clearest night, and its moon."""

from dataclasses import replace
from datetime import date

from advisor_tools.advice import sky
from advisor_tools.advice import thresholds as t
from advisor_tools.decisions.decision import Choice, Decision, Night
from advisor_tools.decisions.visit import Visit
from advisor_tools.sums import band, mean, over


def stars(decision: Decision) -> Decision:
    nights = sorted((_night(visit, day) for visit in decision.visits for day in visit.dates), key=_cost)
    best, several = nights[0], len(decision.visits) > 1
    decision = replace(decision, nights=tuple(nights))
    if len(nights) == 1 or not best.dark:
        return decision
    choice = Choice(best.visit.place if several else None, best.visit.start)
    return replace(decision, choice=choice, chosen=(best.visit,)) if best.cloud_pct is not None else decision


def _night(visit: Visit, day: date) -> Night:
    dark = sky.dark_hours(visit.place, day)
    cloud = over(
        mean, [hour.cloud_pct for each in visit.leg.days for hour in each.hours if hour.time in dark]
    )
    outlook = None if cloud is None else band(round(cloud), t.SKY_VIEW_CLOUD_PCT)
    moon_up = mean([*dark.values()]) if dark else 0
    return Night(visit.on(day), bool(dark), cloud, outlook, sky.moon_lit_pct(day), moon_up)


def _cost(night: Night) -> tuple[bool, bool, float]:
    moonlight = night.moon_lit_pct * night.moon_up_share
    return not night.dark, night.cloud_pct is None, (night.cloud_pct or 0) + t.MOONLIGHT_WEIGHT * moonlight
