import random

import pytest

from advisor_tools.calculator import calculate
from advisor_tools.notes import Problem


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("(28 - 19) * 1.8", "16.2"),
        ("0.1 + 0.2", "0.3"),
        ("（３＋４）×2÷7 =", "2"),
        ("2^10", "1024"),
        ("15% * 200", "30"),
        ("7 % 4", "3"),
        ("mean([1, 2, 6]) + max(1, 2)", "5"),
        ("round(2.5) + round(1.005, 2)", "4.01"),
        ("1 / 100000", "0.00001"),
    ],
)
def test_works_out(expression, value):
    assert calculate(expression) == value


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("", "bad_expression"),
        ("28°C - 19°C", "bad_expression"),
        ("print(1)", "bad_expression"),
        ("(1).real", "bad_expression"),
        ("[1] * 9", "bad_expression"),
        ("1 / 0", "division_by_zero"),
        ("9 ** 9 ** 9", "number_too_large"),
        ("1e999", "number_too_large"),
        ("sqrt(-1)", "undefined_result"),
        ("1+" * 300 + "1", "expression_too_long"),
    ],
)
def test_refuses(expression, code):
    assert calculate(expression).code == code


def test_any_text_gives_a_number_or_a_problem():
    chance = random.Random(1)
    pieces = [*"0129.+-*/%()[], e", "**", "round(", "mean(", "if", "1e14"]
    for _ in range(5000):
        result = calculate("".join(chance.choices(pieces, k=chance.randrange(1, 9))))
        assert isinstance(result, Problem) or abs(float(result)) <= 1e15
