"""One spelling for what can be written many ways: case, width, signs and numbers in words."""

import re
import unicodedata

from advisor_tools.numerals import CHINESE_DIGITS, ENGLISH, SMALL_WORDS, from_chinese

_SIGNS = str.maketrans({"−": "-", "–": "-", "’": "'", "〜": "~", "º": "°", "˚": "°", "*": None, "`": None})
_NUMERAL = "[零〇一二两三四五六七八九十百]{1,6}(?:点[一二三四五六七八九])?"
_CHINESE_NUMBER = re.compile(
    rf"(?<![周期拜]){_NUMERAL}(?=(?:[到至~-](?:零下)?{_NUMERAL})?(?:多|来)?(?:度(?!假)|摄氏|华氏|°|毫米"
    rf"|厘米|公里|[月号]))"
    rf"|(?<=月){_NUMERAL}(?=日)|(?<=百分之){_NUMERAL}|(?<![周期拜])[一二两三四五六七八九](?=成)"
)
_ENGLISH_NUMBER = re.compile(
    rf"\b({'|'.join(ENGLISH)})(?:[ -]({'|'.join(SMALL_WORDS[1:10])}))?"
    r"(?= (?:degree|percent|milli|centi|inch|mm\b))"
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"(?<=\d)—(?=\d)", "-"),
        (r"(?:零下 ?|(?<!\d )(?<!°c )minus )(?=\d)", "-"),
        (r"(?<![\d.])(\d{1,2})(?:°[cf]?| degrees)? below zero", r"-\1°"),
        (r"百分之(\d{1,3})", r"\1%"),
        (r"(?<!\d)(\d)成", r"\g<1>0%"),
    )
]


def normalise(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.translate(_SIGNS)).lower()
    text = _CHINESE_NUMBER.sub(lambda found: _in_figures(found[0]), text)
    text = _ENGLISH_NUMBER.sub(lambda found: str(ENGLISH[found[1]] + ENGLISH.get(found[2], 0)), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _in_figures(numeral: str) -> str:
    whole, _, tenths = numeral.partition("点")
    if re.search("[一二两三四五六七八九]{2}", whole):  # 二十七八度 is "27 or 28"
        either = (
            re.sub("([一二两三四五六七八九])([一二三四五六七八九])", keep, whole) for keep in (r"\1", r"\2")
        )
        return "~".join(str(from_chinese(each)) for each in either)
    return f"{from_chinese(whole)}.{CHINESE_DIGITS[tenths]}" if tenths else str(from_chinese(whole))
