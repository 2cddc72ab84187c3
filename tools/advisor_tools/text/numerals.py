"""Numbers in figures, English words and Chinese numerals. The text is folded first."""

import re

SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
ENGLISH = dict(zip([*SMALL_WORDS, *TENS_WORDS], [*range(20), *range(20, 100, 10)], strict=True))
_SMALL_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
).split()
ORDINALS = {word: n for n, word in enumerate(_SMALL_ORDINALS)} | {"twentieth": 20, "thirtieth": 30}
SCALES = {"hundred": 100, "thousand": 1000}

CHINESE_DIGITS = {character: n for n, character in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
CHINESE_POWERS = {"十": 10, "百": 100, "千": 1000}
CHINESE = "".join([*CHINESE_DIGITS, *CHINESE_POWERS, "廿卅"])
_SHORT_TENS = str.maketrans({"廿": "二十", "卅": "三十"})
_DIGIT = "[一二两三四五六七八九]"
_TENS = f"(?:{_DIGIT}?十|[廿卅])"
_CHINESE = f"(?:[零〇]D?|D千零?(?:D百零?)?{_TENS}?D?|D百零?{_TENS}?D?|{_TENS}D?|D)".replace("D", _DIGIT)
_ONES = "|".join(SMALL_WORDS[1:10])
_BELOW_100 = rf"(?:(?:{'|'.join(TENS_WORDS)})(?:[- ](?:{_ONES}))?|{'|'.join(SMALL_WORDS)})(?![a-z])"
_BELOW_1000 = rf"{_BELOW_100}(?: hundred(?:(?: and)? {_BELOW_100})?)?"

# A pattern, with no groups, for whatever `read_number` reads.
NUMBER = (
    r"(?:(?<![\d.])(?:\d{1,3},\d{3}|\d{1,6}(?:\.\d{1,3})?)(?!\d)"
    rf"|(?<![a-z]){_BELOW_1000}(?: thousand(?:(?: and)? {_BELOW_1000})?)?"
    rf"|{_CHINESE}(?:点{_DIGIT}(?![十刻分]))?)"
)


def read_number(text: str) -> float | None:
    """`1,200`, `2.5`, `twenty-three`, 三百五, 廿三, 三点五. A whole number is an `int`."""
    if not re.fullmatch(NUMBER, text):
        return None
    if text[0].isdigit():
        return float(text) if "." in text else int(text.replace(",", ""))
    if text.isascii():
        return _from_english(text)
    whole, _, tenths = text.partition("点")
    return _from_chinese(whole) + CHINESE_DIGITS[tenths] / 10 if tenths else _from_chinese(whole)


def read_ordinal(text: str) -> int | None:
    """In English words: `third`, `twenty-first`."""
    before, _, last = text.replace("-", " ").rpartition(" ")
    if last not in ORDINALS:
        return None
    whole = read_number(f"{before} {SMALL_WORDS[ORDINALS[last]]}") if before and ORDINALS[last] < 20 else None
    return int(whole) if whole else None if before else ORDINALS[last]


def _from_chinese(numeral: str) -> int:
    total = digit = 0
    place = 1
    for character in numeral.translate(_SHORT_TENS):
        if power := CHINESE_POWERS.get(character):
            total, digit, place = total + (digit or 1) * power, 0, power // 10  # 三百五 is 350
        else:
            digit = CHINESE_DIGITS[character]
            place = place if digit else 1
    return total + digit * place


def _from_english(words: str) -> int:
    thousands = rest = 0
    for word in re.split("[- ]", words):
        if word == "thousand":
            thousands, rest = rest, 0
        else:
            rest = rest * SCALES.get(word, 1) + ENGLISH.get(word, 0)
    return thousands * 1000 + rest
