"""Frozen dataclasses to plain JSON values and back."""

from dataclasses import fields, is_dataclass
from datetime import date, datetime
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")


def to_plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, tuple | list):
        return [to_plain(item) for item in value]
    return {field.name: to_plain(getattr(value, field.name)) for field in fields(value)}


def from_plain(kind: type[T], value: Any) -> T:
    """Unknown keys are dropped and missing ones take their defaults. A wrong shape raises ValueError."""
    try:
        return cast(T, _build(kind, value))
    except TypeError as error:
        raise ValueError(f"not a {kind.__name__}: {error}") from error


_hints = cache(get_type_hints)


def _build(kind: Any, value: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if value is None and NoneType in parts else _build(parts[0], value)
    if origin is tuple and isinstance(value, list | tuple):
        kinds = [parts[0]] * len(value) if parts[-1] is ... else parts
        return tuple(_build(part, item) for part, item in zip(kinds, value, strict=True))
    if kind in (date, datetime):
        return kind.fromisoformat(value)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        hints = _hints(kind)
        return kind(**{name: _build(hints[name], item) for name, item in value.items() if name in hints})
    if origin is Literal and value in parts:
        return value
    if kind in (str, int, bool, float) and isinstance(value, (int, float) if kind is float else kind):
        return value
    raise TypeError(f"expected {kind}, found {type(value).__name__}")
