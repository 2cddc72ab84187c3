"""Labelled conversations as choices among readings, with the right ones marked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from math import inf

from advisor.conversation.apply import apply
from advisor.conversation.reading import Reading
from advisor.conversation.request import Request
from advisor.conversation.state import Conversation
from advisor.reading import draft
from advisor.reading.language import language_of
from advisor.reading.weighing.choice import weighed
from advisor.reading.weighing.claims import Claim
from advisor.reading.weighing.cues import kind_of
from advisor.reading.weighing.network import Weights
from advisor.reading.weighing.options import ASIDE, ASKS, EDIT, OPEN_TASKS, UNKNOWN, Option, Options
from advisor.reading.weighing.routes import stops_of
from advisor.settings import Settings
from advisor.turn import Turn
from advisor_tools import places
from advisor_tools.decisions.trip import Trip
from advisor_tools.desk import Desk
from advisor_tools.toolkit import TravelWeatherToolkit
from benchmarks.cases import Row
from benchmarks.conversations import matches, outcome
from tests.reading import scripts

OFFLINE = {"ADVISOR_OFFLINE": "1"}


@dataclass(frozen=True)
class Example:
    subjects: list[tuple[str, list[str]]]  # the kind of each, and its cues
    claims: list[tuple[int, str]]  # a subject and a label
    ways: list[list[int]]  # for each way to each reading, its claims
    right: list[bool]  # for each way


class Teacher:
    """Chooses a right reading, so that the next turn starts from the right trip, and keeps each choice."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self.is_lost = weights, False
        self.examples: list[Example] = []

    def choose(self, is_right: Callable[[Options, Option], bool], options: Options) -> Request:
        # A loose label allows many readings. If the rules' own is one, nothing speaks for another.
        others = (o for o in options.all[1:] if o.kind != UNKNOWN and is_right(options, o))
        right = [options.own] if is_right(options, options.own) else list(others)
        self.is_lost = not right
        if len(options.all) > 1:
            self.examples.append(_example(options, right or [o for o in options.all if o.kind == UNKNOWN]))
        if not right or options.own in right:
            return options.ruled
        ranked = (each for each in weighed(options, self.weights) if each.option in right)
        best = max(ranked, key=lambda each: each.likelihood)
        return options.request(best.option, best.is_edit)

    def pass_over(self, options: Options) -> Request:
        """A turn with no label is mostly an errand, and counts only if the rules take it for one."""
        return self.choose(lambda *_: True, options) if options.own.kind == ASIDE else options.ruled


def of_conversation(weights: Weights, row: Row) -> list[Example]:
    """Up to the first turn whose stops no reading has."""
    weather = TravelWeatherToolkit(today=date.fromisoformat(row["today"]), env=OFFLINE).weather
    teacher, conversation = Teacher(weights), Conversation()
    for said in row["turns"]:
        turn, expect = Turn(said["text"], conversation, Settings(), Desk(weather, inf)), said["expect"]
        choose = partial(teacher.choose, partial(_meets, expect, turn)) if expect else teacher.pass_over
        request = draft(turn.question, conversation.trip, turn.settings, weather.clock, places.find, choose)
        if teacher.is_lost and expect and "legs" in expect:
            break
        _, conversation = turn.finish(replace(turn, request=request).by_rules())
    return teacher.examples


def of_script(weights: Weights, turns: Sequence[str]) -> list[Example]:
    """A conversation from the tests, which must go on passing."""
    teacher, trip = Teacher(weights), None
    for question, expected in map(scripts.parts, turns):
        choose = partial(teacher.choose, partial(_passes, expected, trip))
        request = draft(question, trip, Settings(), scripts.WEDNESDAY, places.find, choose)
        trip = scripts.answered(_applied(request, trip))
    return teacher.examples


def _meets(expect: Row, turn: Turn, options: Options, option: Option) -> bool:
    if "legs" not in expect:
        return option.kind == ASKS or (option.kind == ASIDE and "decline" in expect)
    if option.kind not in OPEN_TASKS:
        stops = stops_of(option.route)
        return bool(stops) and not expect.get("search") and matches(stops, expect)
    # Only the answer tells which places or month it comes to, and a loose label may fit by chance.
    is_likely = expect.get("search") if option.kind == "search" else expect.get("min_days", 0) > 19
    if not (is_likely or option is options.own):
        return False
    answer = turn.conclude(turn.apply(options.request(option, is_edit=False))).answer
    return outcome(answer, expect) == "right"


def _passes(expected: str, trip: Trip | None, options: Options, option: Option) -> bool:
    is_edit = any(family == EDIT for family, _ in option.ways)
    language = language_of(options.drafter.question, trip.language if trip else None)
    request = replace(options.request(option, is_edit), language=language)
    return bool(scripts.is_read(_applied(request, trip), trip, expected))


def _applied(request: Request, trip: Trip | None) -> Reading:
    return apply(request, trip, Settings(), scripts.WEDNESDAY, places.find)


def _example(options: Options, right: Sequence[Option]) -> Example:
    numbers: dict[Claim, int] = {}

    def numbered(option: Option) -> Iterator[list[int]]:
        own, ways = options.claims(option)
        return ([numbers.setdefault(claim, len(numbers)) for claim in (*own, *way)] for way in ways)

    rows = [(way, option in right) for option in options.all for way in numbered(option)]
    subjects = list(dict.fromkeys(subject for subject, _ in numbers))
    return Example(
        subjects=[(kind_of(subject), options.cues.of(subject)) for subject in subjects],
        claims=[(subjects.index(subject), label) for subject, label in numbers],
        ways=[way for way, _ in rows],
        right=[is_right for _, is_right in rows],
    )
