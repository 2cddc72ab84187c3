"""Prose as clauses, each with the places and days it speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from advisor.grounding.days import DAY, NamedDay, named_days
from advisor.grounding.facts import Evidence, Fact
from advisor_tools.places.values import Place

_SENTENCE_END = re.compile(r"(?<=\?)|[!。\n]+|(?<![ap]\.m)\.(?!\d)")
_CLAUSE_END = re.compile(
    r"(?<=:)(?!\d\d\b)|[,;—]| - |(?= (?:but|while|whereas|though|although|so|because|then|before|versus|vs"
    r"|against"
    r"|compared|unlike|and|rather than|instead of)\b)|(?=但|不过|而|所以)"
)
_LONGEST_HEADING = 120
_BETWEEN = re.compile(r"(between -?[\d.]{1,5}(?: ?°[cf]?)?) and ")
_LINK = re.compile(r"(?:[ :()§]|and|or|both|on|in|for|the|和|与)*")
_COMPARES = re.compile(
    r"\b(?:than|compared|versus|vs|against|beats?|unlike|over §|except|apart from)|比(?!较)|除了"
)
_MOVES_ON = re.compile(
    r"\b(?:next|other|following|second|first|both|each|every|either|neither) (?:days?|city|cities|places?"
    r"|one)"
    r"|weekend|\b(?:week|trip|overall|elsewhere|otherwise|after|afterwards|rest of|then)\b"
    r"|周末|两天|[次翌]日|第二天|之后|随后|其[他余]|整体|总体|全程|两地|另一"
)
_EACH = re.compile(
    r"\b(?:both (?:days|cities|places)|every day|all week(?:end)?)\b|(?:两天|两地|每天|周末)都"
)
_TROUBLE = re.compile(
    r"rain|wet|shower|storm|thunder|umbrella|snow|wind|warning|mixed|\b(?:but|though|except|then|until|only)\b"
    r"|[雨雪雷风伞转但]|降水|预警|不过|除了"
)
_LIST_ITEM = re.compile(r"\s*(?:[-•]|\d\.)? ")
_REFERS_BACK = re.compile(r"\s*(?:it\b|that day|那天|当天)")
_SUPPOSES = re.compile(
    r"\b(?:if|unless|in case|whether|should it|in the event)\b|如果|万一|要是|若|以防|一旦|是否|会不会"
)
_TYPICALLY = re.compile(
    r"typical|record|based on|estimate|time of year|usual|normal|average|tends?\b|historic|generally|often"
    r"|common|climate|past years|most years"
    r"|of days|rare"
    r"|season|days? in|通常|一般|往年|常年|历史|平均|同期|往往|多年|气候|常见|经常|季"
)
_PARTS_OF_DAY = (
    (re.compile(r"morning|dawn|sunrise|上午|早上|早晨|清晨|日出|明早"), (5, 12)),
    (re.compile(r"afternoon|下午|午后"), (12, 18)),
    (re.compile(r"evening|sunset|dusk|傍晚|晚上|日落|[今明]晚"), (18, 23)),
)
_SOME_HOURS = re.compile(
    r"night|noon|midday|\d ?[ap]\.?m|\d:\d\d|\b(?:until|till|early|earlier|later?|now|currently|window"
    r"|start\w*|hours?"
    r"|spells?|breaks?|otherwise|after|rest of|when you)\b|\d ?[点时]|点[前后钟]|[夜晨]|早晚|中午|白天|现在"
    r"|目前|之[前后]|其[他余]|时段|转"
)


@dataclass(frozen=True)
class Clause:
    text: str  # with § for each place and day
    written: str
    facts: list[Fact]  # the days it may be about
    places: frozenset[Place]  # named in this clause
    days: list[NamedDay]  # named in this clause
    each: bool  # it says so outright: "both days"
    about_all: bool  # it speaks of every one of `facts`, not just of some
    admits_trouble: bool  # somewhere in the whole text
    compares: bool
    supposes: bool
    typically: bool
    hours: tuple[int, int] | None
    part_of_day: bool
    date_faults: list[str]

    @property
    def is_sweeping(self) -> bool:
        """It gives all its days one good word, and nothing else in the text takes that back."""
        return self.about_all and not (self.admits_trouble or self.part_of_day)

    @property
    def where(self) -> str:
        return str(self.facts[0]) if len(self.facts) == 1 else "those days"


def read_clauses(text: str, evidence: Evidence) -> Iterator[Clause]:
    names = sorted(evidence.places, key=len, reverse=True)
    place_name = re.compile("|".join(rf"(?<![a-z]){re.escape(name)}(?![a-z])" for name in names) or "(?!)")
    names_a_day, names_a_place = bool(DAY.search(text)), bool(place_name.search(text))
    typically = bool(_TYPICALLY.search(text))
    places: frozenset[Place] = frozenset()
    days: list[NamedDay] = []
    admits_trouble = bool(_TROUBLE.search(text))
    for sentence, heading in _sentences(_BETWEEN.sub(r"\1 & ", text), place_name):
        if not _REFERS_BACK.match(sentence):
            places = frozenset(p for name in place_name.findall(heading) for p in evidence.places[name])
            days = named_days(heading, evidence.today)
        supposes = sentence.endswith("?")
        for written in _split(sentence, place_name):
            masked = place_name.sub("§", DAY.sub("§", written))
            own_places = frozenset(p for name in place_name.findall(written) for p in evidence.places[name])
            own_days = named_days(written, evidence.today)
            compares = bool(_COMPARES.search(masked))
            if not own_days and (_MOVES_ON.search(masked) or (own_places and places)):
                days = []
            places, days = own_places or places, own_days or days
            facts, unknown = _facts_for(places, days, evidence, widen=compares)
            several_places = len({fact.leg.place for fact in facts}) > 1
            days_are_plain = all(day.numbers or day.weekday is not None for day in days)
            hours = [span for pattern, span in _PARTS_OF_DAY if pattern.search(masked)]
            supposes = supposes or bool(_SUPPOSES.search(masked))
            each = bool(_EACH.search(masked))
            yield Clause(
                text=masked,
                written=written.strip()[:80],
                facts=facts,
                places=own_places,
                days=own_days,
                each=each,
                about_all=not compares
                and (each or not names_a_day or (bool(own_days) and days_are_plain))
                and (bool(own_places) or not (names_a_place and several_places)),
                admits_trouble=admits_trouble,
                compares=compares,
                supposes=supposes,
                typically=typically,
                hours=hours[0]
                if len(hours) == 1 and not _SOME_HOURS.search(masked.replace("afternoon", ""))
                else None,
                part_of_day=bool(hours or _SOME_HOURS.search(masked)),
                date_faults=[
                    fault for day in unknown if own_days for fault in _date_fault(day, masked, evidence)
                ],
            )
            if compares:  # what follows may be about either side
                places, days = frozenset(), []


def _sentences(text: str, place_name: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Each sentence, and the headings over it: lines that only name a place or a day."""
    place = day = ""
    is_done = after_gap = False  # the heading has had its lines; a blank line came last
    for line in text.split("\n"):
        masked = place_name.sub("§", DAY.sub("§", line))
        if "§" in masked and _LINK.fullmatch(re.sub(r"[#,•-]|^\d\.", "", masked)):
            place, day = " ".join(place_name.findall(line)) or place, line if DAY.search(line) else ""
            is_done = False
        elif line.strip():
            if is_done and after_gap and not _LIST_ITEM.match(line):
                place = day = ""
            is_done = True
        after_gap = not line.strip()
        heading = f"{place[:_LONGEST_HEADING]} {day[:_LONGEST_HEADING]}"
        yield from ((sentence, heading) for sentence in _SENTENCE_END.split(line) if sentence)


def _split(sentence: str, place_name: re.Pattern[str]) -> list[str]:
    """A piece that only names places or days, as in "Saturday and Sunday", stays with its neighbour."""
    clauses: list[str] = []
    waiting = ""
    for piece in _CLAUSE_END.split(sentence):
        if not _LINK.fullmatch(place_name.sub("§", DAY.sub("§", piece))):
            clauses.append(waiting + piece)
            waiting = ""
        elif clauses and piece.startswith(" and") and not waiting:
            clauses[-1] += piece
        elif piece.strip():
            waiting += piece + ", "
    if waiting and clauses:
        clauses[-1] += ", " + waiting
    return clauses or [sentence]


def _facts_for(
    places: frozenset[Place], days: list[NamedDay], evidence: Evidence, widen: bool
) -> tuple[list[Fact], list[NamedDay]]:
    """The facts meant, and the named days that no fact covers. This turn's facts come before earlier ones."""
    current, earlier = (
        [fact for fact in facts if not places or fact.leg.place in places or (widen and len(places) == 1)]
        for facts in (evidence.current, evidence.earlier)
    )
    here = {fact.leg.place for fact in current}
    pool = current + [fact for fact in earlier if widen or not current or fact.leg.place in places - here]
    chosen: list[Fact] = []
    unknown = []
    for day in days:
        fitting = [f for f in pool if day.fits(f.day.date)] or [f for f in earlier if day.fits(f.day.date)]
        if not fitting:
            unknown.append(day)
        elif day.through and chosen:
            fitting = [fact for fact in pool if chosen[-1].day.date <= fact.day.date <= fitting[-1].day.date]
        chosen += fitting
    return (pool if widen or not chosen else list(dict.fromkeys(chosen))), unknown


def _date_fault(day: NamedDay, clause: str, evidence: Evidence) -> Iterator[str]:
    if not evidence.current or re.search(
        r"check|again|ask|book|\bno (?:data|forecast)|再[查看问]|关注|没有.{0,4}数据", clause
    ):
        return
    # A day that the user or the rules named may be repeated, as in "not Tuesday".
    known = f"{evidence.rules_text}\n{evidence.question}\n{evidence.observations}"
    has_figure = re.search(r"\d ?(?:°|度|mm|毫米|%)", clause)
    for other in () if has_figure else named_days(known, evidence.today):
        same_date = set(day.numbers) <= set(other.numbers) and day.month in (None, other.month)
        if same_date and day.weekday in (None, other.weekday):
            return
    spans = "; ".join(
        f"{leg.place.name} {leg.start:%a %F} to {leg.end:%a %F}" for leg in evidence.answer.legs[:3]
    )
    yield f'"{day.written}" is not among the days looked up there: {spans}.'
