"""What reading a place may have to say."""

from collections.abc import Sequence

from advisor_tools.notes import Language, Note, Problem
from advisor_tools.places import store
from advisor_tools.places.naming import REGION_SPOKEN, full_name
from advisor_tools.places.store import Area, Match
from advisor_tools.places.values import Place
from advisor_tools.text import has_han

LONGEST_QUOTE = 60
SAME_NAME_NEARBY_KM = 60


def not_found(name: str) -> Problem:
    if not name:
        return Problem(
            "place_not_found",
            "No place was given. Name a town or a sight.",
            "没有收到地名，请告诉我城市或景点。",
        )
    return Problem(
        "place_not_found",
        f'I don\'t know a place called "{_quote(name)}". Check the spelling, add its region or country, '
        "or name a town nearby.",
        f"没找到“{_quote(name)}”这个地方。请检查写法、加上省份或国家，或者换一个附近的城市。",
    )


def off_the_globe(text: str) -> Problem:
    return Problem(
        "bad_coordinates",
        f'"{_quote(text)}" is off the globe. Give latitude (-90 to 90), then longitude (-180 to 180).',
        f"坐标“{_quote(text)}”超出范围。请先写纬度（-90 到 90），再写经度（-180 到 180）。",
    )


def spelling(typed: str, meant: Match) -> Note:
    return Note(
        "spelling",
        f'I read "{_quote(typed)}" as {_label(meant, "en")}.',
        f"“{_quote(typed)}”按{_label(meant, 'zh')}理解。",
    )


def stands_for(area: Area, town: Place) -> Note:
    return Note(
        "stands_for",
        f"{town.name} stands for {area.name} here; name another town if you are going elsewhere.",
        f"{area.name_zh or area.name}以{town.short_name('zh')}为代表；如果去别处，请告诉我具体城市。",
    )


def town_for_sight(sight: str, town: Place) -> Note:
    return Note(
        "stands_for",
        f'I don\'t have "{_quote(sight)}" itself, so {town.name} stands for it.',
        f"没有“{_quote(sight)}”的具体位置，这里以{town.short_name('zh')}为准。",
    )


def namesake(taken: Match, others: Sequence[Match]) -> Note:
    def labels(language: Language) -> list[str]:
        every = [taken, *others]
        return [_label(match, language, [other for other in every if other is not match]) for match in every]

    (en, *other_en), (zh, *other_zh) = labels("en"), labels("zh")
    return Note(
        "namesake",
        f"I assumed {en}. Tell me if you meant {' or '.join(other_en)}.",
        f"这里按{zh}来查；如果你指的是{'或'.join(other_zh)}，请告诉我。",
    )


def _label(match: Match, language: Language, rivals: Sequence[Match] = ()) -> str:
    """With as much as it takes to tell it from its rivals."""
    place, english = match.place, language == "en"
    if area := match.stands_for:
        country = store.area(area.code[:2])
        if country is None or country == area:
            return f"the country of {area.name}" if english and rivals else _area_name(area, language)
        if english:
            return f"the {'state' if country.code in ('US', 'AU') else 'region'} of {area.name}"
        return ("" if country.code == "CN" else _area_name(country, "zh")) + _area_name(area, "zh")
    name = full_name(place, language)
    if any(place.distance_km(rival.place) <= SAME_NAME_NEARBY_KM for rival in rivals):
        height = f"{place.elevation_m:,.0f}"
        if english:
            return f"{place.name} at {height} m"
        return f"{place.short_name('zh')}（海拔 {height} 米）"
    if place.country not in REGION_SPOKEN and any(rival.place.country == place.country for rival in rivals):
        return f"{name} ({place.region})" if english else f"{name}（{place.region_zh or place.region}）"
    return name if english or has_han(name[-1]) else f"{name} "


def _area_name(area: Area, language: Language) -> str:
    return area.name_zh if language == "zh" and area.name_zh else area.name


def _quote(text: str) -> str:
    shown = "".join(character if character.isprintable() else " " for character in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)
