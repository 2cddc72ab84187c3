"""Arithmetic that cannot be done."""

MESSAGES = {
    "bad_expression": "看不懂这个算式。请只用不带单位的数字、+ - * / // % ** 和括号，"
    "或 abs、round、sqrt、min、max、sum、mean，例如 (28 - 19) * 1.8。",
    "expression_too_long": "算式超过 {limit} 个字符，请分几步计算。",
    "number_too_large": "算式中有数字超过 10^15，请换小一些的数。",
    "division_by_zero": "除数不能为零，请检查算式。",
    "undefined_result": "这个算式没有实数结果，请检查是否对负数开方或列表为空。",
}
