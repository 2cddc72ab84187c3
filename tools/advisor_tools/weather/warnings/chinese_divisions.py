"""Whether one of mainland China's divisions holds a place. Only their seats are known, not their outlines."""

from dataclasses import dataclass
from functools import lru_cache

from advisor_tools.data import PLACES
from advisor_tools.places.store import UNITS_PER_DEGREE
from advisor_tools.places.values import Place, distance_km
from advisor_tools.threads import once
from advisor_tools.weather.warnings.feed import Where

AT_SEAT_KM = 5
CITY_KM = 15  # districts whose seats are this near are one city to a visitor
NAMESAKE_KM = 100
MUNICIPALITIES = ("11", "12", "31", "50")


@dataclass(frozen=True)
class _Seat:
    name: str
    province: str
    point: tuple[float, float]


@dataclass(frozen=True)
class Whereabouts:
    """Six-digit codes: province, prefecture, county."""

    own: frozenset[str]  # the place is in each of these
    likely: frozenset[str]  # otherwise, it is in one of these
    possible: frozenset[str]

    def within(self, code: str, wording: str = "") -> Where:
        """`wording` names the division, in case its code has changed since the gazetteer was made."""
        if not code.endswith("00") and code not in _seats():
            peers = [each for each in _seats() if _prefecture(each) == _prefecture(code) and each[4:] != "00"]
            named = [each for each in peers if _stem(_seats()[each].name) in wording]
            if len(named) != 1:
                return "maybe" if _prefecture(code) in map(_prefecture, self.possible) else "elsewhere"
            code = named[0]
        start = code[:2] if code.endswith("0000") else code.removesuffix("00")
        if any(each.startswith(start) for each in self.own) or all(e.startswith(start) for e in self.likely):
            return "here"
        return "maybe" if any(each.startswith(start) for each in self.possible) else "elsewhere"


@lru_cache(maxsize=256)
def whereabouts(place: Place) -> Whereabouts:
    seats = {code: seat for code, seat in _seats().items() if seat.province == place.region} or _seats()
    away = {code: distance_km((place.latitude, place.longitude), seat.point) for code, seat in seats.items()}
    nearest, *_ = ranked = sorted(away, key=away.__getitem__)
    counties = [code for code in ranked if not code.endswith("00")]
    if away[nearest] <= AT_SEAT_KM:
        own = {nearest}
        if nearest.endswith("00") or seats[nearest].name.endswith("区"):
            near = [c for c in counties if away[c] <= CITY_KM and _prefecture(c) == _prefecture(nearest)]
            own |= {*near[:1], *(code for code in near if seats[code].name.endswith("区"))}
        return Whereabouts(*[frozenset(own)] * 3)
    possible = frozenset({nearest, *counties[:3]})
    namesakes = frozenset(  # 九寨沟 the park is in 九寨沟 the county
        code
        for code in counties[:3]
        if away[code] <= NAMESAKE_KM and (place.name_zh or "").startswith(_stem(seats[code].name))
    )
    likely = frozenset(code for code in possible if away[code] <= 2 * away[nearest])
    return Whereabouts(namesakes, likely, possible)


def _prefecture(code: str) -> str:
    return code[:2] if code.startswith(MUNICIPALITIES) else code[:4]


def _stem(name: str) -> str:
    return name[:-1] if len(name) > 2 and name.endswith("区") else name


@once
def _seats() -> dict[str, _Seat]:
    sql = """SELECT division, p.name_zh, a.name, latitude, longitude
        FROM places p JOIN areas a ON a.id = p.area WHERE division IS NOT NULL"""
    return {
        str(code): _Seat(name, province, (north / UNITS_PER_DEGREE, east / UNITS_PER_DEGREE))
        for code, name, province, north, east in PLACES.rows(sql)
    }
