"""Every reading of one turn, and the Request for any of them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from advisor.conversation.apply import apply
from advisor.conversation.carry import task_of
from advisor.conversation.edits import is_journey
from advisor.conversation.request import Request, Stay
from advisor.conversation.timing import Timing
from advisor.conversation.wording import SAY
from advisor.reading.assembly import Drafter
from advisor.reading.unread import is_about_weather, names_other
from advisor.reading.weighing.claims import RULES, WORDS, Claim, Claims, of_move
from advisor.reading.weighing.cues import Cues
from advisor.reading.weighing.looks import looks
from advisor.reading.weighing.replans import replans
from advisor.reading.weighing.routes import (
    LAST_DAY,
    Route,
    Spell,
    are_rivals,
    places_in,
    route_of,
    span_of,
    stops_of,
)
from advisor.reading.weighing.scene import Scene
from advisor_tools import places
from advisor_tools.dates.values import MAX_DAYS
from advisor_tools.decisions.subjects import Task
from advisor_tools.decisions.trip import Stop
from advisor_tools.desk import MAX_PLACES
from advisor_tools.text import shorten

# The readings that have no route. UNKNOWN stands for whichever is missing from the list.
ASIDE, ASKS, UNKNOWN = "aside", "asks", "unknown"
OPEN_TASKS: tuple[Task, ...] = ("search", "best_month")
RULED, LOOK, EDIT = "ruled", "look", "edit"  # the families of moves
# Readings multiply with mentions, so past these limits the rules' own stands.
MOST_PLACES, MOST_DATES, MOST_CHARACTERS = 12, 10, 1000
MOST_MOVES = 3000  # of a family. The rest go unlisted, which keeps the worst turn to about a second.
# The rules' questions that another reading may answer. An impossible date is not one.
_OPEN_QUESTIONS = (
    "unclear",
    "place_missing",
    "place_unread",
    "not_in_plan",
    "too_long",
    "place_not_found",
    "place_too_wide",
)
_APOLOGIES = ("weather_only", "needs_model", "not_understood")


@dataclass(eq=False)
class Option:
    route: Route = ()
    kind: str = ""
    ways: dict[tuple[str, str], None] = field(default_factory=dict)  # each a family and a move


class Options:
    def __init__(self, drafter: Drafter, ruled: Request) -> None:
        self.drafter, self.ruled = drafter, ruled
        self.trial = trial = apply(ruled, drafter.trip, drafter.settings, drafter.days.clock, places.find)
        task = trial.trip.task
        kind = ASIDE if trial.aside else ASKS if trial.problem else task if task in OPEN_TASKS else ""
        self.own = Option(() if kind else route_of(trial.trip.stops), kind, {(RULED, ""): None})

    @cached_property
    def scene(self) -> Scene:
        return Scene(self.drafter.question, self.drafter.before, self.drafter.days)

    @cached_property
    def cues(self) -> Cues:
        return Cues(self.scene, self.ruled, self.trial)

    @cached_property
    def all(self) -> list[Option]:
        """The rules' own comes first."""
        question, own = self.drafter.question, self.own
        if self._must_stand():
            return [own]
        by_route = {own.route: own} if own.route else {}
        edited = own.route if self.trial.edited else ()
        for family, moves in ((LOOK, looks(self.scene, own.route)), (EDIT, replans(self.scene, edited))):
            for move, route in islice(moves, MOST_MOVES):
                if route in by_route or self._admits(route):
                    by_route.setdefault(route, Option(route)).ways[family, move] = None
        kinds: list[str] = [UNKNOWN, *(OPEN_TASKS if self.scene.named else ())]
        asks_weather = any(c.has("topic:weather") and is_about_weather(c) for c in question.clauses)
        is_open = question.has("unknown", "errand", "service", "which_hour", "arrive")
        if is_open and not (asks_weather or self.scene.asked):
            kinds.append(ASIDE)
        others = (option for option in by_route.values() if option is not own)
        return [own, *others, *(Option(kind=kind) for kind in kinds if kind != own.kind)]

    def _admits(self, route: Route) -> bool:
        """No weight may overrule what was asked for outright."""
        is_possible = 0 < len(route) <= MAX_PLACES and all(
            0 < spell.days <= MAX_DAYS and 0 < spell.first <= spell.last <= LAST_DAY for spell in route
        )
        is_over = not self.scene.said and all(spell.last < self.scene.today for spell in route)
        return (
            is_possible and not is_over and all(self.scene.covers(route, token) for token in self.scene.asked)
        )

    def _must_stand(self) -> bool:
        question, problem, waiting = self.drafter.question, self.trial.problem, self.drafter.trip.unfinished
        is_large = len(question.tagged("place")) > MOST_PLACES or len(question.tagged("date")) > MOST_DATES
        is_fault = problem and not problem.code.startswith(_OPEN_QUESTIONS)
        follows_fault = waiting and waiting.phrase and waiting.wants != "yes"
        # No other reading has a use for a radius, or for "which month".
        is_plain = not (question.has("unknown") or is_journey(self.drafter.trip.plan))
        is_explicit = self.ruled.task in OPEN_TASKS and (is_plain or question.has_radius)
        unlocated = question.unlocated
        is_unplaced = bool(unlocated) and not (self.scene.named or self.scene.plan)
        is_unplaced |= any(token in self.scene.asked for token in unlocated)
        is_unplaced |= bool(problem or unlocated) and names_other(question.tokens)
        is_unplaced |= bool(unlocated) and question.has("follow", "change", "than") and not self.scene.named
        is_long = len(question.text) > MOST_CHARACTERS
        return any((is_large, is_long, is_fault, follows_fault, is_explicit, is_unplaced))

    @cached_property
    def _claims(self) -> Claims:
        return Claims(self.scene)

    def claims(self, option: Option) -> tuple[list[Claim], list[list[Claim]]]:
        """Those of the reading itself, and those of each way to it."""
        own: list[Claim] = [(RULES, "agrees")] if option is self.own else []
        own += self._claims.of(option.route) if option.route else [(WORDS, option.kind), (RULES, option.kind)]
        ways = [of_move(family, move) for family, move in option.ways]
        return own, ways or [[]]

    def request(self, option: Option, is_edit: bool) -> Request:
        ruled = self.ruled
        if option is self.own:
            return ruled
        if not option.route:
            task = next((task for task in OPEN_TASKS if task == option.kind), None)
            return self.drafter.request("read" if task else "off_topic", task)
        if ruled.aside or ruled.problem:
            ruled = self.drafter.request("weather_only" if ruled.unread and not is_edit else "read")
        if is_edit:  # the words that went unread have made the change
            notes = tuple(note for note in ruled.notes if note.code not in _APOLOGIES)
            ruled = replace(ruled, unread=(), skip_days=(), notes=notes, continues=True)
        unlocated = self.drafter.question.unlocated
        left_out = (SAY.note("sight_unknown", words=shorten(token.text)) for token in unlocated[:1])
        ruled = replace(ruled, notes=(*ruled.notes, *left_out))
        stays = tuple(map(self._stay, option.route))
        request = replace(ruled, stops=stays, edit=None, further_edits=(), reference=None, outside=())
        request = replace(request, exact=True, plan=self._plan(option.route, is_edit))
        return self._suited(request, option.route)

    def _plan(self, route: Route, is_edit: bool) -> tuple[Stop, ...]:
        if is_edit:
            return () if are_rivals(route) else stops_of(route)
        added = self.trial.trip.plan if self.ruled.edit and self.ruled.edit.kind == "add" else ()
        return added if {*route} <= {*route_of(added)} else ()  # a look at a new leg still adds it

    def _stay(self, spell: Spell) -> Stay:
        """With the words, the hours and the notes of whichever phrases gave its days."""
        scene = self.scene
        used = [
            t for t, meanings in scene.meanings.items() if any({*days} & {*spell.span} for days in meanings)
        ]
        dates = next((scene.said[t] for t in used if span_of(scene.said[t]) == spell.span), spell.dates)
        if spell.days == 1:
            dates = replace(dates, hours=dates.hours or scene.days.timing(scene.question.dates).hours)
        return Stay(spell.place.name, ", ".join(token.text for token in used), spell.place, Timing((dates,)))

    def _suited(self, request: Request, route: Route) -> Request:
        """A task that these stops cannot serve gives way to the plain weather."""
        task = task_of(request, self.drafter.before, places_in(route), [spell.dates for spell in route])
        has_choice = are_rivals(route) or (request.task == "compare" and len(route) > 1)
        is_unfit = task in OPEN_TASKS or (task == "compare" and not has_choice)
        return replace(request, task="report") if is_unfit else request
