"""Arithmetic that cannot be done."""

MESSAGES = {
    "bad_expression": "That is not arithmetic I can read. Use numbers without units, + - * / // % ** and "
    "brackets, or abs, round, sqrt, min, max, sum and mean, as in (28 - 19) * 1.8.",
    "expression_too_long": "The expression is over {limit} characters. Work it out in parts.",
    "number_too_large": "A number in this sum is beyond 10^15. Use smaller numbers.",
    "division_by_zero": "That divides by zero. Check the divisor.",
    "undefined_result": "That has no real value. Check for a root of a negative number or an empty list.",
}
