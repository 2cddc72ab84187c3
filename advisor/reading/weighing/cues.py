"""What a turn shows of each subject: the words and tags around it, and how it lies to the trip."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from advisor.conversation.reading import Reading
from advisor.conversation.request import Request
from advisor.reading.clauses import REACH, Clause
from advisor.reading.reasons import reason_of
from advisor.reading.tokens import Token
from advisor.reading.weighing.claims import RULES, WORDS, Subject, step
from advisor.reading.weighing.routes import extent, places_in, route_of, span_of
from advisor.reading.weighing.scene import COVERED_KM, Scene
from advisor_tools.places import store
from advisor_tools.places.lists import word_list
from advisor_tools.text import fold, has_han

ALWAYS = ""
TEXTUAL = "~"  # opens a cue made of words or tags, which is rarer than the others and is trusted less
LONG_OPENING = 20  # tokens; from there on, one word says little of the whole


def kind_of(subject: Subject) -> str:
    return subject if isinstance(subject, str) else "place" if subject.place else "date"


class Cues:
    def __init__(self, scene: Scene, ruled: Request, trial: Reading) -> None:
        self.scene, self.question, self.ruled, self.trial = scene, scene.question, ruled, trial
        self._planned = places_in(scene.plan)
        self._outcome = trial.aside or (trial.problem.code if trial.problem else trial.trip.task)

    def of(self, subject: Subject) -> list[str]:
        if isinstance(subject, Token):
            plain, textual = self._of_mention(subject), self._around(subject)
        elif subject == WORDS:
            plain, textual = self._of_turn(), self._wording()
        elif subject == RULES:
            plain, textual = self._of_rules(), _tags("", self.question.tokens)
        else:
            plain, textual = self._of_setting(), iter(())
        return list(dict.fromkeys((ALWAYS, *plain, *(TEXTUAL + cue for cue in textual))))

    def _of_setting(self) -> Iterator[str]:
        scene, legs = self.scene, min(len(self.scene.plan), 2)
        is_on_plan = {*places_in(scene.focus)} <= {*self._planned}
        named = min(len(scene.named), 2), min(len(scene.said), 2), bool(scene.lengths)
        yield from (f"legs {legs}", f"named {named}", f"named {named} {legs}")
        if scene.focus:
            yield f"focus {legs} {'plan' if scene.focus == scene.plan else 'part' if is_on_plan else 'aside'}"
            yield f"after {scene.before.task}"
        if scene.before.overheard:
            yield "overheard"

    def _of_rules(self) -> Iterator[str]:
        ruled, trial, question = self.ruled, self.trial, self.question
        outcome = self._outcome
        yield from self._of_setting()
        yield from (f"note {note.code}" for note in trial.notes)
        yield f"outcome {outcome} {bool(self._planned)}"
        yield f"edit {ruled.edit and ruled.edit.kind} {bool(ruled.further_edits)}"
        yield f"scope {ruled.scope} {bool(ruled.view)}"
        yield f"size {step(len(question.clauses), 2, 3, 5, 8)} {outcome} {bool(self._planned)}"
        for name in question.unlocated:
            clause = question.clause_of[name]
            yield f"unplaced {clause.has('date')} {len(clause.tagged('place')) > 1} {bool(self._planned)}"
            yield f"unplaced {fold(name.text).split()[-1] if name.text.isascii() else name.text[-1]}"
        yield f"reference {ruled.reference}"
        yield f"read {outcome} {ruled.is_stated} {bool(ruled.unread)}"
        yield f"sure {ruled.sure} {all(token.found for token in question.tagged('place'))}"
        yield f"unknown {step(len(question.tagged('unknown')), 1, 2, 4, 8, 16)} {bool(self._planned)}"

    def _of_turn(self) -> Iterator[str]:
        yield from self._of_setting()
        yield f"asks {any(clause.asks for clause in self.question.clauses)}"
        yield f"ruled {self._outcome} {self.ruled.edit and self.ruled.edit.kind}"
        yield f"size {step(len(self.question.tokens), 4, 8, 16, 32)}"
        yield from (cue for token in self.question.tokens for cue in self._beside_plan(token))

    def _wording(self) -> Iterator[str]:
        question = self.question
        yield from _tags("", question.tokens)
        yield from (cue for clause in question.clauses[-1:] for cue in _tags("last", clause.tokens))
        for clause in question.clauses:
            yield from map(" #".join, pairwise(["^", *map(self._class, clause.tokens), "$"]))
            if self.scene.focus or len(question.tokens) < LONG_OPENING:
                words = list(map(self._word, clause.tokens))
                yield from (*words, *map(" ".join, pairwise(["^", *words, "$"])))

    def _of_mention(self, token: Token) -> Iterator[str]:
        scene, clauses, clause = self.scene, self.question.clauses, self.question.clause_of[token]
        planned = bool(self._planned)
        kin = list(next(kin for kin in (scene.places, scene.lengths, scene.said) if token in kin))
        yield from (f"planned {planned}", f"role {token.role}", f"role {token.role} {planned}")
        yield from (f"reason {reason_of(clause).name}", *self._beside_plan(token), *_tags("is", [token]))
        yield f"asks {clause.asks} {clause.is_statement} {planned}"
        yield f"ruled {self._ruled_use(token)} {self._outcome} {planned}"
        yield f"nth {min(kin.index(token), 2)} {token is kin[-1]} {planned}"
        yield f"clause {min(clauses.index(clause), 2)} {clause is clauses[-1]}"
        yield f"beside {min(len(clause.tagged('place')), 2)} {min(len(clause.tagged('date')), 2)}"
        if token.place and (place := scene.places[token]):
            near = [other for other in scene.named if 0 < other.distance_km(place) < COVERED_KM]
            is_least = any(other.population > place.population for other in near)
            yield f"kind {place.kind} {token.place.sure} {bool(token.place.area)}"
            yield f"size {step(place.population, 1, 20_000, 300_000)} {has_han(token.text)}"
            yield f"near {place.kind == 'town'} {bool(near)} {is_least}"
            apart = min((place.distance_km(other) for other in scene.named if other != place), default=0)
            yield f"apart {step(apart, 1, COVERED_KM, 500, 2500)} {_spelling(token, self.question.text)}"
            yield f"spelt {_spelling(token, self.question.text)} {token.place.sure}"
            yield f"repeated {[*scene.places.values()].count(place) > 1}"
            yield from (f"dated {side}" for where, side in scene.owners.values() if where is token)
        else:
            length = token.date and step(token.date.length_days or 0, 0, 1, 2, 7)
            yield f"kind {token.kind} {planned} {length}"
            yield from (f"as long as {name}" for name in self._as_long(scene.lengths.get(token)))
        if owner := scene.owners.get(token):
            yield f"placed {owner[1]} {owner[0].role}"

    def _as_long(self, count: int | None) -> Iterator[str]:
        """ "All four days" counts days that are there already."""
        for name, route in (("plan", self.scene.plan), ("focus", self.scene.focus)):
            first, last = extent(route) if route else (0, -1)
            yield from [name] * (count == last - first + 1)

    def _ruled_use(self, token: Token) -> str:
        """What the rules' own reading made of a mention."""
        route = route_of(self.trial.trip.stops)
        if token in self.scene.said:
            bounds = {day for spell in route for day in spell.span}
            return str([day in bounds for day in span_of(self.scene.said[token])])
        return str(self.scene.places.get(token) in places_in(route))

    def _beside_plan(self, token: Token) -> Iterator[str]:
        scene = self.scene
        if scene.plan and (place := scene.places.get(token)):
            yield f"away {step(min(map(place.distance_km, self._planned)), 0.1, 30, 150, 600)}"
            yield f"in focus {place in places_in(scene.focus)} {place == scene.before.origin}"
        elif scene.plan and token in scene.said:
            (first, last), (start, end) = span_of(scene.said[token]), extent(scene.plan)
            lies = {
                "start": first == start, "end": last == end, "before": -4 < first - start < 0,
                "after": 0 < last - end < 5, "inside": start < first < end, "far": True,
            }  # fmt: skip
            yield f"at {next(where for where, is_so in lies.items() if is_so)} {first == last}"

    def _around(self, token: Token) -> Iterator[str]:
        clauses, clause = self.question.clauses, self.question.clause_of[token]
        at, nth, text = clause.tokens.index(token), clauses.index(clause), fold(token.text)
        if token.date:
            yield from (f"in {part}" for part in (text if has_han(text) else text.split()) if part.isalpha())
        yield from _tags("clause", clause.tokens)
        for name in (self._word, self._class):
            a, b, c, d = (name(clause.at(at + offset)) for offset in (-2, -1, 1, 2))
            yield from (f"{b} _", f"_ {c}", f"{a} {b} _", f"{b} _ {c}", f"_ {c} {d}")
        sides = {-1: clause.tokens[max(at - REACH, 0) : at], 1: clause.tokens[at + 1 : at + REACH + 1]}
        for side, tokens in sides.items():
            words = list(map(self._word, tokens))
            yield from (f"{side} {word}" for word in words)
            yield from (f"{side} {a}{b}" for a, b in pairwise(words) if len(a + b) == 2 and has_han(a))
            yield from _tags(f"{side}", tokens)
            yield from _tags(f"next {side}", [clause.at(at + side)])
            neighbour = clauses[nth + side] if 0 <= nth + side < len(clauses) else Clause()
            yield from _tags(f"clause {side}", neighbour.tokens)

    def _word(self, token: Token) -> str:
        """Names and dates are never cues themselves, so no place is favoured."""
        if token.place and not token.found:
            return "NAME"
        if token.place:
            return "LEG" if self.scene.places.get(token) in self._planned else "PLACE"
        if token.date:
            return "DAY" if token.is_day else str(token.kind).upper()
        return "FIGURE" if token.figure else fold(token.text)

    def _class(self, token: Token) -> str:
        return self._word(token) if token.place or token.date else f"#{min(token.tags, default='')}"


def _spelling(name: Token, text: str) -> str:
    """Whether it is an ordinary word too, and whether its case says that it is a name."""
    key = fold(name.text)
    word = store.words([key]).get(key)
    is_word = key in word_list("everyday") or (word is not None and word.part != "p")
    return f"{is_word} {name.text.islower() and not text[1:].islower()} {has_han(key)}"


def _tags(where: str, tokens: Sequence[Token]) -> Iterator[str]:
    return (f"{where}#{tag}" for token in tokens for tag in sorted(token.tags))
