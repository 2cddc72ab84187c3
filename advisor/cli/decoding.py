"""Text from files as editors save them: UTF-8, UTF-16, GBK or Windows-1252, with any line ending."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader

_BYTE_ORDER_MARKS = (  # UTF-32's begin with UTF-16's, so they come first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TWO_BYTE_WORD = re.compile(r"(?<![A-Za-z0-9\x80-\u07ff])[\x80-\u07ff]{2,}+(?![A-Za-z])")
_OUTSIDE_A_LATIN_WORD = re.compile(r"(?<![A-Za-z])[^\x00-\x7f]|[^\x00-\x7f](?![A-Za-z])")


class NotTextError(ValueError):
    """The bytes are in no encoding known here."""


def decode(data: bytes) -> str:
    """The text, with no byte order mark and with \\n ending each line."""
    try:
        text = data.decode(_wide_encoding(data) or _narrow_encoding(data))
    except UnicodeDecodeError as error:
        raise NotTextError from error
    if "\0" in text:
        raise NotTextError
    # Joined files carry a mark in the middle, and DOS tools end a file with Ctrl-Z.
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "").removesuffix("\x1a")


def read_lines(stream: BufferedReader) -> Iterator[str]:
    """The lines that are not blank. A pipe's come as they arrive, since its writer may await each answer."""
    whole = stream.seekable() or _wide_encoding(stream.peek())
    for chunk in [stream.read()] if whole else stream:
        yield from filter(None, map(str.strip, decode(chunk).split("\n")))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" not in data:
        return None
    # Unmarked UTF-16: the zero half of each ASCII character shows the byte order.
    return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"


def _narrow_encoding(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        if not (_is_garbled(data.decode("utf-8")) and data.decode("gb2312", "replace").count("\ufffd") == 0):
            return "utf-8"
    with suppress(UnicodeDecodeError):
        # Western text often decodes as GBK too, but to rare characters in the middle of words.
        characters = "".join(_OUTSIDE_A_LATIN_WORD.findall(data.decode("gb18030")))
        if characters.encode("gb2312", "ignore"):
            return "gb18030"
    return "cp1252"


def _is_garbled(text: str) -> bool:
    """Short GBK can be valid UTF-8 by chance: 太原 then reads as a stray accent and a Cyrillic letter."""
    words = _TWO_BYTE_WORD.findall(text)
    return any(len({unicodedata.name(letter, "?").split()[0] for letter in word}) > 1 for word in words)
