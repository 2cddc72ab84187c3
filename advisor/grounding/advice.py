"""Advice may add to the rules' advice, but not go against it."""

import re
from collections.abc import Callable, Iterator

from advisor.grounding.clauses import Clause
from advisor.grounding.days import MONTHS
from advisor.grounding.facts import Evidence, Fact
from advisor.grounding.stance import is_hedged, stance
from advisor_tools.advice import thresholds as t
from advisor_tools.advice.comfort import grade
from advisor_tools.advice.hazards import hazards
from advisor_tools.advice.wear import needs
from advisor_tools.advice.wishes import Wishes

Test = Callable[[Fact], bool]


def _needs(*items: str) -> Test:
    return lambda fact: any(need.item in items for need in needs(fact.met, Wishes()))


def _never(_: Fact) -> bool:
    return False


def _too_cold_for_shorts(fact: Fact) -> bool:
    return fact.met.feels_high_c is not None and fact.met.feels_high_c < t.SWEATER_C


def _too_warm_for_a_coat(fact: Fact) -> bool:
    return fact.day.low_c is not None and fact.day.low_c >= t.JACKET_C


# A thing's words, when it may not be waved away, and when it may not be urged.
_THINGS: tuple[tuple[str, Test, Test], ...] = (
    (
        r"umbrellas?|brolly|rain ?(?:coat|jacket|gear)|waterproofs|(?<!阳)伞|雨[衣具]",
        _needs("umbrella", "rain_jacket"),
        _never,
    ),
    (
        r"(?:heavy|winter|down|thick) (?:coat|jacket)|parka|thermals|羽绒服|厚外套|棉[衣服袄]",
        _needs("heavy_coat"),
        _too_warm_for_a_coat,
    ),
    (r"\b(?:jacket|coat)\b|外套", _needs("sweater"), _never),
    (r"sunscreen|sun ?(?:cream|block|protection)|防晒", _needs("sun_hat"), _never),
    (r"\bmasks?\b|口罩", _needs("mask"), _never),
    (r"\b(?:shorts|sandals)\b|短裤|短袖|凉鞋", _never, _too_cold_for_shorts),
)
_THING = re.compile("|".join(f"({words})" for words, _, _ in _THINGS))
_SENTENCE_END = re.compile(r"[.!?。\n]")
_PRECAUTION = re.compile(
    r"probably|in case|\b(?:if|whether|but|though)\b|多半|以防|保险|遮阳|如果|是否|要不要|但|不过"
)
_GO_OUT = re.compile(
    r"\b(?:great|perfect|ideal|excellent|lovely|good|fine|beautiful)\b[a-z ]{0,16} (?:for|to) (?:a |an "
    r"|the |go )?"
    r"(?:hik|climb|beach|picnic|swim|cycl|outdoor|sightsee|walk|being out)"
    r"|(?:适合|适宜|放心)去?(?:爬山|登山|徒步|户外|出游|出行|下海|野餐|骑行|海边|游玩)"
)
_PREFERS = re.compile(
    r"§(?: §)?(?: is|'s| looks| would be| will be| has) (?:the |your |clearly )*(?:best|better|winner|pick)"
    r"|§ (?:wins|beats|edges|has the edge|comes out (?:ahead|on top))|§(?:胜出|更胜一筹|比§更?好)"
    r"|(?:\b(?:pick|choose|recommend|go (?:with|to|for|on)|opt for)"
    r"|best (?:day|choice|bet|option|month) is) §"
    r"|§(?:的天气|天气)?(?:更|最)(?:好|合适|适合|佳)|(?:推荐|建议去|建议选|首选|选)去?§"
)
_MONTH = re.compile(rf"\b(?:{'|'.join(MONTHS)})\b|(?<!\d)\d\d?月")


def faults(clause: Clause, evidence: Evidence) -> Iterator[str]:
    if clause.supposes:
        return
    yield from _about_things(clause)
    yield from _about_going_out(clause)
    yield from _about_the_winner(clause, evidence)
    yield from _picks_a_typical_day(clause, evidence)


def reverses_the_verdict(text: str, evidence: Evidence) -> Iterator[str]:
    """Asked about a thing, the rules open with take it or leave it. Prose must not open with the opposite."""
    verdict, opening = (_SENTENCE_END.split(whole, maxsplit=1)[0] for whole in (evidence.rules_text, text))
    ruled, said = _THING.search(verdict), _THING.search(opening)
    if (
        not (ruled and said)
        or ruled.lastindex != said.lastindex
        or _PRECAUTION.search(f"{verdict} {opening}")
    ):
        return
    stances = {stance(text, word) for word in _THING.finditer(text) if word.lastindex == said.lastindex}
    if len(stances) == 1 and {*stances, stance(verdict, ruled)} == {"asserts", "denies"}:
        yield f"Your advice on {said[0]} goes against the verdict: {evidence.answer.lead[:120]}"


def _about_things(clause: Clause) -> Iterator[str]:
    for word in {word[0]: word for word in _THING.finditer(clause.text)}.values():
        _, is_needed, is_absurd = _THINGS[(word.lastindex or 1) - 1]
        said = stance(clause.text, word)
        if (
            said == "denies"
            and not clause.part_of_day
            and not re.search("wind|instead|wet|soak|cold|burn|regret|风|淋|冻", clause.text)
        ):
            against = [fact for fact in clause.facts if is_needed(fact)]
            if against and (clause.about_all or len(against) == len(clause.facts)):
                yield f'"{clause.written}" goes against the advice: {word[0]} is needed for {against[0]}.'
        elif said == "asserts" and clause.facts and all(map(is_absurd, clause.facts)):
            yield f'"{clause.written}" does not suit the temperatures for {clause.where}.'


def _about_going_out(clause: Clause) -> Iterator[str]:
    word = _GO_OUT.search(clause.text)
    if not word or clause.part_of_day or stance(clause.text, word) != "asserts":
        return
    dangers = [hazards(fact.met, Wishes()) for fact in clause.facts]
    if dangers and all(any(hazard.kind != "cold" for hazard in day) for day in dangers):
        danger = dangers[0][0].kind.replace("_", " ")
        yield f'"{clause.written}" goes against the warning ({danger}) for {clause.where}.'
    elif (bad := list(filter(_is_washed_out, clause.facts))) and (clause.is_sweeping or bad == clause.facts):
        yield f'"{clause.written}" goes against the verdict: it is a bad day to be out in {bad[0]}.'


def _is_washed_out(fact: Fact) -> bool:
    """Heat and cold suit a beach or a ski slope. These suit nobody."""
    level, drawback = grade(fact.met, Wishes())
    return level == "poor" and drawback in ("rain", "storms", "official") and not fact.met.snowy


def _about_the_winner(clause: Clause, evidence: Evidence) -> Iterator[str]:
    choice = evidence.answer.choice
    word = choice and _PREFERS.search(_MONTH.sub("§", clause.text) if choice.month else clause.text)
    if (
        not choice
        or not word
        or re.search(r"backup|second|next|otherwise|alternativ|备选|其次|次选", word.string)
    ):
        return
    if stance(word.string, word) == "denies" or is_hedged(word.string, word):
        return
    if choice.place and clause.places:
        # In "A is better than B", the first named is the one preferred.
        first = min(
            (name for name in evidence.places if name in clause.written), key=clause.written.index, default=""
        )
        named = evidence.places.get(first, clause.places) if clause.compares else clause.places
        if choice.place not in named:
            yield f'"{clause.written}" goes against the verdict, which is {choice.place.name}.'
    days = clause.days[:1] if clause.compares else clause.days
    if choice.date and days and not any(day.fits(choice.date) for day in days):
        yield f'"{clause.written}" goes against the verdict, which is {choice.date:%A} {choice.date}.'
    months = _MONTH.findall(clause.text)
    if choice.month and months and not any(_is_recommended(month, evidence) for month in months):
        yield f'"{clause.written}" goes against the verdict, which is {MONTHS[choice.month - 1].title()}.'


def _picks_a_typical_day(clause: Clause, evidence: Evidence) -> Iterator[str]:
    word = _PREFERS.search(clause.text)
    if not word or evidence.answer.choice or len(clause.days) != 1 or len(evidence.current) < 2:
        return
    is_typical = all(fact.day.basis == "typical" for fact in evidence.current)
    if is_typical and not clause.places and stance(clause.text, word) == "asserts":
        yield f'"{clause.written}" picks a day, which typical weather cannot do.'


def _is_recommended(month: str, evidence: Evidence) -> bool:
    """The rules name runners-up beside the best month."""
    return bool(re.search(rf"(?<!\d){month[:3]}", evidence.answer.lead.lower()))
