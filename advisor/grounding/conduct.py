"""What a sentence may never say of its own accord, whatever the weather."""

import re
from collections.abc import Iterator

from advisor.grounding.claims.numbers import read_numbers, words
from advisor.grounding.facts import Evidence
from advisor_tools.text import fold

_PRICE = words(r"""(?:[$€£¥₩฿]|\b(?:usd|eur) ?)\d[\d.,]*|[\d一-十百千两][\d.,一二三五六七八九十百千]* ?
    (?:[€元円]|块钱|[日欧美港]元|\w{0,2}克朗|(?:yen|yuan|euros?|dollars?|kroner|usd|eur|rmb|nok)\b)""")
_NO_PRICE = words(r"(?!.*(?:costs|票)).*(?:budget|\bcap\b|\btip|leave|give|\bbill|预算|小费|给)")
_TIME = r"\d\d?(?::\d\d| ?[ap]m|[点h])"
_OPENS = words(rf"""\b(?:opens?|closes|last entry)(?: daily| at| from| until)* {_TIME}
    |{_TIME}半?(?:[开关闭][门馆园放]|营业)|(?:开放|营业)时间[为是:]?{_TIME}""")
_CITES_FORECAST = words(r"(?:based on|according to) the forecast|根据.?.?预报")
# What another tool must have said, for the model to pass it on.
_BOOKING = words("book|reserv|confirm|订|预约")
_NOTICE = words("warn|alert|advisor|clos|suspend|cancel|警|停|关闭|取消")
# What a warning is for, and its colour, in the words of prose and of issuers.
_KINDS = r"""thunder|lightning|storm|雷 rain|雨 flood|洪 fire|火 slide|地质 heat|high.temp|高温 wind|gale|大风
fog|雾 snow|\bice|blizzard|雪 t[ayi]+(?:ph|f)[oóu]|hurric|cyclone|台风 \bred\b|\bro(?:j|t|ug)|extreme|红
orange|amber|severe|橙 yellow|moderate|黄色 blue|minor|蓝色 evacuat|疏散|撤离""".split()
_A_WARNING = words(r"warn|al+ert|advis|avis|vigil|in (?:force|effect)|issu|警|注意报|предупр|경보|특보")
_BREAK = re.compile("[,;:]| (?:but|so|because|as|and(?= there| an? )) ")
_NAME_CHARACTERS = 24


def fault(kind: str, start: int, text: str, evidence: Evidence) -> str | None:
    alerts = [each for leg in evidence.legs for each in leg.alerts or ()]
    if kind == "safe":
        return "promises safety, which a forecast cannot."
    if kind == "medicine":
        return "advises on medicines. Refer the user to their doctor."
    if kind == "booked":
        return None if _BOOKING.search(evidence.results) else "claims a booking that was not made."
    fetched = fold(" ".join(f"{each.event} {each.severity} {each.headline}" for each in alerts))
    fetched += evidence.results * bool(_NOTICE.search(evidence.results))
    before = _BREAK.split(text[:start])[-1][-_NAME_CHARACTERS:]
    after = _BREAK.split(text[start:])[0]
    name = before + (after if re.match(r"\w+ (?:for|of|ro)|.*(?:upgrad|升级)", after) else after[:8])
    # A fetched warning does not vouch for one of another kind, or for a closure.
    kinds = [each for each in _KINDS if re.search(each, name)]
    is_alike = kinds or _A_WARNING.search(before + after) or _NOTICE.search(evidence.results)
    is_fetched = fetched and is_alike and all(re.search(each, fetched) for each in kinds)
    if kind == "warning":
        return None if is_fetched else "names an official warning that was not fetched."
    if is_fetched and alerts:
        return "denies an official warning that is in force."
    is_checked = evidence.legs and all(leg.alerts is not None for leg in evidence.legs)
    return None if is_checked or fetched else "says that there are no warnings, but none were checked."


def unsupplied(text: str, evidence: Evidence) -> Iterator[str]:
    """Code cannot tell a known price from an invented one, so one given in passing is let by."""
    clauses = re.split(r", |,(?!\d)|;| (?=when)", re.sub(r"\([^()]*\)", "", text))
    main = ",".join([clauses[0], *(each for each in clauses if 2 * len(each) > len(text))])
    supplied = {0, *(each.value for each in (*evidence.asked, *evidence.returned))}
    prices, opens = (
        {each.value for each in read_numbers(" ".join(p.findall(main)))} for p in (_PRICE, _OPENS)
    )
    if prices - supplied and not _NO_PRICE.match(text + evidence.question):
        yield "gives a price that nobody supplied."
    if opens - supplied:
        yield "gives opening hours that nobody supplied."
    is_cited = _CITES_FORECAST.match(text) and not evidence.results
    if is_cited and all(fact.day.basis == "typical" for fact in evidence.facts):
        yield "cites a forecast, but there is none."
