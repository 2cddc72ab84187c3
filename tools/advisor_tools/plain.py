"""Frozen dataclasses to plain JSON values and back."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import date, datetime
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")
Schema = Mapping[str, tuple[str, ...]]  # the keys of some classes, by name; any other has those of its fields
_OPEN: Schema = {}
_ALREADY_PLAIN = (float, NoneType, str, int)


def to_plain(value: Any, schema: Schema = _OPEN) -> Any:
    if isinstance(value, _ALREADY_PLAIN):
        return value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, tuple | list):
        return [to_plain(item, schema) for item in value]
    keys = schema.get(type(value).__name__) or (field.name for field in fields(value))
    return {key: to_plain(getattr(value, key), schema) for key in keys}


def from_plain(kind: type[T], value: Any, schema: Schema = _OPEN) -> T:
    """Missing keys take their defaults. A wrong shape, or a key outside `schema`, raises ValueError."""
    try:
        return cast(T, _build(kind, value, schema))
    except TypeError as error:
        raise ValueError(f"not a {kind.__name__}: {error}") from error


_hints = cache(get_type_hints)


def _build(kind: Any, value: Any, schema: Schema) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if value is None and NoneType in parts else _build(parts[0], value, schema)
    if origin is tuple and isinstance(value, list | tuple):
        kinds = [parts[0]] * len(value) if parts[-1] is ... else parts
        return tuple(_build(part, item, schema) for part, item in zip(kinds, value, strict=True))
    if kind in (date, datetime):
        return kind.fromisoformat(value)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        hints = _hints(kind)
        if unknown := value.keys() - schema.get(kind.__name__, value):
            raise TypeError(f"a {kind.__name__} has no {', '.join(sorted(map(str, unknown)))}")
        return kind(
            **{name: _build(hints[name], item, schema) for name, item in value.items() if name in hints}
        )
    if origin is Literal and value in parts:
        return value
    if kind in (str, int, bool, float) and isinstance(value, (int, float) if kind is float else kind):
        return value
    raise TypeError(f"expected {kind}, found {type(value).__name__}")
