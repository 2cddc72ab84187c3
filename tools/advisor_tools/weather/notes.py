"""The weather notes that take some working out. Their words are in the catalogues."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from advisor_tools.locales import Messages, catalogue
from advisor_tools.notes import Language, Note
from advisor_tools.weather.source import Fault

SAY = Messages("weather")
_KEY_SETTINGS = {"Open-Meteo": "ADVISOR_OPEN_METEO_KEY", "WeatherAPI.com": "WEATHER_API_KEY"}


def failure(faults: Iterable[Fault | None], otherwise: str = "cause.no_place") -> Note:
    """What failed, as part of a sentence. It carries the cure of each fault that has one."""
    known = list(filter(None, faults))
    if not known:
        return SAY.note(otherwise)
    # The status of a refused key is the operator's business: the cure says what it means.
    parts = [_cause(replace(fault, status=None) if fault.cause == "bad_key" else fault) for fault in known]
    en = SAY.text("en", "and").join(part.en for part in parts)
    zh = SAY.text("zh", "and").join(part.zh for part in parts)
    cures = [*dict.fromkeys(filter(None, map(_cure, known)))]
    cure = Note(cures[0].code, " ".join(c.en for c in cures), "".join(c.zh for c in cures)) if cures else None
    return Note("cause", en, zh, cure)


def failed(key: str, why: Note, **parts: object) -> Note:
    """A note about a failure, which carries its cure."""
    return replace(SAY.note(key, failure=why, **parts), cure=why.cure)


def beyond_horizon(last_day: date) -> Note:
    def month(language: Language) -> str:
        return SAY.text(language, "months").split("|")[last_day.month - 1]

    return SAY.note("beyond_horizon", day=last_day.day, month=month)


def stale(age_s: float, faults: Iterable[Fault]) -> Note:
    minutes = max(1, round(age_s / 60))
    unit, size = ("minutes", 1) if minutes < 90 else ("hours", 60) if minutes < 48 * 60 else ("days", 24 * 60)
    age = SAY.note("minutes.one" if minutes == 1 else unit, n=round(minutes / size))
    return failed("stale", failure(faults, "cause.offline"), age=age)


def service_check(fault: Fault | None, lacks_contact: bool) -> Note:
    result = SAY.note("check.works")
    if fault:
        result = _cure(fault) or SAY.note("check.later", failure=_cause(fault))
    return SAY.note("check.contact" if lacks_contact else "check", result=result)


def _cause(fault: Fault) -> Note:
    translated = f"service.{fault.service}"
    service = SAY.note(
        translated if translated in catalogue("en", "weather") else "service", name=fault.service
    )
    cause = SAY.note(f"cause.{fault.cause}", service=service)
    return SAY.note("status", cause=cause, status=fault.status) if fault.status else cause


def _cure(fault: Fault) -> Note | None:
    if fault.cause in ("down", "busy", "rate_limit", "quota", "empty", "no_time", "too_much"):
        return None
    key = {"bad_key": "cure.key", "not_in_plan": "cure.plan"}.get(fault.cause, "cure.network")
    return SAY.note(
        key, failure=_cause(fault), service=fault.service, setting=_KEY_SETTINGS.get(fault.service, "the key")
    )
