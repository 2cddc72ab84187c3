"""One question as a Request."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from itertools import pairwise

from advisor.conversation.apply import in_view
from advisor.conversation.legs import anchor
from advisor.conversation.locator import Find
from advisor.conversation.request import AMENDS, CONFIRMS, Request, Stay
from advisor.conversation.timing import Timing
from advisor.conversation.wording import SAY, in_words
from advisor.reading.asked import read_asked, suggests_place
from advisor.reading.assembly import Drafter
from advisor.reading.intent import is_bare
from advisor.reading.language import language_of
from advisor.reading.limits import with_earlier_bound
from advisor.reading.pointing import pointed_at
from advisor.reading.question import Question
from advisor.reading.tokens import Token, tokenise
from advisor.reading.weighing.choice import likeliest
from advisor.reading.weighing.options import Options
from advisor.settings import Settings
from advisor_tools import places
from advisor_tools.clock import Clock
from advisor_tools.dates import DateRange, resolve
from advisor_tools.decisions.trip import Trip, Unfinished
from advisor_tools.desk import MAX_PLACES
from advisor_tools.notes import Problem
from advisor_tools.places import Place, PlaceMention
from advisor_tools.text import fold, has_han, shorten

MAX_CHARACTERS = 4000
# After Paris, which has no stated namesake, "Texas" is a new place and "the Texas one" is not.
_THE_ONE = re.compile(r"\bone\b|那个", re.IGNORECASE)
_DAY_OF_MONTH = re.compile(r"(?:on )?(?:the )?(\d{1,2})(?:st|nd|rd|th|号|日)", re.IGNORECASE)
_LATE_DAY = re.compile(r"(?<!\d)(?:29|[3-9]\d)(?:st|nd|rd|th)?(?!\d)")
# Running prose with none of these marks is read clause by clause, with the rest of the question.
_MARKS_OF_A_PLAN = re.compile(
    r"\b(?:day|night)s? ?\d|(?<![a-z\d])d\d|第.{1,4}[天日晚]|check(?:ing)?[- ]?(?:in|out)|入住|离店|退房"
    r"|(?<![a-z\d])[a-z\d]?[a-z] ?\d{3,4}(?!\d)|\d:\d\d.*\d:\d\d|(?:second|third|fourth) day\b|\n\s*\S.*\n"
    r"|\bdays? (?:one|two|three|four)\b|\b(?:x\d|\dn)\b|at sea|sea day|cruising|登船|海上[巡航,;]"
    r"|confirm(?:ed|ation)|reserv(?:ed|ation)|booking|\bref\b|invit|dropoff"
    r"|还车|订单|已确认|通知|出票|预订|邀请|目的地:"
)


def draft(
    text: str,
    trip: Trip | None,
    settings: Settings,
    clock: Clock,
    find: Find,
    choose: Callable[[Options], Request] = likeliest,
) -> Request:
    """What the rules make of a turn. `find` is asked only for names that are not bundled."""
    if len(text) > MAX_CHARACTERS:
        problem = SAY.problem("too_long.question", count=len(text), limit=MAX_CHARACTERS)
        return Request(language="zh" if has_han(text) else "en", problem=problem)
    before = trip or Trip(units=settings.units)
    question = _parsed(text, before, clock)
    reset = question.has("reset")
    is_here = question.has("my_home") or any(token.text[0] in "这這" for token in question.tagged("there"))
    recalls = (question.has("there") and not is_here) or question.refers_back
    recalls = (recalls or _names_overheard(question, before)) and not question.places("ruled_out")
    before = Trip(units=before.units) if reset else before
    view = pointed_at(question, before)
    if reset or before.overheard or view:
        question = _parsed(text, in_view(before, recalls, clock, view), clock)
    request = (
        _completion(question, before, settings, clock, find)
        or _namesake(question, before)
        or _undone(question, before)
    )
    if request is None:
        drafter = Drafter(question, before, settings, clock, recalls, view)
        request = _document(question, before, settings, clock) or drafter.request()
        if not (_is_plain(request, question, before) or _is_found_online(question, find)):
            request = choose(Options(drafter, request))
    return replace(request, language=language_of(question, trip.language if trip else None), reset=reset)


def _is_plain(request: Request, question: Question, before: Trip) -> bool:
    """An opening request in known words, with one date at most and its stops in one clause, stands."""
    named = question.tagged("place")
    is_single = named == question.destinations and len({*map(question.clause_of.get, named)}) < 2
    is_single = is_single and len(question.tagged("date")) < 2
    is_read = not (request.aside or request.problem or request.unread or question.has("unknown", "then"))
    return is_single and is_read and not (before.dates or before.overheard)


def _is_found_online(question: Question, find: Find) -> bool:
    """The rival readings know only the bundled places, and would leave out one that the geocoder has."""
    unknown = [token.text for token in question.unlocated]
    return 0 < len(unknown) <= MAX_PLACES and any(isinstance(find(name), Place) for name in unknown)


def _parsed(text: str, before: Trip, clock: Clock, supplied: tuple[str, Place] | None = None) -> Question:
    """`supplied` is a place to stand for a phrase of the text, or for the lack of one."""
    today = clock.today(before.stops[0].place.timezone if before.stops else None)
    tokens = tokenise(text, today, anchor(before), before.known_places)
    first_day = next((token.text for token in tokens if token.is_day), "")
    if anchor(before, first_day) != anchor(before):
        tokens = tokenise(text, today, anchor(before, first_day), before.known_places)
    for token in tokens:  # after Springfield, "is the Missouri one warmer?"
        doubled = (
            stop.place for stop in before.stops if stop.place.namesakes and token.place and token.place.area
        )
        if meant := next(filter(None, (places.refine(place, token.text) for place in doubled)), None):
            token.place = PlaceMention(token.start, token.end, meant)
    for town, area in pairwise([token for token in tokens if token.place]):  # "London, the Ontario one"
        meant = (
            town.found and _THE_ONE.match(text[area.end :].lstrip()) and places.refine(town.found, area.text)
        )
        if meant:
            town.place, area.place, area.tags = PlaceMention(town.start, town.end, meant), None, set()
    if supplied:
        phrase, place = supplied
        end = len(text)
        tokens += [] if phrase else [Token(end, end, ".", {"break"}), Token(end, end, "", {"place"})]
        for token in tokens:
            if token.has("place") and token.text == phrase:
                token.place = PlaceMention(token.start, token.end, place)
    return Question(text, with_earlier_bound(tokens, before.wishes.limits), before)


def _by_rules(
    text: str, before: Trip, settings: Settings, clock: Clock, supplied: tuple[str, Place] | None = None
) -> Request:
    return Drafter(_parsed(text, before, clock, supplied), before, settings, clock, recalls=False).request()


def _undone(question: Question, before: Trip) -> Request | None:
    """ "Undo that" and "put Boston back" restore the plan as it was before its last change."""
    dropped = {stop.place for stop in before.earlier_plan} - {stop.place for stop in before.plan}
    named = {token.found for token in question.destinations}
    restores = question.has("undo") or (named and question.has("restore", "unchanged"))
    if not (before.earlier_plan and restores and named <= dropped) or question.dates:
        return None
    stays = (
        Stay(stop.place.name, stop.dates.query, stop.place, Timing((stop.dates,), end=stop.dates.end))
        for stop in before.earlier_plan
    )
    return Request("report", stops=tuple(stays), scope="new", continues=True)


def _document(question: Question, before: Trip, settings: Settings, clock: Clock) -> Request | None:
    """A pasted plan is a new trip, and what is asked of it stands among its lines."""
    if not _MARKS_OF_A_PLAN.search(fold(question.text)):
        return None
    from advisor.reading.documents import own_words, pasted_plan, stays_of  # the grammar is slow to load

    plan = pasted_plan(question, before, clock.today())
    is_edit = before.plan and question.has("change", "negated", "add") and len(question.clauses) < 4
    if not plan or is_edit:
        return None
    blank = replace(before, task="report", stops=(), plan=(), search=None, overheard=None)
    asked = _by_rules(own_words(question), blank, settings, clock)
    left_out = [SAY.note("sight_unknown", words=shorten(row)) for row in plan.unplaced[:1]]
    return replace(
        Request() if asked.aside or asked.problem else asked,
        task=asked.task if asked.task in ("best_day", "matching_days", "compare") else "report",
        stops=tuple(stays_of(plan)),
        reference=None,
        unread=plan.unplaced,
        scope="new",
        origin=plan.origin,
        in_turn=True,
        notes=(*plan.notes, *left_out),
        problem=plan.question if plan.question and plan.question.code != "start_date_needed" else None,
    )


def _names_overheard(question: Question, before: Trip) -> bool:
    return before.overheard is not None and before.overheard.place in question.located


def _completion(
    reply: Question, before: Trip, settings: Settings, clock: Clock, find: Find
) -> Request | None:
    """A bare place or date, or "try again", completes the question that was waiting for it."""
    waiting = before.unfinished
    if waiting and waiting.phrase in (AMENDS, CONFIRMS):
        return _settled(reply, waiting, before, settings, clock)
    if not waiting or suggests_place(reply, before) or not is_bare(reply, read_asked(reply, before)):
        return None
    if waiting.wants == "yes":
        agrees = reply.has("yes") and not reply.has("place", "date", "unknown", "not", "correction")
        return Request("report", ("weather",), continues=True, recalls=True) if agrees else None
    text, supplied, named = waiting.question, None, reply.tagged("place")
    is_new_name = reply.has("unknown") and not reply.has("place", "ask", "speaker", "aside")
    if waiting.wants == "date" and len(reply.dates) == 1 and not named:
        text = text.replace(waiting.phrase, _corrected_date(waiting, reply.dates[0].text, clock.today()), 1)
    elif waiting.wants == "place" and not reply.dates and (len(named) == 1 or is_new_name):
        found = (named and named[0].found) or find(
            named[0].text if named else reply.text.strip(" \n.!?。！？")
        )
        if isinstance(found, Problem):
            return Request(problem=found, sure=bool(named))
        supplied = waiting.phrase, found
    elif not reply.has("again"):
        return None
    return replace(_by_rules(text, before, settings, clock, supplied), continues=True)


def _settled(
    reply: Question, waiting: Unfinished, before: Trip, settings: Settings, clock: Clock
) -> Request | None:
    """The answer to a doubt: "yes", "no", the trip told again, or the place that a change lacked."""
    if not reply.has("place", "date", "unknown", "topic", "quality", "ask"):
        if reply.has("not", "without", "correction"):
            return Request(problem=SAY.problem("unclear.change", trip=in_words(before.plan or before.stops)))
        return Request(continues=True) if reply.has("yes") else None
    if (
        not reply.destinations
        or (reply.has("negated", "add", "longer", "shorter") or reply.clauses[0].has("then"))
        or reply.tagged("change", unless=["correction"])
    ):
        return None
    if waiting.phrase == AMENDS and len(reply.destinations) == 1 and not reply.has("topic", "quality", "ask"):
        request = _by_rules(f"{waiting.question} {reply.text}"[-MAX_CHARACTERS:], before, settings, clock)
        return request if request.edit else None
    if not reply.ranges or reply.refers_back:  # "the same dates" needs the reading that was shown
        return None
    blank = replace(before, stops=(), plan=(), dates=None, unfinished=None)
    request = _by_rules(reply.text, blank, settings, clock)
    return (
        replace(request, scope="new")
        if len(request.stops) > 1 or reply.has("only") or not reply.has("topic", "quality")
        else None
    )


def _corrected_date(waiting: Unfinished, reply: str, today: date) -> str:
    """After "February 30", "the 28th" is February's. In this month it is read as it stands."""
    if not (day := _DAY_OF_MONTH.fullmatch(reply)):
        return reply
    mended = _LATE_DAY.sub(day[1], waiting.phrase, count=1)
    dates = resolve(mended, today)
    return mended if isinstance(dates, DateRange) and dates.start.month != today.month else reply


def _namesake(question: Question, before: Trip) -> Request | None:
    """A reply such as "Maine." after Portland: the same request, for the namesake."""
    if question.dates or question.has("other", "topic", "quality", "which", "compare", "than"):
        return None
    origins = [before.search.origin] if before.search and question.destinations else []
    for place in (*(stop.place for stop in (*before.stops, *before.plan)), *origins):
        may_correct = place.namesakes or _THE_ONE.search(question.text)
        meant = places.refine(place, question.text) if may_correct or question.has("correction") else None
        if meant and (may_correct or meant != place):
            return Request(namesake=(place, meant))
    return None
