"""Numbers written as English words or Chinese numerals."""

SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
ENGLISH = dict(zip([*SMALL_WORDS, *TENS_WORDS], [*range(20), *range(20, 100, 10)], strict=True))

CHINESE_DIGITS = {character: n for n, character in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
CHINESE_POWERS = {"十": 10, "百": 100, "千": 1000}


def from_chinese(numeral: str) -> int:
    total = digit = 0
    place = 1
    for character in numeral:
        if power := CHINESE_POWERS.get(character):
            total, digit, place = total + (digit or 1) * power, 0, power // 10  # 三百五 is 350
        else:
            digit = CHINESE_DIGITS[character]
            place = place if digit else 1
    return total + digit * place
