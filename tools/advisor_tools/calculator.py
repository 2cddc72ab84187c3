"""Arithmetic for a model: an expression is parsed and walked, never executed."""

import ast
import math
import operator
import re
import statistics
from collections.abc import Callable
from decimal import Decimal

from advisor_tools.locales import Messages
from advisor_tools.notes import Problem
from advisor_tools.text import fold

MAX_LENGTH = 500
MAX_MAGNITUDE = 1e15  # whole numbers up to here are exact as floats
_SIGNIFICANT_DIGITS = 12  # hides the noise in 0.1 + 0.2

_SAY = Messages("calculator")

_OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}


def _round(value: float, digits: float = 0) -> float:
    """Halves go away from zero, as people round them."""
    scale = math.pow(10, int(digits))
    return math.copysign(math.floor(round(abs(value) * scale, 9) + 0.5), value) / scale


_FUNCTIONS: dict[str, Callable[..., float]] = {"abs": abs, "round": _round, "sqrt": math.sqrt}
_AGGREGATES: dict[str, Callable[[list[float]], float]] = {
    "min": min,
    "max": max,
    "sum": math.fsum,
    "mean": statistics.fmean,
    "average": statistics.fmean,
    "avg": statistics.fmean,
}
_SIGNS = str.maketrans({"×": "*", "÷": "/", "^": "**", "²": "**2", "³": "**3", "\n": " "})
_PERCENTAGE = re.compile(r"([\d.]+)%(?!\s*[\d.(])")


def calculate(expression: str) -> str | Problem:
    """The value of an expression such as "(28 - 19) * 1.8", as text."""
    if len(expression) > MAX_LENGTH:
        return _SAY.problem("expression_too_long", limit=MAX_LENGTH)
    try:
        value = _value(ast.parse(_as_python(expression), mode="eval").body)
    except (SyntaxError, TypeError, RecursionError):
        return _SAY.problem("bad_expression")
    except ZeroDivisionError:
        return _SAY.problem("division_by_zero")
    except OverflowError:
        return _SAY.problem("number_too_large")
    except ValueError:
        return _SAY.problem("undefined_result")
    if value.is_integer():
        return str(int(value))
    return f"{Decimal(f'{value:.{_SIGNIFICANT_DIGITS}g}'):f}"


def _as_python(expression: str) -> str:
    text = fold(expression).translate(_SIGNS).strip(" \t`").rstrip("=? ")
    # Python would only warn about some of these, such as "1or 2".
    if re.search(r"[^\da-z .,+\-*/%()\[\]]|[\d.](?!e[-+]?\d)[a-z]", text):
        raise SyntaxError(text)
    return _PERCENTAGE.sub(r"(\1/100)", text)


def _value(node: ast.expr) -> float:
    """Every step is a bounded float, so no expression can take long or fill memory."""
    match node:
        case ast.Constant(value=int() | float() as number):
            value = float(number)
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            value = _OPERATORS[type(op)](_value(operand))
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            value = _OPERATORS[type(op)](_value(left), _value(right))
        case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
            value = _FUNCTIONS[name](*map(_value, arguments))
        case ast.Call(ast.Name(name), [ast.List(items) | ast.Tuple(items)] | items, []) if (
            name in _AGGREGATES
        ):
            value = _AGGREGATES[name]([_value(item) for item in items])
        case _:
            raise SyntaxError(type(node).__name__)
    if abs(value) > MAX_MAGNITUDE:
        raise OverflowError
    return value
