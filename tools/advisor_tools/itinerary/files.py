"""Opening an itinerary that is kept in a file."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from os import PathLike
from pathlib import Path

from advisor_tools.dates.order import NUMERIC_DATE, votes
from advisor_tools.dates.ranges import one_day
from advisor_tools.dates.values import MAX_DAYS
from advisor_tools.itinerary import formats
from advisor_tools.itinerary.assembly import asking, named_day, to_confirm
from advisor_tools.itinerary.documents import best_plan
from advisor_tools.itinerary.formats import Document
from advisor_tools.itinerary.tokens import Scanner
from advisor_tools.itinerary.typed import first_day_in
from advisor_tools.itinerary.values import MESSAGES, Itinerary, Refusal
from advisor_tools.notes import Problem
from advisor_tools.text import fold, has_han, shorten

_DAY_FIRST = re.compile(r"day (?:comes )?first|dd/mm|日在前|日/月")
_YES = re.compile(
    r"(?:(?:y|yes|yeah|yep|ok|okay|sure|correct|(?:that'?s |it'?s |looks )?(?:right|good|fine)"
    r"|go (?:on|ahead)|please|thanks|[是对好行嗯][的啊呀吧]?|没错|没问题|可以|正确|确认|继续)\W*)+"
)
_MONTH_FIRST = re.compile(r"month (?:comes )?first|mm/dd|月在前|月/日")


def open_itinerary(path: str | PathLike[str], today: date, reply: str = "") -> Itinerary | Problem:
    """The trip in a .csv, .tsv, .xlsx, .md, .txt or .ics file, or why there is none.

    If the result has a `question`, pass the user's `reply` to it, here or to `Itinerary.answered`.
    """
    file = Path(path)
    name = shorten(file.name)
    try:
        if file.exists() and not file.is_file():  # a pipe would never end
            raise Refusal("file_unreadable.kind")
        with file.open("rb") as stream:
            data = stream.read(formats.MAX_MEGABYTES * formats.MEGABYTE + 1)
        document = formats.load(data, file.suffix.lower())
    except FileNotFoundError:
        return MESSAGES.problem("file_unreadable.missing", name=name)
    except OSError as error:
        return MESSAGES.problem("file_unreadable", name=name, cause=error.strerror)
    except Refusal as refusal:
        return MESSAGES.problem(refusal.key, name=name, **refusal.parts)

    def complete(reply: str) -> Itinerary | Problem:
        try:
            plan = _checked(_dated(document, today, reply))
        except Refusal as refusal:
            return MESSAGES.problem(refusal.key, name=name, **refusal.parts)
        is_confirmed = agrees(reply) or (reply and first_day_in(reply, today))  # one question is enough
        plan = plan if plan.is_sure or plan.question or is_confirmed else to_confirm(plan)
        return replace(plan, text=document.text, _complete=complete)

    plan = complete("")
    return plan.answered(reply) if reply and isinstance(plan, Itinerary) else plan


def agrees(reply: str) -> bool:
    return bool(_YES.fullmatch(fold(reply).strip()))


def _checked(plan: Itinerary) -> Itinerary:
    from advisor_tools.desk import MAX_PLACES  # the desk brings the weather service with it

    if not plan.legs:
        raise Refusal("not_an_itinerary")
    if len({leg.place for leg in plan.legs}) > MAX_PLACES:
        raise Refusal("too_many_places", limit=MAX_PLACES)
    if _days(plan) > MAX_DAYS:
        raise Refusal("trip_too_long", limit=MAX_DAYS)
    return plan


def _days(plan: Itinerary) -> int:
    dated = [leg.dates for leg in plan.legs if leg.dates]
    return (dated[-1].end - dated[0].start).days + 1 if dated else sum(leg.days or 1 for leg in plan.legs)


def _dated(document: Document, today: date, reply: str) -> Itinerary:
    """Settles whether the day or the month comes first, or asks."""
    first = first_day_in(reply, today) if reply else None
    found = [] if document.events else list(NUMERIC_DATE.finditer(document.text))
    numeric = [m for m in found if m[2] == "/" or m[4]] or found  # a bare 4.5 may be a rating
    orders = _orders(numeric, fold(f"{reply} {document.text}"))
    plans = {order: best_plan(document, Scanner(today, day_first=order, is_file=True)) for order in orders}
    likely = _likeliest(plans)
    starts = {order: dates.start for order in likely for leg in plans[order].legs[:1] if (dates := leg.dates)}
    typed = next((m[0] for m in numeric if m[1] != m[3]), "")
    if len({*starts.values()}) > 1 and not first:
        one, other = map(named_day, starts.values())
        return asking(plans[False], MESSAGES.problem("dates_ambiguous", typed=typed, one=one, other=other))
    named = [
        order for order, day in starts.items() if first and (day.month, day.day) == (first.month, first.day)
    ]
    day_first = (named or likely)[0]
    plan = plans[day_first]
    if first and not named:
        plan = best_plan(document, Scanner(today, one_day(first), day_first=day_first, is_file=True), first)
    is_assumed = day_first and len(orders) > 1 and not first
    return replace(plan, notes=(*plan.notes, MESSAGES.note("day_first", typed=typed))) if is_assumed else plan


def _orders(numeric: Sequence[re.Match[str]], said: str) -> tuple[bool, ...]:
    """What `Scanner.day_first` may be, going by the figures alone and by what is said of them."""
    day_first, month_first = votes(numeric)
    if all(found[2] == "." and not found[4] for found in numeric):  # these may all be prices
        likelier = day_first > month_first
        return (likelier, not likelier) if numeric and not has_han(said) else (False,)
    if day_first != month_first:
        return (day_first > month_first,)
    if _DAY_FIRST.search(said):
        return (True,)
    return (False,) if has_han(said) or _MONTH_FIRST.search(said) else (False, True)


def _likeliest(plans: dict[bool, Itinerary]) -> list[bool]:
    """The orders under which the rows make a trip: the weekdays fit, and days do not lie a month apart."""

    def faults(plan: Itinerary) -> tuple[bool, bool, int, int]:
        misfits = sum(note.code == "weekday_ignored" for note in plan.notes)
        return not plan.legs, plan.question is not None, misfits, len(plan.unplaced)

    fewest = min(map(faults, plans.values()))
    sound = {order: plan for order, plan in plans.items() if faults(plan) == fewest}
    longest = max(3 * min(map(_days, sound.values())), 21)
    likely = [order for order, plan in sound.items() if _days(plan) <= longest]
    return likely[:1] if plans[likely[0]].legs == plans[likely[-1]].legs else likely
