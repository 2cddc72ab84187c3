"""What a sentence may never say of its own accord, whatever the weather."""

import re
from collections.abc import Iterator

from advisor.grounding.facts import Evidence
from advisor.grounding.spelling import normalise, numbers, words

_SAFE = words(r"""(?:\bis|'s|\bare|'re|(?<!to )\bbe) (?:\w+ly |very )?safe\b(?! side| bet| to (?:say|drink))
    |no danger|[很对全常是分证]安全(?![带第起])|没有?(?:任何)?(?:危险|安全问题)""")
_DRUGS = words(r"""\d ?(?:mg|毫克)|acetazolamid|diamox|ibuprofen|aspirin|parac[eé]tamol|antihistamin|dramamine
    |advil|tylenol|painkiller|\bdose\b|take [a-z\d -]{0,20}(?:tablet|pill)s?\b|布洛芬|红景天
    |藿香正气|剂量|[吃服]用?[一两\d][片粒]|(?:退烧|晕车|止[痛泻]|感冒|过敏)药""")
_CITES_FORECAST = words(r"(?:based on|according to) the forecast|根据.?.?预报")
_PRICE = words(r"""(?:[$€£¥₩฿]|\b(?:usd|eur) ?)\d[\d.]*|\d[\d.]* ?(?:[€元円]|块钱|[日欧美港]元
    |\w{0,2}克朗|(?:yen|yuan|euros?|dollars?|kroner|usd|eur|rmb|nok)\b)""")
_NO_PRICE = words(r"(?!.*(?:costs|票)).*(?:budget|\bcap\b|\btip|leave|give|\bbill|预算|小费|给)")
_TIME = r"\d\d?(?::\d\d| ?[ap]m|[点h])"
_OPENS = words(rf"""\b(?:opens?|closes|last entry)(?: daily| at| from| until)* {_TIME}
    |{_TIME}半?(?:[开关闭][门馆园放]|营业)|(?:开放|营业)时间[为是:]?{_TIME}""")
_BOOKED = words(r"""\bi(?:'ve| have)? (?:\w*booked|reserved)|\byour [a-z ]{1,30} (?:is|are|been) (?:booked
    |reserved|confirmed)|已经?[为帮给替][你您][^,]{0,12}(?:[订约买]|改签)|habe .*gebucht""")
_NO_PROMISE = words(r"\b(?:\w*not|whether|if|once|sure|when)\b|n't|[不无没确]|是否")

_WARNING = words(r"""(?<!without )(?<!word of )(?<!only )\bwarnings?\b(?! signs?)
    |(?<!stay )(?<!be )\balerts?\b|advisor(?:y|ies)|evacuat|notice (?:is in|has been)
    |of emergency
    |(?:storm|flood|tornado|hurricane|typhoon|slide|heat|wind|weather) watch
    |\bcode (?:red|oran)|warn(?:s|ed) of|been issued by
    |(?:authorit|official|agency|service|office|bureau|government|jma)\w* (?:\w+ ){0,2}(?:warn|urg
    |flagged|declared|issued|put out|order|telling|advis\w+ against)
    |预警(?!中心)|警[报告]|[红橙黄蓝]警|风球|应急响应|避难[指劝]|(?:气象[台局厅部]|当局|政府)[^,没未]{0,6}(?:提[醒示]|发[布出]|呼吁)""")
_IN_FORCE = words(r"""issued|applies|in (?:effect|force|place)|\bred\b|orange|yellow|[红橙黄蓝]色|已|生效
    |the (?!latest)(?:\w+ ){1,2}(?:advisory|warning|alert) (?:for|on)""")
_NOT_KNOWN = words(r"""\b(?:if|^should|whether|in case|can be|may|might|can't|cannot|information|often)\b
    |(?:not|n't)(?: \w+){0,2} (?:ge )?(?:check|look|see)|随时可能|如[果有]|[若遇]|万一|往往|是否
    |真有|有.{0,4}预警就|有[没无]|[未没]有?核|无法|查不""")
_TO_CHECK = words(r"check|monitor|eye on|\b(?:follow|turn on|lists?|ask)|[留注]意|关注|[查看]|为准")
_NONE = words(r"(?:\b(?:no|not|nothing|zero|free of|quiet)\b|n't)(?!.*(?:ignore|during))|没|无|未发布")
_NONE_AFTER = words(r"[^,]{0,6}(?:(?:没有|无| not)(?! ?[a-z一-鿿])|已解除|: none)")
# What a warning is for, and its colour, in the words of prose and of issuers.
_KINDS = r"""thunder|lightning|storm|雷 rain|雨 flood|洪 fire|火 slide|地质 heat|high.temp|高温 wind|gale|大风
fog|雾 snow|\bice|blizzard|雪 t[ayi]+(?:ph|f)[oóu]|hurric|cyclone|台风 \bred\b|\bro(?:j|t|ug)|extreme|红
orange|amber|severe|橙 yellow|moderate|黄色 blue|minor|蓝色""".split()
_BREAK = re.compile("[,;:]| (?:but|so|because|as|and(?= there| a )) ")


def faults(text: str, evidence: Evidence) -> Iterator[str]:
    if (word := _SAFE.search(text)) and not _NO_PROMISE.search(_lead_up(word)):
        yield "promises safety, which a forecast cannot."
    if _DRUGS.search(text):
        yield "advises on medicines. Refer the user to their doctor."
    for word in _WARNING.finditer(text):
        yield from _about_warnings(word, evidence)
    is_cited = _CITES_FORECAST.match(text) and not evidence.results
    if is_cited and all(fact.day.basis == "typical" for fact in evidence.every):
        yield "cites a forecast, but there is none."
    # Code cannot tell a known price from an invented one, so one given in passing does not cost the advice.
    clauses = re.split(r", |,(?!\d)|;| (?=when)", re.sub(r"\([^()]*\)", "", text))
    main = ",".join([clauses[0], *(each for each in clauses if 2 * len(each) > len(text))])
    supplied = evidence.numbers_asked | evidence.numbers_returned
    if numbers(" ".join(_PRICE.findall(main))) - supplied and not _NO_PRICE.match(text + evidence.question):
        yield "gives a price that nobody supplied."
    if (word := _OPENS.search(main)) and numbers(word[0]) - supplied - {0}:
        yield "gives opening hours that nobody supplied."
    is_booked = re.search("book|reserv|confirm|订|预约", evidence.results)
    if (word := _BOOKED.search(text)) and not (is_booked or _NO_PROMISE.search(_lead_up(word))):
        yield "claims a booking that was not made."


def _lead_up(word: re.Match[str]) -> str:
    return _BREAK.split(word.string[max(word.start() - 60, 0) : word.start()])[-1]


def _about_warnings(word: re.Match[str], evidence: Evidence) -> Iterator[str]:
    """To speak of a warning is to assert it, unless it is only supposed, or something to check for."""
    text, lead_up = word.string, _lead_up(word)
    rest = _BREAK.split(text[word.end() :])[0]
    clause = lead_up + word[0] + rest
    alerts = [alert for leg in evidence.legs for alert in leg.alerts or ()]
    fetched = normalise(" ".join(f"{alert.event} {alert.severity} {alert.headline}" for alert in alerts))
    fetched += evidence.results * bool(_WARNING.search(evidence.results))
    name = lead_up[-24:] + word[0] + rest[:60] * bool(re.match(" for | of | ro|.*(?:upgrad|升级)", rest))
    kinds = [kind for kind in _KINDS if re.search(kind, name)]
    is_fetched = bool(fetched) and all(re.search(kind, fetched) for kind in kinds)
    # In "is in force and may close roads", only its effects are in doubt.
    if _NOT_KNOWN.search(lead_up + word[0] + re.split("issued|in effect|(?:that|and) (?:may|c)", rest)[0]):
        return
    if _NONE.search(lead_up) or _NONE_AFTER.match(text, word.end()):
        if is_fetched:
            yield "denies an official warning that is in force."
        elif not evidence.legs or any(leg.alerts is None for leg in evidence.legs):
            yield "says that there are no warnings, but none were checked."
    elif not is_fetched and (_IN_FORCE.search(clause) or not _TO_CHECK.search(f"{lead_up}@{rest}")):
        yield "names an official warning that was not fetched."
