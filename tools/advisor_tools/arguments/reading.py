"""A tool's arguments, under the names the tool gives them."""

import re
from contextlib import suppress
from typing import Any

from advisor_tools import dates
from advisor_tools.arguments import literals
from advisor_tools.arguments.literals import Item
from advisor_tools.arguments.values import CUT_OFF, Signature, UnreadableError
from advisor_tools.clock import Clock

_SYNONYMS = [
    set(words.split())
    for words in (
        "city location place city_name place_name location_name destination town loc where name coordinates"
        " 城市 地点 城市名 城市名称 目的地 位置",
        "date human_date dates day days when time datetime date_str date_string date_text date_range period"
        " target_date forecast_date 日期 时间",
        "expression expr formula equation calculation 表达式 算式",
    )
]
# Keys that hold part of an argument: (its name, the parts in order, what joins them).
_PARTS = (
    ("city", "latitude|lat longitude|lon|lng|long", ","),
    ("city", "city state|province|region country|country_code|国家", ", "),
    ("date", "date|start_date|start|from|date_from|开始日期 end_date|end|to|date_to|结束日期", " to "),
    ("date", "date time|hour|时间", " "),
)
_WRAPPERS = {
    "input",
    "tool_input",
    "action_input",
    "args",
    "arguments",
    "parameters",
    "kwargs",
    "query",
    "text",
}
_HARMLESS = {"unit", "units", "format", "language", "lang", "timezone"}  # dropping these changes no look-up
_NOTHING = re.compile(r"(?:none|null|n/?a|无)?", re.I)
_UNFINISHED = re.compile(r"(?:\b\d{4}-(?:\d|\d\d?-|0\d-\d)?|[,，=:：]| to)$")
_PLACEHOLDER = re.compile(r"<[^<>]{1,60}>|\{\w{1,30}\}|Y{4}-MM-DD|\.{3}")
_REMARK = re.compile(r"\s(?:#|//|<-|\((?=[a-z]+ [a-z]+ ))")
_PLACE_END = re.compile(r"(?: (?:on|for|at|in|from|during)|的)$")
_STRUCTURE = re.compile(r"""\[\s*["'{]|\{\s*["']?\w+["']?\s*:""")
_GAP = " ,，、;；|:：@/(（"


def read_arguments(written: Any, signature: Signature, tool: str, *, lenient: bool = False) -> dict[str, Any]:
    """The arguments in `written`, which is text or a value already decoded from JSON.

    A name that the tool does not take raises `UnreadableError`, unless `lenient` finds the one meant.
    """
    given = _from_text(written, signature) if isinstance(written, str) else _from_value(written, signature)
    given = {key: value for key, value in given.items() if not _is_blank(key, value, signature)}
    arguments = _renamed(given, signature) if lenient else given
    # LangChain drops unknown keys silently, which would turn `day` into today's weather.
    if signature.names and (strays := [key for key in arguments if key not in signature.names]):
        raise UnreadableError(f"{tool} does not take {', '.join(strays)[:80]}. {signature.usage}")
    lacking = [name for name in signature.required if name not in arguments]
    lacking += [name for name, value in arguments.items() if _PLACEHOLDER.fullmatch(str(value))]
    if lacking:
        raise UnreadableError(f"{tool} needs a value for {', '.join(lacking)}. {signature.usage}")
    return {
        name: _unpacked(arguments[name], name in signature.lists)
        for name in signature.names
        if name in arguments
    }


def _is_blank(key: str, value: Any, signature: Signature) -> bool:
    return value in (None, "", "None", "null") and not (value == "" and key in signature.names[2:])


def _unpacked(value: Any, is_list: bool) -> Any:
    """A list or an object that came as text, as in `wishes=["dry"]`."""
    if isinstance(value, str) and (_STRUCTURE.match(value) or (is_list and value.startswith("["))):
        with suppress(UnreadableError):
            return literals.structure(value)
    return value


def _from_text(text: str, signature: Signature) -> dict[str, Any]:
    text = text.strip().removeprefix("**").removesuffix("**")
    if fenced := re.match(r"```(?:\w*\n)?([^`]+)", text):
        text = fenced[1].strip()
    if text.startswith("`"):
        text = literals.unquote(text)
    if text.startswith(('"{', "'{")) and text.endswith(text[0]):  # JSON inside a string
        text = text[1:-1].replace('\\"', '"')
    if text.startswith(("{", "｛", "[")):
        return _from_value(literals.structure(text), signature)
    text = _REMARK.split(_argument_lines(text), maxsplit=1)[0].strip()
    if _UNFINISHED.search(text):
        raise UnreadableError(CUT_OFF)
    if text.startswith("(") and literals.bracketed(text) == text:
        text = text[1:-1].strip()
        if text.startswith(("{", "｛")):
            return _from_value(literals.structure(text), signature)
    if _NOTHING.fullmatch(text) or not signature.names:
        return {}
    found = literals.items(_spaced_pairs_apart(text))
    first_key = next((i for i, item in enumerate(found) if _is_key(item, signature)), len(found))
    return _positional(found[:first_key], signature) | literals.pairs(found[first_key:])


def _argument_lines(text: str) -> str:
    """The first line, and the `key: value` lines that follow it; the rest is commentary."""
    if text.startswith("("):
        return literals.bracketed(text) if "\n" in literals.bracketed(text) else text.partition("\n")[0]
    first, *others = text.split("\n")
    lines = [first]
    for line in others:
        if not re.match(r"""[-*\s"']{0,8}\w{1,30}["'*]{0,2} ?[:：=]""", line) or re.match("Note|注", line):
            break
        lines.append(line)
    return "\n".join(lines)


def _spaced_pairs_apart(text: str) -> str:
    return (
        re.sub(r"(?<=[^\s,]) (?=[a-z_]{2,30}=)", ",", text)
        if '"' not in text or re.match(r"\w+=", text)
        else text
    )


def _is_key(item: Item, signature: Signature) -> bool:
    """ "tomorrow at 15:00" has a colon, but no key."""
    key = _normal(item.key or "")
    is_assigned = re.match(r"\W{0,3}\w+ ?=", item.source)
    return bool(key and (is_assigned or key in _WRAPPERS or _name_for(key, signature)))


def _from_value(value: Any, signature: Signature) -> dict[str, Any]:
    if isinstance(value, list):
        first = value[0] if value else None
        takes_list = signature.lists and signature.lists[0] == signature.names[0]
        if takes_list and not (isinstance(first, dict) and signature.names[0] in first):
            return {signature.names[0]: value}
        if isinstance(first, dict):
            return _from_value(first, signature)
        return _positional([Item(None, part, True, f",{part}") for part in value], signature)
    if not isinstance(value, dict):
        return {} if value is None else _from_text(str(value), signature)
    for key, inner in value.items():
        if key not in signature.names and key in _WRAPPERS and (len(value) == 1 or isinstance(inner, dict)):
            return (
                _from_value(inner, signature)
                if isinstance(inner, dict)
                else _from_text(str(inner), signature)
            )
    return value


def _positional(found: list[Item], signature: Signature) -> dict[str, Any]:
    names = signature.names
    if not found or not names:
        return {}
    values = [item.value if item.key is None else item.source.strip(_GAP) for item in found]
    text = str(values[0]) if len(found) == 1 else "".join(item.source for item in found).strip(_GAP[:6])
    if len(names) == 1:
        return {names[0]: text.rstrip(".。")}
    if names[0] in signature.lists and not literals.opens_bracket(str(values[0])):
        return {names[0]: text}  # where a bare list ends is for the tool to say
    one_each = 1 < len(found) <= len(names) and all(item.delimited for item in found)
    if names[:2] == ("city", "date") and not (one_each and isinstance(values[0], str)):
        return _place_and_date(re.sub('["“”]', "", text).rstrip(".。"))
    if len(found) > len(names):
        raise UnreadableError(f"I cannot tell which value is which. {signature.usage}")
    return dict(zip(names, values, strict=False))


def _place_and_date(text: str) -> dict[str, Any]:
    """Places hold commas too ("Portland, US"), so the split is where the date starts."""
    mentions = dates.scan(text, Clock().today())
    later = [mention.start for mention in mentions if mention.start]
    after_commas = [start for start in later if text[:start].rstrip().endswith(tuple(_GAP))]
    if later:
        start = (after_commas or later)[0]
        place, when = text[:start], text[start:].rstrip(")）")
    elif mentions and re.match(
        r" ?[,，]| in |的?[\u4e00-\u9fff]{2}| [\u4e00-\u9fff]", text[mentions[0].end :]
    ):
        when, place = text[: mentions[0].end], text[mentions[0].end :].removeprefix(" in ").lstrip("的")
    else:
        return {"city": text}
    return {"city": _PLACE_END.sub("", place.strip(_GAP)).strip(_GAP), "date": when}


def _normal(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[ \\_-]+", "_", key.strip()).lower()


def _name_for(key: str, signature: Signature) -> str | None:
    exact = (name for name in signature.names if _normal(name) == key)
    similar = (name for name in signature.names if any({key, name} <= group for group in _SYNONYMS))
    return next(exact, None) or next(similar, None)


def _renamed(given: dict[str, Any], signature: Signature) -> dict[str, Any]:
    """Each value under the name that was meant, where that is plain."""
    arguments: dict[str, Any] = {}
    strays: dict[str, Any] = {}
    for key, value in sorted(given.items(), key=lambda pair: pair[0] not in signature.names):
        name = _name_for(_normal(key), signature)
        if name and name not in arguments:
            arguments[name] = value
        elif _normal(key) not in _HARMLESS:
            strays[_normal(key)] = value
    for name, parts, joint in _PARTS:
        if strays and name in signature.names:
            keys = [key for part in parts.split() for key in part.split("|")]
            if extra := [str(strays.pop(key)) for key in keys if key in strays]:
                arguments[name] = joint.join([str(arguments[name]), *extra] if name in arguments else extra)
    lacking = [name for name in signature.required if name not in arguments]
    if len(strays) == len(lacking) == 1:
        arguments[lacking[0]] = strays.popitem()[1]
    if repeated := [key for key in strays if key in arguments]:
        raise UnreadableError(f"{repeated[0]} is given twice. {signature.usage}")
    return arguments | strays
