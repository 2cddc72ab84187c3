"""Arguments as models write them: JSON, nearly JSON, `key=value` pairs or a plain list."""

import json
import re
from dataclasses import dataclass
from typing import Any

from advisor_tools.arguments.values import CUT_OFF, UnreadableError

MAX_LENGTH = 8000
_BRACKETS = {"{": "}", "[": "]", "(": ")", "（": "）", "｛": "｝"}
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "「": "」", "`": "`"}
_SEPARATORS = ",，;；|&\n"
_BEFORE_VALUE = _SEPARATORS + ":：=" + "".join(_BRACKETS)
_AFTER_VALUE = re.compile(r"(?!\w)")
_KEY = re.compile(r"""[-*\s]{0,8}["'“‘`]?([^\W\d][\w \\-]{0,30}?)["'”’`*]{0,2} {0,3}(?:=|[:：](?!//))""")
_COMMENT = re.compile(r"(?:^|\s)(?://|# ).*", re.M)


@dataclass(frozen=True)
class Item:
    key: str | None
    value: Any
    delimited: bool  # quoted or bracketed, so that its end is certain
    source: str


def opens_bracket(text: str) -> bool:
    return text[:1] in _BRACKETS


def bracketed(text: str) -> str:
    """`text` up to the bracket that closes its first character."""
    for index, depth in _unquoted(text):
        if depth == 0:
            return text[: index + 1]
    raise UnreadableError(CUT_OFF)


def _unquoted(text: str) -> list[tuple[int, int]]:
    """Each position outside quotes, with the depth of brackets after it. An open quote ends at depth 1."""
    positions = []
    depth, closing, previous, escaped = 0, "", ",", False
    for index, character in enumerate(text[:MAX_LENGTH]):
        if closing:
            # The apostrophe of Xi'an closes nothing.
            if character == closing and not escaped and _AFTER_VALUE.match(text, index + 1):
                closing = ""
                positions.append((index, depth))
            escaped = character == "\\" and not escaped
        elif character in _QUOTES and previous in _BEFORE_VALUE:
            closing = _QUOTES[character]
        else:
            depth += (character in _BRACKETS) - (character in _BRACKETS.values())
            positions.append((index, depth))
        if character != " ":
            previous = character
    return [*positions, (len(text), 1)] if closing else positions


def items(text: str) -> list[Item]:
    """The values of a list, without its brackets."""
    if len(text) > MAX_LENGTH:
        raise UnreadableError("The arguments are too long. Keep them short.")
    positions = _unquoted(text)
    if positions and positions[-1][1] > 0:
        raise UnreadableError(CUT_OFF)
    cuts = [index for index, depth in positions if depth == 0 and text[index] in _SEPARATORS]
    found = []
    for start, end in zip([0, *(cut + 1 for cut in cuts)], [*cuts, len(text)], strict=True):
        if piece := text[start:end].strip():
            key = _KEY.match(piece)
            value = piece[key.end() :].strip() if key else piece
            delimited = value[:1] in _QUOTES or opens_bracket(value)
            found.append(Item(key and key[1], unquote(value), delimited, text[max(start - 1, 0) : end]))
    return found


def unquote(text: str) -> str:
    """The quoted text that `text` starts with, or else `text` itself."""
    if text[:1] not in _QUOTES:
        return text
    end = _unquoted(text)[0][0]
    return text[1:end].replace('\\"', '"').replace("\\'", "'").replace("\\n", "\n").strip()


def structure(text: str, depth: int = 5) -> dict[str, Any] | list[Any]:
    """The object or list that `text` starts with."""
    whole = bracketed(text)
    try:
        parsed: dict[str, Any] | list[Any] = json.loads(whole, strict=False)
    except (ValueError, RecursionError):
        inside = _COMMENT.sub("", whole[1:-1]).strip()
    else:
        return parsed
    if depth and whole.startswith("{{"):  # copied from a prompt template
        return structure(inside, depth - 1)
    found = items(inside)
    values = [_nested(item, depth) for item in found]
    if not found or found[0].key is None:
        return values
    return pairs([Item(i.key, value, i.delimited, i.source) for i, value in zip(found, values, strict=True)])


def _nested(item: Item, depth: int) -> Any:
    if depth and item.value[:1] in ("{", "["):
        return structure(item.value, depth - 1)
    return None if item.value in ("None", "null") and not item.delimited else item.value


def pairs(found: list[Item]) -> dict[str, Any]:
    """Keyed items. One with no key continues the bare value before it: `city=Portland, US`."""
    keyed: dict[str, Any] = {}
    key = None
    for item in found:
        if item.key:
            keyed[item.key] = item.value
            key = None if item.delimited or item.value is None else item.key
        elif key and not item.source.startswith("\n"):
            keyed[key] += item.source.rstrip()
        else:
            key = None
    return keyed
