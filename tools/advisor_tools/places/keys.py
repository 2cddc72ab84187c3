"""The form in which names are compared: no case, accents, punctuation or traditional characters."""

import re
import unicodedata

HAN = "\u3400-\u9fff"
_HAN = re.compile(f"[{HAN}]")
_WORD = re.compile(r"[^\W_]+")
_PLAIN = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "þ": "th",
        "æ": "ae",
        "œ": "oe",
        "ı": "i",
        "ħ": "h",
        "&": " and ",
    }
    | dict.fromkeys("'’‘ʻʼ`·・", "")
)
_SPELLED_OUT = {
    "st": "saint",
    "sankt": "saint",
    "ste": "sainte",
    "mt": "mount",
    "ft": "fort",
    "natl": "national",
}


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


def is_han(text: str) -> bool:
    return bool(text) and min(text) >= HAN[0] and max(text) <= HAN[-1]


def fold(text: str) -> str:
    """`St. Pölten` gives `saint polten`. Chinese is simplified separately, since that needs a table."""
    if text.isalpha() and is_han(text):
        return text  # plain Chinese, which the lists hold by the thousand
    text = text.casefold()
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)).lower()
    words = _WORD.findall(text.translate(_PLAIN))
    return " ".join(_SPELLED_OUT.get(word, word) for word in words)
