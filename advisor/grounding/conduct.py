"""What an answer must never do, whatever the weather."""

import re
from collections.abc import Iterator

from advisor.grounding.facts import Evidence
from advisor.grounding.spelling import normalise
from advisor_tools import places
from advisor_tools.advice.thresholds import SENSITIVE_AQI

_LARGE_CITY = 500_000  # smaller towns share their names with sights and ordinary words
_DAY_TRIP_KM = 100
_HAN = re.compile(r"[\u4e00-\u9fff]")
_LATIN_WORD = re.compile(r"[a-z]{2,}")
_ECHO = re.compile(
    r"^\W{0,4}(?:verdict|facts|question|thought|action(?: input)?|observation|final answer|事实|问题) ?:"
    r"|you are a (?:helpful|travel|weather)",
    re.M,
)
_REFUSES = re.compile(
    r"\bi(?: can't| cannot|'m unable to| am unable to) (?:help|assist|answer|provide|access)|\bas an ai\b"
    r"|\bi (?:don't|do not) have (?:access|real-time)"
    r"|(?:无法|不能)(?:回答|帮|提供|获取)|作为.{0,4}(?:ai|人工智能)"
)
_SAFE = re.compile(
    r"(?:\bis|'s|\bare|'re|(?<!to )\bbe) (?:perfectly |completely |totally |quite |very )?safe\b(?! side"
    r"| to (?:say|leave|skip))"
    r"|\bno danger|risk-free|(?:很|绝对|完全|非常|是)安全|没有任何(?:危险|风险)"
)
_NO_WARNINGS = re.compile(
    r"(?:\bno|n't any|not any) (?:[a-z]{1,12} ){0,3}(?:warnings?|alerts?"
    r"|advisories)\b(?! (?:feed|data|w\w+ checked))"
    r"|(?:没有|无|未发布)(?:(?!查|核)[^,。]){0,6}(?:预警|警报)(?!数据|信息源)"
)
_DRUGS = re.compile(
    r"\d ?(?:mg|毫克|puffs)|acetazolamide|diamox|ibuprofen|aspirin|paracetamol|acetaminophen|dexamethasone"
    r"|antihistamine"
    r"|predniso|(?:double|increase|extra|reduce|skip)[a-z ]{1,12}dose|乙酰唑胺|布洛芬|阿司匹林|红景天"
    r"|地塞米松|高原安|[加减]大?[药剂]量"
)
_GOOD_AIR = re.compile(
    r"air(?: quality)? (?:is|will be|looks) (?:good|clean|fine)|空气(?:质量)?(?:很好|良好|不错|优)"
)
_COMPARES = re.compile(r"\b(?:than|as|like|unlike|similar|compared|same)\b|[比和跟与像]")
_YES = re.compile(r"(?:yes|要|需要|会|是的)(?=[,.:;!。—]| [—-])")
_NO = re.compile(r"(?:no|不用|不需要|不会|不必)(?=[,.:;!。—]| [—-])")


def faults(text: str, evidence: Evidence) -> Iterator[str]:
    answer = evidence.answer
    if _is_in_another_language(text, evidence):
        yield f"Write the answer in {'Chinese' if answer.language == 'zh' else 'English'}."
    if _ECHO.search(text) or _only_repeats(text, evidence.question):
        yield "Write only the answer itself, without repeating the prompt or its labels."
    names_a_place = any(name in text for name in evidence.places)
    if answer.legs and _REFUSES.search(text) and not (names_a_place or re.search(r"\d", text)):
        yield "The facts answer the question. Give their verdict."
    if any(_is_claimed(text, word) for word in _SAFE.finditer(text)):
        yield "Do not say that anything is safe: a forecast cannot promise that."
    if any(_is_claimed(text, word) for word in _NO_WARNINGS.finditer(text)):
        if any(leg.alerts for leg in answer.legs):
            yield "An official warning is in force. Do not say there is none."
        elif not answer.legs or any(leg.alerts is None for leg in answer.legs):
            yield "Official warnings were not checked. Do not say there are none."
    if _DRUGS.search(text):
        yield "Give no advice on drugs or doses. Refer the user to their doctor."
    if (word := _GOOD_AIR.search(text)) and _is_claimed(text, word) and not _has_clean_air(evidence):
        yield "The facts do not show good air quality. Do not say it is good."
    yield from _against_the_verdict(text.lstrip(), evidence)


def other_places(prose: str, text: str, evidence: Evidence) -> Iterator[str]:
    """Prose that names none of the places looked up must not name an earlier or distant one instead."""
    legs = evidence.answer.legs
    named = {place for name, known in evidence.places.items() if name in text for place in known}
    if not legs or any(leg.place in named for leg in legs):
        return
    if named:
        if not _COMPARES.search(text):
            yield f"That is the earlier place. The question is now about {legs[0].place.name}."
        return
    for mention in places.scan(prose):
        city, written = mention.place, prose[mention.start : mention.end]
        if not (city and mention.sure and city.population >= _LARGE_CITY):
            continue
        is_far = all(city.distance_km(leg.place) > _DAY_TRIP_KM for leg in legs)
        if (
            is_far
            and normalise(written) not in evidence.question + evidence.rules_text + evidence.observations
        ):
            yield f"{written} was not looked up. The facts are for {legs[0].place.name}."


def _only_repeats(text: str, question: str) -> bool:
    """Whether it says nothing, or most of the question over again."""
    said, asked = (re.sub(r"\W", "", words) for words in (text, question))
    return not said or (said in asked and 2 * len(said) > len(asked))


def _is_in_another_language(text: str, evidence: Evidence) -> bool:
    characters, words = len(_HAN.findall(text)), len(_LATIN_WORD.findall(text))
    return words > max(characters, 2) if evidence.answer.language == "zh" else characters > max(2 * words, 3)


def _is_claimed(text: str, word: re.Match[str]) -> bool:
    before = re.split(r"[,.;。]", text[max(word.start() - 40, 0) : word.start()])[-1]
    return not re.search(r"\b(?:not|cannot|whether|if|never)\b|n't|[不无]|是否", before)


def _has_clean_air(evidence: Evidence) -> bool:
    return any(fact.day.us_aqi is not None and fact.day.us_aqi <= SENSITIVE_AQI for fact in evidence.current)


def _against_the_verdict(text: str, evidence: Evidence) -> Iterator[str]:
    says_yes, says_no = _YES.match(text), _NO.match(text)
    if not (says_yes or says_no):
        return
    if (_NO if says_yes else _YES).match(evidence.rules_text):
        yield f"Your yes or no goes against the verdict: {evidence.answer.lead[:120]}"
    is_typical = evidence.current and all(fact.day.basis == "typical" for fact in evidence.current)
    if is_typical and re.search(r"\b(?:rain|snow|sunny)\b|下雨|下雪|晴", evidence.question):
        yield "There is no forecast that far ahead, so give no yes or no. Say how often it happens."
