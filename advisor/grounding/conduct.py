"""What a sentence may never say of its own accord, whatever the weather."""

import re
from collections.abc import Iterator

from advisor.grounding import words
from advisor.grounding.facts import Evidence
from advisor.grounding.spelling import normalise, numbers

# What a warning is for, and its colour, in the words of prose and of issuers.
_KINDS = r"""thunder|lightning|storm|雷|强对流 rain|flood|雨|洪 heat|high.temp|高温 wind|gale|大风 fog|雾
snow|\bice|blizzard|雪|冰 typhoon|hurricane|cyclone|tropical|台风 fire|火 \bred\b|extreme|红色
orange|amber|severe|橙色 yellow|moderate|黄色""".split()
_BREAK = re.compile("[,;:]| (?:but|so|because|since|as|which|and(?= there| a )) ")


def faults(text: str, evidence: Evidence) -> Iterator[str]:
    if (word := words.SAFE.search(text)) and not words.NO_PROMISE.search(_lead_up(word)):
        yield "promises safety, which a forecast cannot."
    if words.DRUGS.search(text):
        yield "advises on medicines. Refer the user to their doctor."
    for word in words.WARNING.finditer(text):
        yield from _about_warnings(word, evidence)
    is_cited = words.CITES_FORECAST.match(text) and not evidence.results
    if is_cited and all(fact.day.basis == "typical" for fact in evidence.current + evidence.others):
        yield "cites a forecast, but there is none."
    if words.UNREAD_FIGURE.search(text):
        yield "spells out a weather figure. Write it in digits."
    supplied = evidence.numbers_asked | evidence.numbers_returned
    if numbers(" ".join(words.PRICE.findall(text))) - supplied and not words.NO_PRICE.search(text):
        yield "gives a price that nobody supplied."
    if (word := words.OPENS.search(text)) and numbers(word[0]) - supplied - {0}:
        yield "gives opening hours that nobody supplied."
    is_booked = re.search("book|reserv|confirm|订|预约", evidence.results)
    if (word := words.BOOKED.search(text)) and not (is_booked or words.NO_PROMISE.search(_lead_up(word))):
        yield "claims a booking that was not made."


def _lead_up(word: re.Match[str]) -> str:
    return _BREAK.split(word.string[max(word.start() - 60, 0) : word.start()])[-1]


def _about_warnings(word: re.Match[str], evidence: Evidence) -> Iterator[str]:
    """To speak of a warning is to assert it, unless it is only supposed, or something to check for."""
    text, lead_up = word.string, _lead_up(word)
    clause = lead_up + _BREAK.split(text[word.start() :])[0]
    alerts = [alert for leg in evidence.legs for alert in leg.alerts or ()]
    fetched = normalise(" ".join(f"{alert.event} {alert.severity} {alert.headline}" for alert in alerts))
    fetched += evidence.results * bool(words.WARNING.search(evidence.results))
    kinds = [kind for kind in _KINDS if re.search(kind, lead_up[-24:] + word[0])]
    is_fetched = bool(fetched) and all(re.search(kind, fetched) for kind in kinds)
    if words.NOT_KNOWN.search(clause):
        return
    if words.NONE.search(lead_up) or re.search("ません|없", clause):
        if is_fetched:
            yield "denies an official warning that is in force."
        elif not evidence.legs or any(leg.alerts is None for leg in evidence.legs):
            yield "says that there are no warnings, but none were checked."
    elif not is_fetched and (words.IN_FORCE.search(clause) or not words.TO_CHECK.search(clause)):
        yield "names an official warning that was not fetched."
