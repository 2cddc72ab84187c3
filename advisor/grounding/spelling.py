"""One spelling for what can be written many ways: case, width, signs and numbers in words."""

import re
import unicodedata

_SIGNS = str.maketrans({"−": "-", "–": "-", "’": "'", "〜": "~", "º": "°", "˚": "°", "*": None, "`": None})
_DIGITS = dict(zip("零一二三四五六七八九两〇", [*range(10), 2, 0], strict=True))
_NUMERAL = "[零〇一二两三四五六七八九十百]{1,6}(?:点[一二三四五六七八九])?"
_CHINESE_NUMBER = re.compile(
    rf"(?<![周期拜]){_NUMERAL}(?=(?:[到至~-](?:零下)?{_NUMERAL})?(?:多|来)?(?:度(?!假)|摄氏|华氏|°|毫米"
    rf"|厘米|公里|[月号]))"
    rf"|(?<=月){_NUMERAL}(?=日)|(?<=百分之){_NUMERAL}|(?<![周期拜])[一二两三四五六七八九](?=成)"
)
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_WORDS = {word: n for n, word in enumerate(_SMALL)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
_ENGLISH_NUMBER = re.compile(
    rf"\b({'|'.join(_WORDS)})(?:[ -]({'|'.join(_SMALL[1:10])}))?(?= (?:degree|percent|milli|centi|inch|mm\b))"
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
    text = _CHINESE_NUMBER.sub(lambda found: _from_chinese(found[0]), text)
    text = _ENGLISH_NUMBER.sub(lambda found: str(_WORDS[found[1]] + _WORDS.get(found[2], 0)), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _from_chinese(numeral: str) -> str:
    whole, _, tenths = numeral.partition("点")
    if re.search("[一二两三四五六七八九]{2}", whole):  # 二十七八度 is "27 or 28"
        either = (
            re.sub("([一二两三四五六七八九])([一二三四五六七八九])", keep, whole) for keep in (r"\1", r"\2")
        )
        return "~".join(str(_whole(each)) for each in either)
    return f"{_whole(whole)}.{_DIGITS[tenths]}" if tenths else str(_whole(whole))


def _whole(numeral: str) -> int:
    total = digit = 0
    for character in numeral:
        if character in _DIGITS:
            digit = _DIGITS[character]
        else:
            total, digit = total + (digit or 1) * (10 if character == "十" else 100), 0
    return total + digit
