"""All that the weather look-ups say to a user. The notes, by code:

Why a day is typical: offline, beyond_horizon, outage, before_records, too_much_history, typical.
How good the figures are: fallback, stale, rest_of_today, mountain_rain, no_climate.
The extras: air_unavailable, air_beyond_horizon, warnings_unavailable.
A place found online: geocoded. Problems: geocoding_unavailable, unknown_tool, bad_arguments.
"""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from pathlib import Path

from advisor_tools.notes import Note, Problem
from advisor_tools.places.values import Place
from advisor_tools.weather.feed import Fault
from advisor_tools.weather.source import Cause

_CAUSES: dict[Cause, tuple[str, str]] = {
    "unreachable": ("could not be reached", "连接不上"),
    "timeout": ("timed out", "响应超时"),
    "no_time": ("could not be asked in the time allowed", "未能在时限内查询"),
    "down": ("is down", "服务暂时不可用"),
    "busy": ("is limiting requests: too many at once", "因并发请求过多而限流"),
    "rate_limit": ("is limiting requests: its rate limit was reached", "因请求过于频繁而限流"),
    "quota": ("is limiting requests: the quota is used up", "的调用额度已用完"),
    "bad_key": ("rejected the API key", "不接受所用的 API 密钥"),
    "refused": ("refused the request", "拒绝了请求"),
    "garbled": ("sent an unreadable reply", "返回的数据无法解析"),
    "oversized": ("sent an oversized reply", "返回的数据过大"),
    "empty": ("sent no figures", "没有返回有效数据"),
}
_SERVICES_ZH = {"US National Weather Service": "美国国家气象局"}
_KEY_SETTINGS = {"Open-Meteo": "ADVISOR_OPEN_METEO_KEY", "WeatherAPI.com": "WEATHER_API_KEY"}
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()

TYPICAL = Note("typical", "These are typical figures, not a forecast.", "这是往年同期的情况，不是预报。")
TOO_MUCH_HISTORY = Note(
    "too_much_history",
    "Too many past days to look up at once, so they show typical weather. Ask for fewer places or days.",
    "一次要查的历史天气太多，这里改用往年同期的情况；减少地点或天数即可查到实际记录。",
)
MOUNTAIN_RAIN = Note(
    "mountain_rain",
    "In mountains the built-in climate data overstates rain, so take it as a rough guide.",
    "内置气候数据在山区的降水偏多，仅供大致参考。",
)
NO_CLIMATE = Note(
    "no_climate",
    "There is no built-in climate data for this place; try a nearby town.",
    "这个地点没有内置的气候数据，可以试试附近的城镇。",
)
AIR_BEYOND_HORIZON = Note(
    "air_beyond_horizon",
    "Air quality is not available that far out: it is forecast about five days ahead.",
    "空气质量只能预报未来五天左右，更远的日子暂无数据。",
)
OFFLINE_CHECK = Note(
    "check",
    "Offline: answers use saved forecasts and typical weather. Unset ADVISOR_OFFLINE for live ones.",
    "当前为离线模式，只使用已保存的预报和往年同期数据；取消 ADVISOR_OFFLINE 即可获取最新预报。",
)


def _what_failed(faults: Iterable[Fault]) -> tuple[str, str]:
    en, zh = [], []
    for fault in faults:
        cause_en, cause_zh = _CAUSES[fault.cause]
        en.append(f"{fault.service} {cause_en}" + (f" (HTTP {fault.status})" if fault.status else ""))
        service_zh = _SERVICES_ZH.get(fault.service, f"{fault.service} ")
        zh.append(service_zh + cause_zh + (f"（HTTP {fault.status}）" if fault.status else ""))
    return " and ".join(en), "，".join(zh)


def beyond_horizon(last_day: date) -> Note:
    return Note(
        "beyond_horizon",
        f"There is no forecast yet beyond {last_day.day} {_MONTHS[last_day.month - 1]}; "
        "later days show typical weather.",
        f"目前的预报只到{last_day.month}月{last_day.day}日，之后的日子给出的是往年同期的情况。",
    )


def before_records(year: int) -> Note:
    return Note(
        "before_records",
        f"Weather records start in {year}; earlier days show today's typical weather.",
        f"历史天气记录从{year}年开始，更早的日子给出的是近年同期的情况。",
    )


def offline(past: bool) -> Note:
    en, zh = ("a record of those days", "当时的实际记录") if past else ("a forecast", "预报")
    return Note(
        "offline",
        f"Offline, so this is typical weather, not {en}.",
        f"当前为离线模式，给出的是往年同期的情况，不是{zh}。",
    )


def outage(faults: Sequence[Fault]) -> Note:
    if not faults:
        return Note(
            "outage",
            "The weather service had no forecast for some of these days, so they show typical weather.",
            "天气服务缺少其中一些日子的预报，这些日子给出的是往年同期的情况。",
        )
    en, zh = _what_failed(faults)
    return Note(
        "outage",
        f"The forecast is unavailable: {en}. Days without one show typical weather; try again later.",
        f"暂时查不到预报：{zh}。没有预报的日子给出的是往年同期的情况，请稍后再试。",
    )


def no_record(fault: Fault | None) -> Note:
    en, zh = _what_failed([fault]) if fault else ("no source had them", "数据源里没有这些日子")
    return Note(
        "outage",
        f"Records of past days are unavailable: {en}. Those days show typical weather.",
        f"暂时查不到历史天气：{zh}。这些日子给出的是往年同期的情况。",
    )


def fallback(faults: Sequence[Fault], source: str) -> Note:
    en, zh = _what_failed(faults)
    return Note("fallback", f"{en}, so this forecast is from {source}.", f"{zh}，已改用 {source} 的预报。")


def stale(age_s: float, faults: Sequence[Fault]) -> Note:
    minutes = max(1, round(age_s / 60))
    if minutes < 90:
        count, unit_en, unit_zh = minutes, "minute", "分钟"
    elif minutes < 48 * 60:
        count, unit_en, unit_zh = round(minutes / 60), "hour", "小时"
    else:
        count, unit_en, unit_zh = round(minutes / (24 * 60)), "day", "天"
    en, zh = _what_failed(faults) if faults else ("Offline", "当前为离线模式")
    return Note(
        "stale",
        f"{en}, so this is a cached forecast from {count} {unit_en}{'s' * (count != 1)} ago.",
        f"{zh}，给出的是{count}{unit_zh}前缓存的预报。",
    )


def rest_of_today(start: datetime) -> Note:
    return Note(
        "rest_of_today",
        f"Today's figures cover only the hours from {start:%H:%M}.",
        f"今天的数据只包含{start:%H:%M}以后的时段。",
    )


def air_unavailable(fault: Fault | None) -> Note:
    en, zh = _what_failed([fault]) if fault else ("there are no figures for this place", "这个地点没有数据")
    return Note("air_unavailable", f"Air quality is not available: {en}.", f"暂时查不到空气质量：{zh}。")


def warnings_unavailable(fault: Fault) -> Note:
    en, zh = _what_failed([fault])
    return Note(
        "warnings_unavailable", f"Official warnings could not be checked: {en}.", f"未能查询官方预警：{zh}。"
    )


def geocoded(name: str, place: Place, others: Sequence[Place]) -> Note:
    en = "".join(f" There is also {other}." for other in others)
    zh = "".join(f"另有同名地点：{other}。" for other in others)
    return Note(
        "geocoded",
        f"Took “{name}” as {place}, found online (GeoNames, through Open-Meteo).{en}",
        f"“{name}”按在线查到的 {place} 处理（地名来自 GeoNames，经 Open-Meteo 查询）。{zh}",
    )


def geocoding_unavailable(name: str, fault: Fault) -> Problem:
    en, zh = _what_failed([fault])
    return Problem(
        "geocoding_unavailable",
        f"The online place search is unavailable, so I could not look up “{name}”: {en}. "
        "Try again later, or give a larger town nearby or coordinates.",
        f"在线地名查询暂时不可用，没能查询“{name}”：{zh}。请稍后再试，或者告诉我附近较大的城镇或经纬度。",
    )


def unknown_tool(tool: str, known: Iterable[str]) -> Problem:
    names = ", ".join(known)
    return Problem(
        "unknown_tool",
        f"There is no tool {tool!r}; use one of {names}.",
        f"没有 {tool} 这个工具，可用的有 {names}。",
    )


def bad_arguments(tool: str, parameters: Iterable[str]) -> Problem:
    names = ", ".join(parameters)
    return Problem("bad_arguments", f"{tool} takes {names}, as text.", f"{tool} 的参数是 {names}，须为文本。")


def cache_check(folder: Path, writable: bool) -> Note:
    if writable:
        return Note("check", f"In {folder}.", f"位于 {folder}。")
    return Note(
        "check",
        f"{folder} is not writable, so every run fetches afresh. Set ADVISOR_CACHE_DIR to another folder.",
        f"无法写入 {folder}，每次运行都要重新获取天气。请把 ADVISOR_CACHE_DIR 设为其他文件夹。",
    )


def service_check(fault: Fault | None, lacks_contact: bool) -> Note:
    en, zh = "Answers.", "正常。"
    if fault:
        failed_en, failed_zh = _what_failed([fault])
        cure_en, cure_zh = _cure(fault)
        en, zh = f"{failed_en}. {cure_en}", f"{failed_zh}。{cure_zh}"
    if lacks_contact:
        en += " Its terms ask for a contact: set ADVISOR_CONTACT to your email address or site."
        zh += "该服务要求提供联系方式：请把 ADVISOR_CONTACT 设为你的邮箱或网址。"
    return Note("check", en, zh)


def _cure(fault: Fault) -> tuple[str, str]:
    if fault.cause == "bad_key":
        setting = _KEY_SETTINGS.get(fault.service, "the key")
        return f"Check {setting} and its plan.", f"请检查 {setting} 及其套餐。"
    if fault.cause in ("down", "busy", "rate_limit", "quota", "empty"):
        return "Try again later.", "请稍后再试。"
    return (
        "Check the network, any proxy, and its URL if you set one.",
        "请检查网络、代理以及自定义的服务地址。",
    )
